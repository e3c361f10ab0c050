from pathlib import Path

import pytest

from highdie import catalog
from highdie.lab.cases import read_cases
from highdie.lab.cases_running import run_case

FOLDERS = [
    Path(__file__).parent / "cases",
    *Path(__file__).parent.glob("mechanics/packs/*/cases"),
    *(each for game in catalog.games().values() for each in game.folder.glob("standalone/*/cases")),
    *(each for plugin in catalog.every_plugin() for each in plugin.folder.glob("cases")),
]


@pytest.mark.parametrize(
    "case",
    read_cases(FOLDERS),
    ids=lambda case: f"{'/'.join(each for each in case.file.parts[-3:] if each != 'cases')}: {case.name}",
)
def test_case(case):
    assert run_case(case, seed=0) == []
