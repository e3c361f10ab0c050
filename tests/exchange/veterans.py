"""A campaign after twelve nights, as its paper sheets have it. The names of rules are the book's, and all else is ours.

Nothing here is in any tool's format, so each way of moving in is checked against the same facts.
"""

from typing import NamedTuple

NIGHTS = 12


class Playbook(NamedTuple):
    dots: dict[str, int]
    trigger: str
    abilities: dict[str, str]
    items: dict[str, int]
    """With the load of each."""


PLAYBOOKS = {
    "Lurk": Playbook(
        {"prowl": 2, "finesse": 1},
        "You got round a problem unseen.",
        {
            "Infiltrator": "A better lock is no harder for you.",
            "Ambush": "Take an extra die when you strike from hiding.",
            "Shadow": "Special armor turns aside a guard's notice.",
        },
        {"Fine lockpicks": 0, "Fine shadow cloak": 1},
    ),
    "Whisper": Playbook(
        {"attune": 2, "study": 1},
        "You met a problem with lore or the uncanny.",
        {
            "Compel": "A ghost that you call must do one thing that you say.",
            "Ghost Mind": "You sense the dead, and take an extra die to learn of them.",
            "Iron Will": "Take an extra die to resist with Resolve.",
        },
        {"Fine spirit mask": 1, "Fine lightning hook": 2},
    ),
    "Slide": Playbook(
        {"sway": 2, "consort": 1},
        "You talked or lied your way through.",
        {
            "Rook's Gambit": "Pay two stress to roll your best rating for another action.",
            "Cloak & Dagger": "Take an extra die to throw off suspicion while disguised.",
            "A Little Something on the Side": "Each downtime adds two to your stash.",
        },
        {"Fine disguise kit": 1, "A cane-sword": 1},
    ),
    "Hound": Playbook(
        {"hunt": 2, "survey": 1},
        "You tracked something down, or shot it.",
        {
            "Sharpshooter": "Push yourself for a shot that nobody else could make.",
            "Survivor": "You have one more box of stress.",
            "Tough as Nails": "Harm hinders you as if it were a level lower.",
        },
        {"Fine long rifle": 2, "Spyglass": 1},
    ),
}


class Scoundrel(NamedTuple):
    name: str
    alias: str
    playbook: str
    heritage: str
    background: str
    vice: str
    purveyor: str
    look: str
    actions: dict[str, int]
    abilities: tuple[str, ...]
    stress: int
    trauma: tuple[str, ...]
    harm: tuple[tuple[int, str], ...]
    healing: int
    xp: dict[str, int]
    coin: int
    stash: int
    friend: str
    rival: str


# fmt: off
SCOUNDRELS = (
    Scoundrel(
        "Odile Marsh", "Latch", "Lurk", "Akoros", "Underworld", "Gambling", "Dice behind the rope walk",
        "Small, with soot in every seam",
        {"prowl": 3, "finesse": 2, "survey": 2, "tinker": 1, "skirmish": 1, "sway": 1},
        ("Infiltrator", "Ambush", "Shadow"), 5, ("paranoid",), ((1, "Torn palm"),), 1,
        {"playbook": 3, "prowess": 4}, 2, 14, "Pim, a locksmith", "Sergeant Oake",
    ),
    Scoundrel(
        "Ansel Thörn", "Wick", "Whisper", "Tycheros", "Academic", "Weird", "The widow under the bridge",
        "Grey at thirty, and never blinks",
        {"attune": 3, "study": 2, "command": 2, "survey": 1, "consort": 1, "prowl": 1},
        ("Compel", "Ghost Mind", "Iron Will"), 7, ("haunted", "obsessed"), ((2, "Cold lungs"), (1, "Shaking")), 2,
        {"playbook": 6, "resolve": 1, "insight": 2}, 0, 9, "Merrow, a drowned clerk", "Doctor Sable",
    ),
    Scoundrel(
        "Bettany Crake", "Duchess", "Slide", "Iruvia", "Noble", "Luxury", "A milliner who asks nothing",
        "Borrowed silk, worn well",
        {"sway": 3, "consort": 2, "finesse": 1, "study": 2, "command": 1, "prowl": 1},
        ("Rook's Gambit", "Cloak & Dagger", "A Little Something on the Side"), 2, (), (), 0,
        {"playbook": 1, "resolve": 5}, 4, 22, "Lio, a footman", "Her sister Maud",
    ),
    Scoundrel(
        "Joss Harrow", "Kennel", "Hound", "Skovlan", "Military", "Stupor", "The back room of the Tallow Cup",
        "An army coat with the badges cut off",
        {"hunt": 3, "survey": 2, "skirmish": 2, "wreck": 1, "prowl": 1, "command": 1},
        ("Sharpshooter", "Survivor", "Tough as Nails"), 8, ("cold",), ((2, "Shot in the thigh"),), 3,
        {"playbook": 7, "insight": 3}, 1, 6, "Nan Tolly, a surgeon", "Captain Reeve",
    ),
)
# fmt: on


