"""Reads light and black dice, either as a pool or as a row of a table."""

from typing import NamedTuple

from highdie.engine.dice import Faces
from highdie.engine.distribution import Distribution
from highdie.engine.levels import Band

LIGHT, BLACK = "light", "black"
FACES = range(1, 7)


class PoolReading(NamedTuple):
    highest: int
    black_highest: bool = False
    """Whether a black die is highest. By the Dark Truth, black wins a tie."""
    black_one: bool = False

    @property
    def band(self) -> Band:
        return Band.of(self.highest)


class LightAndBlack(NamedTuple):
    """Reads a pool by its highest die. With no dice at all, two light dice are thrown and the lower counts."""

    light: int
    black: int = 0

    @property
    def empty(self) -> bool:
        return not self.light and not self.black

    def hands(self) -> dict[str, int]:
        return {LIGHT: 2 if self.empty else self.light, BLACK: self.black}

    def read(self, faces: Faces) -> PoolReading:
        if self.empty:
            return PoolReading(min(faces[LIGHT]))
        light, black = (max(faces[hand], default=0) for hand in (LIGHT, BLACK))
        return PoolReading(max(light, black), black >= light, 1 in faces[BLACK])

    def readings(self) -> Distribution[PoolReading]:
        if self.empty:
            return Distribution((PoolReading(face), 13 - 2 * face) for face in FACES)
        return Distribution(each for face in FACES for each in self._topped_by(face))

    def decisive(self, faces: Faces) -> dict[str, int]:
        reading = self.read(faces)
        return {BLACK if reading.black_highest else LIGHT: reading.highest}

    def _topped_by(self, face: int) -> list[tuple[PoolReading, int]]:
        """Counts the throws whose highest die is `face`, for each reading. The `calm` black throws show no 1."""
        light, light_under = face**self.light, (face - 1) ** self.light
        black, black_under = face**self.black, (face - 1) ** self.black
        calm, calm_under = (face - 1) ** self.black, max(face - 2, 0) ** self.black
        return [
            (PoolReading(face, False, False), (light - light_under) * calm_under),
            (PoolReading(face, False, True), (light - light_under) * (black_under - calm_under)),
            (PoolReading(face, True, False), light * (calm - calm_under)),
            (PoolReading(face, True, True), light * (black - black_under - calm + calm_under)),
        ]


class TableRoll:
    """Rolls a row of a table, from 11 to 66. The black die is the tens and the light die the units."""

    def hands(self) -> dict[str, int]:
        return {BLACK: 1, LIGHT: 1}

    def read(self, faces: Faces) -> int:
        return 10 * faces[BLACK][0] + faces[LIGHT][0]

    def readings(self) -> Distribution[int]:
        return Distribution((10 * black + light, 1) for black in FACES for light in FACES)

    def decisive(self, faces: Faces) -> dict[str, int]:
        return {hand: each[0] for hand, each in faces.items()}
