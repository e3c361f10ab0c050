"""`highdie odds`: a module for each kind of question."""

import click

from highdie.cli.commands import LazyGroup

KINDS = {
    "action": "highdie.cli.odds.action:action",
    "resist": "highdie.cli.odds.resist:resist",
    "group": "highdie.cli.odds.group:group",
    "black-light": "highdie.cli.odds.black_light:black_light",
    "move": "highdie.cli.odds.move:move",
}


class OddsGroup(LazyGroup):
    """Beside `KINDS` stand the plug-ins' questions, which are loaded only if none of those is meant."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        from highdie.cli.odds.questions import offers

        return [*KINDS, *offers(KINDS)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in KINDS:
            from highdie.cli.odds.questions import command_for, offers

            if offer := offers(KINDS).get(cmd_name):
                return command_for(cmd_name, offer)
        return super().get_command(ctx, cmd_name)


@click.group(cls=OddsGroup, modules=KINDS, default="action")
def odds() -> None:
    """Print exact odds. Alone, those of an action with 0 to 7 dice."""
