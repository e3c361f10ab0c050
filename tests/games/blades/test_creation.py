import pytest

from highdie import Table

PRINTED_DOTS = {
    "cutter": ("skirmish", "command"),
    "ram": ("wreck", "skirmish"),
    "magpie": ("finesse", "prowl"),
    "mountebank": ("sway", "consort"),
    "medium": ("attune", "study"),
    "fowler": ("hunt", "survey"),
    "deviser": ("tinker", "study"),
}
VICES = {"faith", "gambling", "luxury", "obligation", "pleasure", "stupor", "weird"}
BACKGROUNDS = {"academic", "labor", "law", "trade", "military", "noble", "underworld"}


def made(move, seed=0, packs=None, **params):
    table = Table(given={"packs": packs}, seed=seed)
    table.play(move, id="new", **params)
    return table.ledger.state.characters["new"], table.ledger.rules.content


def assert_legal(sheet, content):
    assert sum(sheet.actions.values()) == 7
    assert max(sheet.actions.values()) <= 2
    (ability,) = sheet.abilities
    assert ability in set(content.abilities) - {"veteran"}
    assert list(sheet.ability_choices) == (["expertise"] if ability == "expertise" else [])
    assert len({sheet.friend, sheet.rival} & set(content.contacts)) == 2
    assert sheet.vice in VICES
    assert sheet.name
    assert not sheet.creating
    if content.playbooks:
        two, one = PRINTED_DOTS[sheet.playbook]
        assert (sheet.actions[two], sheet.actions[one]) in [(2, 1), (2, 2)]
        assert ability in content.playbooks[sheet.playbook].abilities
        assert {sheet.friend, sheet.rival} < set(content.playbooks[sheet.playbook].contacts)


def assert_whole(sheet):
    assert sheet.background in BACKGROUNDS
    assert all((sheet.heritage, sheet.alias, sheet.look, sheet.purveyor))


def test_a_thousand_random_scoundrels_are_legal():
    playbooks = set()
    for seed in range(1000):
        sheet, content = made("random_scoundrel", seed)
        assert_legal(sheet, content)
        assert_whole(sheet)
        playbooks.add(sheet.playbook)
    assert playbooks == set(PRINTED_DOTS)


def test_a_seed_gives_the_same_scoundrel():
    assert made("random_scoundrel", 1)[0] == made("random_scoundrel", 1)[0] != made("random_scoundrel", 2)[0]


@pytest.mark.parametrize("packs", [[], ["originals"], ["player-kit"]])
def test_creation_works_with_packs_left_out(packs):
    for seed in range(20):
        sheet, content = made("random_scoundrel", seed, packs)
        assert_legal(sheet, content)
        assert ("cutter" in content.playbooks) == ("player-kit" in packs)


@pytest.mark.parametrize("id", ["maud", "corvin", "lisbet", "osk"])
def test_a_ready_made_scoundrel_is_whole_and_legal(id):
    sheet, content = made("add_character", ready_made=id)
    assert_legal(sheet, content)
    assert_whole(sheet)


def test_every_entry_has_words():
    rules = Table().ledger.rules
    for kind in set(rules.content.__struct_fields__) - {"numbers"}:
        assert set(getattr(rules.content, kind)) <= set(rules.texts.get(kind, ())), kind
