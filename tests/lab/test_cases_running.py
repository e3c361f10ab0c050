import pytest

from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

GIVEN = "{characters: {ash: {stress: 1, trauma: [cold, soft]}}}"
BANDS = "{move: fortune, odds: {result.band: {%s}}}"


@pytest.fixture
def run(tmp_path):
    def run(steps, given=GIVEN):
        file = tmp_path / "case.yaml"
        file.write_text(f"- name: A case\n  given: {given}\n  steps: [{steps}]\n")
        (case,) = read_cases([file])
        return run_case(case, seed=0)

    return run


@pytest.mark.parametrize(
    "steps",
    [
        "{expect: {characters.ash.stress: 1, characters.ash.retired: false, characters.ash.trauma.1: soft}}",
        "{expect: {characters.ash.load: null, characters.ash.attributes: {resolve: 0, prowess: 0, insight: 0}}}",
        "{move: fortune, faces: [4]}, {expect: {result.band: partial}}",
        "{move: fortune, faces: [7], refused: true}",
        "{move: fortune, faces: [7], refused: bad_faces, expect: {seq: 0}}",
        "{move: fortune, refused: false}",
        BANDS % "bad: 0.5, partial: 2/6, full: 1/6, critical: 0",
        "{move: mark_stress, character: ash, odds: {characters.ash.stress: {2: 1}}, expect: {seq: 0}}",
    ],
)
def test_what_is_true_passes(run, steps):
    assert run(steps) == []


@pytest.mark.parametrize(
    ("steps", "path", "actual"),
    [
        ("{expect: {characters.ash.stress: true}}", "characters.ash.stress", 1),
        ("{expect: {characters.ash.stress: '1'}}", "characters.ash.stress", 1),
        ("{expect: {characters.ash.retired: 0}}", "characters.ash.retired", False),
        ("{expect: {characters.ash.trauma: [soft, cold]}}", "characters.ash.trauma", ["cold", "soft"]),
        ("{expect: {characters.ash.trauma: [cold]}}", "characters.ash.trauma", ["cold", "soft"]),
        ("{expect: {clocks: {door: null}}}", "clocks", {}),
        ("{expect: {characters.ash.stres: null}}", "characters.ash.stres", None),
        ("{expect: {result: null}}", "result", None),
        ("{move: fortune, refused: true}", "move", "made"),
        ("{move: fortune, faces: [7]}", "move", "bad_faces"),
        ("{move: fortune, faces: [7], refused: off_track}", "move", "bad_faces"),
        ("{move: fortnue, refused: true}", "move", "malformed"),
        ("{move: fortune, dice: many, refused: malformed}", "move", "malformed"),
        ("{move: fortune, odds: {result.bnad: {bad: 1}}}", "result.bnad", None),
        ("{move: fortune, odds: {characters.ash.retired: {0: 1}}}", "characters.ash.retired", {"false": 1}),
    ],
)
def test_what_is_false_fails(run, steps, path, actual):
    assert [(each.path, each.actual) for each in run(steps)] == [(path, actual)]


@pytest.mark.parametrize("chances", ["bad: 1/2, partial: 1/3", "bad: 1/2, partial: 0.333333, full: 0.166667"])
def test_odds_must_be_whole_and_exact(run, chances):
    assert [each.path for each in run(BANDS % chances)] == ["result.band"]


def test_a_case_stops_at_its_first_failing_step(run):
    assert [each.expected for each in run("{expect: {seq: 5}}, {expect: {seq: 6}}")] == [5]


def test_a_mistyped_path_or_starting_field_gets_a_near_match(run):
    assert "Did you mean “characters.ash.stress”" in run("{expect: {characters.ash.stres: 1}}")[0].problem
    assert "Did you mean “stress”" in run("{move: fortune}", "{characters: {ash: {stres: 1}}}")[0].problem
