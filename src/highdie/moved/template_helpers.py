"""The released helpers, which other people's templates may still name in `table.ask`."""

from collections.abc import Callable
from pkgutil import resolve_name

RELEASED = {
    "blades": {
        "blades.choices": "contacts_for dots_to_assign heritages steps_left",
        "blades.journal": "journal",
        "blades.moves.abilities": "abilities_for needs_choice",
        "blades.moves.consequences": "level_at_stake",
        "blades.moves.crew.advancement": "open_abilities",
        "blades.moves.crew.claims": "claim_map prison_map trains_gang",
        "blades.moves.crew.cohort_harm": "armor_left",
        "blades.moves.crew.deals": "coin_left unmet_factions",
        "blades.moves.crew.development": "tier_price_lines",
        "blades.moves.crew.founding": "crew_steps",
        "blades.moves.crew.founding_steps": "open_contacts open_operations",
        "blades.moves.crew.questions": "starting_purchase",
        "blades.moves.crew.rep": "borrowed_turf",
        "blades.moves.crew.upgrades": "has_rigging open_upgrades",
        "blades.moves.crew.upkeep": "may_move_lair replacement_price",
        "blades.moves.downtime.away": "present",
        "blades.moves.downtime.crafting": "free_designs",
        "blades.moves.downtime.entanglements": "claims_at_stake likely_factions",
        "blades.moves.downtime.payoff": "pays_by_kind",
        "blades.moves.downtime.prison": "allied_claims",
        "blades.moves.downtime.projects": "open_projects project_facts",
        "blades.moves.downtime.recovery": "healing_action",
        "blades.moves.downtime.rituals": "free_rituals is_ritualist",
        "blades.moves.downtime.rolling": "raise_price",
        "blades.moves.extra_tracks": "extra_tracks",
        "blades.moves.harm": "harm_relief",
        "blades.moves.homebrew": "brew_form",
        "blades.moves.load": "items_for playbook_items",
        "blades.moves.world.goals": "goals",
        "blades.offers": "action_offers activity_offers common_questions engagement_offers feat_offers "
        "gathering_offers protection_offers resistance_offers special_armor_offers usual_position",
        "blades.play": "Play.scoundrels",
        "blades.recap": "recap",
    },
    "code-black": {
        "code_black.moves.engagement": "code_black_applies",
        "code_black.offers": "standing tactic_offers zones",
    },
    "black-light": {
        "black_light.moves.bag": "item_term",
        "black_light.moves.harm": "harm_relief",
        "black_light.offers": "action_offers push_offers in_the_field",
    },
}
"""Each plug-in's helpers, by the module under `highdie.games` in which they were released."""


def released_helpers(plugin: str, package: str = "") -> dict[str, Callable[..., object]]:
    """Gives a plug-in's helpers by name, or those from one package. Each is imported only when it is called."""
    return {
        name.rpartition(".")[2]: _deferred(f"highdie.games.{module}", name)
        for module, names in RELEASED[plugin].items()
        if module.startswith(package)
        for name in names.split()
    }


def _deferred(module: str, name: str) -> Callable[..., object]:
    def helper(*args: object, **named: object) -> object:
        return resolve_name(f"{module}:{name}")(*args, **named)

    helper.__name__ = name.rpartition(".")[2]
    return helper