class Cohort(NamedTuple):
    name: str
    kind: str
    type: str
    edges: tuple[str, ...]
    flaws: tuple[str, ...]


class Crew(NamedTuple):
    name: str = "The Late Callers"
    crew_type: str = "Shadows"
    reputation: str = "Subtle"
    lair: str = "A clock tower that stopped in the flood year"
    hunting_grounds: str = "Burglary"
    tier: int = 2
    hold: str = "weak"
    rep: int = 5
    heat: int = 4
    wanted: int = 1
    coin: int = 7
    xp: int = 6
    abilities: tuple[str, ...] = ("Pack Rats", "Second Story", "Slippery")
    upgrades: tuple[str, ...] = ("Hidden Lair", "Training: Prowess", "Vault 1", "Quality: Gear", "Thief Rigging")
    claims: tuple[int, ...] = (2, 6, 8)
    """The squares of `CLAIM_MAP` that it holds, row by row from 0. The lair is square 7."""
    cohorts: tuple[Cohort, ...] = (
        Cohort("The Sweeps", "gang", "Skulks", ("Loyal",), ("Unreliable",)),
        Cohort("Old Fen", "expert", "Forger", ("Independent",), ("Principled",)),
    )
    contact: str = "Tansy, a pawnbroker"


CREW = Crew()
CREW_ABILITIES = {
    "Pack Rats": "Take an extra die to acquire an asset.",
    "Second Story": "Take an extra die to engage when the plan is to sneak in.",
    "Slippery": "Roll entanglements twice and choose, and take an extra die to reduce heat.",
    "Everyone Steals": "Every member adds a dot to Prowl, Finesse or Tinker.",
}
CLAIM_MAP = (
    ("Loyal Fence", "Turf", "Gambling Den", "Tavern", "Turf"),
    ("Informants", "Turf", "Lair", "Lookouts", "Drug Den"),
    ("Infirmary", "Covert Drops", "Turf", "Secret Pathways", "Hagfish Farm"),
)
"""Every square is joined to those beside, above and below it."""


class Faction(NamedTuple):
    name: str
    category: str
    tier: int
    hold: str
    status: int
    goal: str
    size: int
    filled: int


FACTIONS = (
    Faction("The Eels", "Underworld", 2, "weak", -2, "Take the east stairs", 6, 4),
    Faction("Rope Guild", "Labor & Trade", 2, "strong", 1, "Grow", 8, 2),
    Faction("The Tallow Boys", "Underworld", 1, "weak", 2, "Grow", 4, 1),
    Faction("Harbor Watch", "Institutions", 3, "strong", -1, "Name the Late Callers", 8, 5),
    Faction("The Quiet Choir", "The Fringe", 2, "strong", 0, "Wake the bell", 10, 3),
    Faction("House Ardent", "Institutions", 4, "strong", -3, "Get the ledger back", 6, 5),
    Faction("Lamp Wardens", "Labor & Trade", 3, "weak", 1, "Win the night contract", 6, 0),
    Faction("The Ninth Stair", "Underworld", 3, "strong", 0, "Buy a magistrate", 8, 6),
    Faction("Mudlarks", "Citizenry", 0, "weak", 3, "Find a dry winter house", 4, 2),
    Faction("The Assay Office", "Institutions", 4, "strong", 0, "Trace the false coin", 12, 7),
    Faction("Sisters of the Sluice", "The Fringe", 1, "strong", 1, "Drain the old chapel", 6, 1),
    Faction("Bargemen's Union", "Labor & Trade", 2, "weak", -1, "Call the strike", 8, 4),
    Faction("The Pale Ledger", "Underworld", 4, "weak", 0, "Call in every debt", 10, 2),
    Faction("Glasshouse Society", "The Fringe", 3, "strong", 2, "Breed the night orchid", 6, 3),
    Faction("Cinder Row", "Citizenry", 1, "strong", 1, "Rebuild the market", 8, 1),
)


class Clock(NamedTuple):
    name: str
    size: int
    filled: int
    secret: bool


CLOCKS = (
    Clock("Map the sewers", 8, 5, False),
    Clock("The Watch closes in", 6, 2, False),
    Clock("Maud sells them out", 4, 3, True),
)


class Journal(NamedTuple):
    name: str
    text: str
    secret: bool
    picture: str = ""


JOURNALS = (
    Journal("Leads", "The ledger has a second volume.\nPim knows who bound it.", False),
    Journal("What Tansy wants", "She means to sell the tower from under them.", True),
    Journal("The east stairs", "", False, "maps/east stairs.png"),
    Journal("Inside the Assay Office", "", True, "maps/assay.png"),
)
SCORES = (
    "The pawnbroker's safe",
    "A barge of false coin",
    "The orchid house",
    "Ardent's ledger",
    "The bell under the chapel",
    "A night at the Assay Office",
)
