import json
import sys
from typing import NamedTuple

import pytest

from highdie.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def highdie(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return Ran(ended.value.code, *capsys.readouterr())

    digits = sys.get_int_max_str_digits()
    yield run
    sys.set_int_max_str_digits(digits)
