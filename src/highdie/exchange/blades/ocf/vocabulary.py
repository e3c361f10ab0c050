"""Maps the ids of the two packs, `fitd-scoundrel` and `fitd-crew`, to ours."""

SCOUNDREL, CREW = "fitd-scoundrel", "fitd-crew"
S, C, HOMEBREW = f"{SCOUNDREL}:", f"{CREW}:", "homebrew:"
VERSION = "0.3.0"
SPECS = ("0.1", "0.2", "0.3", "0.4")
OURS = "org.highdie"
"""This is the extension that carries what the packs have no place for."""
CREW_LINK = S + "crew"


def _same(ids: str) -> dict[str, str]:
    return {id: id for id in ids.split()}


ACTIONS = _same("hunt study survey tinker finesse prowl skirmish wreck attune command consort sway")
LOADS = _same("light normal heavy encumbered")
GANGS = _same("adepts rooks rovers skulks thugs")
ITEM_KINDS = _same("documents gear implements supplies tools weapons")
CRAFTS = _same("mundane alchemical arcane spark-craft")
DRAWBACKS = ("consumable", "conspicuous", "rare", "unreliable", "volatile")
XP = {"playbook": 8, "insight": 6, "prowess": 6, "resolve": 6}
ARMOR = {"standard": "armor", "heavy": "heavy", "special": "special"}
PROJECTS = {"clock-4": 4, "clock-6": 6, "clock-8": 8, "clock-12": 12, "invent": 8, "learn-ritual": 8}
EFFECTS = {"stress.max": "stress_boxes", "trauma.max": "trauma_boxes", "healing.max": "healing_segments"}
"""This is what a homebrew effect can add to, and be automated."""

SCOUNDREL_TEXT = {
    "identity.alias": "alias",
    "identity.look": "look",
    "identity.heritage": "heritage",
    "identity.background": "background",
    "relationships.friend": "friend",
    "relationships.rival": "rival",
    "vice.purveyor": "purveyor",
}
CREW_TEXT = {"huntingGrounds": "hunting_grounds", "lair": "lair", "reputation": "reputation"}
LISTED = {"background": "backgrounds", "friend": "contacts", "rival": "contacts", "reputation": "reputations"}
"""These are the text fields that hold a pack's id here, when the words name one."""
SCOUNDREL_NUMBERS = {
    "stress.current": ("stress", 100),
    "healing.current": ("healing", 100),
    "coin": ("coin", 4),
    "stash": ("stash", 40),
}
CREW_NUMBERS = {
    "tier": ("tier", 4),
    "rep.current": ("rep", 12),
    "heat.current": ("heat", 9),
    "wanted.current": ("wanted", 4),
    "xp.current": ("xp", 8),
    "coin.current": ("coin", 16),
    "advances.upgrades": ("upgrade_advances", 1_000),
}
"""Each value has our field and its highest number. Homebrew can lengthen stress and healing."""

UPGRADES = {
    "upgrades.lair.carriage": ("carriage-house", 2),
    "upgrades.lair.boat": ("boat-house", 2),
    "upgrades.lair.secure": ("secure-lair", 2),
    "upgrades.lair.vault": ("vault", 2),
    "upgrades.lair.hidden": ("hidden-lair", 1),
    "upgrades.lair.quarters": ("quarters", 1),
    "upgrades.lair.workshop": ("workshop", 1),
    **{f"upgrades.training.{id}": (f"training-{id}", 1) for id in ("insight", "prowess", "resolve")},
    "upgrades.training.personal": ("training-playbook", 1),
    "upgrades.training.mastery": ("mastery", 4),
    **{f"upgrades.quality.{id}": (f"quality-{id}", 1) for id in ITEM_KINDS},
    "upgrades.hardened": ("hardened", 3),
    "upgrades.composed": ("composed", 3),
    "upgrades.rigging": ("rigging", 1),
    "upgrades.prisonContacts": ("prison-contacts", 1),
    "upgrades.undergroundMaps": ("underground-maps-and-passkeys", 1),
    "upgrades.camouflage": ("camouflage", 1),
    **{f"upgrades.elite.{id}": (f"elite-{id}", 1) for id in GANGS},
}
"""Each upgrade has our id and its number of boxes."""

