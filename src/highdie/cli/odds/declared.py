"""Makes a subcommand of `highdie odds` for each question that an installed game or variant declares."""

from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import click

from highdie import catalog
from highdie.cli.arguments import check_format, csv_option, json_option, pack_option, variant_option
from highdie.cli.odds import answers
from highdie.cli.odds.best_play import print_best_play
from highdie.engine.errors import Malformed
from highdie.engine.game import Extension, Plugin
from highdie.engine.questions import Question, QuestionKind
from highdie.engine.schema import JsonObject
from highdie.engine.words import Wording, msg
from highdie.lab.bench import USUAL, Bench
from highdie.lab.forecasts import BestPlay, Bounds, Outlook
from highdie.lab.settings import Setting, settings_of

_BOUNDS = {
    "horizon": (1, 1_000, "Count rolls up to here."),
    "states": (0, 1_000_000, "With more states than this, simulate."),
    "runs": (1, 1_000_000, "Runs, if it is simulated."),
    "seed": (0, 2**63, "The seed, if it is simulated."),
}


class DeclaredQuestion(NamedTuple):
    plugin: Plugin
    question: Question


def offers(taken: Collection[str]) -> dict[str, DeclaredQuestion]:
    """A name that is taken gets its plug-in's id in front."""
    found: dict[str, DeclaredQuestion] = {}
    for plugin in sorted(catalog.plugins().values(), key=lambda each: (each.id != catalog.DEFAULT_GAME, each.id)):
        installed = catalog.modules_of(plugin.game if isinstance(plugin, Extension) else plugin.id)
        for question in (each for each in plugin.questions if all(id in installed for id in each.needs)):
            name = question.name
            found[f"{plugin.id}-{name}" if name in found or name in taken else name] = DeclaredQuestion(
                plugin, question
            )
    return found


def command_for(name: str, offer: DeclaredQuestion) -> click.Command:
    plugin, question = offer
    blank = Bench.of_plugin(plugin)
    settings, wording = settings_of(question, blank.play), blank.wording

    def run(
        variants: tuple[str, ...],
        packs: tuple[str, ...],
        given: Path | None,
        changes: tuple[str, ...],
        as_json: bool,
        as_csv: bool,
        by_roll: bool = False,
        **values: Any,
    ) -> None:
        check_format(as_json, as_csv)
        chosen = {each.name: values.pop(f"setting_{each.name}") for each in settings}
        _check_all_count(settings, chosen)
        table = answers.bench_for(plugin, variants, given, changes, packs)
        bench, plan = table.pose(question, chosen)
        answer = bench.answer(plan, Bounds(**values))
        if not (as_json or as_csv):
            answers.print_notes(bench.notes(plan), bench.wording)
        if isinstance(answer, BestPlay):
            print_best_play(answer, bench.wording, as_json=as_json, as_csv=as_csv)
        elif isinstance(answer, Outlook):
            answers.print_outlook(answer, bench.wording, by_roll=by_roll, as_json=as_json, as_csv=as_csv)
        else:
            answers.print_comparison(answer, bench.wording, as_json=as_json, as_csv=as_csv)

    options = [_option(each, wording) for each in settings] + _bounds(question.kind)
    title = f"{plugin.name}: {wording.say(question.title)}"
    command = click.Command(name, callback=run, params=[*options], help=f"{title}\n\n{wording.say(question.about)}")
    for add in (variant_option, pack_option, answers.given_option, answers.set_option, json_option, csv_option):
        add(command)
    return command


def _check_all_count(settings: Sequence[Setting], chosen: JsonObject) -> None:
    for each in settings:
        if chosen[each.name] == each.default or each.counts(chosen):
            continue
        if chosen.get(each.unless):
            raise Malformed(msg("{this} does not count with {that}.", this=_flag(each.name), that=_flag(each.unless)))
        raise Malformed(msg("{this} counts only with {that}.", this=_flag(each.name), that=_flag(each.needs)))


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def _option(setting: Setting, wording: Wording) -> click.Option:
    flag = _flag(setting.name)
    names = [f"{flag}/--no-{flag[2:]}" if setting.kind == "flag" else flag, f"setting_{setting.name}"]
    kind = click.IntRange(setting.low, setting.high) if setting.kind == "number" else None
    metavar = "|".join(setting.members) or {"number": "N", "flag": None}.get(setting.kind, "ID")
    help = wording.say(setting.label) + "."
    return click.Option(names, type=kind, default=setting.default, metavar=metavar, show_default=True, help=help)


def _bounds(kind: QuestionKind) -> list[click.Option]:
    if kind is QuestionKind.BEST_PLAY:
        most, help = click.IntRange(0, 1_000_000), "With more states than this, give up."
        names = ["--states", "choice_states"]
        return [click.Option(names, type=most, default=USUAL.choice_states, metavar="N", show_default=True, help=help)]
    if kind is not QuestionKind.FORECAST:
        return []
    return [
        click.Option(["--by-roll"], is_flag=True, help="Give the chance of each number of rolls, in full."),
        *(
            click.Option(
                [f"--{name}"],
                type=click.IntRange(low, high),
                default=getattr(USUAL, name),
                metavar="N",
                show_default=True,
                help=help,
            )
            for name, (low, high, help) in _BOUNDS.items()
        ),
    ]
