"""What English does not need, and a translation does: contractions, and counting as against measuring."""

import pytest

from highdie import Table
from highdie.engine.contractions import filled_in
from highdie.engine.ideas import IdeaKind, ideas
from highdie.engine.text.language import reading_in
from highdie.games.blades.modules.stress.pushing import STRESS_VALUE
from highdie.games.blades.moves.pack_rules import COIN_VALUE
from highdie.packs.po_files import read_translations, shipped_files
from tests.screens import Hosted


@pytest.fixture(scope="module")
def portuguese():
    return read_translations([], shipped_files())["pt-br"]


@pytest.mark.parametrize(
    ("line", "name", "wanted"),
    [
        ("Vem de {foe}.", "Os Corvos", "Vem dos Corvos."),
        ("A {foe} nada se nega.", "As Viúvas", "Às Viúvas nada se nega."),
        ("A voz de {foe}", "o Vínculo de Ash", "A voz do Vínculo de Ash"),
        ("Vem de {foe}.", "Osk Tennerley", "Vem de Osk Tennerley."),
        ("Vem de {foe}.", "A", "Vem de A."),
        ("{foe} e {foe}", "Os Corvos", "Os Corvos e Os Corvos"),
    ],
)
def test_a_preposition_is_joined_to_the_article_of_a_blank(portuguese, line, name, wanted):
    with reading_in(portuguese):
        assert filled_in(line, {"foe": name}, Table().wording()) == wanted


def test_ideas_are_contracted(portuguese, tmp_path):
    given = {"characters": {"ash": {"name": "Ash"}}, "factions": {"crows": {"name": "Os Corvos", "status": -2}}}
    with Hosted(tmp_path, given=given) as table, reading_in(portuguese):
        dealt = [each.parts[0] for each in ideas(table.screen()._play, IdeaKind.BARGAIN, "s", "ash")]
    assert "A notícia chega aos ouvidos dos Corvos até de manhã." in dealt


def test_coin_is_counted_and_stress_is_measured(portuguese):
    def prices():
        say = Table().wording().say
        return [say(value.quantity(n, value.unit(n))) for value in (COIN_VALUE, STRESS_VALUE) for n in (1, 2)]

    assert prices() == ["1 coin", "2 coin", "1 stress", "2 stress"]
    with reading_in(portuguese):
        assert prices() == ["1 moeda", "2 moedas", "1 de estresse", "2 de estresse"]
