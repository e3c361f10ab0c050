"""Each `PoolQuestion` that an installed game declares becomes a kind of `highdie odds`."""

import inspect
from collections.abc import Iterator, Mapping

import click

from highdie import catalog
from highdie.cli import arguments
from highdie.cli.commands import DiceCommand
from highdie.cli.odds.packs import table_for
from highdie.cli.output import percent, print_charts, print_grid, print_json
from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.game import Plugin
from highdie.engine.pool_questions import PoolQuestion, Pools, Trial
from highdie.engine.schema import JsonObject
from highdie.engine.state import GM_SEAT
from highdie.engine.words import msg


def pool_commands() -> dict[str, click.Command]:
    return dict(named_commands())


def named_commands() -> Iterator[tuple[str, click.Command]]:
    """Reads each plug-in only when its turn comes. A name that is taken gets its plug-in's id in front."""
    found: set[str] = set()
    for plugin in dict.fromkeys([*catalog.games().values(), *catalog.every_plugin()]):
        declared = plugin.declared(catalog.modules_of(getattr(plugin, "game", plugin.id)))
        for question in dict.fromkeys(each for each in declared if isinstance(each, PoolQuestion)):
            name = f"{plugin.id}-{question.name}" if question.name in found else question.name
            found.add(name)
            yield name, _command(name, plugin, question)


def _command(name: str, plugin: Plugin, question: PoolQuestion) -> click.Command:
    def run(as_json: bool, variants: tuple[str, ...] = (), packs: tuple[str, ...] = (), **typed: str) -> None:
        def trial(characters: Mapping[str, JsonObject]) -> Trial:
            ledger = table_for(plugin, variants, packs, {"characters": characters}).ledger
            return Trial(lambda step: ledger.outcomes(step, GM_SEAT), ledger.rules.ids)

        answer = question.answer(trial, *[_read(each, typed[each.name]) for each in question.arguments])
        if as_json:
            print_json(answer.data)
            return
        if answer.charts:
            print_charts(answer.charts, table_for(plugin, variants, packs).wording())
        for number, (title, columns, rows) in enumerate(answer.grids):
            if number or answer.charts:
                click.echo()
            print_grid(title, columns, [(label, [*map(percent, chances)]) for label, chances in rows])

    params: list[click.Parameter] = [
        click.Argument([each.name]) if each.default is None else click.Argument([each.name], default=each.default)
        for each in question.arguments
    ]
    command = DiceCommand(name, callback=run, params=params, help=inspect.getdoc(question.answer))
    return arguments.json_option(arguments.pack_option(arguments.variant_option(command)))


def _read(argument: Pools, text: str) -> list[int]:
    if not argument.one_each:
        return arguments.pools(text)
    dice = [arguments.pool(each) for each in text.split(",")]
    if len(dice) > limits.SEATS:
        raise Malformed(msg("A group has at most {limit} members, not {n}.", limit=limits.SEATS, n=len(dice)))
    return dice
