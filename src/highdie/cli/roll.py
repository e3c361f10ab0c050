"""`highdie roll` throws a pool of dice."""

import click

from highdie.cli import arguments
from highdie.cli.commands import DiceCommand
from highdie.cli.output import print_json, say
from highdie.engine.words import Term, msg
from highdie.table import Table


@click.command(cls=DiceCommand)
@click.argument("dice")
@click.option("--faces", metavar="6,6,2", help="Read real dice. Zero dice take two faces.")
@arguments.seed_option
@arguments.json_option
def roll(dice: str, faces: str | None, seed: int | None, as_json: bool) -> None:
    """Roll a pool of dice and read it."""
    table = Table(seed=seed, lab=True)
    typed = None if faces is None else arguments.faces(faces)
    result = table.play("fortune", dice=arguments.pool(dice), faces=typed)
    thrown = table.log()[-1]["faces"]
    if as_json:
        print_json({"dice": result.dice, "faces": thrown, "highest": result.highest, "band": result.band})
        return
    shown, band = " ".join(map(str, thrown)), Term("bands", result.band)
    if result.dice:
        line = msg("{dice}d: {faces}. {band}.", dice=result.dice, faces=shown, band=band)
    else:
        line = msg("0d: {faces}, and the lower counts. {band}.", faces=shown, band=band)
    say(line, table.wording())
