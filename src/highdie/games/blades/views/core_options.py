"""Lists what any scoundrel might do, whatever modules are on."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, RIGHT_NOW, Option, Way, by
from highdie.engine.words import msg
from highdie.games.blades.moves.attempt import Attempt
from highdie.games.blades.moves.prices import assist_price, push_benefits
from highdie.games.blades.offers import BonusOffer, action_offers, cost_of_leading, cost_of_push, worded
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.consequences import teammates_threats
from highdie.games.blades.views.options import MEANS, PLANS, RISKS, TEAMWORK, acting, added, options


@options("rolls", 10)
def rolls(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    yield Option(
        RIGHT_NOW, msg("Withdraw"), "withdraw", by(id, "withdraw"), msg("the roll's effect"), "once", rare=True
    )
    yield acting(play, id, RISKS, msg("Roll an action"), "action-roll", {})
    usual = push_benefits(play)[:1]
    if push := cost_of_push(play, id):
        yield acting(play, id, RISKS, msg("Roll with a push"), "push", {"push": usual}, push)
    toggles: dict[str, tuple[BonusOffer, list[str]]] = {}
    for action in play.content.actions:
        attempt = viewer.typed(by(id, "action", action=action))
        for each in action_offers(play, attempt)[id].toggles if isinstance(attempt, Attempt) else ():
            toggles.setdefault(each.id, (each, []))[1].append(action)
    for each, among in toggles.values():
        price = added(msg("{n} stress", n=each.stress) if each.stress else "", push if each.needs_push else "")
        text = msg("if {condition}", condition=each.when)
        text = msg("{gives} · {condition}", gives=each.gives, condition=text) if each.gives else text
        title, pushes = msg("Roll with {ability}", ability=each.source), usual if each.needs_push else []
        yield acting(play, id, RISKS, title, text, {"use": [each.id], "push": pushes}, price, among)
    gather = by(id, "gather_information", action=next(iter(play.content.actions)))
    args: dict[str, object] = {"id": id, "purpose": "gather"}
    yield Option(RISKS, msg("Gather information"), "gather", gather, FREE, dialog="actions", args=args)
    if "flashback" in play.rules.moves:
        yield Option(RISKS, msg("Flashback"), "flashback", by(id, "flashback"), msg("as the {gm} says"))


@options("team", 20)
def team(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    able, leading = play.scoundrels(), cost_of_leading(play, id)
    for draft in viewer.drafts.values() if id in able else ():
        roller, params = draft["character"], draft["params"]
        if draft["plea"] or roller in (id, None) or "assist" not in params or params.get("cohort"):
            continue
        name, args = play.who(roller or ""), dict[str, object](draft=draft["id"])
        if draft["move"] == "group_action":
            yield Option(
                RIGHT_NOW, msg("Join {name}'s group", name=name), "group-action", {}, FREE, dialog="form", args=args
            )
        else:
            assisting = worded(play, assist_price(play, id, roller)) or FREE
            yield Option(RIGHT_NOW, msg("Assist {name}", name=name), "assist", {}, assisting, dialog="form", args=args)
    for faced in teammates_threats(viewer, id):
        title = msg("Protect {name}", name=play.who(faced["owner"]))
        protect = by(id, "protect", teammate=faced["owner"], prompt=faced["id"])
        yield Option(RIGHT_NOW, title, "protect", protect, faced["question"], dialog="protect", args={"id": id})
    if others := [each for each in able if each != id]:
        group = dict[str, object](move="group_action", leader=id, members=[id], action=next(iter(play.content.actions)))
        ways: list[Way] = [({}, leading), ({"members": others}, leading)]
        args = {"id": id, "purpose": "group"}
        yield Option(TEAMWORK, msg("Lead a group"), "group-action", group, ways=ways, dialog="actions", args=args)
        yield acting(play, id, TEAMWORK, msg("Set up a teammate"), "setup", {"setup": "effect"})


@options("means", 30)
def means(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if play.state.phase in (Phase.FREE_PLAY, Phase.PLANNING):
        yield Option(PLANS, msg("Plan a score"), "planning", {"move": "plan_score"}, FREE)
    yield Option(MEANS, msg("Stash a coin"), "stash", by(id, "stash_coin"), msg("{n} coin", n=1), "once")
    price = msg("{stash} stash", stash=play.numbers.stash_per_coin)
    yield Option(MEANS, msg("Draw a coin"), "stash", by(id, "draw_stash"), price, "once")


@options("retirement", 90)
def retirement(_play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    yield Option(MEANS, msg("Retire"), "retirement", by(id, "retire"), msg("for good"), foretold=False)
