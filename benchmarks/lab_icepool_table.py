"""The table of `highdie odds --json`, as a script that imports icepool would print it."""

import json

from icepool import d6

NAMES = ("bad", "partial", "full", "critical")


def band(faces):
    return "critical" if faces == (6, 6) else NAMES[(faces[-1] > 3) + (faces[-1] > 5)]


def bands(dice):
    best = d6.pool(dice).highest(2) if dice else d6.pool(2).lowest(1)
    return best.expand().map(band, star=False)


if __name__ == "__main__":
    table = {dice: bands(dice) for dice in range(8)}
    print(json.dumps({dice: {name: str(die.probability(name)) for name in NAMES} for dice, die in table.items()}))
