"""A released name can still be used as it was, and not only imported."""

import dataclasses

from highdie import Table
from highdie.engine.modifiers import total
from highdie.engine.state import GM_SEAT
from tests.in_process import run_aside


def test_leave_and_doing_answer_to_the_functions_of_dataclasses():
    from highdie.engine.play import Doing, Leave

    play = Table().ledger.play(GM_SEAT, Leave(agreed=("ash",)))
    play.leave = dataclasses.replace(play.leave, anyway=True)
    assert dataclasses.asdict(play.waivers).items() >= {"anyway": True, "rules": (), "agreed": ("ash",)}.items()
    doing = dataclasses.replace(Doing(None, None, None, play.state, play.state, remarks=["So"]), secret=True)
    assert (doing.remarks, doing.secret) == (["So"], True)
    assert [each.name for each in dataclasses.fields(Doing)][:3] == ["move", "params", "dice"]


def test_a_games_questions_join_a_tuple():
    from highdie.games.blades.game import BLADES

    mine = ("mine",)
    assert BLADES.questions + mine == (*BLADES.questions, "mine")
    assert mine + BLADES.questions == ("mine", *BLADES.questions)


def test_the_steps_of_creation_equal_those_on_a_sheet():
    from highdie.games.blades.choices import CreationStep

    steps = Table(given={"characters": {"ash": {"playbook": "lurk"}}}).view()["characters"]["ash"]["creation_steps"]
    assert list(CreationStep) == list(steps)
    assert (steps[CreationStep.PLAYBOOK], steps[CreationStep.VICE]) == (True, False)


def test_a_cohorts_lines_take_the_id_of_its_commander():
    from highdie.games.blades.moves.crew.cohorts import cohort_effect_lines, cohort_lines, command_bonuses

    given = {"characters": {"ash": {"abilities": ["leader"]}}, "crew": {"tier": 2, "cohorts": {"gang": {}}}}
    play = Table(given=given).ledger.play(GM_SEAT)
    assert total(cohort_lines(play, "gang", commander="ash")) == 2
    assert [total(cohort_effect_lines(play, "gang", each)) for each in ("ash", None)] == [1, 0]
    assert command_bonuses(play, commander="ash").total("effect") == 1


def test_foundrys_cells_are_taken_from_a_body():
    from highdie.exchange.blades.foundry.entries import Upgraded, take_cells
    from highdie.exchange.loose import Loose

    cells = take_cells(body=Loose({"turfs": {"2": {"name": "Docks", "value": True}}}))
    assert {square: (each.name, each.held) for square, each in cells.items()} == {1: ("Docks", True)}
    assert Upgraded(name="Vault", level=1, documents=[]).name == "Vault"


def test_the_labs_line_takes_a_job_alone():
    from highdie.web.lab.routes import Line

    async def work():
        return await Line().work(lambda: "done")

    assert run_aside(work()) == "done"


def test_a_search_says_whether_there_is_more():
    from highdie.web.screens.search import Found

    assert [Found([], [], earlier).more for earlier in (None, 7)] == [False, True]


def test_a_search_is_built_from_its_released_fields():
    from highdie.web.screens.search import Found, Hit

    found = Found([Hit("notes", "n1", {"text": "A key"})], [], False)
    assert (found.sheets[0].excerpts, found.more) == ({"text": "A key"}, False)


def test_drawn_pieces_are_dropped_in_place():
    from highdie.web.hosting.drawn import Drawn

    drawn = Drawn()
    drawn.piece("log", [], lambda: "old")
    drawn.moved([], sweeping=False)
    assert drawn.piece("log", [], lambda: "new") == "old"
    drawn.moved([], sweeping=True)
    assert drawn.piece("log", [], lambda: "new") == "new"
