"""The `.dice` language turns source text into exact outputs or a located error."""

from importlib.resources import files

from highdie.lab.scripts.process import run_script
from highdie.lab.scripts.report import Limits, Output, Report, ScriptError

__all__ = ["Limits", "Output", "Report", "ScriptError", "example", "run_script"]


def example() -> str:
    """Gives a script to start from."""
    return files(__name__).joinpath("example.dice").read_text(encoding="utf-8")
