from fractions import Fraction

import pytest

from highdie import Malformed, Table, catalog
from highdie.engine.state import Seat
from highdie.engine.visibility.views import SeatView
from highdie.lab.bench import Bench
from highdie.lab.settings import settings_of
from highdie.lab.setups import read_setups
from highdie.packs.yaml_files import read_yaml

PROWL = "action character=ash action=prowl"


def compared(*lines, of=()):
    bench = Bench.new()
    return bench.compare(read_setups(bench.ledger.rules, lines), of).odds


def test_a_second_setup_gives_only_what_differs():
    odds = compared(
        f"{PROWL} characters.ash.actions.prowl=1", "push=[die]", of=["result.band", "characters.ash.stress"]
    )
    assert [each["result.band"]["bad"] for each in odds.values()] == [Fraction(1, 2), Fraction(1, 4)]
    assert [each["characters.ash.stress"] for each in odds.values()] == [{0: 1}, {2: 1}]


def test_a_setup_can_change_a_house_rule_or_be_another_move():
    odds = compared(
        f"{PROWL} push=[die] options.push_stress=3", "mark_stress character=ash", of="characters.ash.stress"
    )
    assert odds == {"A": {"characters.ash.stress": {3: 1}}, "B": {"characters.ash.stress": {1: 1}}}


def test_with_no_path_whatever_the_move_decides_is_shown():
    (odds,) = compared(f"{PROWL} clock=job goal=over the wall factors.scale=1").values()
    assert list(odds) == ["result.highest", "result.band", "result.effect", "result.ticks", "clocks.job.filled"]
    assert odds["clocks.job.filled"] == {0: Fraction(3, 4), 3: Fraction(1, 4)}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("character=ash", "Start with the name of a move"),
        ("acton character=ash", "Did you mean “action”"),
        ("action ash", "name=value"),
        (f"{PROWL} factors=1 factors.scale=1", "given twice"),
        (f"{PROWL} characters.ash.stres=1", "characters.ash.stress"),
    ],
)
def test_a_bad_setup_is_named(line, words):
    with pytest.raises(Malformed, match=words):
        compared(line)


def test_a_players_bench_is_the_same_whatever_the_secrets():
    def bench(seat, secret, filled):
        clocks = {"open": {"filled": 1}, secret: {"name": secret, "secret": True, "filled": filled}}
        table = Table(
            given={"characters": {"ash": {}}, "clocks": clocks, "factions": {"eels": {"secret_notes": secret}}}
        )
        table.play("action", character="ash", action="prowl", clock=secret, faces=[5, 5])
        table.play("consequence", character="ash", kind="complication", clock=secret)
        return Bench.at(table.ledger, seat).ledger.state

    assert bench("kim", "plot", 0) == bench("kim", "ambush", 3)
    assert list(bench("kim", "plot", 0).clocks) == ["open"]
    assert bench("gm", "plot", 0).clocks["plot"].filled == 2


@pytest.mark.parametrize("plugin", catalog.plugins().values(), ids=catalog.plugins())
def test_every_question_has_bounded_settings_whose_defaults_work(plugin):
    bench = Bench.of_plugin(plugin)
    for question in plugin.questions:
        answer = bench.ask(question.name, **{each.name: each.default for each in settings_of(question, bench.play)})
        outlook = {"forecast": answer, "best_play": getattr(answer, "outlook", None)}.get(question.kind)
        wholes = [outlook.endings] if outlook else [*next(iter(answer.odds.values())).values()]
        assert {sum(odds.values()) for odds in wholes} == {1}


@pytest.mark.parametrize("game", ["blades", "black-light"])
def test_a_players_bench_keeps_all_that_the_player_sees(game):
    demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")
    table = Table(game, demo.get("variants", ()), demo["given"], seed=1)
    for step in demo["steps"]:
        table.step(step)
    bench = Bench.at(table.ledger, "kim")
    assert SeatView(bench.ledger.play(Seat("kim"))).view() | {"seq": table.ledger.seq} == table.view("kim")
    assert bench.ledger.state != table.ledger.state
