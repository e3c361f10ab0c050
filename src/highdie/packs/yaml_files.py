"""Reads YAML files. Those that are installed with a plug-in are cached as its code is."""

import pickle
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import Any

from highdie.engine import limits
from highdie.engine.schema import Json
from highdie.engine.words import msg
from highdie.packs.located import Located, problem_in

__all__ = ["Located", "load_yaml", "problem_in", "read_yaml"]


class _Compiler(SourceFileLoader):
    """Compiles a YAML file to one constant. Python keeps that in `__pycache__`, and renews it when the file changes."""

    def source_to_code(self, data: Any, path: Any, *_: object, **__: object) -> CodeType:  # type: ignore[override]
        return compile(repr(pickle.dumps(load_yaml(data, Path(path), installed=True))), path, "eval")


def read_yaml(file: Path, *, installed: bool = False) -> Json:
    """Reads a YAML file. One that was `installed` with a plug-in is trusted as its code is, and is not measured."""
    try:
        if installed and (code := _Compiler(file.name, str(file)).get_code(file.name)):
            return pickle.loads(code.co_consts[0])
        if file.stat().st_size > limits.FILE_BYTES:
            raise problem_in(file, 0, msg("the file is larger than {size} MB", size=limits.FILE_BYTES // 10**6))
        return load_yaml(file.read_bytes(), file)
    except OSError as error:
        raise problem_in(file, 0, error.strerror or str(error)) from None


def load_yaml(raw: bytes, file: Path, *, installed: bool = False) -> Json:
    """Parses YAML. `file` is only for naming in an error."""
    from highdie.packs.yaml_parsing import parsed  # A game whose packs are cached loads without PyYAML.

    return parsed(raw, file, installed=installed)