_ABILITIES = """
    a-little-something-on-the-side alchemist ambush analyst arcane-fighter arcane-mind artificer battleborn bodyguard
    calculating connected daredevil devils-footsteps expertise focused foresight fortitude infiltrator iron-will leader
    like-looking-into-a-mirror mastermind mesmerism mule not-to-be-trifled-with reflexes ritual rooks-gambit saboteur
    savage scout shadow sharpshooter strange-methods subterfuge supernatural-ward tough-as-nails trust-in-me vengeful
    vigorous warded weaving-the-web
"""
_CREW_ABILITIES = """
    accord all-hands anointed deadly death-veil fiends forged-in-the-fire high-society just-passing-through no-traces
    pack-rats patron predators second-story synchronized war-dogs
"""
_OPERATIONS = """
    accident acquisition arms battle burglary consecration contraband disappearance espionage extortion murder
    passengers ransom robbery sabotage sacrifice sale show-of-force socialize supply
"""
_CLAIMS = """
    turf ancient-altar ancient-tower city-records cover-identities cover-operation envoy fighting-pits fixer infirmary
    informants interrogation-chamber local-graft lookouts loyal-fence luxury-venue offertory protection-racket
    secret-pathways side-business street-fence tavern terrorized-citizens training-rooms vice-den victim-trophies
    warehouses cell-block-control guard-payoff hardcase parole-influence smuggling
"""


def _under(prefix: str, ids: dict[str, str]) -> dict[str, str]:
    return {prefix + theirs: ours for theirs, ours in ids.items()}


OPTIONS = {
    "abilities": _under(S + "special-abilities.", _same(_ABILITIES)),
    "vices": _under(S + "vices.", _same("faith gambling luxury obligation pleasure stupor weird")),
    "traumas": _under(S + "trauma-conditions.", _same("cold haunted obsessed paranoid reckless soft unstable vicious")),
    "crew_abilities": _under(C + "crew-abilities.", _same(_CREW_ABILITIES)),
    "operations": _under(C + "operations.", _same(_OPERATIONS)),
    "edges": _under(C + "cohort-traits.", _same("fearsome independent loyal tenacious")),
    "flaws": _under(C + "cohort-traits.", _same("principled savage unreliable wild")),
    "claims": _under(
        C + "claims.", _same(_CLAIMS) | {"covert-drops": "covert-drop", "surplus-caches": "surplus-cache"}
    ),
    "playbooks": {},
    "crew_types": {},
}
"""This gives our id for each of their qualified ids, by kind of content."""
TYPES = {
    "abilities": "specialAbility",
    "vices": "vice",
    "traumas": "traumaCondition",
    "crew_abilities": "crewAbility",
    "operations": "operation",
    "edges": "cohortTrait",
    "flaws": "cohortTrait",
    "claims": "claim",
    "playbooks": "playbook",
    "crew_types": "crewType",
}
"""This is the type of a homebrew item for each kind."""
MODULE_OF_GROUP = {
    f"{S}harm": "harm",
    f"{S}projects": "downtime",
    f"{S}rituals": "rituals",
    f"{S}designs": "crafting",
    f"{S}creations": "crafting",
    f"{C}contacts": "crew",
    f"{C}factions": "factions",
    f"{C}cohorts": "cohorts",
    f"{C}claims": "claims",
}
"""This names the module that holds a sheet's entries, by what comes before the dot in their item's id."""
MODULE_OF_TYPE = {"gear": "load", "project": "downtime", "faction": "factions", "cohort": "cohorts", "claim": "claims"}
"""This names the module that holds a sheet's entries, by the type of their homebrew item."""
WITH_MODIFIERS = ("abilities", "crew_abilities", "claims")

OUR_FIELDS = {
    "characters": (
        *("name", "alias", "heritage_detail", "background_detail", "vice_detail", "notes", "load", "needs_load"),
        *("retired", "dead", "sentence", "lost", "tapped", "sated", "assets", "uses", "tracks", "crew_dots"),
    ),
    "crew": ("name", "notes", "loot", "own_upgrades"),
    "factions": ("category", "feuding", "notes", "secret_notes"),
    "cohorts": ("types", "armor_used", "recovered"),
    "claims": ("square",),
    "items": ("armor",),
    "designs": ("does", "obscurity", "side_effect", "drawbacks", "kind"),
    "creations": ("kind", "minimum", "stages", "stages_done", "side_effect", "noticed", "drawbacks"),
    "rituals": ("does", "price", "fear", "stress", "activities", "prepared"),
}
"""This is what our extension may say of a sheet or an entry."""
