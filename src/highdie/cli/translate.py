"""`highdie translate` helps to write a translation."""

import json
from io import BytesIO
from pathlib import Path

import click

from highdie.cli.arguments import json_option
from highdie.cli.storage import data_option, data_path


@click.command()
@click.argument("file", metavar="LANGUAGE_OR_FILE")
@data_option
@json_option
def translate(file: str, data: Path | None, as_json: bool) -> None:
    """Start a translation, or bring one up to date.

    A language, such as de or pt-BR, is kept in the data folder. A .po file can be anywhere, and a .pot file gets the
    bare template.
    """
    from babel.messages import Catalog
    from babel.messages.pofile import write_po

    from highdie.engine.words import said
    from highdie.packs.po_files import FOLDER, Translation, language_code, read_catalogue
    from highdie.web.screens.extraction import template

    path = Path(file) if file.endswith((".po", ".pot")) else data_path(data) / FOLDER / f"{file}.po"
    if path.suffix == ".pot":
        catalogue = template()
    else:
        code = language_code(path).replace("-", "_")
        catalogue = read_catalogue(path) if path.exists() else Catalog(code, project="highdie", fuzzy=False)
        catalogue.update(template(), no_fuzzy_matching=True, update_header_comment=not path.exists())
        catalogue.charset = "utf-8"
    written = BytesIO()
    write_po(written, catalogue, width=120)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(written.getvalue())
    except OSError as error:
        raise click.UsageError(f"Cannot write {path}: {error.strerror}.") from None
    language = Translation(path.stem)
    done = 0 if path.suffix == ".pot" else language.read(path)
    problems = list(map(said, language.passed_over))
    report = {"file": str(path), "messages": len(catalogue), "translated": done, "problems": problems}
    lines = [*problems, f"{path}: {done:,} of {len(catalogue):,} messages are translated."]
    click.echo(json.dumps(report) if as_json else "\n".join(lines))
