"""A pack's move is a `Move` like any other, whose parameters and rule are made from its entry."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any

from msgspec import defstruct
from msgspec.structs import asdict

from highdie.engine.assembly.rules import Rules
from highdie.engine.levels import Band
from highdie.engine.mechanics.effects import names_in, names_of, take_back_credit
from highdie.engine.mechanics.formulas import parsed
from highdie.engine.mechanics.holders import is_for
from highdie.engine.mechanics.inputs import check_inputs, input_facts, input_words, inputs_of, parameter, with_inputs
from highdie.engine.mechanics.names import RollKind
from highdie.engine.mechanics.paying import bill_for, check_priced, pay
from highdie.engine.mechanics.scope import ME, Scope, split
from highdie.engine.mechanics.steps import MoveRolled, check_able, face_consequence, roll_for_move
from highdie.engine.mechanics.triggers import apply_all
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, MoveEntry
from highdie.engine.modifiers import Facts, Line, line
from highdie.engine.moves import ANYONE, GM, OWNER, Move, Params
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Name, Number, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, msg

MOVES = "moves"
_TARGETS = ("dice", "least_result")
"""The roll of a pack's move reads these, in a game that has them."""
_IRREPLACEABLE = (
    "undo",
    "amend",
    "batch",
    "set",
    "edit",
    "remove",
    "keep_pack",
    "drop_pack",
    "put_entry",
    "drop_entry",
)
"""No pack's move may replace these, since a GM needs them to take that pack back."""


class PackMove(Move[Any, ..., Any]):
    """Makes a move from a pack's entry. Its `rule` takes the play, and the parameters of `base` and the entry."""

    def __init__(
        self, rules: Rules, id: str, entry: MoveEntry, rule: Callable[..., object], base: type[Params] = Params
    ) -> None:
        self.entry, self.has_character = entry, takes_character(rules, entry)
        by = GM if entry.gm else OWNER if self.has_character else ANYONE
        super().__init__(rule, id, by, aloud=not entry.gm, drafted=entry.rolls, interim=False)
        self.summary = rules.texts.get(MOVES, {}).get(id, {}).get("text", "")
        fields = {each.name: parameter(rules, each) for each in inputs_of(rules, entry)}
        common: list[tuple[Any, ...]] = [(CHARACTER, CharacterId)] if self.has_character else []
        common += [("use", tuple[Name, ...], ()), ("adjust", Number, 0)] if entry.rolls else []
        common += [("prompt", Name | None, None)] if answers(entry) else []
        self.params = _params(id, base, tuple((fields | {each[0]: each for each in common}).values()))

    def make(self, play: AnyPlay, params: Params) -> object:
        return self(play, params)


@cache
def _params(id: str, base: type[Params], fields: tuple[Any, ...]) -> Any:
    """Makes a move's parameter type. Tables with the same move share it, since types are cached for good once read."""
    return defstruct(id.title().replace("_", "") + "Params", fields, bases=(base,), kw_only=True, module=__name__)


def takes_character(rules: Rules, entry: MoveEntry) -> bool:
    names = [*names_in(entry.if_, entry.dice, *entry.pay.values()), *map(split, entry.pay)]
    names += [name for effect in entry.effects() for name in names_of(effect)]
    for asked in inputs_of(rules, entry):
        names += [(ME,)] if asked.form == "rating" else map(split, (asked.of, *asked.bounds.one_of))
    return entry.activity or bool(entry.for_) or any(name[0] == ME for name in names)


def answers(entry: MoveEntry) -> bool:
    return any(each.reduce and not each.each for each in entry.effects())


def scope_for(play: AnyPlay, id: str, given: Mapping[str, object]) -> Scope:
    character = given.get(CHARACTER)
    scope = replace(Scope.of(play, character if isinstance(character, str) else None), source=Term(MOVES, id))
    return with_inputs(scope, MECHANICS(play).moves[id], given)


