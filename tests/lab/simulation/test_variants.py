"""Each variant is played by its own rules, alone and with the others."""

import pytest

from highdie import Malformed, catalog
from highdie.engine.visibility.views import SeatView
from highdie.lab.simulation import Setup
from highdie.lab.simulation.setups import Prepared

MOVES = {
    "code-black": {"assign_conditions"},
    "threat-roll": {"threat_roll", "push"},
    "xp-clocks": {"spend_xp", "spend_crew_xp"},
    "invoked-harm": {"invoke_harm"},
    "diceless-downtime": {"settle_standing", "buy_upgrade"},
}
EAGER = {"group_percent": 30, "item_percent": 50, "upgrade_percent": 80}


def moves_made(*variants, without=()):
    rich = {"scoundrel_coin": 6} if "diceless-downtime" in variants and not without else {}
    run = Prepared(
        Setup(
            variants=variants, options=rich, players=EAGER, gm={"harm_percent": 40, "xp": 6}, given={"without": without}
        )
    ).run("1")
    run.play_through(10)
    assert SeatView(run.play).prompts() == []
    return {name.removeprefix("moves.") for name in run.usage.names}


@pytest.mark.parametrize("variant", catalog.variants_of("blades"))
def test_a_variants_own_moves_are_made(variant):
    assert moves_made(variant) >= MOVES.get(variant, {"action"})


def test_all_the_variants_are_played_together():
    made = moves_made(*catalog.variants_of("blades"))
    assert made >= set().union(*MOVES.values())
    assert not made & {"action", "group_action"}


@pytest.mark.parametrize("without", [["crew"], ["downtime", "load"], ["stress", "harm"], ["advancement", "heat"]])
def test_the_variants_are_played_with_modules_off(without):
    assert moves_made(*catalog.variants_of("blades"), without=without) & {"action", "threat_roll"}


def test_a_policy_that_knows_no_threat_roll_is_refused():
    with pytest.raises(Malformed, match="Unknown policy “Players”"):
        Prepared(Setup(variants=("threat-roll",), players={"policy": "Players"}))
