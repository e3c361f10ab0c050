import json

import pytest
import yaml

from tests.exchange.importing import fixture


@pytest.fixture
def files(tmp_path):
    for name in ("wren.yaml", "moths.yaml", "factions.csv"):
        (tmp_path / name).write_text(fixture(name), encoding="utf-8")
    return tmp_path


def test_convert_prints_sheets_with_the_case_files_names(highdie, files):
    alone = highdie("convert", files / "wren.yaml", "--to", "highdie", "--json").json
    assert (alone["crew"], alone["characters"]["wren"]["actions"]["prowl"]) == (None, 2)
    crew = highdie("convert", files / "moths.yaml", "--to", "highdie", "--json").json
    assert (crew["characters"], crew["crew"]["coin"], len(crew["factions"])) == ({}, 7, 3)


def test_convert_to_ocf_prints_json_or_yaml(highdie, files):
    as_json = highdie("convert", files / "wren.yaml", "--to", "ocf", "--json").json
    assert yaml.safe_load(highdie("convert", files / "wren.yaml", "--to", "ocf", "--yaml").out) == as_json
    assert (as_json["id"], as_json["features"][0]["state"]["label"]) == ("wren", "no")


def test_a_table_is_made_added_to_and_moved_to_another_folder(highdie, files):
    here, there, saved = ("--data", files / "here"), ("--data", files / "there"), files / "saved.json"
    assert "Stays text: Suie" in highdie("import", files / "wren.yaml", "--preview", *here).out
    assert not (files / "here").exists()
    id = highdie("import", files / "wren.yaml", files / "moths.yaml", "--name", "Тени", "--json", *here).json["table"]
    assert "replaces the one here" in highdie("import", files / "factions.csv", "--table", "тени", *here).out
    assert highdie("export", id, "-o", saved, *here).status == 0
    assert highdie("import", saved, *there).status == 0
    moved = highdie("export", "Тени", "--json", *there).json
    assert (moved, len(moved["log"])) == (json.loads(saved.read_bytes()), 2)
    assert highdie("export", "Тени", "--character", "wren", *there).json["character"]["coin"] == 3
    assert highdie("export", "Тени", "--to", "markdown", *there).out.startswith("# Тени\n")
    for bad in (("export", "Тени", "-o", saved), ("export", "nowhere"), ("export", "Тени", "--to", "pdf")):
        assert highdie(*bad, *there).status == 2


def test_a_bad_file_gets_one_line_and_writes_nothing(highdie, files):
    (files / "bad.yaml").write_text(fixture("wren.yaml").replace("coin: 3", "coin: 30"), encoding="utf-8")
    for name in ("bad.yaml", "missing.yaml", "."):
        ran = highdie("import", files / "moths.yaml", files / name, "--data", files / "data")
        assert (ran.status, ran.err.count("\n"), (files / "data").exists()) == (2, 1, False)
