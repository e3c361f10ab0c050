"""The kinds of click command that highdie's are made of."""

import re
from collections.abc import Mapping
from pkgutil import resolve_name
from typing import Any

import click

from highdie.engine.errors import unknown
from highdie.engine.words import msg

_TAKE_A_NAME = ("--variant", "--pack")


class LazyGroup(click.Group):
    """`modules` says where each subcommand lives, as `module:name`. `default` runs when none is named."""

    def __init__(self, *args: Any, modules: Mapping[str, str], default: str = "", **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._modules = modules
        self._default = default

    def default_for(self, args: list[str]) -> str:
        return self._default

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self._modules)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in self._modules:
            raise unknown(msg("command"), cmd_name, self.list_commands(ctx))
        command: click.Command = resolve_name(self._modules[cmd_name])
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if (default := self.default_for(args)) and not (args and args[0] in ctx.help_option_names):
            values = {at + 1 for at, arg in enumerate(args) if arg in _TAKE_A_NAME}
            at = next((at for at, arg in enumerate(args) if arg[:1].isalpha() and at not in values), None)
            args = [default, *args] if at is None else [args[at], *args[:at], *args[at + 1 :]]
        return super().parse_args(ctx, args)


class DiceCommand(click.Command):
    """A command whose argument may be a negative number of dice, which click would take for an option."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, [" " + arg if re.match(r"-\d", arg) else arg for arg in args])
