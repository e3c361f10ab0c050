"""Generated play that stays inside a stealth score, which play over every move of the game seldom does for long."""

from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.games.code_black.variant import CODE_BLACK
from tests.generated.session import Session
from tests.generated.steps import Steps

ROLLS = ["action"] * 8 + ["group_action", "cohort_roll", "engagement"]
SHARED = [*ROLLS, "protect", "protect", "accept", "resist", "withdraw", "armor"]
ENDINGS = ("engagement", "stop_tracking", "switch_code_black")


def test_a_random_stealth_score_reaches_every_move_and_keeps_every_promise():
    session = Session("blades", (CODE_BLACK.id,), seed=1)
    session.attempt({"move": "set", "path": "crew.cohorts.spies", "value": {"types": ["skulks"]}}, GM_SEAT)
    moves = session.ledger.rules.moves
    own = sorted(name for name, move in moves.items() if ".code_black." in move.rule.__module__)
    unreached = {*own, *SHARED, "prompt assign_conditions", "prompt worsen_alert", "prompt hostiles_attack"}
    for turn in range(5000):
        if turn > 200 and not unreached:
            break
        if session.ledger.state.score.alert is None:
            session.attempt({"move": "engagement", "plan": "stealth"}, GM_SEAT)
        names = [name for name in own + SHARED if name not in ENDINGS or session.random.random() < 0.2]
        names += sorted(unreached & set(names)) * 3
        step = Steps(session.random, session.table, GM_SEAT).step(session.random.choice(names))
        session.attempt(step | {"anyway": session.random.random() < 0.6}, GM_SEAT)

        score = SeatView(session.ledger.play(GM_SEAT)).read("score")
        unreached -= {*session.made, *(f"prompt {each['prompt']}" for each in score["prompts"].values())}
        assert not set(score["noticed"]) & set(score["nearly_noticed"])
        assert set(score["targets"]) <= {*score["noticed"], *score["exposed"]}
        assert set(score["places"].values()) <= set(score["areas"])
        if score["alert"] is None:
            assert not (score["noticed"] or score["exposed"] or score["nearly_noticed"] or score["areas"])
    assert not unreached
