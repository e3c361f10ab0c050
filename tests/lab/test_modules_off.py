"""A module that is off is in no simulation and no question."""

import pytest

from highdie import Malformed, catalog
from highdie.engine.questions import QuestionKind
from highdie.lab.bench import CAST, Bench
from highdie.lab.forecasts import Bounds
from highdie.lab.settings import settings_of
from highdie.lab.simulation.setups import Prepared, Setup, variable_numbers

MODULES = list(catalog.modules_of("blades"))
each_off = pytest.mark.parametrize("without", [*([id] for id in MODULES), MODULES], ids=[*MODULES, "all"])
MEASURES = {"stress": {"stress", "trauma"}, "heat": {"heat", "wanted_1"}, "crew": {"coin", "tier_1"}}


@each_off
@pytest.mark.parametrize("variants", [(), ("code-black",)], ids=["blades", "code-black"])
def test_a_campaign_plays_and_measures_only_what_is_on(without, variants):
    prepared = Prepared(Setup(variants=variants, given={"without": without}))
    run, on = prepared.run("1"), prepared.rules.modules
    run.play_through(5)
    assert run.made["action"] and len(run.paths["won"]) == 5
    for module, ids in MEASURES.items():
        assert ids & {*run.paths, *run.milestones} == (ids if module in on else set())
    assert ("players.vice_at" in variable_numbers(prepared.rules, prepared.players, prepared.gm)) == ("vice" in on)


@pytest.mark.parametrize("without", [["stress"], ["harm", "load", "crew", "downtime"], MODULES])
def test_each_question_that_is_offered_is_answered(without):
    bench = Bench.new(variants=["code-black"], given=CAST | {"without": without})
    for name, question in bench.questions.items():
        answer = bench.ask(name, Bounds(states=0, runs=2))
        assert question.kind is not QuestionKind.FORECAST or sum(answer.endings.values()) == pytest.approx(1)
    stress = "stress" not in without
    assert {"action-ladder", "race", "fill", "hunted"} <= set(bench.questions)
    assert [name in bench.questions for name in ("resist-cost", "push-or-help", "trauma")] == [stress] * 3
    assert ("resist" in [each.name for each in settings_of(bench.questions["hunted"], bench.play)]) == stress


def test_a_question_put_directly_says_which_module_it_needs():
    with pytest.raises(Malformed, match="needs a module that is off: stress"):
        Bench.new(given={"without": ["stress"]}).pose(Bench.new().questions["trauma"], {})
