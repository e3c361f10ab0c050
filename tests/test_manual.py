"""The manual's examples are run as they are printed."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from highdie import Table
from highdie.engine.text.language import reading_in
from highdie.engine.words import Term, counted, msg
from highdie.packs.po_files import read_translations
from tests.serving import HOST_KEY, HTTP

DOCS = Path(__file__).parents[1] / "docs"


def text_of(page):
    return (DOCS / page).read_text(encoding="utf-8")


def examples(page, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(page), re.DOTALL)


def example(page, language):
    (found,) = examples(page, language)
    return found


def commands_in(block):
    return [shlex.split(line, comments=True) for line in re.findall(r"^(?:\$ )?highdie (.*)", block, re.MULTILINE)]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", ["develop/README.md", "develop/lab.md", "../README.md"])
def test_the_librarys_examples_print_what_the_page_shows(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_commands_print_what_the_page_shows(highdie):
    page = "design/lab.md"
    shown = re.findall(r"^\$ highdie (.*?)\n(.*?)^(?=\$|```)", text_of(page), re.DOTALL | re.MULTILINE)
    assert shown
    assert [(command, highdie(*command.split()).out) for command, _ in shown] == shown


def test_the_example_case_passes_and_without_its_house_rule_fails_as_shown(highdie, folder):
    case = example("design/cases.md", "yaml")
    (folder / "house.yaml").write_text(case, encoding="utf-8")
    assert highdie("check", "house.yaml").out == "1 passed, 0 failed\n"
    (folder / "house.yaml").write_text(case.replace("push_stress: 1", "push_stress: 2"), encoding="utf-8")
    assert highdie("check", "house.yaml").out == example("design/cases.md", "text")


def test_the_import_and_export_commands_run_in_turn(highdie, folder):
    shutil.copytree(Path(__file__).parent / "exchange" / "files", folder, dirs_exist_ok=True)
    (folder / "factions.csv").write_text(example("run/import-export.md", "csv"), encoding="utf-8")
    commands = commands_in(example("run/import-export.md", "console"))
    ran = [highdie(*each, *([] if each[0] == "convert" else ["--data", "data"])) for each in commands]
    assert [each.err for each in ran] == [""] * 4
    assert "The Eels" in ran[1].out
    assert (folder / "moths.json").is_file()


def test_the_simulations_run_when_cut_short(highdie, folder):
    for name in ("ours.yaml", "theirs.yaml"):
        (folder / name).write_text(example("design/simulation.md", "yaml"), encoding="utf-8")
    commands = commands_in(example("design/simulation.md", "sh"))
    reports = [highdie(*each, "--runs", 1, "--rounds", 1, "--json").json for each in commands]
    assert [len(report["setups"]) for report in reports] == [1, 1, 6, 2]


def test_the_example_translation_is_used(folder):
    (folder / "locale").mkdir()
    (folder / "locale" / "de.po").write_text(example("run/languages.md", "po"), encoding="utf-8")
    words = (msg("Ask the {gm} to allow it"), counted("{n} move", "{n} moves", 3), Term("actions", "prowl"))
    with reading_in(read_translations([folder])["de"]):
        assert Table().wording().say(words) == "Bitte GM um Erlaubnis, 3 Züge, Schleichen"


def test_the_apis_example_runs_and_each_route_is_on_its_page(server, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    exec(examples("develop/api.md", "python")[0], {"url": server.url, "key": HOST_KEY})
    routes = HTTP.get(f"{server.url}/openapi.json").json()["paths"]
    assert [route for route in routes if route not in text_of("reference/routes.md")] == []


@pytest.mark.parametrize(
    "page",
    ["../README.md", "../CONTRIBUTING.md", *sorted(each.relative_to(DOCS).as_posix() for each in DOCS.rglob("*.md"))],
)
def test_links_lead_somewhere(page):
    def anchors(target):
        headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
        return [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]

    for target, anchor in re.findall(r"\]\(([\w./-]*)(?:#([\w-]+))?\)", text_of(page)):
        linked = Path(page).parent / target if target else page
        assert (DOCS / linked).exists()
        assert not anchor or anchor in anchors(linked)
