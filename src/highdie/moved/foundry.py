"""Released names of the Foundry reader, from before it read whole folders."""

from copy import deepcopy
from pathlib import PurePosixPath
from typing import NamedTuple

from highdie.exchange.blades.foundry.documents import Document
from highdie.exchange.blades.foundry.entries import take_squares
from highdie.exchange.blades.foundry.recognising import check_names, records_in
from highdie.exchange.files import File
from highdie.exchange.loose import Loose

take_cells = take_squares


class Upgraded(NamedTuple):
    name: str
    level: int
    documents: list[Document]


def documents_in(file: File) -> list[Document]:
    documents = [Document(deepcopy(data), file, line) for line, data in records_in(file)]
    for document in documents:
        check_names(document)
    return documents


def folder_packs(file: File) -> tuple[str, ...]:
    """Gives the packs that a system's manifest lists as folders."""
    packs = Loose(file.mapping).each("packs") if file.path.name == "system.json" else []
    paths = (PurePosixPath(str(pack.peek("path"))) for _, pack in packs)
    return tuple(path.name for path in paths if path.suffix != ".db")
