"""The `highdie` command. Each subcommand is a module of its own, imported only when it is asked for."""

import atexit
import errno
import gc
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from typing import NoReturn

import click

from highdie.cli.commands import LazyGroup
from highdie.engine.errors import HighdieError

COMMANDS = {
    "serve": "highdie.cli.serve:serve",
    "roll": "highdie.cli.roll:roll",
    "odds": "highdie.cli.odds:odds",
    "check": "highdie.cli.check:check",
    "simulate": "highdie.cli.simulate:simulate",
    "pack": "highdie.cli.pack:pack",
    "run": "highdie.cli.run:run",
    "import": "highdie.cli.exchange.importing:import_",
    "export": "highdie.cli.exchange.exporting:export",
    "convert": "highdie.cli.exchange.converting:convert",
    "translate": "highdie.cli.translate:translate",
    "backup": "highdie.cli.backup:backup",
    "restore": "highdie.cli.backup:restore",
}
BAD_INPUT = 2
INTERRUPTED = 130


@click.group(
    cls=LazyGroup,
    modules=COMMANDS,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="highdie")
@click.pass_context
def highdie(context: click.Context) -> None:
    """Play and design Forged in the Dark games."""
    if context.invoked_subcommand is None:
        click.echo(context.get_help())


def main(args: Sequence[str] | None = None) -> NoReturn:
    """A command reports bad input by raising `HighdieError` or one of click's errors."""
    # Loading a game makes many objects that last. Searching them for cycles, then and at exit, slows a short command.
    gc.set_threshold(250_000)
    atexit.register(gc.freeze)
    # Exact odds for a large group run to more digits than Python prints by default.
    sys.set_int_max_str_digits(0)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        sys.exit(highdie.main(args, prog_name="highdie", standalone_mode=False) or 0)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except (HighdieError, click.ClickException) as error:
        text = error.format_message() if isinstance(error, click.ClickException) else str(error)
        click.echo("highdie: " + " ".join(text.splitlines()), err=True)
        sys.exit(BAD_INPUT)
    except OSError as error:
        # click ends quietly on a closed pipe, but Windows reports one as an invalid argument.
        if (sys.platform, error.errno, error.filename) != ("win32", errno.EINVAL, None):
            raise
        os._exit(1)