def begin(play: AnyPlay, params: Params) -> tuple[Scope, MoveEntry]:
    """Checks the move in hand, and gives its scope and its entry."""
    id = play.frame.move.name
    entry, scope = MECHANICS(play).moves[id], scope_for(play, id, asdict(params))
    check_inputs(scope, entry)
    check_priced(play, Term(MOVES, id), entry.pay)
    if scope.me:
        check_able(play, scope.me)
    if not is_for(play, entry, scope.me):
        play.forbid(
            "not_their_move", msg("{move} is not for {name}.", move=scope.source, name=play.who(scope.me or ""))
        )
    if not scope.holds(entry.if_):
        why = Term(MOVES, id, "not_now") if play.rules.texts[MOVES][id].get("not_now") else None
        play.forbid("not_now", msg("{why}", why=why) if why else msg("{move} cannot be done now.", move=scope.source))
    if scope.me and answers(entry):
        scope.prompt = face_consequence(play, scope.me, getattr(params, "prompt", None), entry.rolls)
    for words in input_words(scope, entry):
        play.remark(words)
    return scope, entry


def roll_facts(scope: Scope, entry: MoveEntry) -> Facts:
    return {"roll": scope.source.id, **input_facts(scope, entry)}


def dice_lines(scope: Scope, entry: MoveEntry) -> list[Line]:
    """Gives a line for each term of the formula, under the name of what it reads."""
    lines = []
    for sign, term in parsed(entry.dice).terms():
        name, source = term.name, scope.source
        spot = scope.spot(name) if name else None
        label = Term(MOVES, source.id, name[0]) if name and name[0] in scope.numbers else source
        lines.append(line(spot.value.label if spot else label, sign * term.run(scope)))
    return lines


def conclude(scope: Scope, entry: MoveEntry, band: Band | None = None) -> None:
    """Applies `do` and then the band's outcome."""
    apply_all(scope, (*entry.do, *(entry.outcome(band) if band else ())))
    take_back_credit(scope)


def headline(scope: Scope) -> Word:
    return msg("{name}: {move}", name=scope.play.who(scope.me), move=scope.source) if scope.me else scope.source


def outcome_words(play: AnyPlay, id: str, band: Band) -> Word:
    """Gives the move's own text for a band, where it has one."""
    words = play.rules.texts[MOVES][id]
    field = Band.FULL if band is Band.CRITICAL and band not in words else band
    return Term(MOVES, id, field.value) if field in words else Term("bands", band)


def _make_plain(play: AnyPlay, params: Params) -> None:
    scope, entry = begin(play, params)
    pay(play, bill_for(scope, entry.pay))
    conclude(scope, entry)
    play.tell(headline(scope))


def _make_roll(play: AnyPlay, params: Any) -> MoveRolled:
    scope, entry = begin(play, params)
    pay(play, bill_for(scope, entry.pay))
    rolled = roll_for_move(
        play, scope.me, roll_facts(scope, entry), dice_lines(scope, entry), params.use, params.adjust
    )
    conclude(scope.rolled(rolled.highest, rolled.band), entry, rolled.band)
    play.tell(headline(scope), outcome_words(play, scope.source.id, rolled.band))
    return rolled


def rating_facts(rules: Rules, entry: MoveEntry) -> list[str]:
    return [each.of for each in inputs_of(rules, entry) if each.form == "rating"]


def own_moves(rules: Rules) -> dict[str, MoveEntry]:
    return {id: entry for id, entry in MECHANICS(rules).moves.items() if id not in _IRREPLACEABLE}


def move_rules(rules: Rules) -> Iterator[object]:
    """Gives the packs' moves but for their activities, which are for a game's downtime to make."""
    for id, entry in own_moves(rules).items():
        if not entry.activity:
            made = PackMove(rules, id, entry, _make_roll if entry.rolls else _make_plain)
            yield made
            if entry.rolls:
                facts = rating_facts(rules, entry)
                yield RollKind(id, Term(MOVES, id), has_payer=made.has_character, facts=facts, targets=_TARGETS)
