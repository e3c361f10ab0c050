"""`highdie odds` answers the questions that games declare, and gives the odds of any move."""

import click

from highdie.cli.commands import LazyGroup

KINDS = {"pool": "highdie.cli.odds.pool:pool", "move": "highdie.cli.odds.move:move"}


class OddsGroup(LazyGroup):
    """A group that adds the plug-ins' questions to `KINDS`. It loads a game, or the lab, only when it has to."""

    def default_for(self, args: list[str]) -> str:
        return "action" if any(arg.startswith(("--variant", "--pack")) for arg in args) else "pool"

    def list_commands(self, ctx: click.Context) -> list[str]:
        from highdie.cli.odds.declared import offers
        from highdie.cli.odds.pools import pool_commands

        first = [*pool_commands(), *KINDS]
        return [*first, *offers(first)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in KINDS:
            from highdie.cli.odds.pools import named_commands

            by_pool = []
            for name, command in named_commands():
                if name == cmd_name:
                    return command
                by_pool.append(name)
            from highdie.cli.odds.declared import command_for, offers

            if offer := offers([*by_pool, *KINDS]).get(cmd_name):
                return command_for(cmd_name, offer)
        return super().get_command(ctx, cmd_name)


@click.group(cls=OddsGroup, modules=KINDS)
def odds() -> None:
    """Print exact odds. Alone, those of an action with 0 to 7 dice."""
