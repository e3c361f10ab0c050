"""The child process reads a request, gives up what it does not need, runs the script and writes a reply."""

import faulthandler
import os
import sys

import msgspec

from highdie.engine.words import Message, msg
from highdie.lab.scripts.interpreter import evaluate
from highdie.lab.scripts.process import GRACE_SECONDS, Failure, Request, encode_reply
from highdie.lab.scripts.report import Limits, Report, ScriptError
from highdie.lab.stopping import exit_after


def confine(limits: Limits) -> tuple[Message, ...]:
    """Limits this process's time, memory and files, and gives a note for what this system cannot enforce."""
    # Ends the child even in the middle of native code.
    faulthandler.dump_traceback_later(limits.seconds + GRACE_SECONDS, exit=True)
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # The language has no word for a file or a socket. With no descriptors, a flaw in it cannot open one either.
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, 0))
        if sys.platform == "linux":
            _, ceiling = resource.getrlimit(resource.RLIMIT_AS)
            size = limits.megabytes * 2**20
            size = size if ceiling == resource.RLIM_INFINITY else min(size, ceiling)
            resource.setrlimit(resource.RLIMIT_AS, (size, size))
            return ()
    return (msg("On this system a script’s time is limited, but not its memory."),)


def answer(request: Request) -> Report | Failure:
    # The interpreter imports some modules on first use, which it cannot do once files are barred.
    evaluate("output(d6.mean() / 2)\nd6", Limits())
    notes = confine(request.limits)
    try:
        report = evaluate(request.source, request.limits)
    except ScriptError as error:
        return error.problem, error.line, error.column
    return Report(report.outputs, report.returned, report.notes + notes)


if __name__ == "__main__":
    sys.set_int_max_str_digits(0)
    asked = msgspec.json.decode(sys.stdin.buffer.readline(), type=Request)
    exit_after(lambda: os.read(sys.stdin.fileno(), 1))
    sys.stdout.buffer.write(encode_reply(answer(asked)))
