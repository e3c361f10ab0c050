"""A Blades campaign of made-up moves, in the order of play, and saved as a server would save it."""

import re
from itertools import islice

from highdie import HighdieError
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from tests.generated.session import GIVEN, PLAYERS, Session
from tests.generated.steps import SECRET, Steps

ACTIVITIES = ("acquire_asset", "work_on_project", "recover", "reduce_heat", "train", "indulge_vice")
ANSWERS = {
    "trauma": ("take_trauma",),
    "overindulgence": ("overindulge",),
    "consequence": ("accept", "resist"),
    "advance": ("advance",),
    "xp_review": ("review_xp",),
    "crew_xp_review": ("review_crew_xp",),
    "crew_advance": ("crew_advance",),
    "prison_claim": ("take_prison_claim",),
}
"""The moves that answer each kind of prompt. The GM lets the others go."""
CHAPTERS = ("downtime|vice|crafting|rituals|heat|prison", "crew|claims|cohorts", "factions|nights|notebook")
TRIES = 12


def opening(random, content):
    """Seasoned scoundrels, so that every campaign has other abilities and enemies."""
    factions = {
        f"f{n}": {"name": f"F{n}", "tier": n, "status": random.randint(-3, 3), "secret_notes": SECRET} for n in range(4)
    }
    characters = {
        id: sheet
        | {"actions": dict.fromkeys(random.sample(sorted(content.actions), 5), 2), "coin": 2}
        | {"abilities": random.sample(sorted(content.abilities), 4)}
        for id, sheet in GIVEN["characters"].items()
    }
    goals = {id: {"faction": "f2", "size": 24, "secret": id != "goal"} for id in ("goal", f"{SECRET}-goal")}
    return GIVEN | {"characters": characters, "factions": factions, "clocks": GIVEN["clocks"] | goals}


