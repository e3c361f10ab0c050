"""The manual's examples are run as they are printed."""

import doctest
import re
from pathlib import Path

import pytest

from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize("page", ["library.md", "lab.md", "../README.md"])
def test_the_librarys_examples_print_what_the_page_shows(page):
    failed, tried = doctest.testfile(str(DOCS / page), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_example_case_passes(tmp_path):
    (example,) = re.findall(r"```yaml\n(.*?)```", (DOCS / "cases.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "house.yaml").write_text(example, encoding="utf-8")
    assert [run_case(case) for case in read_cases([tmp_path])] == [[]]
