"""Builds the view models of a move's form, of its draft and of its result."""

from highdie.engine.data.parsing import convert
from highdie.engine.dice import ONE_HAND
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.viewer import DraftView, EntryView, Look, Objection, PromptView, SuggestionView, Viewer, pool_size
from highdie.web.screens.models.teamwork import is_taken, unanswered
from highdie.web.screens.screen import Screen

_UNFINISHED = ("malformed", "no_name")
"""A form that is only unfinished is not scolded."""


class OpenForm(Record, frozen=True):
    p: dict[str, object]
    look: Look
    start: dict[str, object] | None
    draft: DraftView | None = None
    amending: EntryView | None = None
    leads: bool = True


class FormDialog(Record, frozen=True):
    form: OpenForm | None = None
    rolled: int | None = None
    """This is the entry that the draft has become."""


@view_model("dialogs/form.html")
def form_dialog(
    _play: AnyPlay,
    screen: Screen,
    step: dict[str, object] | None = None,
    draft: str = "",
    entry: int = 0,
    form: dict[str, object] | None = None,
    intent: object = None,
) -> FormDialog:
    """Opens the form of a `step`, of a shared `draft` or of an `entry` to amend. `form` is what it holds now."""
    if draft:
        if not (shared := screen.drafts.get(draft)):
            return FormDialog(rolled=screen.rolled(draft))
        start: dict[str, object] = {"move": shared["move"], "draft": draft}
        p, look = {**shared["params"], "move": shared["move"]}, screen.preview(start | {"intent": intent})
        return FormDialog(OpenForm(p, look, start, draft=shared, leads=shared["mine"]))
    if entry:
        if not (made := screen.entry(entry)) or not made["stands"]:
            return FormDialog()
        change = convert((form or {}).get("change") or {}, dict[str, object])
        # The form carries the change so far, since a box that was cleared may no longer be drawn.
        start = {"move": "amend", "entry": entry, "change": change}
        p = screen.params(made["params"], change, {"move": made["steps"][0]["move"]})
        return FormDialog(OpenForm(p, screen.preview(form or start), start, amending=made))
    now = form or step or {}
    return FormDialog(OpenForm(screen.params(now), screen.preview(now | {"intent": intent}), step))


class FormFrame(Record, frozen=True):
    pool_size: int
    scolding: Objection | None
    may_repeat: bool
    faces_wanted: dict[str, int]
    """This says how many real dice each hand may still enter."""
    commit_held: bool
    with_bargain: object
    may_ask: str
    """The GM can hand this draft to the player of that name."""


@view_model("form.html")
def form_frame(
    play: AnyPlay,
    viewer: Viewer,
    look: Look,
    draft: DraftView | None = None,
    amending: EntryView | None = None,
    unfinished: object = False,
    own_real_dice: object = False,
    held_up: object = False,
    with_bargain: object = None,
) -> FormFrame:
    objection, faces = look.objection, (amending and amending["faces"]) or {}
    kept = faces if isinstance(faces, dict) else {ONE_HAND: faces}
    wanted = {hand: more for hand, count in look.hands.items() if (more := count - len(kept.get(hand, ()))) > 0}
    own = draft and viewer.gm and draft["seat"] == play.seat.id and play.state.characters.get(draft["character"] or "")
    player = viewer.seats.get(own.seat) if own and own.seat != play.seat.id else None
    return FormFrame(
        with_bargain=with_bargain,
        may_ask=player.name if player else "",
        pool_size=pool_size(look.breakdown("dice")),
        scolding=objection if amending or not (unfinished or (objection and objection.code in _UNFINISHED)) else None,
        may_repeat=not objection or objection.overridable or objection.code == "malformed",
        faces_wanted=wanted if not own_real_dice and (play.seat.is_gm or play.state.real_dice) else {},
        commit_held=bool(held_up or look.passed),
    )


class DraftFrame(Record, frozen=True):
    look: Look | None
    asked_to_help: bool
    bargain_waits: bool
    tempted: SuggestionView | None
    """The shared screen shows the latest bargain, unless it was declined."""


@view_model("draft.html")
def draft_frame(play: AnyPlay, viewer: Viewer, draft: DraftView, place: str) -> DraftFrame:
    helper = draft["params"].get("assist")
    asked = helper in viewer.mine and helper not in draft["agreed"] and draft["seat"] != play.seat.id
    last = draft["offers"][-1] if viewer.watching and draft["offers"] else None
    tempted = last if last and (not last["answered"] or is_taken(draft, last)) else None
    return DraftFrame(
        viewer.preview_of(draft) if place == "card" else None, asked, bool(unanswered(play, viewer, draft)), tempted
    )


class Result(Record, frozen=True):
    entry: EntryView
    place: str
    prompts: list[PromptView]


@view_model("dialogs/result.html")
def result(_play: AnyPlay, viewer: Viewer, seq: int = 0) -> Result | None:
    if not (entry := viewer.entry(seq)) or not entry["stands"]:
        return None
    prompts = [each for each in viewer.waiting(entry["params"].get("character")) if _belongs_under(entry, each)]
    return Result(entry, f"results/{entry['steps'][0]['move']}", prompts)


def _belongs_under(entry: EntryView, prompt: PromptView) -> bool:
    """Says whether a prompt is shown under a roll. One for a character who did not roll would read as its price."""
    params = entry["params"]
    rollers = (params.get("character"), params.get("leader"), *(params.get("members") or ()))
    return prompt["seq"] == entry["seq"] or prompt["owner_path"][0] != "characters" or prompt["owner"] in rollers


class Correction(Record, frozen=True):
    path: str


@view_model("correction.html")
def correction(_play: AnyPlay, screen: Screen, path: str = "", id: str = "") -> Correction | None:
    path = path or f"characters.{id}"
    return Correction(path) if screen.read(path) else None
