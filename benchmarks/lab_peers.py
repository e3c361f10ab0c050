"""The seven jobs in icepool and dyce: as their manuals lead one to write them, and tuned to add one die at a time."""

from fractions import Fraction
from functools import reduce
from importlib import import_module

from benchmarks.lab_jobs import BLACK, GROUP, LARGE_RACE, LIGHT, RACE, RESISTANCES, STRESS_BOXES, Answer

WON, LOST = (99, 0), (0, 99)


def band(face):
    return (face > 3) + (face > 5)


def band_of_best_two(faces):
    return 3 if faces == (6, 6) else band(faces[-1])


def racing(ours, theirs):
    def raced(clocks, rolled):
        if clocks in (WON, LOST):
            return clocks
        progress, danger = clocks[0] + (0, 2, 2, 3)[rolled], clocks[1] + (2, 2, 0, 0)[rolled]
        return WON if progress >= ours else LOST if danger >= theirs else (progress, danger)

    return raced


def stress_cost(first, second):
    return -1 if first + second == 12 else 6 - max(first, second)


def stressed(marked, cost):
    return marked if marked == STRESS_BOXES else max(0, min(marked + cost, STRESS_BOXES))


def read_colours(light, black):
    """Each colour is its highest face and whether it shows a 1."""
    return band(max(light[0], black[0])), black[1], black[0] >= light[0]


def fractions(die):
    weights = dict(die.items())
    total = sum(weights.values())
    return {outcome: Fraction(weight, total) for outcome, weight in weights.items() if weight}


class Peer:
    """A subclass has `die(weights)`, `join(function, die, die)`, `bands(dice)`, `colour(dice)` and `chance`."""

    def a(self) -> Answer:
        return self.table(7)

    def b(self) -> Answer:
        return self.table(100)

    def table(self, most):
        return {(dice, each): p for dice in range(most + 1) for each, p in fractions(self.bands(dice)).items()}

    def c(self) -> Answer:
        def with_member(group, dice):
            return self.join(lambda sofar, own: (max(sofar[0], own), sofar[1] + (own == 0)), group, self.bands(dice))

        return fractions(reduce(with_member, GROUP, self.die({(0, 0): 1})))

    def d(self) -> Answer:
        return self.race(racing(*RACE))

    def g(self) -> Answer:
        return self.race(racing(*LARGE_RACE))

    def race(self, raced) -> Answer:
        roll, clocks = self.bands(2), self.die({(0, 0): 1})
        while any(each not in (WON, LOST) for each in clocks):
            clocks = self.join(raced, clocks, roll)
        return {"progress": self.chance(clocks, WON)}

    def e(self) -> Answer:
        cost, stress, before, found = self.join(stress_cost, self.d6(), self.d6()), self.die({0: 1}), 0, {}
        for rolls in range(1, RESISTANCES + 1):
            stress = self.join(stressed, stress, cost)
            if (broken := self.chance(stress, STRESS_BOXES)) != before:
                found[rolls], before = broken - before, broken
        return {**found, "more": 1 - before}

    def f(self) -> Answer:
        return fractions(self.join(read_colours, self.colour(LIGHT), self.colour(BLACK)))

    def d6(self):
        return self.die(dict.fromkeys(range(1, 7), 1))


class Icepool(Peer):
    def __init__(self, _job: str) -> None:
        self.icepool = import_module("icepool")
        self.die = self.icepool.Die

    def join(self, function, first, second):
        return self.icepool.map(function, first, second, star=False)

    def chance(self, die, outcome):
        return die.probability(outcome)

    def bands(self, dice):
        d6 = self.icepool.d6
        return d6.pool(dice).highest(2).expand().map(band_of_best_two, star=False) if dice else d6.lowest(2).map(band)

    def colour(self, dice):
        return self.icepool.d6.pool(dice).expand().map(lambda faces: (faces[-1], faces[0] == 1), star=False)

    def race(self, raced) -> Answer:
        roll = self.bands(2)

        def turn(clocks):
            return clocks if clocks in (WON, LOST) else roll.map(lambda rolled: raced(clocks, rolled))

        return {"progress": self.die([(0, 0)]).map(turn, star=False, repeat="inf").probability(WON)}


class Dyce(Peer):
    def __init__(self, _job: str) -> None:
        dyce = import_module("dyce")
        self.die, self.pool = dyce.H, dyce.P

    def join(self, function, first, second):
        return first.apply(function, second)

    def chance(self, die, outcome):
        return Fraction(die.get(outcome, 0), die.total)

    def bands(self, dice):
        if not dice:
            return (2 @ self.pool(6)).at(0).apply(band)
        best = (dice @ self.pool(6)).rolls_with_counts(slice(-2, None))
        return self.die.from_counts((band_of_best_two(faces), ways) for faces, ways in best)

    def colour(self, dice):
        rolls = (dice @ self.pool(6)).rolls_with_counts()
        return self.die.from_counts(((faces[-1], faces[0] == 1), ways) for faces, ways in rolls)


class Tuned:
    """Keeps only what matters of the dice so far, and builds each pool on the one before."""

    pools = colours = ()
    race = Peer.race

    def bands(self, dice):
        pools = self.pools = self.pools or [self.die({0: 27, 1: 8, 2: 1}), self.die({0: 3, 1: 2, 2: 1})]
        while len(pools) <= dice:
            pools.append(self.join(lambda best, new: 3 if best == new == 2 else max(best, new), pools[-1], pools[1]))
        return pools[dice]

    def colour(self, dice):
        colours, d6 = self.colours or [self.die({(0, False): 1})], self.d6()
        while len(colours) <= dice:
            colours.append(self.join(lambda seen, face: (max(seen[0], face), seen[1] or face == 1), colours[-1], d6))
        self.colours = colours
        return colours[dice]


class TunedIcepool(Tuned, Icepool):
    pass


class TunedDyce(Tuned, Dyce):
    pass
