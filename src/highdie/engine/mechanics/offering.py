"""An effect can offer a move, which waits as a prompt until that move is made."""

from typing import ClassVar

from highdie.engine.data.paths import Path, value_at
from highdie.engine.mechanics.names import is_secret
from highdie.engine.mechanics.scope import IT, Scope
from highdie.engine.mechanics.sheets import OFFERS, PACK_SHEET, SHEETS, SheetId
from highdie.engine.mechanics.vocabulary import MECHANICS
from highdie.engine.moves import AnyMove
from highdie.engine.play import AnyPlay, MoveFrame
from highdie.engine.schema import Name, Shown
from highdie.engine.state import Prompt
from highdie.engine.words import Message, Term, msg


class MoveOffered(Prompt, frozen=True, kw_only=True, tag="move_offered"):
    move: Shown[Name]
    sheet: Shown[SheetId | None] = None
    """The pack's sheet that the offer is about, which the move's input of that kind should name."""

    def question(self) -> Message:
        return msg("Next: {move}", move=Term("moves", self.move))


class MoveOfferedToGm(MoveOffered, frozen=True, kw_only=True, tag="gm_move_offered"):
    for_gm: ClassVar[bool] = True


def offer(scope: Scope, name: str) -> str | None:
    """Offers a move to the character in hand, or to the table if it is nobody's own. Gives the prompt's id."""
    play = scope.play
    if (move := play.rules.moves.get(name)) is None:
        return None
    named = [scope.sheets[IT]] if IT in scope.sheets else scope.sheets.values()
    about = next((each for each in named if each.sheet[0] == SHEETS and not each.row), None)
    hidden = about is not None and is_secret(play, about)
    owner: Path = OFFERS.pattern
    if about and hidden:
        owner = about.sheet
    elif scope.me and character_param(play, move):
        owner = ("characters", scope.me)
    kind = MoveOfferedToGm if hidden or not move.by.players else MoveOffered
    return play.ask(*owner, prompt=kind(move=name, sheet=about.sheet[1] if about else None))


def withdraw(play: AnyPlay, prompt: str) -> None:
    for owner in _owners(play, list(play.state.characters)):
        if prompt in play.prompts(MoveOffered, *owner):
            play.close(*owner, prompts=[prompt])


def answer_offer(play: AnyPlay, frame: MoveFrame) -> None:
    """Closes the oldest offer of the move that has just been made, unless that very move has opened it."""
    character = getattr(frame.params, character_param(play, frame.move), None)
    entry = MECHANICS(play).moves.get(frame.move.name)
    named = [getattr(frame.params, name, None) for name in (entry.inputs if entry else ())]
    sheets = [each for each in named if each in PACK_SHEET.all(play)]
    for owner in _owners(play, [character] if character and character in play.state.characters else []):
        for id, each in play.prompts(MoveOffered, *owner).items():
            about = PACK_SHEET.all(play).get(each.sheet or "")
            elsewhere = about and about.kind and sheets and each.sheet not in sheets
            if each.move == frame.move.name and not elsewhere and _was_open(frame, owner, id):
                play.close(*owner, prompts=[id])
                return


def _was_open(frame: MoveFrame, owner: Path, id: str) -> bool:
    return bool(value_at(frame.before, (*owner, "prompts", id)))


def _owners(play: AnyPlay, characters: list[str]) -> list[Path]:
    sheets = [(SHEETS, id) for id, each in PACK_SHEET.all(play).items() if each.prompts]
    return [*(("characters", id) for id in characters), OFFERS.pattern, *sheets]


def character_param(play: AnyPlay, move: AnyMove) -> str:
    return move.by.holder_of or ("character" if "character" in play.rules.params_of(move).__struct_fields__ else "")
