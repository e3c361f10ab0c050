"""Lists what an Agent might do, for "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.hooks import view_model
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, RIGHT_NOW, Group, Option, Options, Values, Way, by
from highdie.engine.words import Term, Word, counted, msg
from highdie.games.black_light.moves.home import GOLD
from highdie.games.black_light.offers import fallen_tokens, in_the_field, pooled_tokens
from highdie.games.black_light.play import Play

FIELD, HUNT, HOME = Group(msg("In the field"), 10), Group(msg("The hunt"), 20), Group(msg("Home"), 30)
_ACTIONS: list[tuple[Word, str, Values]] = [
    (msg("Take a risk"), "action-roll", {}),
    (msg("Fight"), "weapons", {"combat": True}),
    (msg("Perform a Ritual"), "ritual", {"ritual": True}),
]


@view_model("now.html")
def now(play: Play, viewer: Viewer, id: CharacterId) -> Options:
    groups = _right_now, _in_the_field, _on_the_hunt, _at_home
    return Options([option for group in groups for option in group(play, viewer, id)])


def _right_now(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    push = _stress(play.numbers.push_stress)
    yield Option(RIGHT_NOW, msg("Push, and roll again"), "push", by(id, "push"), push, "draft")
    for draft in viewer.drafts.values() if id in in_the_field(play) else ():
        roller, against = draft["params"].get("character"), draft["params"].get("against")
        if draft["move"] == "action" and not draft["plea"] and id not in (roller, against):
            title, price = msg("Assist {name}", name=viewer.called(str(roller))), _stress(play.numbers.assist_stress)
            yield Option(RIGHT_NOW, title, "assist", {}, price, dialog="form", args={"draft": draft["id"]})


def _in_the_field(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    yield Option(FIELD, msg("Hunt"), "hunt", by(id, "hunt"), FREE, "draft")
    pushing: Way = {"push_to_act": True}, msg("{stress} Stress to act at all", stress=play.numbers.push_stress)
    for title, topic, params in _ACTIONS:
        step = by(id, "action", **params)
        black = viewer.preview(step).hands.get("black")
        plain: Way = {}, counted("{n} black die", "{n} black dice", black) if black else FREE
        yield Option(FIELD, title, topic, step, start="draft", ways=[plain, pushing], foretold=False)
    for talent in play.agent(id).talents:
        title, text = msg("{ability}, with no roll", ability=Term("talents", talent)), Term("talents", talent, "text")
        yield Option(FIELD, title, text, by(id, "feat", talent=talent), _stress(play.numbers.feat_stress), rare=True)
    yield Option(FIELD, msg("Rummage"), "bag", by(id, "rummage"), msg("a slot in the bag"))
    yield Option(FIELD, msg("Stress roll"), "stress-roll", by(id, "stress_roll"), msg("perhaps 1 Stress"))
    yield Option(FIELD, msg("Panic roll"), "panic", by(id, "panic"), msg("whatever comes up"))


def _on_the_hunt(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    yield Option(HUNT, msg("Find {gold}", gold=GOLD.label), "gold", by(id, "find_gold"), _tokens(1))
    pool: Values = {"tokens": pooled_tokens(play, sorted(in_the_field(play), key=lambda each: each != id))}
    goal: Values = {"move": "accomplish_goal"}
    price = _tokens(play.numbers.goal_tokens)
    yield Option(HUNT, msg("Pool for a goal"), "tokens", goal, price, "draft", trial=pool, foretold=False)
    for other, left in fallen_tokens(play).items():
        title = msg("Collect what {name} left", name=viewer.called(other))
        yield Option(HUNT, title, "tokens", by(id, "collect_tokens", fallen=other, tokens=left), FREE, rare=True)


def _at_home(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    burdens = msg("{n} {gold}", n=play.agent(id).burdens, gold=GOLD.label)
    yield Option(HOME, msg("Return home"), "home", by(id, "return_home"), burdens)
    yield Option(HOME, msg("Healing roll"), "healing", by(id, "heal"), msg("once for each trip home"))
    yield Option(HOME, msg("Retire"), "cache", by(id, "retire"), msg("for good"), foretold=False)


def _stress(amount: int) -> Word:
    return msg("{n} Stress", n=amount)


def _tokens(n: int) -> Word:
    return counted("{n} Hunt Token", "{n} Hunt Tokens", n)
