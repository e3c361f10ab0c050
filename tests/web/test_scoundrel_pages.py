"""A scoundrel's sheet, creation, rolls and options draw with any module off, and keep no trace of it."""

import re

import pytest

from highdie import catalog
from tests.screens import ANN, Hosted

MODULES = list(catalog.modules_of("blades"))
TRACES = {
    "stress": r"[Ss]tress|Trauma|Push|Resist|Flashback",
    "harm": r"take_harm|Healing|waive",
    "load": r"choose_load|use_item|[Aa]rmor",
    "advancement": r"\bxp\b|review_xp",
    "vice": r"\bVice\b|Purveyor|indulge_vice",
    "downtime": r"start_project|acquire_asset",
}
GIVEN = {"characters": {"a": {"name": "Arlo", "seat": "ann", "actions": {"prowl": 2}}, "b": {"name": "Bex"}}}


def drawn(table):
    def dialog(name, **args):
        return table.screen(ANN).dialog(name, args)

    yield from (table.screen(ANN, id="a").page(page) for page in ("sheet", "print", "scoundrels"))
    yield table.screen(ANN, playbook=next(iter(table.room.ledger.rules.content.playbooks))).page("print")
    yield from (dialog(name, id="a") for name in ("now", "identity", "abilities", "ratings"))
    yield dialog("actions", id="a", purpose="group")
    roll = {"character": "a", "action": "prowl"}
    yield from (dialog("form", step=roll | {"move": move}) for move in ("action", "gather_information"))
    yield dialog("form", step={"move": "group_action", "leader": "a", "members": ["a", "b"], "action": "prowl"})
    table.move("action", **roll, position="controlled", faces=[1, 2])
    yield dialog("result", seq=table.room.ledger.seq)
    yield table.screen().dialog("consequence", {"id": "a"})
    table.move("consequence", character="a", kind="complication")
    yield dialog("prompt", id=table.screen(ANN).waiting()[0]["id"])
    yield table.screen().dialog("protect", {"id": "b"})
    table.move("begin_scoundrel")
    *_, (new, sheet) = table.screen().view["characters"].items()
    yield from (table.screen(id=new, step=step).page("create") for step in [*sheet["creation_steps"], "review"])


@pytest.mark.parametrize("off", [[], *([id] for id in [*TRACES, "crew"]), MODULES], ids=lambda off: "+".join(off)[:20])
def test_a_module_that_is_off_leaves_no_trace(tmp_path, off):
    with Hosted(tmp_path, given=GIVEN) as table:
        if off:
            table.move("set", path="without", value=off)
        pages = list(drawn(table))
    assert all(pages)
    # A pack's own sentences may speak of anything, so only the controls and headings are read.
    controls = " ".join(re.findall(r'<(?:button|input|h\d)\b[^>]*>[^<]*|class="label">[^<]*', " ".join(pages)))
    found = {id: set(re.findall(trace, controls)) for id, trace in TRACES.items()}
    assert {id: words for id, words in found.items() if id in off and words} == {}
    assert off or all(found.values())
