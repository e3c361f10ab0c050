"""What the lab's commands share: the bench that their options describe, and how their answers are printed."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import click

from highdie.cli.arguments import variant_option as variant_option
from highdie.cli.odds.packs import with_packs
from highdie.cli.output import Chart, percent, print_charts, print_csv, print_grid, print_json, say
from highdie.engine.game import Plugin
from highdie.engine.schema import Json
from highdie.engine.words import Word, Wording, msg
from highdie.lab.bench import CAST, Bench
from highdie.lab.comparing import Comparison
from highdie.lab.figures import THIN_TAIL, Figure, cells, comparison_figures, ending_figure, turn_figure
from highdie.lab.forecasts import Outlook
from highdie.lab.setups import read_values
from highdie.lab.spreadsheet import CHANCE_HEADINGS, Cell, chance_cells
from highdie.packs.yaml_files import read_yaml

given_option = click.option(
    "--given", type=click.Path(path_type=Path), help="A YAML or JSON file with the table's state, as in a case."
)
set_option = click.option("--set", "changes", metavar="PATH=VALUE", multiple=True, help="Set a value of the state.")


def bench_for(
    plugin: Plugin, variants: Sequence[str], given: Path | None, changes: Sequence[str], packs: Sequence[str] = ()
) -> Bench:
    parts = read_yaml(given) if given else None
    bench = Bench.of_plugin(plugin, variants, with_packs(plugin, CAST if parts is None else parts, packs))
    return bench.changed(read_values(" ".join(changes)))


def print_notes(notes: Sequence[Word], wording: Wording) -> None:
    click.echo("".join(wording.say(each) + "\n" for each in notes), nl=bool(notes))


def print_comparison(comparison: Comparison, wording: Wording, *, as_json: bool, as_csv: bool) -> None:
    figures = comparison_figures(comparison)
    if as_json:
        found: dict[str, Json] = {}
        for path, value, chance, setup in cells(figures):
            found.setdefault(setup, {}).setdefault(path, {})[value] = chance
        print_json(found if len(found) > 1 else next(iter(found.values())))
    elif as_csv:
        print_csv(_sheet(figures, "setup", "path", "value"))
    else:
        if comparison.finding:
            say(msg("{finding}\n", finding=comparison.finding), wording)
        for number, figure in enumerate(figures):
            if number:
                click.echo()
            _print_figure(figure, wording)


def print_outlook(outlook: Outlook, wording: Wording, *, by_roll: bool, as_json: bool, as_csv: bool) -> None:
    """A forecast with one ending asks only how long it takes."""
    several = len(outlook.course.endings) > 1
    if not (as_json or as_csv):
        endings = [_chart(ending_figure(outlook))] if several else []
        turns = _chart(turn_figure(outlook, Fraction() if by_roll else THIN_TAIL), outlook.mean)
        print_charts([*endings, turns], wording, longest=24)
        say(msg("\n{method}", method=outlook.method))
        return
    figure = ending_figure(outlook) if several and not by_roll else turn_figure(outlook)
    if outlook.runs:
        click.echo(wording.say(outlook.method), err=True)
    if as_csv:
        print_csv(_sheet([figure], "ending", "measure", "value"))
    else:
        chances = {row.value: sum(row.chances) for row in figure.rows}
        print_json(chances | ({"simulated_runs": outlook.runs} if outlook.runs else {}))


def _print_figure(figure: Figure, wording: Wording) -> None:
    if figure.certain and len(figure.series) > 1:
        sure = zip(figure.certain, figure.series, strict=True)
        values = tuple(msg("{value} ({setup})", value=value, setup=series.label) for value, series in sure)
        say(msg("{title}: {values}", title=figure.title, values=values), wording)
    elif len(figure.series) == 1:
        print_charts([_chart(figure, figure.series[0].mean)], wording)
    elif len(figure.series) == 2:
        rows = [
            (msg("{value} · {setup}", value=row.label, setup=series.label), chance)
            for row in figure.rows
            for series, chance in zip(figure.series, row.chances, strict=True)
        ]
        print_charts([Chart(_titled(figure.title, *(each.mean for each in figure.series)), rows)], wording)
    else:
        lines = [
            (wording.say(series.label), [percent(row.chances[index]) for row in figure.rows])
            for index, series in enumerate(figure.series)
        ]
        print_grid(wording.say(figure.title), [wording.say(row.label) for row in figure.rows], lines)


def _chart(figure: Figure, mean: Fraction | None = None) -> Chart:
    return Chart(_titled(figure.title, mean), [(row.label, sum(row.chances, Fraction())) for row in figure.rows])


def _titled(title: Word, *means: Fraction | None) -> Word:
    known = tuple(f"{float(mean):.2f}" for mean in means if mean is not None)
    return msg("{title} (mean {mean})", title=title, mean=known) if known else title


def _sheet(figures: Sequence[Figure], *headings: str) -> Iterator[Sequence[Cell]]:
    yield *headings, *CHANCE_HEADINGS
    for figure, value, chance, series in cells(figures):
        yield series, figure, value, *chance_cells(chance)
