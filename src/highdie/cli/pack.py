"""`highdie pack` starts, checks and lists packs."""

import json
import re
from pathlib import Path

import click

from highdie import add_ons, catalog
from highdie.cli.arguments import json_option
from highdie.cli.output import print_json, say
from highdie.cli.storage import data_option, data_path
from highdie.engine.data.pack import Pack
from highdie.engine.errors import Malformed
from highdie.engine.words import counted, msg
from highdie.packs.reading import PackSource
from highdie.packs.schema import pack_schema
from highdie.packs.writing import pack_yaml
from highdie.packs.yaml_files import problem_in

SCHEMA_FILE = "pack.schema.json"
_game_option = click.option("--game", default=catalog.DEFAULT_GAME, show_default=True, help="The game that it is for.")
_source_argument = click.argument("source", metavar="FILE_OR_FOLDER", type=click.Path(path_type=Path))


@click.group()
def pack() -> None:
    """Write, check and install packs of content."""


@pack.command()
@click.argument("folder", type=click.Path(path_type=Path))
@_game_option
def new(folder: Path, game: str) -> None:
    """Start a pack in a new folder, with a schema for your editor."""
    base, name = catalog.game_named(game), folder.absolute().name
    id = "-".join(re.findall(r"[^\W_]+", name.casefold())) or "pack"
    needs = tuple(each.id for each in catalog.packs_of(base).values() if each.required)
    blank = Pack(id=id, name=name, version="0.1.0", credit="", licence="", game=game, needs=needs)
    catalog.check_id_is_free(base, blank)
    example = base.folder / "new-pack.yaml"
    text = f"# yaml-language-server: $schema={SCHEMA_FILE}\n{pack_yaml(blank)}"
    try:
        folder.mkdir(parents=True)
        (folder / "pack.yaml").write_text(text + (example.read_text("utf-8") if example.is_file() else ""), "utf-8")
        (folder / SCHEMA_FILE).write_text(_schema_text(game), "utf-8")
    except OSError as error:
        raise problem_in(folder, 0, error.strerror or str(error)) from None
    say(msg("Edit {file}, then run: highdie pack check {folder}", file=str(folder / "pack.yaml"), folder=str(folder)))


@pack.command()
@_source_argument
@data_option
@json_option
def check(source: Path, data: Path | None, as_json: bool) -> None:
    """Check a pack against its game and the packs that it needs."""
    checked = add_ons.AddOns(data_path(data) / add_ons.FOLDER).checked(PackSource(source), strict=True)[-1]
    if as_json:
        print_json(_summary(checked) | {"content": checked.content, "text": checked.text})
    else:
        count = sum(map(len, checked.content.values()))
        say(counted("{pack} is sound: {n} entry.", "{pack} is sound: {n} entries.", count, pack=checked.name))


@pack.command()
@_source_argument
@data_option
def install(source: Path, data: Path | None) -> None:
    """Check a pack, and offer it to every table in the data folder."""
    file = add_ons.install(source, data_path(data) / add_ons.FOLDER)
    say(msg("Installed as {file}. Switch it on in a table's settings.", file=str(file)))


@pack.command("list")
@data_option
@json_option
def list_packs(data: Path | None, as_json: bool) -> None:
    """List the packs that come with each game, and those installed."""
    installed = add_ons.AddOns(data_path(data) / add_ons.FOLDER)
    rows = [
        _summary(each) | {"game": getattr(plugin, "game", plugin.id), "path": None}
        for plugin in catalog.plugins().values()
        for each in catalog.packs_of(plugin).values()
    ]
    rows += [
        _summary(each) | {"path": None} for game in catalog.games().values() for each in catalog.standalone_packs(game)
    ]
    rows += [_summary(each) | {"path": str(installed.paths[id])} for id, each in installed.packs.items()]
    if as_json:
        print_json(rows)
    else:
        for row in rows:
            where = f"  ({row['path']})" if row["path"] else ""
            click.echo(f"{row['game']:<12} {row['id']:<14} {row['version']:<8} {row['name']}{where}")
    for problem in installed.problems:
        click.echo(f"highdie: {Malformed(problem)}", err=True)


@pack.command()
@_game_option
def schema(game: str) -> None:
    """Print the JSON Schema of a game's pack files."""
    click.echo(_schema_text(game), nl=False)


def _schema_text(game: str) -> str:
    return json.dumps(pack_schema(catalog.game_named(game)), indent=1) + "\n"


def _summary(pack: Pack) -> dict[str, object]:
    return {name: getattr(pack, name) for name in ("id", "name", "version", "game", "needs", "credit", "licence")}
