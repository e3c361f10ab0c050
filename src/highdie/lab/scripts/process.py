"""Runs a script in a child process, since the interpreter aborts whatever process it runs out of memory in."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from fractions import Fraction
from importlib.util import find_spec

import msgspec
from msgspec import Struct

from highdie.engine.errors import HighdieError
from highdie.engine.words import Message, msg
from highdie.lab.scripts.report import SOURCE_BYTES, Limits, Report, ScriptError
from highdie.lab.stopping import check_cancelled

GRACE_SECONDS = 2
"""This is time for the child to say where the script had got to when its limit ran out. After that it ends itself."""
START_SECONDS = 30
"""Starting takes a fraction of a second, unless the computer is busy. It does not count against the script."""
_CHECK_SECONDS = 0.1

Failure = tuple[Message, int, int]


class Request(Struct, frozen=True):
    source: str
    limits: Limits


def run_script(source: str, limits: Limits | None = None) -> Report:
    """Runs a script and blocks until it ends. It raises `ScriptError`, or a `HighdieError` coded `no_interpreter`."""
    limits = limits or Limits()
    if find_spec("starlark") is None:
        text = msg(
            "Scripts need the package starlark-pyo3, which is not installed: it has no ready build for some systems. "
            "With a Rust compiler at hand, “pip install starlark-pyo3” builds it."
        )
        raise HighdieError("no_interpreter", text)
    try:
        check_size(len(source.encode()))
    except UnicodeError:
        raise ScriptError(msg("The script is not valid Unicode text.")) from None
    child = _run_child(Request(source, limits))
    if child.returncode:
        raise ScriptError(_cause_of_death(child, limits))
    reply: Report | Failure = msgspec.json.decode(child.stdout, type=Report | Failure, dec_hook=_read_fraction)
    if isinstance(reply, Report):
        return reply
    raise ScriptError(*reply)


def check_size(size: int) -> None:
    if size > SOURCE_BYTES:
        raise ScriptError(msg("A script is at most {size} MB.", size=SOURCE_BYTES // 10**6))


def encode_reply(reply: Report | Failure) -> bytes:
    """Encodes the child's reply as JSON. Fractions go in hexadecimal, which Python reads at any length."""
    return msgspec.json.encode(reply, enc_hook=lambda chance: f"{chance.numerator:x}/{chance.denominator:x}")


def _run_child(request: Request) -> subprocess.CompletedProcess[bytes]:
    deadline = time.monotonic() + START_SECONDS + request.limits.seconds + GRACE_SECONDS
    # -P keeps the working folder, which may hold anyone's files, off the import path.
    command = [sys.executable, "-P", "-m", "highdie.lab.scripts.child"]
    # The child ends when its input does, so the pipe is one that `communicate` cannot close.
    reading, writing = os.pipe()
    with os.fdopen(writing, "wb", buffering=0) as line:
        with os.fdopen(reading, "rb") as stdin:
            child = subprocess.Popen(command, stdin=stdin, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        with child:
            try:
                with suppress(OSError):  # A child that has died already says why in its status.
                    line.write(msgspec.json.encode(request) + b"\n")
                while time.monotonic() < deadline:
                    check_cancelled()
                    with suppress(subprocess.TimeoutExpired):
                        out, errors = child.communicate(timeout=_CHECK_SECONDS)
                        return subprocess.CompletedProcess(command, child.returncode, out, errors)
            finally:
                child.kill()
    raise ScriptError(request.limits.out_of_time())


def _read_fraction(_: type, text: str) -> Fraction:
    numerator, denominator = text.split("/")
    return Fraction(int(numerator, 16), int(denominator, 16))


def _cause_of_death(child: subprocess.CompletedProcess[bytes], limits: Limits) -> Message:
    words = child.stderr.decode(errors="replace").strip()
    if "Timeout (" in words:  # faulthandler's heading
        return limits.out_of_time()
    if any(sign in words for sign in ("memory allocation", "out of memory", "MemoryError", "capacity overflow")):
        return limits.out_of_memory()
    return msg(
        "The interpreter crashed (status {status}); a value may be too large or too deeply nested. {words}",
        status=child.returncode,
        words=words.rpartition("\n")[2],
    )
