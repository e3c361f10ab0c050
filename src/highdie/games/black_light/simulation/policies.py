"""The simulated Handler and Agents."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from highdie.engine.campaigns import Percent, Policy, Run
from highdie.engine.harm import NEEDS_HELP, FatalHarm, penalties
from highdie.engine.levels import Band
from highdie.engine.schema import Count
from highdie.engine.trauma import NameTrauma
from highdie.engine.words import Word, msg
from highdie.games.black_light.moves.creation import TABLES
from highdie.games.black_light.moves.harm import HEALERS_SKILL
from highdie.games.black_light.moves.home import Shortfall, achieved
from highdie.games.black_light.moves.hunt import Finding
from highdie.games.black_light.moves.last_roll import push_bar
from highdie.games.black_light.moves.leaving import WhoIsNear
from highdie.games.black_light.moves.panic import PanicDue
from highdie.games.black_light.moves.skills import LoseSkill
from highdie.games.black_light.moves.stress import MakeAnExit, StressRollDue
from highdie.games.black_light.moves.tables import rows
from highdie.games.black_light.moves.void import LostToTheVoid
from highdie.games.black_light.offers import Toggle, action_offers, pooled_tokens, push_offers
from highdie.games.black_light.play import Play
from highdie.games.black_light.talents import bonuses_for, roll_facts

BlackLightRun = Run[Play, "Agents", "Handler"]


class Handler(Policy, frozen=True, kw_only=True):
    goals: Annotated[int, Meta(ge=1, le=20)] = 3
    most_hunts: Annotated[int, Meta(ge=1, le=200)] = 30
    ominous_threat_percent: Percent = 50
    stress_roll_percent: Percent = 50
    ritual_percent: Percent = 10
    bad_harm: Annotated[int, Meta(ge=0, le=4)] = 2
    partial_harm_percent: Percent = 25
    near_percent: Percent = 50
    fatal_harm_kills: bool = True
    void_takes: bool = True
    labels: ClassVar[Mapping[str, Word]] = {
        "goals": msg("Goals in an incursion"),
        "most_hunts": msg("Most hunts in an incursion"),
        "ominous_threat_percent": msg("Ominous findings that bring a threat, in percent"),
        "stress_roll_percent": msg("Threats that call for a Stress roll, in percent"),
        "ritual_percent": msg("Threats that take a ritual, in percent"),
        "bad_harm": msg("Harm from a bad outcome"),
        "partial_harm_percent": msg("Partial successes that bring harm, in percent"),
        "near_percent": msg("Teammates near a Panic, in percent"),
        "fatal_harm_kills": msg("Fatal harm kills"),
        "void_takes": msg("The Void takes an Agent"),
    }

    def follow_hunt(self, run: BlackLightRun, character: str, finding: Finding) -> None:
        """A terrible finding, and some ominous ones, bring a threat that the hunter must act against."""
        ominous = finding is Finding.OMINOUS and run.chance(self.ominous_threat_percent)
        if not ominous and finding is not Finding.TERRIBLE:
            return
        if run.chance(self.stress_roll_percent):
            run.do("call_for_stress", characters=[character])
            run.settle()
        if run.play.agent(character).in_the_field:
            band = run.players.act(run, character, ritual=run.chance(self.ritual_percent))
            harm = self.bad_harm if band is Band.BAD else band is Band.PARTIAL and run.chance(self.partial_harm_percent)
            if harm:
                run.do("take_harm", character=character, level=int(harm))
            run.settle()

    def near(self, run: BlackLightRun, character: str) -> list[str]:
        return [id for id in run.play.teammates(character) if run.chance(self.near_percent)]

    def on_fatal_harm(self, run: BlackLightRun, character: str, _prompt: FatalHarm) -> None:
        run.do("rule_on_harm", character=character, dies=self.fatal_harm_kills)

    def on_near(self, run: BlackLightRun, character: str, _prompt: WhoIsNear) -> None:
        run.do("say_who_is_near", character=character, near=self.near(run, character))

    def on_void(self, run: BlackLightRun, character: str, _prompt: LostToTheVoid) -> None:
        run.do("rule_on_void", character=character, lost=self.void_takes)

    def on_shortfall(self, run: BlackLightRun, character: str, _prompt: Shortfall) -> None:
        run.do("rule_on_shortfall", character=character)


class Agents(Policy, frozen=True, kw_only=True):
    """Players of ready-made Agents, who add nothing to a roll but a Skill."""

    agents: Annotated[int, Meta(ge=1, le=12)] = 4
    skill_percent: Percent = 75
    push_below_stress: Count = 4
    most_pushes: Annotated[int, Meta(ge=0, le=20)] = 2
    gold_percent: Percent = 50
    labels: ClassVar[Mapping[str, Word]] = {
        "agents": msg("Agents in the team"),
        "skill_percent": msg("Rolls that use a Skill, in percent"),
        "push_below_stress": msg("Push with Stress below"),
        "most_pushes": msg("Most pushes of one roll"),
        "gold_percent": msg("Tokens spent on Gold at once, in percent"),
    }

    def recruit(self, run: BlackLightRun, number: int) -> None:
        """Takes the packs' ready-made Agents in turn. `number` counts those who have joined before."""
        ready = list(run.play.content.ready_made)
        run.tries("add_character", ready_made=ready[number % len(ready)] if ready else None)

    def roll(self, run: BlackLightRun, move: str, /, **params: object) -> Any:
        """Makes a hunt, an action or a push, and gives its result."""
        return run.do(move, **params)

    def skill(self, run: BlackLightRun, character: str) -> str | None:
        points = [id for id, each in run.play.agent(character).skills.items() for _ in range(each)]
        return run.random.choice(points) if run.chance(self.skill_percent) and points else None

    def hunt(self, run: BlackLightRun, character: str) -> Finding:
        hunted = self.roll(run, "hunt", character=character, skill=self.skill(run, character))
        if hunted.tokens > 0 and run.chance(self.gold_percent):
            run.do("find_gold", character=character)
        finding: Finding = hunted.outcome
        return finding

    def act(self, run: BlackLightRun, character: str, *, ritual: bool) -> Band:
        """Rolls an action and pushes a bad outcome while Stress allows. Gives the band that stands."""
        hurt, skill = NEEDS_HELP in penalties(run.play, character), self.skill(run, character)
        band: Band = self.roll(run, "action", character=character, skill=skill, ritual=ritual, push_to_act=hurt).band
        for _ in range(self.most_pushes):
            agent = run.play.agent(character)
            willing = band is Band.BAD and agent.in_the_field and agent.stress < self.push_below_stress
            if willing and not push_bar(run.play, character):
                band = self.roll(run, "push", character=character).band
        return band

    def pool_tokens(self, run: BlackLightRun, team: list[str]) -> None:
        """Buys a goal as soon as the team has the tokens."""
        shares = pooled_tokens(run.play, team)
        if sum(shares.values()) == run.play.numbers.goal_tokens:
            run.do("accomplish_goal", tokens=shares)

    def go_home(self, run: BlackLightRun, character: str) -> None:
        """Cashes in every token, puts by all that Burdens leave, heals, and retires once the Drive is achieved."""
        if tokens := run.play.agent(character).tokens:
            run.do("find_gold", character=character, tokens=tokens)
        agent = run.play.agent(character)
        run.do("return_home", character=character, to_cache=max(0, agent.gold - agent.burdens))
        play = run.play
        if play.agent(character).may_heal:
            team = play.teammates(character)
            healer = max(team, key=lambda id: play.agent(id).skills.get(HEALERS_SKILL, 0), default=None)
            run.do("heal", character=character, healer=healer)
        if achieved(run.play, character):
            run.do("retire", character=character)

    def on_stress_roll(self, run: BlackLightRun, character: str, _prompt: StressRollDue) -> None:
        run.do("stress_roll", character=character)

    def on_panic(self, run: BlackLightRun, character: str, _prompt: PanicDue) -> None:
        run.do("panic", character=character, near=run.gm.near(run, character))

    def on_trauma(self, run: BlackLightRun, character: str, _prompt: NameTrauma) -> None:
        held = run.play.agent(character).trauma
        condition = next((id for id in run.play.content.traumas if id not in held), str(len(held) + 1))
        run.do("take_trauma", character=character, condition=condition)

    def on_lose_skill(self, run: BlackLightRun, character: str, _prompt: LoseSkill) -> None:
        """Gives up the weakest Skill that has anything to lose."""
        agent = run.play.agent(character)
        held = [*agent.expertise, *(id for id, points in agent.skills.items() if points)]
        if held:
            run.do("lose_skill", character=character, skill=min(held, key=lambda id: agent.skills.get(id, 0)))

    def on_exit(self, run: BlackLightRun, character: str, _prompt: MakeAnExit) -> None:
        run.do("make_exit", character=character)


