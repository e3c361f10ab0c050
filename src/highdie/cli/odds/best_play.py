"""Prints best play: its chances, and its policy as grids, JSON or CSV."""

import click

from highdie.cli.odds.answers import print_notes
from highdie.cli.output import Chart, percent, print_charts, print_csv, print_grid, print_json, say
from highdie.engine.words import Wording, msg
from highdie.lab.forecasts import BestPlay
from highdie.lab.policies import PolicyFigure, advice, policy_figure
from highdie.lab.spreadsheet import CHANCE_HEADINGS, chance_cells


def print_best_play(best: BestPlay, wording: Wording, *, as_json: bool, as_csv: bool) -> None:
    policy = sorted(best.policy, key=lambda each: [mark.value for mark in each.marks])
    if as_json:
        rows = [
            {mark.id: mark.value for mark in each.marks} | {"choice": each.choice, "chance": each.chance}
            for each in policy
        ]
        print_json({"chance": best.chance, best.dilemma.baseline[0]: best.baseline, "now": best.now, "policy": rows})
    elif as_csv:
        head = [*(mark.id for each in policy[:1] for mark in each.marks), "choice", *CHANCE_HEADINGS]
        lines = ([*(mark.value for mark in each.marks), each.choice, *chance_cells(each.chance)] for each in policy)
        print_csv([head, *lines])
    else:
        _print_words(best, wording)


def _print_words(best: BestPlay, wording: Wording) -> None:
    click.echo(" ".join(map(wording.say, advice(best, percent))) + "\n")
    if best.now:
        chances = [(best.labels[id], chance) for id, chance in best.now.items()]
        print_charts([Chart(msg("The chance after each choice now"), chances)], wording, longest=24)
        click.echo()
    if figure := policy_figure(best):
        _print_policy(figure, wording)
    say(best.method)


def _print_policy(figure: PolicyFigure, wording: Wording) -> None:
    if figure.panels:
        say(msg("Across: {across}. Down: {down}.", across=figure.across, down=figure.down), wording)
        click.echo("".join(f"  {each.letter}  {wording.say(each.label)}\n" for each in figure.signs))
    for panel in figure.panels:
        letters = {at: sign.letter for at, sign in panel.cells.items()}
        rows = [(y, [letters.get((x, y), "") for x in panel.across]) for y in panel.down]
        print_grid(wording.say(panel.title), panel.across, rows)
        click.echo()
    print_notes(figure.plain, wording)
