"""Handouts, whispers, private notes, the safety tools and hidden progress, in every game."""

import json

import pytest

from highdie import Forbidden, HighdieError, Malformed, Refused, Table, catalog
from highdie.engine.state import Seat
from highdie.lab.bench import Bench

GIVEN = {"characters": {"ash": {"name": "Ash", "seat": "ann"}}}


@pytest.fixture(params=catalog.games())
def table(request):
    return Table(request.param, given=GIVEN)


def received(table, seat):
    return json.dumps([table.view(seat), table.log(seat)], ensure_ascii=False)


def refusal(table, step, seat=None):
    with pytest.raises(HighdieError) as raised:
        table.step(step, seat)
    return type(raised.value), str(raised.value)


def test_a_handout_is_secret_until_shown_and_stays_once_it_is_off_show(table):
    table.play("add_handout", id="letter", name="The letter", text="Come alone")
    assert "letter" not in received(table, "ann")
    with pytest.raises(Forbidden):
        table.step({"move": "show", "handout": "letter"}, "ann")
    table.play("show", handout="letter")
    assert table.view("ann")["on_show"] == {"part": "handouts", "id": "letter", "since": 2}
    table.play("stop_showing")
    assert (table.view("ann")["on_show"], table.view("ann")["handouts"]["letter"]["text"]) == (None, "Come alone")


@pytest.mark.parametrize(
    "step",
    [
        {"move": "undo"},
        {"move": "remove", "path": "handouts.letter"},
        {"move": "set", "path": "handouts.letter.secret", "value": True},
    ],
)
def test_a_handout_that_is_taken_back_leaves_the_screens_and_the_log(table, step):
    table.play("add_handout", id="letter", name="The letter", text="Come alone", picture="the-letters-picture")
    table.play("show", handout="letter")
    table.step(step)
    assert table.view()["on_show"] is None
    assert not any(words in received(table, "ann") for words in ("letter", "Come alone"))


def test_any_sheet_with_a_portrait_can_be_shown_and_nothing_else(table):
    table.play("add_clock", id="door")
    for sheet in ("clocks.door", "characters", "characters.nobody", "handouts", "characters.ash.name", ""):
        assert refusal(table, {"move": "show", "sheet": sheet})[0] is Malformed
    table.play("show", sheet="characters.ash")
    assert table.view("ann")["on_show"]["id"] == "ash"


@pytest.mark.parametrize(("speaker", "to"), [("ann", "bo"), ("gm", "ann"), ("ann", "gm")])
def test_a_whisper_and_its_undoing_reach_two_seats(table, speaker, to):
    table.step({"move": "say", "text": "Psst", "to": to}, speaker)
    others = {"gm", "ann", "bo", "cy"} - {speaker, to}
    for seat in others:
        assert refusal(table, {"move": "undo", "entry": 1}, seat) == refusal(table, {"move": "undo", "entry": 9}, seat)
    table.step({"move": "undo"}, speaker)
    assert [table.log(seat)[0]["text"] for seat in (speaker, to)] == ["“Psst”"] * 2
    assert [table.log(seat) for seat in others] == [[], []]


@pytest.mark.parametrize(
    "step", [{"move": "say", "text": "Psst", "to": "bo"}, {"move": "x_card"}, {"move": "add_private_note"}]
)
def test_a_batch_holds_nothing_private_or_unnamed(table, step):
    assert refusal(table, {"move": "batch", "moves": [{"move": "add_clock"}, step]}, "ann")[0] is Malformed


def test_no_trigger_of_a_pack_follows_a_whisper(tmp_path):
    rule = {"triggers": [{"after": "say", "do": [{"add": "crew.heat"}]}]}
    about = {"id": "ears", "name": "Ears", "version": "1.0.0", "credit": "Ours", "licence": "MIT", "needs": ["core"]}
    (tmp_path / "pack.yaml").write_text(json.dumps(about | {"rules": {"ears": rule}}))
    table = Table(packs=[tmp_path])
    for to in (None, "bo"):
        table.step({"move": "say", "text": "Psst", "to": to}, "ann")
        assert table.view()["crew"]["heat"] == 1


