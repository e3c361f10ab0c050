"""Every helper that a template could ask for in the first release still answers."""

from pkgutil import resolve_name

import pytest

from highdie import Table, catalog
from highdie.engine.state import GM_SEAT
from highdie.moved.template_helpers import RELEASED

NAMES = {
    "blades": """
        abilities_for action_offers activity_offers allied_claims armor_left borrowed_turf brew_form claim_map
        claims_at_stake coin_left common_questions contacts_for crew_steps dots_to_assign engagement_offers
        extra_tracks feat_offers free_designs free_rituals gathering_offers goals harm_relief has_rigging
        healing_action heritages is_ritualist items_for journal level_at_stake likely_factions may_move_lair
        needs_choice open_abilities open_contacts open_operations open_projects open_upgrades pays_by_kind
        playbook_items present prison_map project_facts protection_offers raise_price recap replacement_price
        resistance_offers scoundrels special_armor_offers starting_purchase steps_left tier_price_lines trains_gang
        unmet_factions usual_position
    """,
    "code-black": """
        code_black_applies standing tactic_offers zones
    """,
    "black-light": """
        action_offers harm_relief in_the_field item_term push_offers
    """,
}


@pytest.mark.parametrize("plugin", NAMES)
def test_each_released_helper_is_declared_and_can_be_imported(plugin):
    assert set(NAMES[plugin].split()) <= set(catalog.plugins()[plugin].helpers)
    for module, names in RELEASED[plugin].items():
        assert all(callable(resolve_name(f"highdie.games.{module}:{name}")) for name in names.split())


def test_a_released_helper_takes_the_play_and_its_arguments():
    table = Table(given={"characters": {"ash": {}, "bry": {"absent": True}}, "crew": {"tier": 1}})
    play, helpers = table.ledger.play(GM_SEAT), table.ledger.rules.helpers
    assert (list(helpers["scoundrels"](play)), helpers["present"](play)) == (["ash", "bry"], ["ash"])
    assert helpers["harm_relief"](play, "ash") == 0
    assert sum(each.amount for each in helpers["tier_price_lines"](play)) == 16
