"""The crew's pages, the factions' and the homebrew editor, with each module off."""

import pytest

from highdie.engine.editor.brewing import HomebrewKind
from highdie.engine.editor.kinds import named_slots
from highdie.games.blades.game import BLADES
from highdie.web.screens.screen import GoTo
from tests.screens import ANN, Hosted

TRACES = {
    "claims": "seize_claim",
    "cohorts": "new_cohort",
    "factions": "All factions",
    "heat": "crew.heat",
    "advancement": "crew_xp",
}
STEPS = ["type", "reputation", "grounds", "ability", "upgrades", "contact", "name", "review"]


@pytest.mark.parametrize(
    "off", [[], *([id] for id in TRACES), [each.id for each in BLADES.own_modules if each.id != "crew"]], ids=str
)
def test_a_module_that_is_off_leaves_no_trace(tmp_path, off):
    with Hosted(tmp_path) as table:
        if off:
            table.move("set", path="without", value=off)
        for step in STEPS:
            assert "<h1>" in table.screen(step=step).page("founding")
        table.move("random_crew", crew_type="underminers")
        page = table.screen(ANN).page("crew")
        assert [id for id, trace in TRACES.items() if trace not in page] == [id for id in TRACES if id in off]
        assert ("Heat" in table.screen().page("crew_print").split("<article")[1].split("Coin")[0]) == (
            "heat" not in off
        )
        assert "New playbook" in table.screen().page("homebrew")
        for kind in table.screen()._rules.each(HomebrewKind):
            # A price or a formula is never new: its form opens on one that the game names.
            id = next(iter(named_slots(table.room.ledger.play(ANN), kind) or ()), "")
            assert "Save" in table.screen().dialog("brew", {"kind": kind, "id": id})
        with pytest.raises(GoTo):
            table.screen(ANN).page("homebrew")


def test_a_bonus_can_be_for_leading_a_group(tmp_path):
    with Hosted(tmp_path) as table:
        form = {"rules": {"0": {"to": "dice"}}}
        assert "Leading a group" in table.screen().dialog("brew", {"kind": "abilities", "form": form})
