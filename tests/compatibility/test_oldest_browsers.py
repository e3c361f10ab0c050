"""The pages use only what Safari 16.4, Chrome 111 and Firefox 121 have."""

import json
import os
import subprocess
from pathlib import Path

import pytest

import highdie
from tests.programs import program

HERE = Path(__file__).parent
HARMLESS = {
    "cursor": "A touch screen has no pointer.",
    "resize": "A text area keeps its size.",
    "forced-color-adjust": "Safari never forces colours.",
    "zoom": "A sheet for printing scrolls sideways on a phone.",
    "@page": "A printed sheet has the browser's own margins.",
    "@media (scripting)": "The Lab's forms keep their buttons.",
    "the contextmenu event": "A browser that never sends it has no such menu to wait for.",
    "<input autocapitalize>": "Only Safari on a Mac lacks it, and that capitalises nothing.",
    "<textarea autocapitalize>": "Only Safari on a Mac lacks it, and that capitalises nothing.",
}
"""What some of them lack, and why a page does without it."""

TOO_NEW = {
    "a { color: light-dark(red, blue) }": "light-dark()",
    ":root { --ink: light-dark(red, blue) }": "light-dark()",
    "a { text-decoration: underline 1px red }": "text-decoration with several values",
    "a { & b { color: red } }": "nesting",
    ".a { .b { color: red } }": "unreadable or nested CSS at line 1",
    "a { field-sizing: content }": "field-sizing",
    "a { display: grid; grid-template-rows: subgrid }": "grid-template-rows: subgrid",
    "a { print-color-adjust: exact }": "print-color-adjust",
    "a:popover-open { color: red }": ":popover-open",
    "a::backdrop { color: var(--ink) }": "var() in ::backdrop",
    '@property --a { syntax: "*"; inherits: false }': "@property",
    "js card.showPopover()": ".showPopover",
    "js Promise.withResolvers()": ".withResolvers",
    "js AbortSignal.any([])": ".any",
    "js new CloseWatcher()": "CloseWatcher",
    "js requestIdleCallback(draw)": "requestIdleCallback",
    'js addEventListener("scrollend", draw)': "the scrollend event",
    "js /a/v": "syntax past ES2022",
    'html <div class="{{ a > b }}" popover>': "<div popover>",
    "html <search>": "<search>",
}


def lacking(files):
    node = program("node")
    if not (HERE / "node_modules").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("run `npm ci` in tests/compatibility")
    return json.loads(subprocess.run([node, HERE / "check.js", *files], stdout=subprocess.PIPE, check=True).stdout)


def test_no_page_needs_a_newer_browser():
    found = lacking(file for kind in ("css", "js", "html") for file in Path(highdie.__file__).parent.rglob(f"*.{kind}"))
    assert {Path(file).suffix for file in found} == {".css", ".js", ".html"}
    needed = [
        f"{file}: {name} is not in {', '.join(browsers)}"
        for file, features in found.items()
        for name, browsers in features.items()
        if name.partition(": ")[0] not in HARMLESS
    ]
    assert not needed, "\n".join(needed)


def test_the_check_finds_each_kind_of_thing_that_is_too_new(tmp_path):
    expected = {}
    for number, (sample, name) in enumerate(TOO_NEW.items()):
        kind, text = sample.split(" ", 1) if sample.startswith(("js ", "html ")) else ("css", sample)
        file = tmp_path / f"{number}.{kind}"
        file.write_text(text)
        expected[str(file)] = name
    found = lacking(expected)
    assert [(name, found[file]) for file, name in expected.items() if name not in found[file]] == []
