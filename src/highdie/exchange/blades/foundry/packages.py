"""Reads a world, a system or a module, which is a folder with a manifest and LevelDB folders or `.db` files."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.exchange.blades.foundry.documents import Provenance
from highdie.exchange.blades.foundry.recognising import (
    PLACELESS,
    SYSTEM,
    Records,
    check_system,
    is_log,
    is_of_this_system,
    records_in,
)
from highdie.exchange.files import File, ReadBudget
from highdie.exchange.intake import Intake
from highdie.exchange.leveldb import CURRENT, read_leveldb
from highdie.exchange.loose import Loose

_WORLD, _SYSTEM, _MODULE = "world.json", "system.json", "module.json"
_PLAYED = ("actors", "items", "journal")
_BOOKKEEPING = ("users", "settings", "folders", "fog", "effects")
_PACK_TYPES = {
    "JournalEntry": "journal",
    "Macro": "macros",
    "RollTable": "tables",
    "Scene": "scenes",
    "Playlist": "playlists",
    "Cards": "cards",
    "Adventure": "adventures",
}
"""This is the collection that each type of pack holds, of those that are not read."""
_DATA = (".csv", ".tsv", ".db", ".json", ".yaml", ".yml")
_NAMED = 20


class DocumentStore(NamedTuple):
    """Holds the documents of one file or one LevelDB folder."""

    file: File
    records: Records
    source: Provenance


class _Place(NamedTuple):
    archive: str
    path: PurePosixPath

    @property
    def above(self) -> list["_Place"]:
        return [_Place(self.archive, each) for each in self.path.parents]

    def at(self, path: str) -> "_Place":
        return _Place(self.archive, self.path / path)


class _Folders:
    """Finds what is stored where, by names alone. A store's place has no `.db` at its end."""

    def __init__(self, files: Sequence[File]) -> None:
        folders: dict[_Place, dict[str, File]] = {}
        for file in files:
            folders.setdefault(_folder_of(file), {})[file.path.name] = file
        self.leveldbs = {
            place: inside
            for place, inside in folders.items()
            if any(name.startswith("MANIFEST-") or name.endswith(".ldb") for name in inside)
        }
        self.logs = {_folder_of(file).at(file.path.stem): file for file in files if file.path.suffix == ".db"}
        self.manifests = [file for file in files if file.path.name in (_WORLD, _SYSTEM, _MODULE)]
        self.stores = sorted({*self.leveldbs, *self.logs})
        self.above_stores = {each for place in self.stores for each in place.above}

    def is_empty(self, place: _Place) -> bool:
        if place not in self.leveldbs:
            return place not in self.logs or not self.logs[place].size
        return not any(file.size for file in self.leveldbs[place].values() if file.path.suffix in (".ldb", ".log"))


def select_files(files: Sequence[File]) -> Iterator[File]:
    """Gives each manifest and all that is below it, and each LevelDB folder with the `.db` file that it replaced.

    Data that someone put right beside a manifest is left for any format to read, but a README or the like is not.
    """
    found = _Folders(files)
    manifests = set(_manifests(found))
    packages = set(map(_folder_of, manifests)) & found.above_stores
    for file in files:
        folder = _folder_of(file)
        stored = folder in found.leveldbs or (file.path.suffix == ".db" and folder.at(file.path.stem) in found.leveldbs)
        its_own = file.archive and folder in packages and file.path.suffix.casefold() not in _DATA and not file.is_media
        if stored or its_own or file in manifests or packages.intersection(folder.above):
            yield file


def read_stores(files: Sequence[File], intake: Intake) -> list[DocumentStore]:
    """Reads what the manifests list, and whatever came without one. LevelDB is preferred to a `.db` file beside it."""
    found, budget = _Folders(files), ReadBudget()
    manifests, claimed = _manifests(found), set(select_files(files))
    wanted: dict[_Place, Provenance] = {}
    for manifest in _for_this_system(manifests, intake):
        wanted |= dict(_listed(manifest, found, intake))
    packages = set(map(_folder_of, manifests))
    strays = {place for place in found.leveldbs if not packages.intersection(place.above)}
    wanted |= {place: _source_at(place.path) for place in sorted(strays) if _is_read(place, found, intake)}
    read = []
    for place, source in wanted.items():
        if place in found.leveldbs:
            store = _leveldb(place, found.leveldbs[place], source, budget)
            if place in strays and store.records:
                is_of_this_system(store.file, store.records)
            read.append(store)
        elif (file := found.logs[place]) in claimed:
            budget.spend(file, file.size)
            read.append(DocumentStore(file, records_in(file), source))
    if stale := tuple(
        found.logs[place].path.name for place in wanted if place in found.leveldbs and place in found.logs
    ):
        text = msg(
            "These files are left over from an older Foundry, so their folders were read instead: {names}.",
            names=stale[:_NAMED],
        )
        intake.warn(text)
    for file in files:
        if file not in claimed:
            stored = file.path.suffix == ".db" or is_log(file)
            read.append(DocumentStore(file, records_in(file), _source_at(file.path) if stored else Provenance.EXPORT))
    return read


def _folder_of(file: File) -> _Place:
    return _Place(file.archive, file.path.parent)


