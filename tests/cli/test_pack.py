import re
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"


def test_a_new_pack_checks_installs_and_is_listed(highdie, tmp_path):
    folder, data = tmp_path / "Salt Moor", ("--data", tmp_path / "data")
    assert highdie("pack", "new", folder).status == 0
    assert highdie("pack", "check", folder, *data).out == "Salt Moor is sound: 1 entry.\n"
    assert highdie("pack", "install", folder, *data).status == 0
    assert "salt-moor" in [pack["id"] for pack in highdie("pack", "list", "--json", *data).json]
    assert highdie("pack", "new", folder).status == 2


def test_cases_can_be_played_with_a_pack(highdie, tmp_path):
    steps = "[{expect: {characters.io.stress_max: 8}}]"
    (file := tmp_path / "a.yaml").write_text(f"- {{name: Eight, given: {{characters: {{io: {{}}}}}}, steps: {steps}}}")
    assert highdie("check", file).status == 1
    assert highdie("check", file, "--pack", DOCS / "examples" / "far-haul").status == 0
    assert highdie("check", file, "--pack", tmp_path / "gone.yaml").status == 2


def test_the_tutorial_runs_as_it_is_printed(highdie, monkeypatch):
    page = (DOCS / "design" / "packs.md").read_text(encoding="utf-8")
    monkeypatch.chdir(DOCS / "examples")
    pack, words = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    assert pack == Path("far-haul/pack.yaml").read_text("utf-8")
    assert all(part in Path("far-haul/text/en/words.yaml").read_text("utf-8") for part in words.split("\n\n"))
    runs = re.findall(r"^\$ highdie (.*)\n(.*\n)", page, re.MULTILINE)
    assert runs
    assert [highdie(*command.split()).out for command, _ in runs] == [printed for _, printed in runs]
