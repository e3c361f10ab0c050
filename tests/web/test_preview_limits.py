"""A form says that a sheet is full before its button is pressed."""

from highdie import Table
from highdie.engine import limits
from highdie.engine.state import GM_SEAT
from highdie.web.screens.preview import Preview


def test_a_preview_objects_to_a_list_past_its_limit():
    table = Table(given={"characters": {"ash": {}}})
    step = {"move": "consequence", "character": "ash", "kind": "harm", "level": 1}
    table.play("batch", moves=[step] * (limits.PROMPTS - 1))
    assert Preview(table.ledger, step, GM_SEAT, GM_SEAT, story=None).objection is None
    table.step(step)
    full = Preview(table.ledger, step, GM_SEAT, GM_SEAT, story=None)
    assert (full.objection.code, full.objection.overridable, full.first) == ("too_many", False, None)
