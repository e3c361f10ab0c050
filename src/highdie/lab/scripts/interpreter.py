"""Runs a script in this process, and places the interpreter's errors in the user's text."""

import re
import time
from importlib.resources import files

import starlark

from highdie.engine.errors import HighdieError
from highdie.engine.words import Message, msg
from highdie.lab.scripts.functions import FUNCTIONS
from highdie.lab.scripts.host import Host, tidy
from highdie.lab.scripts.literate import code_of
from highdie.lab.scripts.report import Limits, Report, ScriptError
from highdie.lab.scripts.rewrite import PRELUDE_NAMES, Rewriter
from highdie.lab.scripts.source import PRIVATE, ScriptText, line_starts
from highdie.lab.scripts.sugar import desugared, without_paste_marks

CALL_DEPTH = 200

_PRELUDE = files("highdie.lab.scripts").joinpath("prelude.star").read_text(encoding="utf-8")
_PRELUDE += "".join(f'{name} = function("{name}")\n' for name in FUNCTIONS)
_NAMES = {
    **{name: name for name in (*FUNCTIONS, "output", "pool_map", "classify", "joint_classify")},
    **{PRIVATE + name: name for name in (*FUNCTIONS, *PRELUDE_NAMES)},
    "type": "type_of",
}
_LOAD = 'load("prelude", {})'.format(", ".join(f'{alias} = "{name}"' for alias, name in _NAMES.items()))
_ERROR = re.compile(
    r"(?P<stack>.*?)^error: (?P<text>.*)\n *--> (?P<file>\w+):(?P<line>\d+):(?P<column>\d+)", re.S | re.M
)


def evaluate(written: str, limits: Limits) -> Report:
    """Runs a script with no limit on memory, and none on time spent outside the interpreter: `run_script`
    adds those.
    """
    source = desugared(without_paste_marks(code_of(ScriptText.of(written))))
    try:
        # A syntax error is the language's to report, before Python's parser can word it another way.
        _parsed(source)
        rewriter = Rewriter(source)
        source = rewriter.rewritten()
        host = Host({"prelude.order_free_lambda", *(f"script.{name}" for name in rewriter.proof.names())})
    except RecursionError:
        raise ScriptError(msg("An expression in the script is too long or too deeply nested.")) from None
    returned = _Run(host, limits).result(source)
    notes = []
    if host.floats.rounded:
        notes.append(msg("A fraction grew too long and was rounded, so results that use it are not exact."))
    if not host.outputs and returned is None:
        notes.append(msg('The script shows nothing. Call output, as in: output("attack", 2d6)'))
    return Report(tuple(host.outputs.values()), returned, tuple(notes))


class _Run:
    def __init__(self, host: Host, limits: Limits) -> None:
        self._host = host
        self._limits = limits
        self._deadline = time.monotonic() + limits.seconds
        # An exception comes back through the interpreter as bare text, so its message is kept here.
        self._problem: Message | None = None

    def result(self, source: ScriptText) -> str | None:
        options = starlark.EvalOptions(check_cancelled=self._late, max_callstack_size=CALL_DEPTH)
        try:
            returned = starlark.eval_with(options, self._module(), _parsed(source), starlark.Globals.standard()).value
        except starlark.StarlarkError as error:
            raise _placed(str(error), source, self._problem) from None
        return returned if isinstance(returned, str) else None

    def _module(self) -> starlark.Module:
        prelude, module = starlark.Module(), starlark.Module()
        prelude.add_callable("serve", self._serve)
        with_structs = starlark.Globals.extended_by([starlark.LibraryExtension.StructType])
        starlark.eval(prelude, starlark.parse("prelude", _PRELUDE), with_structs)
        loader = starlark.FileLoader(lambda _: prelude.freeze())
        starlark.eval(module, starlark.parse("names", _LOAD), starlark.Globals.standard(), loader)
        return module

    def _serve(self, service: str, args: list[object]) -> object:
        try:
            if self._late():
                raise TimeoutError
            return self._host.serve(service, args)
        except HighdieError as error:
            self._problem = error.message
            raise
        except MemoryError:
            self._problem = self._limits.out_of_memory()
            raise

    def _late(self) -> bool:
        if late := time.monotonic() > self._deadline:
            self._problem = self._limits.out_of_time()
        return late


def _parsed(source: ScriptText) -> starlark.AstModule:
    dialect = starlark.Dialect.extended()
    dialect.enable_load = False
    try:
        return starlark.parse("script", source.text, dialect)
    except starlark.StarlarkError as error:
        raise _placed(str(error), source) from None


def _placed(report: str, source: ScriptText, problem: Message | None = None) -> ScriptError:
    found = _ERROR.match(report)
    problem = problem or msg("{problem}", problem=_reworded(found["text"] if found else report))
    starts = line_starts(source.text)
    if found and found["file"] == "script":
        at = starts[int(found["line"]) - 1] + int(found["column"]) - 1
        if re.match("Parse error: .*(tabs|indentation)", found["text"]):
            # The interpreter blames the end of the line before.
            at += re.sub(r"\S.*", "", source.masked()[at:], flags=re.DOTALL).rfind("\n") + 1
        return source.error(problem, at)
    if calls := re.findall(r"^  \* script:(\d+), in ", found["stack"] if found else report, re.MULTILINE):
        return source.error(problem, max(0, starts[int(calls[-1]) - 1] - 1))
    return ScriptError(problem)


def _reworded(text: str) -> str:
    """Gives the message without what only the rewritten script or the prelude would make sense of."""
    text = tidy(text)
    if text.startswith("fail:"):
        return text
    text = re.sub(r", expected one of .{60,}", "", text)
    text = re.sub(rf"identifier '{PRIVATE}\w+'", "dice or band", text)
    text = text.replace("types `function` and `function`", "dice values or functions")
    text = re.sub(r"(?:Object of )?type `struct`", "this dice value", text)
    return re.sub(r"\b(?:prelude|script)\.(?=\w)", "", text)