class ThoroughAgents(Agents, frozen=True, kw_only=True):
    """Players who make their Agents by the rules of creation, and use what a roll's dialog offers."""

    bonus_percent: Percent = 50
    bargain_percent: Percent = 15
    assist_percent: Percent = 25
    gear_percent: Percent = 25
    labels: ClassVar[Mapping[str, Word]] = {
        **Agents.labels,
        "bonus_percent": msg("Offered bonuses that are taken, in percent"),
        "bargain_percent": msg("Rolls with a bargain, in percent"),
        "assist_percent": msg("Assisted rolls, in percent"),
        "gear_percent": msg("Rolls that use gear, in percent"),
    }

    def recruit(self, run: BlackLightRun, number: int) -> None:
        """Makes an Agent by the rules of creation, if the packs have the tables that it draws from."""
        if all(rows(run.play, table) for table in TABLES.values()):
            run.afresh(f"agent {number}")
            run.do("random_agent")
            run.afresh(run.round)
        else:
            super().recruit(run, number)

    def roll(self, run: BlackLightRun, move: str, /, **params: Any) -> Any:
        character, extras = params["character"], dict[str, object]()
        if move == "push":
            use = self.taken(run, character, run.look(push_offers, character).toggles)
        elif move == "hunt":
            extras["gear"] = run.chance(self.gear_percent)
            offered = bonuses_for(run.play, character, roll_facts(move, params["skill"])).offers()
            use = [source.id for source in offered if run.chance(self.bonus_percent)]
        else:
            extras["gear"] = run.chance(self.gear_percent)
            offers = run.look(action_offers, character, params["skill"], ritual=params["ritual"])
            use = self.taken(run, character, offers.toggles)
            if offers.teammates and run.chance(self.assist_percent):
                extras["assist"] = run.random.choice(offers.teammates)
            if run.chance(self.bargain_percent):
                extras |= {"bargain_price": run.some_price(), "bargain": "-"}
        if run.tries_with(extras | {"use": use}, move, **params):
            return run.play.frame.result
        return run.do(move, **params)

    def taken(self, run: BlackLightRun, character: str, toggles: Iterable[Toggle]) -> list[str]:
        """Gives the bonuses that the fiction allows this time. One that costs Stress is weighed as a push is."""
        calm = run.play.agent(character).stress < self.push_below_stress
        return [
            each.id
            for each in toggles
            if not each.barred and (calm or not each.stress) and run.chance(self.bonus_percent)
        ]
