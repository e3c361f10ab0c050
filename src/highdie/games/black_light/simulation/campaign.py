"""The order of play in a run of simulated incursions, and what is measured."""

from collections.abc import Callable

from highdie.engine.campaigns import Campaign, Gauge, Milestone, average
from highdie.engine.words import Word, msg
from highdie.games.black_light.sheets import Agent, BlackLightTable
from highdie.games.black_light.simulation.policies import Agents, BlackLightRun, Handler, ThoroughAgents


def recruit(run: BlackLightRun) -> None:
    """The team keeps the size that it started with."""
    sheets = len(run.play.state.characters)
    size = sum(agent.in_the_field for agent in run.start.state.characters.values()) or run.players.agents
    for number in range(sheets, sheets + size - len(_team(run))):
        run.players.recruit(run, number)


def play_round(run: BlackLightRun) -> None:
    """The Agents hunt in turn, and face what they find, until their tokens have bought the incursion's goals."""
    recruit(run)
    for turn in range(run.gm.most_hunts):
        team = _team(run)
        if not team or _won(run):
            break
        character = team[(run.round + turn) % len(team)]
        run.gm.follow_hunt(run, character, run.players.hunt(run, character))
        run.players.pool_tokens(run, _team(run))
    run.measure("stress")
    for character in _team(run):
        run.players.go_home(run, character)


def milestones(run: BlackLightRun) -> dict[str, Milestone]:
    """What a sheet already showed at the start does not count as a first."""

    def first(label: Word, count: Callable[[Agent], int]) -> Milestone:
        def total(state: BlackLightTable) -> int:
            return sum(map(count, state.characters.values()))

        before = total(run.start.state)
        return Milestone(label, lambda run: total(run.play.state) > before, lasting=True)

    return {
        "panic": Milestone(msg("First Panic roll"), lambda run: "panic" in run.made),
        "trauma": first(msg("First Trauma"), lambda agent: len(agent.trauma)),
        "retirement": first(msg("First retirement"), lambda agent: agent.retired),
        "lost": first(msg("First Agent lost to the Void"), lambda agent: agent.lost),
        "death": first(msg("First death"), lambda agent: agent.dead),
    }


def _team(run: BlackLightRun) -> list[str]:
    return [id for id, agent in run.play.state.characters.items() if agent.in_the_field]


def _won(run: BlackLightRun) -> bool:
    return run.made["accomplish_goal"] >= run.gm.goals


def _each(label: Word, field: str) -> Gauge:
    return Gauge(label, lambda run: average(getattr(run.play.agent(id), field) for id in _team(run)))


CAMPAIGN = Campaign(
    round=msg("Incursion"),
    rounds=msg("Incursions"),
    length=10,
    players=ThoroughAgents,
    gm=Handler,
    begin=recruit,
    play_round=play_round,
    milestones=milestones,
    gauges={
        "stress": _each(msg("Stress each, as the incursion ends"), "stress"),
        "void": _each(msg("Void each"), "void"),
        "cache": _each(msg("Cache each"), "cache"),
        "panics": Gauge(msg("Panic rolls in an incursion"), lambda run: run.made["panic"]),
        "won": Gauge(msg("Incursions won"), _won, share=True),
    },
    other_policies=(Agents,),
    routine=frozenset(("hunt", "action", "push", "find_gold", "stress_roll", "call_for_stress", "accomplish_goal")),
)
