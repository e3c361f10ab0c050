"""The simulated Handler and Agents."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.campaigns import Percent, Policy, Run
from highdie.engine.harm import NEEDS_HELP, FatalHarm, penalties
from highdie.engine.levels import Band
from highdie.engine.schema import Count
from highdie.engine.trauma import NameTrauma
from highdie.games.black_light.moves.harm import HEALERS_SKILL
from highdie.games.black_light.moves.home import Shortfall, achieved
from highdie.games.black_light.moves.hunt import Finding
from highdie.games.black_light.moves.last_roll import push_bar
from highdie.games.black_light.moves.leaving import WhoIsNear
from highdie.games.black_light.moves.panic import PanicDue
from highdie.games.black_light.moves.skills import LoseSkill
from highdie.games.black_light.moves.stress import MakeAnExit, StressRollDue
from highdie.games.black_light.moves.void import LostToTheVoid
from highdie.games.black_light.offers import pooled_tokens
from highdie.games.black_light.play import Play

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
    agents: Annotated[int, Meta(ge=1, le=12)] = 4
    skill_percent: Percent = 75
    push_below_stress: Count = 4
    most_pushes: Annotated[int, Meta(ge=0, le=20)] = 2
    gold_percent: Percent = 50

    def skill(self, run: BlackLightRun, character: str) -> str | None:
        points = [id for id, each in run.play.agent(character).skills.items() for _ in range(each)]
        return run.random.choice(points) if run.chance(self.skill_percent) and points else None

    def hunt(self, run: BlackLightRun, character: str) -> Finding:
        hunted = run.do("hunt", character=character, skill=self.skill(run, character))
        if hunted.tokens > 0 and run.chance(self.gold_percent):
            run.do("find_gold", character=character)
        finding: Finding = hunted.outcome
        return finding

    def act(self, run: BlackLightRun, character: str, *, ritual: bool) -> Band:
        """Rolls an action and pushes a bad outcome while Stress allows. Gives the band that stands."""
        hurt, skill = NEEDS_HELP in penalties(run.play, character), self.skill(run, character)
        band: Band = run.do("action", character=character, skill=skill, ritual=ritual, push_to_act=hurt).band
        for _ in range(self.most_pushes):
            agent = run.play.agent(character)
            willing = band is Band.BAD and agent.in_the_field and agent.stress < self.push_below_stress
            if willing and not push_bar(run.play, character):
                band = run.do("push", character=character).band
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
