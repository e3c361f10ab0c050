"""Builds the view models of ideas, each with the move or the offer that would use it."""

from itertools import islice
from zlib import crc32

from highdie.engine import limits
from highdie.engine.bargains import Price, PriceKind, price_words
from highdie.engine.hooks import view_model
from highdie.engine.ideas import Idea, IdeaKind, complication_move, ideas
from highdie.engine.play import AnyPlay
from highdie.engine.prep import PREP
from highdie.engine.schema import Count, JsonObject, Name, Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import DraftView
from highdie.engine.words import Word, msg
from highdie.web.screens.models.prep import wording_of
from highdie.web.screens.screen import Screen

AT_A_TIME = 3
_CLOCK_SIZE = 6


class Kinds(Record, frozen=True):
    kinds: list[tuple[IdeaKind, Word]]
    prices: list[tuple[str, Word]]


@view_model("parts/ideas.html")
def kinds_of_idea(play: AnyPlay) -> Kinds | None:
    if not (words := wording_of(play)):
        return None
    kinds = [(IdeaKind.BARGAIN, msg("Bargain")), (IdeaKind.COMPLICATION, msg("Complication"))]
    prices = [(id, each.words(1)) for id, each in play.rules.each(PriceKind).items()]
    return Kinds([*kinds, (IdeaKind.NAME, msg("Name")), (IdeaKind.PREP, words.one)], prices)


OWN_IDEAS = view_model("dialogs/own_ideas.html")(kinds_of_idea.build)


class Opened(Record, frozen=True):
    """Holds the newest entry that a dialog's reader had seen, which stays the same while the dialog is redrawn."""

    seen: int = 0


class Card(Record, frozen=True):
    text: str
    detail: str
    notes: tuple[Word, ...]
    move: JsonObject | None = None
    offer: JsonObject | None = None
    used: bool = False


class Dealt(Record, frozen=True):
    cards: list[Card]
    again: JsonObject
    """These are the arguments of the dialog with the next few."""
    kinds: list[tuple[IdeaKind, Word]]
    roll: DraftView | None


@view_model("dialogs/ideas.html")
def deal(
    play: AnyPlay,
    screen: Screen,
    kind: IdeaKind = IdeaKind.BARGAIN,
    draft: Name = "",
    character: CharacterId | None = None,
    seed: Name = "",
    skip: Count = 0,
    intent: Opened | None = None,
) -> Dealt | None:
    if "ideas" not in play.rules.ids:
        return None
    rolls = (each for each in screen.drafts.values() if "bargain" in each["params"] and draft in ("", each["id"]))
    roll = next(rolls, None) if kind is IdeaKind.BARGAIN else None
    seed = seed or f"{screen.id} {draft} {intent and intent.seen}"
    about = (roll and roll["character"]) or character
    cards = (_card(play, kind, each, roll, character) for each in ideas(play, kind, seed, about))
    hand = list(islice(filter(None, cards), skip, skip + AT_A_TIME + 1))
    onward = {"seed": seed, "skip": skip + AT_A_TIME} if hand[AT_A_TIME:] else {"seed": f"{seed}+"[-limits.NAME :]}
    menu = kinds_of_idea.build(play)
    again = {"kind": kind, "draft": draft, "character": character, **onward}
    return Dealt(hand[:AT_A_TIME], again, menu.kinds if isinstance(menu, Kinds) else [], roll)


def _card(play: AnyPlay, kind: IdeaKind, idea: Idea, roll: DraftView | None, character: str | None) -> Card | None:
    text, detail, *clocks = (*idea.parts, "") if len(idea.parts) == 1 else idea.parts
    clock = idea.blanks["clock"].id if "clock" in idea.blanks else None
    if kind is IdeaKind.BARGAIN:
        return _bargain(play, idea, clock, roll)
    if kind is IdeaKind.COMPLICATION:
        move = complication_move(play, text, character, clock)
    elif kind is IdeaKind.NAME:
        move = {"move": "add_to_notebook", "name": text, "line": detail}
    else:
        target = idea.blanks["target"].words if "target" in idea.blanks else ""
        id, notes = f"idea-{crc32(f'{len(PREP.all(play))} {detail}'.encode())}", f"{detail}\n\n{idea.twist}".strip()
        steps: list[JsonObject] = [{"move": "add_prep", "id": id, "name": text, "target": target, "notes": notes}]
        for place, name in enumerate(clocks):
            danger = {"secret": True, "danger": True} if place else {}
            steps.append({"move": "add_clock", "for_prep": id, "name": name, "size": _CLOCK_SIZE, **danger})
        move, detail = {"move": "batch", "moves": steps}, f"{detail} {idea.twist}"
    return Card(text, detail, idea.sources, move if play.seat.is_gm else None)


def _bargain(play: AnyPlay, idea: Idea, clock: str | None, roll: DraftView | None) -> Card | None:
    """Gives a bargain's card, or None if this table cannot pay its price."""
    text, price = idea.parts[0], None
    if idea.listed.price:
        kind = play.rules.each(PriceKind).get(idea.listed.price)
        if not kind or (kind.on_clock and not clock):
            return None
        name = idea.parts[1][: limits.NAME] if idea.parts[1:] else ""
        price = Price(kind=kind.id, amount=idea.listed.amount, clock=clock if kind.on_clock else None, name=name)
    offer: dict[str, object] = {"offer": {"bargain": text}} | ({"price": {"bargain": price}} if price else {})
    notes = (price_words(play, price) if price else msg("Only words"), *idea.sources)
    used = bool(roll and any(each["text"] == text for each in roll["offers"]))
    return Card(text, "", notes, offer=offer if roll else None, used=used)