def test_a_private_note_is_out_of_every_other_seats_reach(table):
    id = table.step({"move": "add_private_note", "name": "Psst", "text": "Psst"}, "ann").id
    table.step({"move": "write_private_note", "note": id, "text": "Psst again", "revision": 0}, "ann")
    assert refusal(table, {"move": "write_private_note", "note": id, "text": "", "revision": 0}, "ann")[0] is Refused
    assert refusal(table, {"move": "undo", "entry": 1}, "ann")[0] is Refused, "The GM cannot be asked to allow it."
    for seat in ("gm", "bo"):
        assert "Psst" not in received(table, seat)
        assert "Psst" not in repr(Bench.at(table.ledger, seat).ledger.state)
        for step in (
            {"move": "write_private_note", "note": id, "text": ""},
            {"move": "remove_private_note", "note": id},
            {"move": "remove", "path": f"private_notes.{id}"},
            {"move": "set", "path": f"private_notes.{id}.seat", "value": seat},
        ):
            assert refusal(table, step, seat)[0] is Malformed
    table.step({"move": "remove_private_note", "note": id}, "ann")
    table.step({"move": "undo"}, "ann")
    assert table.view("ann")["private_notes"] == {id: {"name": "Psst", "text": "Psst again", "revision": 1}}
    assert table.log() == []


@pytest.mark.parametrize("step", [{"move": "x_card"}, {"move": "resume"}, {"move": "add_boundary", "text": "Spiders"}])
def test_an_unnamed_move_is_the_same_entry_whoever_makes_it(table, step):
    table.play("x_card")
    ann, bo, gm = (table.ledger.propose(step, Seat(seat, seat), 0) for seat in ("ann", "bo", "gm"))
    assert ann == bo == gm


def test_anyone_pauses_resumes_and_adds_a_veil_and_a_repeat_adds_nothing(table):
    table.step({"move": "x_card"}, "ann")
    assert table.view("bo")["paused"]
    table.step({"move": "resume"}, "bo")
    assert not table.view()["paused"]
    for _ in range(2):
        table.step({"move": "add_boundary", "text": "Spiders", "kind": "veil"}, "ann")
    ((id, veil),) = table.view("bo")["boundaries"].items()
    assert veil == {"kind": "veil", "text": "Spiders"}
    table.play("drop_boundary", boundary=id)
    assert table.view("bo")["boundaries"] == {}


def test_hidden_progress_is_the_gms_alone_until_it_is_revealed(table):
    table.play("add_clock", id="doom", name="Doom", size=8, filled=3, character="ash", hide_progress=True)
    before = table.log("ann")
    table.play("tick", clock="doom", by=4)
    table.play("set", path="clocks.doom.filled", value=6)
    seen = table.view("ann")["clocks"]["doom"]
    assert (seen["name"], seen["character"], seen["filled"], table.log("ann")) == ("Doom", "ash", 0, before)
    assert before[0]["changes"][0]["new"]["filled"] == 0
    for step in (
        {"move": "tick", "clock": "doom"},
        {"move": "set", "path": "clocks.doom.hide_progress", "value": False},
    ):
        assert refusal(table, step, "ann")[0] is Forbidden
    table.play("edit", path="clocks.doom", fields={"secret": False, "hide_progress": False})
    assert table.view("ann")["clocks"]["doom"]["filled"] == 6


def test_odds_and_results_say_nothing_of_hidden_progress():
    def seen(filled):
        clock = {"name": "Doom", "size": 8, "filled": filled, "hide_progress": True, "faction": "guild"}
        table = Table(given=GIVEN | {"factions": {"guild": {"tier": 1}}, "clocks": {"doom": clock}})
        step = {"move": "action", "character": "ash", "action": "hunt", "clock": "doom"}
        odds = table.ledger.outcomes(step, Seat("ann")).odds("result", "clocks")
        table.step(step | {"faces": [6, 6]}, "ann")
        table.play("advance_goal", clock="doom", faces=[1])
        assert table.view()["clocks"]["doom"]["filled"] == filled + 3
        return odds, [entry | {"time": 0} for entry in table.log("ann")]

    assert seen(0) == seen(4)