def _manifests(found: _Folders) -> list[File]:
    """Finds the manifests by their file names.

    Nothing in a manifest tells a system's from a module's, but Foundry fixes its name.
    """
    budget = ReadBudget()
    manifests = []
    for file in found.manifests:
        budget.spend(file, file.size)
        if file.archive and _folder_of(file) in found.above_stores:
            # One that is broken is refused, since the folder would be read wrongly without it.
            file.json(file.text)
            manifests.append(file)
        elif "title" in file.mapping:
            manifests.append(file)
    return manifests


def _system_of(manifest: File) -> object:
    given = manifest.mapping
    own = {_WORLD: given.get("system"), _SYSTEM: given.get("id") or given.get("name")}
    return own.get(manifest.path.name) or SYSTEM


def _for_this_system(manifests: Sequence[File], intake: Intake) -> list[File]:
    """Gives the manifests that are for Blades.

    Those of other games are passed over, or refused if there is nothing else.
    """
    ours = [each for each in manifests if _system_of(each) == SYSTEM]
    for other in (each for each in manifests if _system_of(each) != SYSTEM):
        if all(each.path.name == _MODULE for each in ours):
            check_system(other, _system_of(other))
        intake.pass_over(_title(other))
    worlds = [each for each in ours if each.path.name == _WORLD]
    if len(worlds) > 1:
        titles = tuple(map(_title, worlds[:_NAMED]))
        raise Malformed(msg("These files hold several worlds: {names}. Choose the folder of one.", names=titles))
    return ours


def _title(manifest: File) -> str:
    return str(manifest.mapping.get("title") or manifest.name)[:60]


def _listed(manifest: File, found: _Folders, intake: Intake) -> Iterator[tuple[_Place, Provenance]]:
    """Gives the place of each store that a manifest lists.

    A manifest may still name `classes.db`, which since Foundry 11 means the folder `classes`.
    """
    folder, given, absent = _folder_of(manifest), Loose(manifest.mapping), list[str]()
    for _, pack in given.each("packs"):
        type, path = str(pack.peek("type") or pack.peek("entity")), pack.peek("path") or f"packs/{pack.peek('name')}"
        place = folder.at(str(path).replace("\\", "/").lstrip("/").removesuffix(".db"))
        if manifest.path.name == _MODULE and pack.peek("system") != SYSTEM:
            intake.pass_over(_title(manifest))
        elif place not in found.leveldbs and place not in found.logs:
            absent += [] if type in _PACK_TYPES else [str(pack.peek("label") or place.path.name)[:60]]
        elif type in _PACK_TYPES:
            intake.pass_over(PLACELESS[_PACK_TYPES[type]])
        else:
            yield place, Provenance.COMPENDIUM
    if manifest.path.name == _WORLD:
        intake.play.need_gm(msg("A player can import their own character. Ask the {gm} to import the rest."))
        root = manifest.name.removesuffix(_WORLD)
        for name in (given.peek("id"), given.peek("name"), folder.path.name):
            intake.picture_files.also_known_as(f"worlds/{name}/", root)
        stores = [place for place in found.stores if place.above[:1] == [folder.at("data")]]
        yield from ((place, Provenance.WORLD) for place in stores if _is_read(place, found, intake))
        absent += [] if stores else ["data"]
    if absent:
        text = msg(
            "These parts of {title} are not among the files: {names}.",
            title=_title(manifest),
            names=tuple(absent[:_NAMED]),
        )
        intake.warn(text)


def _is_read(place: _Place, found: _Folders, intake: Intake) -> bool:
    """Says whether a store is to be read.

    A world's chat and its fog may be huge, so what has no place is known by its name and never opened.
    """
    name = place.path.name
    if name in _PLAYED or name not in (*PLACELESS, *_BOOKKEEPING):
        return True
    if name in PLACELESS and not found.is_empty(place):
        intake.pass_over(PLACELESS[name])
    return False


def _source_at(path: PurePosixPath) -> Provenance:
    played = path.parent.name == "data" or (path.stem in ("actors", "journal") and path.parent.name != "packs")
    return Provenance.WORLD if played else Provenance.COMPENDIUM


def _leveldb(place: _Place, folder: dict[str, File], source: Provenance, budget: ReadBudget) -> DocumentStore:
    """Reads a LevelDB folder's documents, and puts embedded ones back in their holders.

    An embedded document has a key of its own, such as `!actors.items!ACTOR.ITEM`, and its holder lists its id.
    """
    file = File(str(place.path), b"")
    if CURRENT not in folder:
        raise file.problem(
            msg("its folder lacks {name}. Close the world, and copy the whole folder again.", name=CURRENT)
        )
    documents: dict[tuple[str, str], dict[str, object]] = {}
    for key, value in read_leveldb(folder, budget).items():
        collection, _, id = key.decode(errors="replace").removeprefix("!").partition("!")
        if key.startswith(b"!") and collection != "folders":
            documents[collection, id] = Loose(file.json(value.decode(errors="replace"))).data
    for (collection, id), document in documents.items():
        for field in ("items", "effects", "pages"):
            if isinstance(held := document.get(field), list):
                # An id may be listed twice, or have outlived its document.
                ids = dict.fromkeys(each for each in held if isinstance(each, str))
                joined = (documents.get((f"{collection}.{field}", f"{id}.{each}")) for each in ids)
                if collection.count(".") < 2:
                    document[field] = [each for each in (*held, *joined) if isinstance(each, dict)]
    return DocumentStore(
        file, [(0, each) for (collection, _), each in documents.items() if "." not in collection], source
    )
