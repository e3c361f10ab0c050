from pathlib import Path

import pytest

from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

FOLDER = Path(__file__).parent / "cases"


@pytest.mark.parametrize(
    "case", read_cases([FOLDER]), ids=lambda case: f"{case.file.relative_to(FOLDER).as_posix()}: {case.name}"
)
def test_case(case):
    assert run_case(case, seed=0) == []
