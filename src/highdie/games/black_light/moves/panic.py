"""An Agent rolls for Panic, which can spread to those who are near."""

from functools import partial
from typing import Annotated

from highdie.engine.harm import land_harm
from highdie.engine.modifiers import line
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.runtime.drafts import JOINABLE
from highdie.engine.schema import Name, Number, Record, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, counted, msg
from highdie.games.black_light.moves.leaving import WhoIsNear
from highdie.games.black_light.moves.skills import LoseSkill, can_be_diminished
from highdie.games.black_light.moves.stress import clear_stress, suffer_trauma, take_stress
from highdie.games.black_light.play import Play
from highdie.games.black_light.sheets import AGENT, Agents, Duty, Hurt


class PanicDue(Prompt, Duty, frozen=True, kw_only=True, tag="panic"):
    trigger: Shown[Name] = ""
    chain: Shown[str] = ""
    """The chain of Freakouts that this roll belongs to."""

    def question(self) -> Message:
        if self.trigger:
            return msg("Roll for Panic: {why}", why=Term("panic_triggers", self.trigger))
        return msg("Roll for Panic")


class Panicked(Record, frozen=True, kw_only=True):
    total: int
    outcome: str
    trauma: bool


@move(by=GM)
def call_for_panic(play: Play, characters: Agents, trigger: Name = "") -> None:
    """Asks for Panic rolls. The trigger is one of the pack's, or written in."""
    for character in dict.fromkeys(characters):
        play.set_out(character)
        play.prompt(character, PanicDue(trigger=trigger))
    play.tell(
        msg("The {gm} calls for a Panic roll from {names}", names=play.names(characters)),
        Term("panic_triggers", trigger),
    )


@move(by=OWNER, drafted=True)
def panic(
    play: Play, character: CharacterId, near: Annotated[tuple[CharacterId, ...], JOINABLE] = (), adjust: Number = 0
) -> Panicked:
    """Rolls a die, adds Stress and applies the Panic table. If a player names nobody `near`, the Handler is asked."""
    due = play.answer(character, PanicDue)
    if due is None:
        play.set_out(character)
    near = tuple(ally for ally in near if ally != character)
    for ally in near:
        play.need_agreement(ally)
    _, reading = play.roll_pool([line(msg("Panic roll"), 1)], adjust)
    total = play.tally("total", [line(msg("Die"), reading.highest), line(msg("Stress"), play.agent(character).stress)])
    outcome = _outcome(play, total)
    play.tell(msg("{name} rolls {total} for Panic", name=play.who(character), total=total), Term("panics", outcome))
    trauma = _suffer(play, character, outcome)

    row = play.content.panics[outcome]
    chain = ((due and due.chain) or play.fresh_id("chain")) if row.allies_panic else ""
    if chain:
        _join_chain(play, character, chain)
    reach = WhoIsNear(stress=row.allies_stress, chain=chain)
    if near or play.seat.is_gm:
        _spread(play, character, near, reach)
    elif (reach.stress or reach.chain) and play.teammates(character):
        play.prompt(character, reach)
    return Panicked(total=total, outcome=outcome, trauma=trauma)


@move(by=GM)
def say_who_is_near(play: Play, character: CharacterId, near: tuple[CharacterId, ...] = ()) -> None:
    """Lets an Agent's Panic or death reach the allies who were near."""
    _spread(play, character, near, play.must_answer(character, WhoIsNear))
    name = play.who(character)
    if near:
        play.tell(
            counted(
                "{names} was near {name}", "{names} were near {name}", len(set(near)), name=name, names=play.names(near)
            )
        )
    else:
        play.tell(msg("Nobody was near {name}", name=name))


def _outcome(play: Play, total: int) -> str:
    """Gives the highest row that the total reaches, or else the lowest."""
    rows = play.content.panics
    rising = sorted(rows, key=lambda id: rows[id].least)
    return next((id for id in reversed(rising) if rows[id].least <= total), rising[0])


def _suffer(play: Play, character: str, outcome: str) -> bool:
    row = play.content.panics[outcome]
    if row.clears_stress:
        clear_stress(play, character)
    if row.trauma:
        suffer_trauma(play, character)
    if row.shaken:
        land_harm(play, character, 1, play.rules.english.term("panics", outcome), partial(Hurt, shaken=True))
    if row.loses_skill and can_be_diminished(play, character):
        play.prompt(character, LoseSkill())
    return take_stress(play, character, row.stress) or row.trauma


def _spread(play: Play, character: str, near: tuple[str, ...], reach: WhoIsNear) -> None:
    for ally in dict.fromkeys(near):
        if ally != character and play.agent(ally).in_the_field:
            take_stress(play, ally, reach.stress)
            if reach.death or (reach.chain and _join_chain(play, ally, reach.chain)):
                trigger = "companion-killed" if reach.death else "companion-panics"
                play.prompt(ally, PanicDue(trigger=trigger, chain=reach.chain))
                play.remark(msg("{name} must roll for Panic", name=play.who(ally)))


def _join_chain(play: Play, character: str, chain: str) -> bool:
    """Adds an Agent to a chain of Panic, and says whether they are new to it. Each rolls once in a chain."""
    chains = play.agent(character).panic_chains
    if chain not in chains:
        AGENT.at(play, character).set(panic_chains=(*chains, chain))
    return chain not in chains
