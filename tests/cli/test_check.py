from pathlib import Path

import pytest

PASSING = "- name: Fine\n  steps: [{move: fortune, faces: [6], expect: {result.band: full}}]\n"
FAILING = """\
- name: Wishful
  steps:
    - move: fortune
      faces: [1]
      expect:
        result.band: full
        result.dice: 2
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases" / "deeper").mkdir(parents=True)
    (tmp_path / "empty").mkdir()
    (tmp_path / "cases" / "fine.yaml").write_text(PASSING)
    (tmp_path / "cases" / "deeper" / "wish.yml").write_text(FAILING)
    return tmp_path


def test_passing_cases_are_counted_once(highdie):
    assert highdie("check", "cases/fine.yaml", "cases/fine.yaml") == (0, "1 passed, 0 failed\n", "")


def test_a_failure_names_its_file_line_case_path_and_values(highdie):
    status, out, _ = highdie("check", "cases")
    assert status == 1
    assert out.splitlines()[:2] == [
        f"{Path('cases/deeper/wish.yml')}:6: Wishful",
        '  result.band: expected "full", got "bad"',
    ]
    assert out.splitlines()[-1] == "1 passed, 1 failed"


def test_json_counts_cases_and_lists_each_failure(highdie):
    ran = highdie("check", "cases", "--json")
    assert (ran.status, ran.json["passed"], ran.json["failed"]) == (1, 1, 1)
    assert [(each["line"], each["expected"], each["actual"]) for each in ran.json["failures"]] == [
        (6, "full", "bad"),
        (7, 2, 1),
    ]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "1: A case file is a list"),
        ("[]", "1: A case file is a list"),
        ("name: A\nsteps: []", "1: A case file is a list"),
        ("- words", " Case 1 must have"),
        ("- name: A\n  steps: [{move: say\n", "3: not valid YAML"),
        ("- name: A\n  step: []", "2: Unknown key “step”. Did you mean “steps”?"),
        ("- name: A\n  steps: []", "1: The case “A” has no `steps`"),
        ("- steps: [{move: fortune}]", "1: “name” is missing."),
        ("- name: A\n  steps: [fortune]", "1: Step 1 must be a mapping"),
        ("- name: A\n  steps:\n  - {mvoe: fortune}", "3: This step names no `move`. Unknown key “mvoe”. Did you mean"),
        ("- name: A\n  steps:\n  - {expect: {}}", "3: A step needs a `move`"),
        ("- name: A\n  steps:\n  - {move: fortune, expct: {}}", "3: Unknown key “expct”. Did you mean “expect”?"),
        ("- name: A\n  steps:\n  - {move: fortune, expect: [1]}", "3: “expect” must be a mapping, not a list."),
        ("- name: A\n  steps:\n  - {move: fortune, refused: 1}", "3: “refused” must be"),
        ("- name: A\n  steps:\n  - {move: fortune, odds: {seq: {1: 1/0}}}", "3: A chance is a fraction"),
        ("- name: A\n  steps:\n  - {move: fortune, faces: [1], odds: {seq: {1: 1}}}", "3: `odds` needs"),
    ],
)
def test_a_broken_file_gets_one_line_and_status_2(highdie, folder, content, words):
    (folder / "broken.yaml").write_text(content)
    status, out, err = highdie("check", "cases", "broken.yaml")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert f"broken.yaml:{words}" in err


@pytest.mark.parametrize(
    ("source", "words"),
    [("cases/fien.yaml", "Did you mean “fine.yaml”"), ("empty", "no .yaml files"), ("no/where", "Unknown file")],
)
def test_nothing_to_check_is_not_a_pass(highdie, source, words):
    status, _, err = highdie("check", source)
    assert status == 2
    assert words in err
