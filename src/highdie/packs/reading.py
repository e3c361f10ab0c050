"""A pack is one YAML file, or a folder with `pack.yaml`, more YAML beside it and its words under `text/`."""

from pathlib import Path

from highdie.engine.errors import Malformed
from highdie.engine.pack import Pack
from highdie.engine.parsing import parse
from highdie.engine.schema import Json
from highdie.engine.words import msg
from highdie.packs.yaml_files import problem_in, read_yaml


def read_packs(folder: Path) -> list[Pack]:
    """Those that come with a plug-in."""
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [
        read_pack(each, installed=True) for each in found if each.suffix == ".yaml" or (each / "pack.yaml").is_file()
    ]


def read_pack(source: Path, *, installed: bool = False) -> Pack:
    data: dict[str, Json] = {}
    for file in sorted(source.glob("*.yaml")) if source.is_dir() else [source]:
        data = overlaid(data, _mapping(file, installed), depth=1)
    for file in sorted(source.glob("text/*/*.yaml")):
        data = overlaid(data, {"text": {file.parent.name: _mapping(file, installed)}}, depth=3)
    header = {name: data.pop(name) for name in Pack.__struct_fields__ if name in data and name != "content"}
    try:
        return parse({**header, "content": data}, Pack)
    except Malformed as error:
        raise problem_in(source, 0, error.message) from None


def overlaid(under: Json, over: Json, depth: int) -> Json:
    """Merges mappings key by key for `depth` levels below the top. Deeper than that, `over` wins whole."""
    if depth < 0 or not isinstance(under, dict) or not isinstance(over, dict):
        return over
    return under | {key: overlaid(under.get(key), value, depth - 1) for key, value in over.items()}


def _mapping(file: Path, installed: bool) -> dict[str, Json]:
    data = read_yaml(file, installed=installed)
    if not isinstance(data, dict):
        raise problem_in(file, 0, msg("a pack's file must be a mapping"))
    return data
