"""Gives the Lab's templates the bench that the address names, and each section's answer."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

from highdie import catalog
from highdie.engine.errors import Malformed, unknown
from highdie.engine.questions import Question, QuestionKind
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import Seat
from highdie.engine.words import msg
from highdie.lab.bench import Bench
from highdie.lab.comparing import MEASURES, Comparison
from highdie.lab.settings import Setting, settings_of
from highdie.lab.setups import example_line, read_setups, read_value
from highdie.web.hosting.addresses import here
from highdie.web.lab.answers import Answer, answered, asked
from highdie.web.lab.campaigns import Campaigns

ANY_MOVE = "move"


class Visit(NamedTuple):
    """Holds the table that the page starts from."""

    id: str
    name: str
    seat: Seat
    ledger: Ledger


class Control(NamedTuple):
    name: str
    label: str
    setting: Setting
    value: object
    choices: dict[str, str]


class Section(NamedTuple):
    name: str
    title: str
    about: str
    controls: list[Control]
    answer: Answer


class LabPage:
    def __init__(self, query: Mapping[str, str], visit: Visit | None) -> None:
        self.query, self.visit = query, visit
        self.rulesets = rulesets()
        self.ruleset = query.get("rules", catalog.DEFAULT_GAME)
        if visit:
            self._bench = Bench.at(visit.ledger, visit.seat.id)
        elif self.ruleset in self.rulesets:
            self._bench = Bench.of_plugin(catalog.plugins()[self.ruleset])
        else:
            raise unknown(msg("game or variant"), self.ruleset, self.rulesets)
        self._say = self._bench.wording.say

    def url(self, **changes: str) -> str:
        query = urlencode({**self.query, **changes})
        return here(f"/lab?{query}" if query else "/lab")

    def others(self, section: str) -> dict[str, str]:
        """Gives the settings that a section's form carries along unseen."""
        return {name: value for name, value in self.query.items() if not name.startswith(f"{section}.")}

    def titles(self, kind: QuestionKind) -> dict[str, str]:
        return {name: self._say(each.title) for name, each in self._bench.questions.items() if each.kind == kind}

    def chosen(self, key: str, names: Mapping[str, str]) -> str:
        name = self.query.get(key) or next(iter(names))
        if name not in names:
            raise unknown(key, name, names)
        return name

    def section(self, name: str) -> Section:
        question = self._bench.questions[name]
        controls = [self._control(question, each) for each in settings_of(question, self._bench.play)]
        values = {each.setting.name: each.value for each in controls}
        shown = [each for each in controls if each.setting.counts(values) and self._offered(each)]
        answer = asked(self._bench, question, {each.setting.name: each.value for each in shown})
        return Section(name, self._say(question.title), self._say(question.about), shown, answer)

    @cached_property
    def typed(self) -> dict[str, str]:
        """Gives the two set-ups and the paths. The first starts as an example."""
        typed = {key: self.query.get(f"{ANY_MOVE}.{key}", "").strip() for key in ("a", "b", "of")}
        return typed | {"a": typed["a"] or example_line(self._bench.play)}

    def any_move(self) -> Answer:
        first, second, paths = self.typed.values()
        lines, of = [first, second] if second else [first], paths.replace(",", " ").split()
        return answered(self._bench, lambda: self._compare(lines, of))

    def campaigns(self) -> Campaigns:
        return Campaigns(self._bench, self.query, at_table=bool(self.visit))

    def moves(self) -> dict[str, tuple[str, ...]]:
        """Gives each move with its parameters."""
        rules = self._bench.ledger.rules
        return {name: rules.params_of(move).__struct_fields__ for name, move in sorted(rules.moves.items())}

    def sheets(self, part: str) -> dict[str, str]:
        play = self._bench.play
        return {id: self._say(play.name(part, id)) for id in getattr(play.state, part)}

    def _compare(self, lines: list[str], paths: list[str]) -> Comparison:
        if len(paths) > MEASURES:
            raise Malformed(msg("Name at most {limit} paths.", limit=MEASURES))
        return self._bench.compare(read_setups(self._bench.ledger.rules, lines), paths)

    def _control(self, question: Question, setting: Setting) -> Control:
        name, listed = f"{question.name}.{setting.name}", setting.kind in ("choice", "sheet")
        choices = {id: self._say(word) for id, word in setting.choices(self._bench.play).items()} if listed else {}
        if listed and setting.default is None:
            choices = {"": self._say(setting.blank), **choices}
        if (typed := self.query.get(name)) is None:
            value = self._usual(setting)
        else:
            value = (typed if listed else read_value(typed)) if typed else setting.default
        return Control(name, self._say(setting.label), setting, value, choices)

    def _usual(self, setting: Setting) -> object:
        """Gives a setting's first value. At a table, that is the seat's own character or the scene's clocks."""
        if self.visit and setting.usual:
            return setting.usual(self._bench.play)
        if self.visit and setting.among == "characters":
            sheets = self._bench.play.state.characters.items()
            return next((id for id, sheet in sheets if sheet.seat == self.visit.seat.id), setting.default)
        return setting.default

    def _offered(self, control: Control) -> bool:
        return control.setting.kind != "sheet" or bool(self.visit and (any(control.choices) or control.value))


def rulesets() -> dict[str, str]:
    """Gives each game, followed by its variants."""
    games = catalog.games().values()
    return {each.id: each.name for game in games for each in (game, *catalog.variants_of(game.id).values())}
