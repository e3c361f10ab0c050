"""A variant's move can take the place of one of its game's on the pages."""

from collections.abc import Callable, Mapping

from highdie.engine.hooks import Contribution, NamesMoves

Step = Mapping[str, object]


class StandIn(Contribution, NamesMoves, frozen=True):
    """Every button that would open a draft of the move `id` opens one of `move`.

    That move also takes the parameters that other plug-ins add to the one that it stands in for.
    """

    id: str
    move: str
    adapt: Callable[[Step], Step] = dict
    """Turns the button's parameters into those of `move`."""

    def moves_named(self) -> tuple[str, ...]:
        return self.id, self.move


def standing_in(stand_ins: Mapping[str, StandIn], step: Step) -> Step:
    other = stand_ins.get(str(step.get("move")))
    return {**other.adapt(step), "move": other.move} if other else step
