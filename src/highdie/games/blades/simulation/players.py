"""The simulated players: who acts, what they spend, and how they use downtime."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta

from highdie.engine.campaigns import Percent, Policy, Run
from highdie.engine.harm import NEEDS_HELP, penalties
from highdie.engine.levels import Position
from highdie.engine.schema import Count
from highdie.engine.trauma import NameTrauma
from highdie.engine.words import Word, msg
from highdie.games.blades.moves.abilities import abilities_for
from highdie.games.blades.moves.attempt import Push
from highdie.games.blades.moves.coin import COIN
from highdie.games.blades.moves.consequences import Consequence, ConsequenceKind
from highdie.games.blades.moves.presence import is_present, present
from highdie.games.blades.moves.ratings import action_rating, actions_under
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.sheets.vocabulary import Hold
from highdie.games.blades.simulation import INSTALLED
from highdie.games.blades.simulation.gm import GM, GOAL

if "advancement" in INSTALLED:
    from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK, SpendAdvance, xp_tracks
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.abilities import open_abilities
    from highdie.games.blades.modules.crew.development import tier_price_lines
    from highdie.games.blades.modules.crew.rep import rep_needed
    from highdie.games.blades.modules.crew.sheet import CREW
    from highdie.games.blades.modules.crew.standing import current_tier
    from highdie.games.blades.modules.crew.treasury import coin_limit
if "crew" in INSTALLED and "advancement" in INSTALLED:
    from highdie.games.blades.modules.crew.with_advancement import SpendCrewAdvance
if "downtime" in INSTALLED:
    from highdie.games.blades.modules.downtime.activities import activities_left
    from highdie.games.blades.modules.downtime.sheet import DOWNTIME
if "harm" in INSTALLED:
    from highdie.games.blades.modules.harm.wounds import HARM_SHEET
if "heat" in INSTALLED:
    from highdie.games.blades.modules.heat.entanglements import Entangled
    from highdie.games.blades.modules.heat.heat import HEAT_SHEET
    from highdie.games.blades.modules.heat.ways_out import ways_out
if "heat" in INSTALLED and "claims" in INSTALLED:
    from highdie.games.blades.modules.heat.with_claims import claims_at_stake
if "load" in INSTALLED:
    from highdie.games.blades.modules.load.items import LOAD_SHEET
if "prison" in INSTALLED:
    from highdie.games.blades.modules.prison.incarceration import Arrested
if "stress" in INSTALLED:
    from highdie.games.blades.modules.stress.stress import STRESS_KINDS, STRESS_SHEET, stress_boxes
if "vice" in INSTALLED:
    from highdie.games.blades.modules.vice.indulging import Overindulged, craving
    from highdie.games.blades.modules.vice.purveyors import VICE_KINDS, VICE_SHEET


class Approach(NamedTuple):
    action: str
    helper: str | None
    push: tuple[Push, ...]


class Players(Policy, frozen=True, kw_only=True):
    """Players of ready-made scoundrels, who keep to pushing, assisting, armor, resisting and four activities."""

    scoundrels: Annotated[int, Meta(ge=1, le=12)] = 4
    own_action_percent: Percent = 75
    push_below: Count = 2
    assist_percent: Percent = 40
    reserve: Count = 3
    resist_level: Count = 2
    armor: bool = True
    vice_at: Count = 4
    reduce_heat_at: Count = 5
    needs: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("push_below", "reserve", "resist_level"), "stress"),
        "armor": "load",
        "vice_at": "vice",
        "reduce_heat_at": "heat",
    }
    labels: ClassVar[Mapping[str, Word]] = {
        "scoundrels": msg("Scoundrels in the crew"),
        "own_action_percent": msg("Rolls in an action with dots, in percent"),
        "push_below": msg("Push with a rating below"),
        "assist_percent": msg("Assisted rolls, in percent"),
        "reserve": msg("Stress boxes kept in reserve"),
        "resist_level": msg("Resist from level"),
        "armor": msg("Use armor"),
        "vice_at": msg("Indulge a vice from stress"),
        "reduce_heat_at": msg("Reduce heat from"),
    }

    def begin(self, run: BladesRun) -> None:
        """Does whatever comes before the first scoundrel joins."""

    def recruit(self, run: BladesRun, number: int) -> None:
        """Takes the packs' ready-made scoundrels in turn. `number` counts those who have joined before."""
        if ready := list(run.play.content.ready_made):
            run.tries("add_character", ready_made=ready[number % len(ready)])
        else:
            run.tries("add_character", actions=_random_dots(run))

    def engage(self, run: BladesRun, plan: str | None) -> Position | None:
        """Opens a score, and gives its first position if the table has an engagement roll."""
        if self.attempt(run, "engagement", plan=plan):
            return run.play.state.score.position
        run.tries("set_phase", phase=Phase.SCORE)
        return None

    def take_stock(self, run: BladesRun, *, won: bool) -> None:
        """Does whatever follows the payoff."""

    def wind_up(self, run: BladesRun) -> None:
        """Does whatever follows the marking of xp, before downtime ends."""

    def attempt(self, run: BladesRun, move: str, /, **params: object) -> bool:
        """Makes an engagement roll, a resistance roll or an activity, if the rules allow it."""
        return run.tries(move, **params)

    def act(self, run: BladesRun, character: str, position: Position) -> None:
        """Makes one action roll toward the score's goal."""
        self.roll(run, character, position, self.approach(run, character))

    def roll(self, run: BladesRun, character: str, position: Position, approach: Approach, **more: object) -> None:
        """Gives up whatever the rules refuse. A scoundrel who is too hurt to act without it lets the turn go."""
        move, plain = self.stakes(run, character, position, approach.action)
        extras = {"assist": approach.helper, "push": approach.push, **more}
        if not run.tries_with(extras, move, **plain) and not needs_help(run, character):
            run.do(move, **plain)

    def stakes(self, run: BladesRun, character: str, position: Position, action: str) -> tuple[str, dict[str, object]]:
        """Gives the move for a roll toward the goal, with the parameters that it cannot do without."""
        return "action", {"character": character, "action": action, "position": position, "clock": GOAL}

    def approach(self, run: BladesRun, character: str) -> Approach:
        play, choose = run.play, run.random.choice
        rated = [id for id, dots in play.sheet(character).actions.items() for _ in range(dots)]
        action = choose(rated if run.chance(self.own_action_percent) and rated else list(play.content.actions))
        helper = None
        if run.chance(self.assist_percent):
            others = (id for id in present(play) if id != character)
            helper = max(others, key=lambda id: _spare(play, id), default=None)
            helper = helper if helper and (self.can_spare(run, helper) or not run.has("stress")) else None
        push = []
        if action_rating(play, character, action) < self.push_below and self.can_spare(run, character):
            push.append(Push.DIE)
        if not helper and needs_help(run, character):
            push.append(Push.ACT)
        return Approach(action, helper, tuple(push))

    def can_spare(self, run: BladesRun, character: str, stress: int = 0) -> bool:
        """Says whether a scoundrel has more empty stress boxes than the reserve, after marking some."""
        return _spare(run.play, character) - stress > self.reserve

    def develop(self, run: BladesRun) -> None:
        """Develops as soon as the rep is there, with the scoundrels making up what the crew lacks."""
        play, crew = run.play, CREW(run.play)
        if crew.rep < rep_needed(play):
            return
        price = sum(each.amount for each in tier_price_lines(play)) if crew.hold is Hold.STRONG else 0
        short, shares = max(0, price - crew.loot - crew.coin), {}
        for id in present(play):
            shares[id] = min(short, play.sheet(id).coin)
            short -= shares[id]
        run.tries("develop", contributions=shares)

    def divide_loot(self, run: BladesRun) -> None:
        """Fills the crew's coin, shares the rest evenly, and stashes what a pocket cannot hold."""
        play, members = run.play, present(run.play)
        if not CREW(play).loot or not members:
            return
        kept = min(CREW(play).loot, max(0, coin_limit(play) - CREW(play).coin))
        each, odd = divmod(CREW(play).loot - kept, len(members))
        shares = {id: each + (place < odd) for place, id in enumerate(members)}
        coin = {id: min(share, COIN.length(play, id) - play.sheet(id).coin) for id, share in shares.items()}
        run.do("divide_loot", crew=kept, coin=coin, stash={id: shares[id] - coin[id] for id in members})

    def spend_downtime(self, run: BladesRun, character: str) -> None:
        for _ in range(activities_left(run.play, character)):
            if not is_present(run.play, character) or not self.take_activity(run, character):
                return
            run.settle()

    def take_activity(self, run: BladesRun, character: str) -> bool:
        """Takes the first that is called for of vice, recovery, reducing heat and training. Gives whether any was."""
        play = run.play
        stress = STRESS_SHEET(play, character).stress if run.has("vice") else 0
        if run.has("vice") and (stress >= self.vice_at or (stress and craving(play, character))):
            purveyor = "-" if VICE_SHEET(play, character).tapped else ""
            return self.attempt(run, "indulge_vice", character=character, purveyor=purveyor)
        if run.has("harm") and HARM_SHEET(play, character).harm:
            return self.attempt(run, "recover", character=character, healer_quality=run.gm.healer_quality)
        if "reduce_heat" in play.rules.moves and HEAT_SHEET(play).heat >= self.reduce_heat_at:
            return self.attempt(run, "reduce_heat", character=character, action=best_actions(play, character)[0])
        return self.spend_leisure(run, character)

    def spend_leisure(self, run: BladesRun, character: str) -> bool:
        """Takes an activity when none is called for."""
        play = run.play
        tracks = xp_tracks(play) if run.has("advancement") else ()
        untrained = [track for track in tracks if track not in DOWNTIME(play, character).trained]
        return bool(untrained) and self.attempt(run, "train", character=character, track=run.random.choice(untrained))

    def on_consequence(self, run: BladesRun, character: str, faced: Consequence) -> None:
        """Meets harm with armor, resists what is still grave, and accepts the rest."""
        play, harmful = run.play, faced.kind is ConsequenceKind.HARM
        if (
            harmful
            and self.armor
            and run.has("load")
            and not LOAD_SHEET(play, character).armor.armor
            and run.tries("armor", character=character)
        ):
            return
        wanted = faced.level >= self.resist_level and self.can_spare(run, character)
        if run.has("stress") and not faced.resisted and (wanted or (harmful and faced.level >= NEEDS_HELP)):
            attribute = faced.attribute or run.random.choice([*play.content.attributes] or [None])
            if self.attempt(run, "resist", character=character, attribute=attribute):
                return
        run.do("accept", character=character)

    def on_trauma(self, run: BladesRun, character: str, _prompt: NameTrauma) -> None:
        held = STRESS_SHEET(run.play, character).trauma
        condition = next((id for id in STRESS_KINDS(run.play).traumas if id not in held), str(len(held) + 1))
        run.do("take_trauma", character=character, condition=condition)

    def on_advance(self, run: BladesRun, character: str, prompt: SpendAdvance) -> None:
        """Takes the playbook's next ability, or a dot in the best action that has room."""
        best = best_actions(run.play, character)
        if prompt.track == PLAYBOOK_TRACK:
            own = abilities_for(run.play, character).own
            any(run.tries("advance", character=character, ability=id, choice=best[0]) for id in own)
        else:
            under = actions_under(run.play, prompt.track)
            any(run.tries("advance", character=character, action=id) for id in best if id in under)

    def on_crew_advance(self, run: BladesRun, _owner: str, _prompt: SpendCrewAdvance) -> None:
        self.advance_crew(run, "crew_advance")

    def advance_crew(self, run: BladesRun, move: str) -> None:
        """Tries for a random ability, by a move that takes what `crew_advance` does."""
        if left := [id for id in open_abilities(run.play) if id not in CREW(run.play).abilities]:
            run.tries(move, ability=run.random.choice(left))

    def on_overindulgence(self, run: BladesRun, character: str, _prompt: Overindulged) -> None:
        if choices := list(VICE_KINDS(run.play).overindulgences):
            run.do("overindulge", character=character, choice=run.random.choice(choices))

    def on_entanglement(self, run: BladesRun, _owner: str, prompt: Entangled) -> None:
        """Takes the first way out that the pack lists and the crew can afford."""
        play = run.play
        known: dict[str, object] = {"faction_tier": current_tier(play) + 1}
        if run.has("claims"):
            known["claim"] = next(iter(claims_at_stake(play)), None)
        ways = ways_out(play, prompt.entanglement)
        any(run.tries("resolve_entanglement", entanglement=prompt.entanglement, choice=way, **known) for way in ways)

    def on_arrested(self, run: BladesRun, _owner: str, _prompt: Arrested) -> None:
        """Lets someone other than a scoundrel take the fall."""
        run.do("incarceration")


BladesRun = Run[Play, Players, GM]


def needs_help(run: BladesRun, character: str) -> bool:
    return run.has("harm") and NEEDS_HELP in penalties(run.play, character, range(NEEDS_HELP))


def _random_dots(run: BladesRun) -> dict[str, int]:
    numbers = run.play.numbers
    dots = list(run.play.content.actions) * min(numbers.starting_cap, numbers.action_dots)
    return dict(Counter(run.random.sample(dots, min(len(dots), numbers.starting_dots))))


def _spare(play: Play, character: str) -> int:
    if "stress" not in play.rules.modules:
        return 0
    return stress_boxes(play, character) - STRESS_SHEET(play, character).stress


def best_actions(play: Play, character: str) -> list[str]:
    return sorted(play.content.actions, key=lambda id: -action_rating(play, character, id))
