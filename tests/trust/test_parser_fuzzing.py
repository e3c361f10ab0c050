"""Sound files, damaged at random, give a result or one of our own errors. HIGHDIE_EXAMPLES=5000 hunts longer."""

import os
from contextlib import suppress
from random import Random

import pytest

from highdie import HighdieError
from highdie.lab.cases import read_cases
from highdie.lab.scripts import example
from highdie.lab.scripts.literate import code_of
from highdie.lab.scripts.source import ScriptText
from highdie.lab.scripts.sugar import desugared, without_paste_marks
from highdie.packs.reading import read_pack
from highdie.web.routes.bodies import read_json

EXAMPLES = int(os.environ.get("HIGHDIE_EXAMPLES", "300"))
PIECES = [
    *b"[]{}:,-&*!|>'\"#?%`\\\n\t \x00\xff",
    b"!!set ",
    b"<<: ",
    b"&a ",
    b"*a",
    b"1/0",
    b"9" * 400,
    b"```",
    b"\\ud800",
]
CASE = b"""- name: A case
  given: {characters: {ash: {stress: 3}}}
  steps:
    - {move: resist, character: ash, attribute: prowess, faces: [6, 6], expect: {characters.ash.stress: 3}}
    - {move: fortune, odds: {result.band: {bad: 1/2}}}
"""
PACK = b"id: mine\nname: Mine\nversion: 1.0.0\ncredit: Me\nlicence: CC0\n"
PACK += b"vices: {dice: {}}\ntext: {en: {vices: {dice: Dice}}}\n"


def read_script(file):
    desugared(without_paste_marks(code_of(ScriptText.of(file.read_bytes().decode(errors="replace")))))


PARSERS = {
    "case": (CASE, lambda file: read_cases([file])),
    "pack": (PACK, read_pack),
    "request": (b'{"move": "set", "value": [{"a": [1, 2.5, "x"]}]}', lambda file: read_json(file.read_bytes())),
    "script": (example().encode(), read_script),
}


@pytest.mark.parametrize("kind", PARSERS)
def test_a_damaged_file_crashes_nothing(kind, tmp_path):
    (sound, read), random, file = PARSERS[kind], Random(1), tmp_path / "file.yaml"
    file.write_bytes(sound)
    read(file)
    for _ in range(EXAMPLES):
        damaged = bytearray(sound)
        for _ in range(random.randint(1, 3)):
            at, piece = random.randrange(len(damaged)), random.choice(PIECES)
            damaged[at : at + random.choice([0, 1, 6])] = [piece] if isinstance(piece, int) else piece
        file.write_bytes(damaged)
        with suppress(HighdieError):
            read(file)
