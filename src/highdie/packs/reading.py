"""A pack is one YAML file, or a folder with `pack.yaml`, more YAML beside it and its words under `text/`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from highdie.engine.data.pack import Pack
from highdie.engine.data.parsing import convert, parse
from highdie.engine.data.paths import value_at
from highdie.engine.errors import Malformed, unknown
from highdie.engine.schema import Json, JsonObject
from highdie.engine.words import Message, msg
from highdie.packs.faults import Fault, Place, locating
from highdie.packs.yaml_files import Located, load_yaml, problem_in, read_yaml

HEADER = tuple(name for name in Pack.__struct_fields__ if name != "content")
SUFFIXES = (".yaml", ".yml", ".json")


class PackFile(NamedTuple):
    """One file of a pack, and the place in the whole at which it stands."""

    file: Path
    at: Place
    data: Located


class PackSource:
    """A pack as it was written, which can say on what line of which file a fault lies."""

    def __init__(
        self,
        path: Path,
        uploaded: bytes | None = None,
        *,
        installed: bool = False,
        more: Iterable[PackFile] = (),
        only: Callable[[Path], bool] = bool,
    ) -> None:
        """`more` are files that stand elsewhere and count as the pack's own, as a module's do.

        `only` says which of its files count.
        """
        self.files = (
            [_leaf(path, (), load_yaml(uploaded, path))] if uploaded is not None else _leaves_in(path, installed)
        )
        self.files = [each for each in (*self.files, *more) if only(each.file)]
        data: dict[str, Json] = {}
        for file, at, part in self.files:
            _refuse_repeats(file, value_at(data, tuple(map(str, at))), part)
            spelt = {name: text for name, text in part.spelt.items() if name in HEADER}
            data = overlaid(data, {"text": {at[1]: part}} if at else part | spelt, depth=3)
        try:
            self.pack = _pack(data, convert if installed else parse)
        except Malformed:
            with self.located():
                locating((), data, _pack)
            raise

    @contextmanager
    def located(self, otherwise: Place = ()) -> Iterator[None]:
        try:
            yield
        except Malformed as error:
            raise self.error_at(error.place if isinstance(error, Fault) else otherwise, error.message) from None

    def error_at(self, place: Place, problem: Message) -> Malformed:
        _, line, file = max((_reach(leaf, place) for leaf in self.files), key=lambda reach: reach[0])
        return problem_in(file, line, problem)


def pack_paths(folder: Path) -> list[Path]:
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [each for each in found if each.suffix.lower() in SUFFIXES or (each / "pack.yaml").is_file()]


def read_packs(folder: Path) -> list[Pack]:
    """Reads the packs that come with a plug-in."""
    return [PackSource(each, installed=True).pack for each in pack_paths(folder)]


def read_pack(source: Path) -> Pack:
    return PackSource(source).pack


def overlaid(under: object, over: object, depth: int) -> Json:
    """Merges mappings key by key for `depth` levels below the top. Deeper than that, `over` wins whole."""
    if depth < 0 or not isinstance(under, dict) or not isinstance(over, dict):
        return over
    return under | {key: overlaid(under.get(key), value, depth - 1) for key, value in over.items()}


def _pack(data: JsonObject, read: Callable[[object, type[Pack]], Pack] = parse) -> Pack:
    content = {name: value for name, value in data.items() if name not in HEADER}
    for name, value in content.items():
        if not isinstance(value, dict | None):
            raise Malformed(_not_entries(name))
    header = {name: value for name, value in data.items() if name in HEADER}
    return read(header | {"content": {kind: entries for kind, entries in content.items() if entries}}, Pack)


def _not_entries(name: object) -> Message:
    near = get_close_matches(str(name).lower(), HEADER, n=1)
    if near:
        return unknown(msg("field"), name, near).message
    return msg("{kind}: Expected entries, each under its id.", kind=str(name))


def _leaves_in(path: Path, installed: bool) -> list[PackFile]:
    if not path.is_dir():
        return [_leaf(path, (), read_yaml(path, installed=installed))]
    if not (path / "pack.yaml").is_file():
        raise problem_in(path, 0, msg("a pack's folder needs a file named pack.yaml"))
    return sorted(files_in(path, installed=installed), key=lambda each: each.file != path / "pack.yaml")


def files_in(folder: Path, *, installed: bool) -> list[PackFile]:
    files: list[tuple[Path, Place]] = [(file, ()) for file in _yaml_in(folder)]
    files += [(file, ("text", each.name)) for each in sorted(folder.glob("text/*/")) for file in _yaml_in(each)]
    return [_leaf(file, at, read_yaml(file, installed=installed)) for file, at in files]


def _yaml_in(folder: Path) -> list[Path]:
    return sorted(each for each in folder.iterdir() if each.suffix.lower() in (".yaml", ".yml") and each.name[0] != ".")


def _leaf(file: Path, at: Place, data: object) -> PackFile:
    if not isinstance(data, Located):
        raise problem_in(file, 0, msg("a pack's file must be a mapping"))
    return PackFile(file, at, data)


def _refuse_repeats(file: Path, so_far: object, part: Located) -> None:
    for kind, entries in part.items():
        earlier = so_far.get(kind) if isinstance(so_far, dict) else None
        if kind != "text" and isinstance(entries, Located) and isinstance(earlier, dict):
            for id in entries.keys() & earlier.keys():
                problem = msg("“{id}” is also under “{kind}” in another file of this pack.", id=id, kind=kind)
                raise problem_in(file, entries.lines.get(id, entries.line), problem)


def _reach(leaf: PackFile, place: Place) -> tuple[int, int, Path]:
    """Gives how many steps of a place a file holds, and the line of the last."""
    if place[: len(leaf.at)] != leaf.at:
        return -1, 0, leaf.file
    data: Json = leaf.data
    steps, line = len(leaf.at), leaf.data.line
    for key in place[steps:]:
        if isinstance(data, Located) and key in data:
            line = data.lines.get(str(key), line)
        elif isinstance(data, list) and isinstance(key, int) and key < len(data):
            line = getattr(data[key], "line", line)
        else:
            break
        data, steps = data[key], steps + 1
    return steps, line, leaf.file
