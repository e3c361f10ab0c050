"""`highdie odds`: a module for each kind of question."""

import click

from highdie.cli.commands import LazyGroup

KINDS = {
    "action": "highdie.cli.odds.action:action",
    "resist": "highdie.cli.odds.resist:resist",
    "group": "highdie.cli.odds.group:group",
    "black-light": "highdie.cli.odds.black_light:black_light",
}


@click.group(cls=LazyGroup, modules=KINDS, default="action")
def odds() -> None:
    """Print exact odds. Alone, those of an action with 0 to 7 dice."""
