"""Packs that do not come with a game: in a file, in the data folder, or from the `highdie.packs` entry point."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path

import msgspec

from highdie import catalog
from highdie.engine.common.own_packs import flaws_of
from highdie.engine.data.pack import HOMEBREW, Pack
from highdie.engine.errors import Malformed
from highdie.engine.hooks import Flaw
from highdie.engine.schema import replace
from highdie.engine.words import Message, msg
from highdie.packs.checking import check_add_on
from highdie.packs.faults import Fault, locating
from highdie.packs.merging import with_needs
from highdie.packs.reading import PackSource, pack_paths, read_pack
from highdie.packs.writing import pack_yaml
from highdie.packs.yaml_files import problem_in

ENTRY_POINT = "highdie.packs"
FOLDER = "packs"
"""Within the data folder."""


class AddOns:
    """What is installed at this moment. A pack that cannot be read is among the `problems`, and stops no other."""

    def __init__(self, folder: Path | None = None) -> None:
        self.packs: dict[str, Pack] = {}
        self.paths: dict[str, Path] = {}
        self.problems: list[Message] = []
        offered = []
        for point in entry_points(group=ENTRY_POINT):
            try:
                offered.append(Path(point.load()))
            except Exception as error:  # Loading runs another package's code, which can fail in any way.
                text = msg("The package of “{name}” does not load: {reason}.", name=point.name, reason=repr(error))
                self.problems.append(text)
        for path in [*offered, *(pack_paths(folder) if folder else ())]:
            try:
                pack = read_pack(path)
            except Malformed as error:
                self.problems.append(error.message)
            else:
                self.packs[pack.id], self.paths[pack.id] = _with_game(pack), path

    def warnings(self) -> list[Message]:
        """The problems, as a host is told of them."""
        return [msg("An installed pack is left out until it is mended. {why}", why=each) for each in self.problems]

    def of(self, game: str) -> dict[str, Pack]:
        return {id: pack for id, pack in self.packs.items() if pack.game == game}

    def checked(
        self, source: PackSource, kept: Mapping[str, Pack] | None = None, game: str = "", *, strict: bool = False
    ) -> list[Pack]:
        """A pack, after each installed one that it needs. `kept` are those that its table has already.

        Unless the check is `strict`, a flaw that a release has let through is only logged as a warning.
        """
        pack, kept = _with_game(source.pack, game), kept or {}
        with source.located():
            locating(("game",), pack.game, catalog.game_named)
            base = catalog.game_named(game or pack.game)
            catalog.check_id_is_free(base, pack, variants=strict)
            if pack.id == HOMEBREW:
                raise Fault(("id",), msg("Every table has a pack of its own with this id. Choose another."))
            shipped = {
                id: catalog.standalone_pack(base, id)
                for id in pack.needed()
                if id in catalog.standalone_folders(base) and id not in self.of(base.id)
            }
            there = {**catalog.packs_of(base), **shipped, **kept}
            wanted = with_needs([pack], self.of(base.id) | there)
            others = {each.id: each for each in (*there.values(), *wanted) if each.id != pack.id}
            check_add_on(catalog.installed_for(base), pack, others)
        for flaw in _flaws(source, base.id, [each for each in wanted if each.id not in catalog.packs_of(base)]):
            error = source.error_at(flaw.place, flaw.words)
            if strict or not flaw.tolerated:
                raise error
            logging.getLogger(__name__).warning("%s", error)
        return [each for each in wanted if each is pack or each.id not in there]

    def gathered(self, paths: Iterable[Path], game: str = "") -> dict[str, Pack]:
        """Several packs for one table, each checked beside those before it."""
        kept: dict[str, Pack] = {}
        for path in paths:
            kept |= {pack.id: pack for pack in self.checked(PackSource(path), kept, game)}
        return kept


def install(source: Path, folder: Path) -> Path:
    """Checks a pack and writes it into a folder as one file, which a browser can upload too."""
    installed = AddOns(folder)
    pack = installed.checked(PackSource(source))[-1]
    file = folder / f"{pack.id}.yaml"
    if (old := installed.paths.get(pack.id, file)) != file and old.parent == folder:
        raise problem_in(old, 0, msg("this has the id “{id}” too. Remove it first", id=pack.id))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file.write_text(pack_yaml(pack), encoding="utf-8")
    except OSError as error:
        raise problem_in(file, 0, error.strerror or str(error)) from None
    return file


def _flaws(source: PackSource, game: str, packs: list[Pack]) -> list[Flaw]:
    """A rule that works with some variant switched on is no flaw."""

    def found_with(*variants: str) -> list[Flaw]:
        return flaws_of(catalog.rules_for(game, variants, (), (), msgspec.json.encode(packs)), source.pack)

    with source.located(("numbers",)):
        flaws = found_with()
    for variant in catalog.variants_of(game) if flaws else ():
        with suppress(Malformed):
            places = {each.place for each in found_with(variant)}
            flaws = [each for each in flaws if each.place in places]
    return flaws


def _with_game(pack: Pack, game: str = "") -> Pack:
    return replace(pack, game=pack.game or game or catalog.DEFAULT_GAME, required=False)
