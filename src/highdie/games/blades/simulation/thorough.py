"""The simulated players who make their own sheets, and use whatever the table offers them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from highdie.engine.campaigns import Percent
from highdie.engine.levels import Position
from highdie.engine.mechanics.offering import MoveOffered
from highdie.engine.mechanics.pack_moves import PackMove
from highdie.engine.modifiers import Facts
from highdie.engine.words import Word, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.moves.attempt import Attempt, Push
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.presence import present
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.offers import BonusOffer, action_offers, engagement_offers, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.simulation import INSTALLED, pack_moves
from highdie.games.blades.simulation.gm import DANGER, GOAL
from highdie.games.blades.simulation.players import Approach, BladesRun, Players, best_actions, needs_help

if "claims" in INSTALLED:
    from highdie.games.blades.modules.claims.holdings import CLAIM_KINDS
    from highdie.games.blades.modules.claims.maps import claim_map
if "claims" in INSTALLED and "downtime" in INSTALLED:
    from highdie.games.blades.modules.claims.with_downtime import earning_claims
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.content import CREW_KINDS
    from highdie.games.blades.modules.crew.sheet import CREW
    from highdie.games.blades.modules.crew.upgrades import open_upgrades
if "downtime" in INSTALLED:
    from highdie.games.blades.modules.downtime.activities import Activity
    from highdie.games.blades.modules.downtime.projects import free_ticks_left, open_projects
    from highdie.games.blades.modules.downtime.rolling import activity_offers
if "load" in INSTALLED:
    from highdie.games.blades.modules.load.armor import special_armor_offers
    from highdie.games.blades.modules.load.items import LOAD_KINDS, ArmorBox
    from highdie.games.blades.modules.load.load import items_for
if "stress" in INSTALLED:
    from highdie.games.blades.modules.stress.resistance import resistance_offers

_MOST_BOXES = 6
"""No more boxes than this are tried for one advance."""


class ThoroughPlayers(Players, frozen=True, kw_only=True):
    """Players who try all that a roll's dialog offers, and leave it to the rules to refuse what cannot go together."""

    bonus_percent: Percent = 50
    bargain_percent: Percent = 15
    group_percent: Percent = 10
    item_percent: Percent = 15
    move_percent: Percent = 25
    claim_percent: Percent = 25
    upgrade_percent: Percent = 50
    project_percent: Percent = 30
    needs: ClassVar[Mapping[str, str]] = {
        **Players.needs,
        "item_percent": "load",
        "claim_percent": "claims",
        "upgrade_percent": "crew",
        "project_percent": "downtime",
    }
    labels: ClassVar[Mapping[str, Word]] = {
        **Players.labels,
        "bonus_percent": msg("Offered bonuses that are taken, in percent"),
        "bargain_percent": msg("Rolls with a bargain, in percent"),
        "group_percent": msg("Group actions, in percent"),
        "item_percent": msg("Rolls that bring out an item, in percent"),
        "move_percent": msg("Chances to make a pack's move that are taken, in percent"),
        "claim_percent": msg("Won scores that seize a claim, in percent"),
        "upgrade_percent": msg("Crew advances spent on upgrades, in percent"),
        "project_percent": msg("Spare activities spent on projects, in percent"),
    }

    def begin(self, run: BladesRun) -> None:
        """Makes the crew by the rules of creation, unless the table has scoundrels or a crew already."""
        if "random_crew" in run.play.rules.moves and not (run.play.state.characters or CREW(run.play).founded):
            run.do("random_crew")
            run.settle()

    def recruit(self, run: BladesRun, number: int) -> None:
        """Makes a scoundrel by the rules of creation. How one turns out has no bearing on the luck that follows."""
        if "random_scoundrel" not in run.play.rules.moves:
            return super().recruit(run, number)
        run.afresh(f"scoundrel {number}")
        run.do("random_scoundrel")
        return run.afresh(run.round)

    def engage(self, run: BladesRun, plan: str | None) -> Position | None:
        """Sends each scoundrel out with a load drawn at random."""
        if run.has("load") and (loads := list(LOAD_KINDS(run.play).loads)):
            for character in present(run.play):
                run.tries("choose_load", character=character, load=run.random.choice(loads))
        return super().engage(run, plan)

    def attempt(self, run: BladesRun, move: str, /, **params: Any) -> bool:
        character = params.get("character")
        if isinstance(run.play.rules.moves.get(move), PackMove):
            return self.make_pack_move(run, move, character)
        use = self.taken(run, character, run.look(_offers, move, params)) if move in run.play.rules.moves else ()
        return run.tries_with({"use": use}, move, **params)

    def can_spare(self, run: BladesRun, character: str, stress: int = 0) -> bool:
        """Says whether stress can be spared. Where there is none, they pay any price that the rules accept."""
        return not run.has("stress") or super().can_spare(run, character, stress)

    def taken(
        self, run: BladesRun, character: str | None, offers: Iterable[BonusOffer], *, pushing: bool = False
    ) -> list[str]:
        """Gives the bonuses that the fiction allows this time, among those that can be paid for."""
        return [
            offer.id
            for offer in offers
            if offer.affordable and offer.uses_left != 0 and (pushing or not offer.needs_push)
            if run.chance(self.bonus_percent)
            if not (offer.stress and character) or self.can_spare(run, character, offer.stress - 1)
        ]

    def make_pack_move(self, run: BladesRun, move: str, character: str | None) -> bool:
        def use(facts: Facts) -> list[str]:
            return self.taken(run, character, run.look(_move_offers, character, facts)) if character else []

        return pack_moves.make(run, move, character, use=use)

    def act(self, run: BladesRun, character: str, position: Position) -> None:
        """Rolls toward the score's goal, alone or at the head of a group. One of the packs' moves may follow."""
        if run.has("load") and run.chance(self.item_percent) and (items := list(run.look(items_for, character))):
            run.tries("use_item", character=character, item=run.random.choice(items))
        approach = self.approach(run, character)
        if not (run.chance(self.group_percent) and self.lead(run, character, position, approach.action)):
            self.roll(run, character, position, approach, **self.options(run, character, position, approach))
        if (moves := pack_moves.of_table(run.play.rules).in_a_score) and run.chance(self.move_percent):
            run.settle()
            self.make_pack_move(run, run.random.choice(moves), character)

    def options(self, run: BladesRun, character: str, position: Position, approach: Approach) -> dict[str, object]:
        """Gives what else goes on a roll. Whoever can have a bargain's die keeps the stress of a push."""
        action, helper, push = approach
        bargain = run.chance(self.bargain_percent)
        push = tuple(each for each in push if not (bargain and each is Push.DIE))
        attempt = Attempt(character=character, action=action, position=position, assist=helper)
        offers = run.look(action_offers, attempt)[character]
        if offers.special_armor and not push:
            push = (Push.EFFECT,)
        found: dict[str, object] = {"push": push, "special_armor": bool(offers.special_armor)}
        if bargain:
            found |= {"bargain_price": run.some_price(DANGER), "bargain": "-"}
        return found | {"use": self.taken(run, character, offers.toggles, pushing=bool(push))}

    def lead(self, run: BladesRun, leader: str, position: Position, action: str) -> bool:
        """Leads those who have dots in the action, if there are any and the leader has stress to spare."""
        play = run.play
        others = [id for id in present(play) if id != leader and action_rating(play, id, action)]
        members = [id for id in (leader, *others) if not needs_help(run, id)]
        if len(members) < 2 or not self.can_spare(run, leader):
            return False
        return self.roll_together(run, leader, members, position, action)

    def roll_together(self, run: BladesRun, leader: str, members: list[str], position: Position, action: str) -> bool:
        return run.tries("group_action", leader=leader, members=members, action=action, position=position, clock=GOAL)

    def take_stock(self, run: BladesRun, *, won: bool) -> None:
        """Seizes a claim in reach after some won scores, and collects from every claim that can pay."""
        if not run.has("claims"):
            return
        if won and run.chance(self.claim_percent):
            squares = [square for row in claim_map(run.play) for square in row]
            kinds = [(each.kind, each.square) for each in squares if each.in_reach and each.kind]
            if open_ones := kinds if squares else [(kind, None) for kind in CLAIM_KINDS(run.play).claims]:
                kind, square = run.random.choice(open_ones)
                gang = run.random.choice([*run.play.rules.ids["gang_types"]] or [None])
                run.tries("seize_claim", kind=kind, square=square, gang_type=gang)
        for claim in earning_claims(run.play) if run.has("downtime") else ():
            run.tries("claim_income", claim=claim)

    def spend_downtime(self, run: BladesRun, character: str) -> None:
        super().spend_downtime(run, character)
        if (ticks := free_ticks_left(run.play, character)) and (clock := self.project(run, character)):
            run.tries("tick_project", character=character, clock=clock, ticks=ticks)

    def spend_leisure(self, run: BladesRun, character: str) -> bool:
        """Takes one of the packs' activities or works on a project now and then, and otherwise trains."""
        own = pack_moves.of_table(run.play.rules).activities
        if own and run.chance(self.move_percent) and self.make_pack_move(run, run.random.choice(own), character):
            return True
        if run.chance(self.project_percent) and (clock := self.project(run, character)):
            action = best_actions(run.play, character)[0]
            if self.attempt(run, "work_on_project", character=character, clock=clock, action=action):
                return True
        return super().spend_leisure(run, character)

    def project(self, run: BladesRun, character: str) -> str | None:
        """Gives the clock of an open project, which is started if there is none."""
        if not open_projects(run.play, character):
            run.tries("start_project", character=character, name="-")
        return next(iter(open_projects(run.play, character)), None)

    def on_consequence(self, run: BladesRun, character: str, faced: Consequence) -> None:
        """Tries special armor first, and then any move of the packs that answers a consequence."""
        special = self.armor and run.has("load") and run.look(special_armor_offers, character)
        if (
            special
            and run.chance(self.bonus_percent)
            and run.tries("armor", character=character, kind=ArmorBox.SPECIAL)
        ):
            return
        answers = pack_moves.of_table(run.play.rules).answers
        grave = answers and not faced.resisted and faced.level >= self.resist_level
        if grave and self.can_spare(run, character) and run.chance(self.bonus_percent):
            self.make_pack_move(run, run.random.choice(answers), character)
            if faced not in run.play.waiting(character, Consequence).values():
                return
        super().on_consequence(run, character, faced)

    def on_move_offered(self, run: BladesRun, owner: str, prompt: MoveOffered) -> None:
        pack_moves.take_up(run, owner, prompt)

    def advance_crew(self, run: BladesRun, move: str) -> None:
        """Spends some advances on upgrades, drawn at random until the rules accept a purchase."""
        if run.chance(self.upgrade_percent):
            marked, listed = CREW(run.play).upgrades, CREW_KINDS(run.play).upgrades
            boxes = [id for id in open_upgrades(run.play) for _ in range(listed[id].boxes - marked.get(id, 0))]
            run.random.shuffle(boxes)
            bought = (Counter(boxes[:count]) for count in range(1, len(boxes[:_MOST_BOXES]) + 1))
            if any(run.tries(move, upgrades=dict(each)) for each in bought):
                return
        super().advance_crew(run, move)


def _offers(play: Play, move: str, params: Mapping[str, Any]) -> Iterable[BonusOffer]:
    """Gives the bonuses that the dialog of an engagement roll, a resistance roll or an activity shows."""
    if move == "engagement":
        return engagement_offers(play, params["plan"])
    if move == "resist":
        return resistance_offers(play, params["character"], params["attribute"])
    facts = play.rules.each(Activity)[move].facts
    if facts is None:
        return ()
    asked = play.rules.params_of(play.rules.move(move))(**params)
    return activity_offers(play, params["character"], {"action": params.get("action"), **facts(play, asked)}).toggles


def _move_offers(play: Play, character: str, facts: Facts) -> list[BonusOffer]:
    return toggles_for(play, bonuses_for(play, character, facts), character)