class Campaign(Session):
    """Nothing is allowed `anyway`: a move counts only if the rules let it through."""

    def __init__(self, seed, given, tables):
        super().__init__("blades", (), seed, given)
        self.tables = tables
        self.id = tables.create("Campaign", "blades", self.ledger.state).id
        self._commit, self.ledger.commit = self.ledger.commit, self.save

    def save(self, turn):
        self.tables.append(self.id, turn)
        self._commit(turn)

    def found_crew(self):
        self.make({"move": "random_crew"}, GM_SEAT)
        for kind in ("vice-den", *self.random.sample(sorted(self.ledger.rules.content.claims), 4)):
            self.play("seize_claim", kind=kind, id=kind)

    def round(self):
        pick = self.random.choice
        self.play("start_night", present=self.random.sample(self.scoundrels(), len(self.scoundrels()) - pick([0, 1])))
        self.play("plan_score")
        self.play("engagement")
        for _ in range(2):
            self.play("action", character=pick(self.scoundrels()))
        self.play(pick(["take_harm", "mark_stress"]), character=pick(self.scoundrels()))
        self.play("begin_downtime")
        self.play("payoff", coin=pick([2, 4, 6, 8, 12]), heat=pick([0, 2, 4, 6]), extra_rep=pick([0, 6]))
        self.play("develop")
        self.play("divide_loot")
        self.play("entanglement")
        self.face_trouble()
        self.play("claim_income", claim="vice-den")
        for character in self.scoundrels():
            self.play(pick(["release", "come_back"]), character=character)
            for activity in self.random.sample(ACTIVITIES, 2):
                self.play(activity, character=character)
            self.play("improve_result", character=character)
        for chapter in CHAPTERS:
            self.play_rarest(chapter)
        self.play(pick(["undo", "amend"]))
        self.play("end_downtime")
        self.play("end_night")
        self.answer_prompts()

    def play_rarest(self, chapter):
        """Three of a chapter's moves that can be made, and the least used first."""
        moves = self.moves_of(chapter)
        self.random.shuffle(moves)
        list(islice(filter(self.play, sorted(moves, key=self.made.__getitem__)), 3))

    def face_trouble(self):
        for prompt in self.prompts("pick_entanglement"):
            self.play("bring_entanglement", entanglement=self.random.choice(prompt.options or ["rivals"]))
        for prompt in self.prompts("entanglement"):
            ways = list(self.ledger.rules.content.entanglements[prompt.entanglement].ways)
            for way in self.random.sample(ways, len(ways)):
                if self.play("resolve_entanglement", entanglement=prompt.entanglement, choice=way):
                    break
        if self.prompts("arrested") or self.ledger.state.crew.wanted > 2:
            self.play("incarceration")

    def answer_prompts(self):
        for each in SeatView(self.ledger.play(GM_SEAT)).prompts():
            moves = ANSWERS.get(each.prompt.__struct_config__.tag)
            owner = {"character": each.owner[1]} if each.owner[0] == "characters" else {}
            if not (moves and self.play(self.random.choice(moves), **owner)):
                self.play("dismiss", prompt=each.id)

    def play(self, name, **fixed):
        """Makes the move with the first random parameters that the rules take. Gives whether there were any."""
        for _ in range(TRIES):
            seat = self.random.choice([GM_SEAT, *PLAYERS])
            step = Steps(self.random, self.table, seat).step(name) | fixed
            step |= self.likely(name, step.get("character"))
            before, seq = self.ledger.state, self.ledger.seq
            try:
                self.ledger.propose(step, seat, 0)
            except HighdieError as error:
                self.shown_to(seat, str(error))
                assert self.ledger.state is before
                continue
            self.attempt(step, seat)
            # The session has already undone, and compared, any move after which the log grew by more than one.
            if self.ledger.seq == seq + 1:
                assert self.ledger.propose({"move": "undo", "entry": seq + 1}, self.undoer(seat), 0).state == before, (
                    step
                )
            return True
        return False

    def likely(self, name, character):
        """What a schema cannot say: the names that are on a scoundrel's own sheet, and shares that add up."""
        state, content = self.ledger.state, self.ledger.rules.content
        if name == "divide_loot":
            share = self.random.randint(0, state.crew.loot)
            kept = self.random.choice([0, share])
            stash = {self.random.choice(sorted(state.characters)): state.crew.loot - share}
            return {"crew": kept, "coin": {self.random.choice(sorted(stash)): share - kept}, "stash": stash}
        if name == "review_crew_xp":
            return {"marks": {trigger: self.random.randint(0, 2) for trigger in content.crew_xp_triggers}}
        if name == "crew_advance":
            boxes = dict.fromkeys(self.random.sample(sorted(content.upgrades), 2), 1)
            return self.random.choice(
                [{"ability": self.random.choice(sorted(content.crew_abilities))}, {"upgrades": boxes}]
            )
        if not isinstance(character, str) or character not in state.characters:
            return {}
        sheet, fields = state.characters[character], self.ledger.rules.move(name).params.__struct_fields__
        own = {"ritual": sheet.rituals, "creation": sheet.creations, "track": [*content.attributes, "playbook"]}
        own |= {"action": content.actions, "use": [()]} if "pay" in fields else {}
        return {field: self.random.choice(list(ids)) for field, ids in own.items() if ids and field in fields}

    def scoundrels(self):
        """Those in play, with a newcomer for each who has retired or died."""
        while len(found := self.ledger.play(GM_SEAT).scoundrels()) < len(GIVEN["characters"]):
            ready_made = self.random.choice(sorted(self.ledger.rules.content.ready_made))
            self.make({"move": "add_character", "ready_made": ready_made}, self.random.choice(PLAYERS))
        return found

    def prompts(self, tag):
        return [each for each in self.ledger.state.aftermath.prompts.values() if each.__struct_config__.tag == tag]

    def moves_of(self, chapter):
        """Those that remain once the crew is made."""
        modules = {name: move.rule.__module__ for name, move in self.ledger.rules.moves.items()}
        return sorted(
            name for name, module in modules.items() if re.search(chapter, module) and "founding" not in module
        )
