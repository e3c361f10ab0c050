"""Finds the code in a file, which is Markdown if it has a fence to run and otherwise all script."""

import re

from highdie.engine.words import msg
from highdie.lab.scripts.source import Edit, ScriptText

_OPENING = re.compile(r"^([ \t]*)(`{3,}(?=[^`\n]*$)|~{3,})(.*)\n?", re.MULTILINE)


def code_of(source: ScriptText) -> ScriptText:
    prose: list[Edit] = []
    after_code = at = 0
    while opening := _OPENING.search(source.text, at):
        indent, fence, info = opening[1], opening[2], opening[3].strip()
        if indent and info == "dice":
            raise source.error(msg("A fence must start at the left margin."), opening.start(2))
        runs = not indent and fence[0] == "`" and info in ("", "dice")
        margin = r"[ \t]*" if indent else " {0,3}"
        closing = re.compile(rf"^{margin}{fence}+[ \t]*$", re.MULTILINE).search(source.text, opening.end())
        if closing is None:
            if runs:
                raise source.error(msg("This fence is never closed."), opening.start())
            break
        if runs:
            prose.append(Edit(after_code, opening.end(), "", after_code))
            after_code = closing.start()
        at = closing.end()
    return source.edited([*prose, Edit(after_code, len(source.text), "", after_code)]) if prose else source
