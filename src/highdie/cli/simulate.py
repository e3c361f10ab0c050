"""`highdie simulate` plays many campaigns and reports on them."""

import signal
import sys
import threading
from pathlib import Path

import click

from highdie.cli import INTERRUPTED, arguments
from highdie.cli.output import print_csv, print_json
from highdie.cli.simulation_output import print_report
from highdie.engine.errors import Malformed
from highdie.engine.schema import replace
from highdie.engine.words import counted, msg
from highdie.lab.simulation import Setup, Simulation, read_setup, varied
from highdie.lab.simulation.running import USUAL_RUNS
from highdie.lab.simulation.setups import MOST_ROUNDS, Prepared, read_range, variable_numbers


@click.command()
@click.argument("setup", required=False, type=click.Path(path_type=Path))
@click.option("--runs", type=click.IntRange(1), default=USUAL_RUNS, show_default=True, help="Campaigns to play.")
@arguments.seed_option
@click.option("--game", help="The game, such as black-light, in place of the setup's.")
@arguments.variant_option
@arguments.pack_option
@click.option("--rounds", type=click.IntRange(1, MOST_ROUNDS), help="Scores or incursions in each campaign.")
@click.option(
    "--compare",
    multiple=True,
    metavar="FILE|NUMBER=VALUES",
    help="Another setup or pack, or a number over a range: stress_boxes=7-12.",
)
@click.option("--workers", type=click.IntRange(1, 61), help="Processes to use. By default, one for each core.")
@arguments.json_option
@arguments.csv_option
def simulate(
    setup: Path | None,
    runs: int,
    seed: int | None,
    game: str | None,
    rounds: int | None,
    compare: tuple[str, ...],
    workers: int | None,
    as_json: bool,
    as_csv: bool,
    variants: tuple[str, ...] = (),
    packs: tuple[str, ...] = (),
) -> int:
    """Play whole campaigns through the real moves, and report how they went.

    SETUP is a YAML file that names the game, its options and packs, the starting table and the policies' settings. A
    pack will do too. Without it, four new scoundrels and their crew play Blades in the Dark.
    """
    arguments.check_format(as_json, as_csv)
    base = read_setup(setup) if setup else Setup()
    base = replace(base, game=game or base.game, rounds=rounds or base.rounds)
    setups = _setups(_with(base, variants, packs), compare)
    simulation = Simulation([_with(each, variants, packs) for each in setups], runs, seed)
    finished = _play(simulation, workers)
    if simulation.done:
        report = simulation.report()
        if as_json:
            print_json(report.as_json())
        elif as_csv:
            print_csv(report.as_rows())
        else:
            print_report(report, simulation.wording)
    return 0 if finished else INTERRUPTED


def _with(setup: Setup, variants: tuple[str, ...], packs: tuple[str, ...]) -> Setup:
    """Gives a setup with the variants and packs that every setup is to have."""
    variants, packs = (*setup.variants, *variants), (*packs, *setup.packs)
    return replace(setup, variants=tuple(dict.fromkeys(variants)), packs=tuple(dict.fromkeys(packs)))


def _setups(base: Setup, compare: tuple[str, ...]) -> list[Setup]:
    """Gives the setups to play.

    The others are measured against the first, which for a lone range is its first value.
    """
    others = [_compared(base, each) for each in compare]
    if len(others) == 1 and len(others[0]) > 1:
        return others[0]
    setups = [base, *(each for some in others for each in some)]
    if others:
        _warn_of_present_values(setups)
    return setups


def _warn_of_present_values(setups: list[Setup]) -> None:
    """Says so when a setup only gives a number the value that it has in the first one."""
    first = Prepared(setups[0])
    for number, value in variable_numbers(first.rules, first.players, first.gm).items():
        for same in (each for each in setups[1:] if each.name == f"{number}={str(value).lower()}"):
            click.echo(f"{same.name} is the value in the first setup, so that setup is compared with itself.", err=True)


def _compared(base: Setup, text: str) -> list[Setup]:
    number, equals, values = text.partition("=")
    if equals and not Path(text).exists():
        return varied(base, number.strip(), read_range(values))
    if not Path(text).exists():
        problem = "There is no file “{text}”. --compare takes a setup, a pack, or a range such as stress_boxes=7-12."
        raise Malformed(msg(problem, text=text))
    return [read_setup(Path(text), base)]


def _play(simulation: Simulation, workers: int | None) -> bool:
    """Plays the runs with a progress bar, and says whether all were played.

    Ctrl-C takes effect between batches, so that no run is half counted and no pool half built.
    """
    say, stopping = simulation.wording.say, threading.Event()
    bar = click.progressbar(
        length=simulation.runs,
        label=say(msg("Playing")),
        show_pos=True,
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    )

    def progress(done: int) -> None:
        bar.update(done - bar.pos)
        if stopping.is_set():
            raise KeyboardInterrupt

    usual = signal.signal(signal.SIGINT, lambda *_: stopping.set())
    try:
        with bar:
            simulation.play(workers=workers, progress=progress)
    except KeyboardInterrupt:
        click.echo(say(counted("Stopped after {n} run.", "Stopped after {n} runs.", simulation.done)), err=True)
        return False
    finally:
        signal.signal(signal.SIGINT, usual)
    return True
