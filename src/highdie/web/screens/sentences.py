"""Holds the sentences for changes that every game has, and for a field to which its pack gives only a name."""

from enum import Enum, auto

from highdie.engine.words import Message, msg


class ChangeKind(Enum):
    """Names a way in which a value can change."""

    UP = auto()
    DOWN = auto()
    FILLED = auto()
    ADDED = auto()
    REMOVED = auto()
    ON = auto()
    OFF = auto()
    SET = auto()
    CHANGED = auto()
    CLEARED = auto()

    @property
    def field(self) -> str:
        """Says which of the words under a pack's `fields` tells it."""
        if self in (ChangeKind.UP, ChangeKind.DOWN, ChangeKind.FILLED):
            return self.name.lower()
        return "cleared" if self in (ChangeKind.REMOVED, ChangeKind.OFF, ChangeKind.CLEARED) else "set"


_OPEN = {name: f"{{{name}}}" for name in ("who", "key", "value", "n", "label")}
"""These arguments leave a sentence's blanks for the story to fill, as it fills a pack's."""

EVERY_GAME: dict[str, dict[str, Message]] = {
    "clocks.filled": {"up": msg("{who} ticks up", **_OPEN), "down": msg("{who} ticks down", **_OPEN)},
    "clocks.size": {"up": msg("{who} gains segments", **_OPEN), "down": msg("{who} loses segments", **_OPEN)},
    "clocks.secret": {"name": msg("secret")},
    "clocks.hide_progress": {
        "set": msg("The progress of {who} is hidden", **_OPEN),
        "cleared": msg("The progress of {who} is revealed", **_OPEN),
    },
    "clocks.archived": {"name": msg("archived")},
    "notes.secret": {"name": msg("secret")},
    "variants": {
        "set": msg("The table now plays with {value}", **_OPEN),
        "cleared": msg("The table no longer plays with {value}", **_OPEN),
    },
    "real_dice": {"set": msg("Players may roll real dice"), "cleared": msg("Players may no longer roll real dice")},
    "hide_odds": {"set": msg("The odds are hidden"), "cleared": msg("The odds are shown")},
    "options": {
        "name": msg("{key}", **_OPEN),
        "set": msg("The house rule “{key}” is now {value}", **_OPEN),
        "cleared": msg("The house rule “{key}” is dropped", **_OPEN),
    },
}

DECLARED = {
    "up": msg("{who}: {label} goes up by {n}", **_OPEN),
    "down": msg("{who}: {label} goes down by {n}", **_OPEN),
    "set": msg("{who}: {label} is now {value}", **_OPEN),
    "cleared": msg("{who}: {label} is no longer {value}", **_OPEN),
}
"""These sentences tell a change to a track, a box or a link that a pack declares."""

_OF_A_SHEET = {
    ChangeKind.UP: msg("{who}'s {label} goes up"),
    ChangeKind.DOWN: msg("{who}'s {label} goes down"),
    ChangeKind.FILLED: msg("{who}'s {label} fills up and starts over"),
    ChangeKind.ADDED: msg("{value} is added to {who}'s {label}"),
    ChangeKind.REMOVED: msg("{value} is taken from {who}'s {label}"),
    ChangeKind.ON: msg("{who} is now {label}"),
    ChangeKind.OFF: msg("{who} is no longer {label}"),
    ChangeKind.SET: msg("{who}'s {label} is now {value}"),
    ChangeKind.CHANGED: msg("{who}'s {label} changes from {old} to {value}"),
    ChangeKind.CLEARED: msg("{who}'s {label} is no longer {old}"),
}
_OF_THE_TABLE = {
    ChangeKind.UP: msg("The {label} goes up"),
    ChangeKind.DOWN: msg("The {label} goes down"),
    ChangeKind.FILLED: msg("The {label} fills up and starts over"),
    ChangeKind.ADDED: msg("{value} is added to the {label}"),
    ChangeKind.REMOVED: msg("{value} is taken from the {label}"),
    ChangeKind.ON: msg("“{label}” is now marked"),
    ChangeKind.OFF: msg("“{label}” is no longer marked"),
    ChangeKind.SET: msg("The {label} is now {value}"),
    ChangeKind.CHANGED: msg("The {label} changes from {old} to {value}"),
    ChangeKind.CLEARED: msg("The {label} is no longer {old}"),
}


def plain_sentence(how: ChangeKind, who: str, label: str, value: str, old: str) -> Message:
    sentence = (_OF_A_SHEET if who else _OF_THE_TABLE)[how]
    return Message(sentence.text, {"who": who, "label": label, "value": value, "old": old})
