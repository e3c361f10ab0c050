"""Seven questions of exact odds, as highdie's library answers them. Each gives {outcome: Fraction}.

A band is its rank: 0 for a bad outcome, then partial, full and critical.
"""

from fractions import Fraction

GROUP = (0, 1, 2, 2, 3, 4)
RACE, LARGE_RACE = (8, 6), (24, 24)
"""The segments of the progress clock, and of the danger clock."""
STRESS_BOXES, RESISTANCES = 9, 30
LIGHT, BLACK = 3, 5
TITLES = {
    "a": "action table, 0-7 dice",
    "b": "action table, 0-100 dice",
    "c": "group of six, band and failures",
    "d": "racing clocks",
    "e": "resistances until trauma",
    "f": "3 light and 5 black dice",
    "g": "racing clocks, 24 against 24",
}
Answer = dict[object, Fraction]


class Highdie:
    """The imports are here so that a peer's process has none of ours."""

    def __init__(self, job: str) -> None:
        from highdie.engine.pools import Pool
        from highdie.games.black_light.dice import LightAndBlack
        from highdie.games.blades.group_roll import GroupRoll
        from highdie.lab.bench import Bench

        self.pool, self.group, self.light_and_black = Pool, GroupRoll, LightAndBlack
        self.bench = Bench.new() if job in "deg" else None
        self.questions = self.bench and self.bench.questions  # Reading them imports them.

    def a(self) -> Answer:
        return self._table(7)

    def b(self) -> Answer:
        return self._table(100)

    def c(self) -> Answer:
        readings = self.group({str(place): self.pool(dice) for place, dice in enumerate(GROUP)}).readings()
        return readings.map(lambda each: (each.band.rank, each.failures)).fractions()

    def d(self) -> Answer:
        return self._race(*RACE)

    def e(self) -> Answer:
        outlook = self.bench.ask("trauma", dice=2)
        return {**outlook.turns, "more": outlook.later}

    def f(self) -> Answer:
        readings = self.light_and_black(LIGHT, BLACK).readings()
        return readings.map(lambda each: (each.band.rank, each.black_one, each.black_highest)).fractions()

    def g(self) -> Answer:
        return self._race(*LARGE_RACE)

    def _race(self, progress: int, danger: int) -> Answer:
        endings = self.bench.ask("race", dice=2, progress=progress, danger=danger).endings
        return {"progress": endings["progress"] + endings["both"]}

    def _table(self, most: int) -> Answer:
        return {
            (dice, band): chance
            for dice in range(most + 1)
            for band, chance in self.pool(dice).readings().map(lambda each: each.band.rank).fractions().items()
        }
