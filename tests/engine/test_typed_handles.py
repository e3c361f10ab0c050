"""The type checker refuses a write through a handle that names no field or gives the wrong type."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import highdie

RULE = """\
from highdie.engine.play import AnyPlay
from highdie.engine.state import CHARACTER, CLOCK, NOTE, TABLE, Note

def rule(play: AnyPlay) -> None:
    CLOCK.at(play, "job").set(filled=CLOCK(play, "job").size, secret=True)
    NOTE.new(play).put(Note(text="Hush"))
    TABLE.at(play).set(real_dice=False)
    CLOCK.at(play, "job").set(filed=2)  # call-arg
    CLOCK.at(play, "job").set(filled="2")  # arg-type
    CLOCK.at(play, "job").put(Note())  # arg-type
    TABLE.at(play).set(real_dice=3)  # arg-type
    print(CHARACTER(play, "ash").nmae)  # attr-defined
"""


def test_a_misspelt_field_or_a_wrong_type_fails_the_type_check(tmp_path):
    # The engine is checked alone, since the package's own `__init__.py` would bring in every game.
    (tmp_path / "highdie").mkdir()
    (tmp_path / "highdie/__init__.py").touch()
    shutil.copytree(Path(highdie.__file__).with_name("engine"), tmp_path / "highdie/engine")
    (tmp_path / "rule.py").write_text(RULE)
    command = [sys.executable, "-m", "mypy", "--follow-imports=silent", f"--cache-dir={os.devnull}", "rule.py"]
    found = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    marked = [(str(at), line.split("# ")[1]) for at, line in enumerate(RULE.splitlines(), 1) if "# " in line]
    assert re.findall(r"rule.py:(\d+): error: .*\[([\w-]+)\]", found) == marked
