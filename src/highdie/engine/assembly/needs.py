"""Which extensions are on when some modules are off, and the mistakes in an extension that show on loading."""

from collections.abc import Collection, Iterable, Sequence

from highdie.engine.assembly.declarations import IMPORTING, Declarations
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Corrected, Derived, Extension, Module
from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, AddedNumbers, AddedParams, AddedSheet
from highdie.engine.hooks import Contribution, ViewContribution, Wrap
from highdie.engine.moves import Move
from highdie.engine.tracks import Track, Watch
from highdie.engine.words import Word, msg

_ADDITIONS = (AddedEntryFields, AddedFields, AddedKinds, AddedNumbers, AddedParams, AddedSheet)
_RULES = (*_ADDITIONS, Contribution, Corrected, Derived, Move, Track, Watch, Wrap)


def left_on(extensions: Sequence[Extension], without: Collection[str]) -> tuple[Extension, ...]:
    """Leaves out the modules that are named, and whatever needs one that is left out."""
    on: dict[str, Extension] = {}
    for each in extensions:
        if not (isinstance(each, Module) and each.id in without) and all(id in on for id in each.needs):
            on[each.id] = each
    return tuple(on.values())


def taken_away(extensions: Sequence[Extension], without: Collection[str]) -> set[str]:
    """Gives the modules and moves that are named, with those that the extensions still on do without."""
    return set(without).union(*(each.without for each in left_on(extensions, without)))


def check_needs(extensions: Sequence[Extension]) -> None:
    """Refuses an extension that needs a module which does not come before it."""
    modules: list[str] = []
    for each in extensions:
        _check(each, msg("module"), each.needs, modules)
        modules += [each.id] if isinstance(each, Module) else []


def check_names(installed: Declarations, common: Iterable[object] = ()) -> None:
    """Refuses an extension that names a move which is not there. `common` is what every game has."""
    moves = [*installed.removable, *(each.name for each in common if isinstance(each, Move))]
    sound = all(move in moves for one in installed.of_type(AddedParams) for move in one.moves)
    for each in installed.extensions:
        _check(each, msg("module or move"), each.without, installed.removable)
        # Going through an extension's files again is slow, and only tells whose mistake it is.
        added = [] if sound else [one for one in each.declared(installed.modules) if isinstance(one, AddedParams)]
        _check(each, msg("move"), [move for one in added for move in one.moves], moves)


def check_views(chosen: Declarations, others: Iterable[object]) -> None:
    """Refuses a rule that only an extension's `views` hold, where no move would find it. They may import `others`."""
    known = {*map(id, chosen), *map(id, others)}
    with IMPORTING:
        files = [file for each in chosen.extensions for file in each.files(each.views, chosen.modules)]
    for file in files:
        for name, each in vars(file).items():
            if isinstance(each, _RULES) and id(each) not in known and not isinstance(each, ViewContribution):
                text = msg(
                    "“{name}” is a rule, so it belongs in `rules` and not in `views`.", name=f"{file.__name__}.{name}"
                )
                raise Malformed(text)


def _check(extension: Extension, what: Word, names: Collection[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            problem = unknown(what, name, known).message
            raise Malformed(msg("{name} cannot be loaded. {problem}", name=extension.name, problem=problem))
