"""Makes the pages of `docs/reference`. Each is a template here, filled in from the code's declarations."""

from pathlib import Path
from pkgutil import resolve_name

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from highdie import catalog
from reference_pages import content, interfaces, moves, plugins
from reference_pages.fields import keys
from reference_pages.markdown import table

TEMPLATES = Path(__file__).parent / "templates"
NOTICE = "<!-- Made by scripts/manual_tables.py. Change the code or scripts/reference_pages, and run it again. -->\n\n"


def pages() -> dict[str, str]:
    """Gives the text of each page by its file's name. A template named for `GAME` makes a page for each game."""
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    templates.filters |= {"table": table, "figure": interfaces.figure}
    templates.globals |= {
        "games": catalog.games(),
        "named": lambda name: resolve_name(f"highdie.{name}"),
        "keys": keys,
        "content": content,
        "interfaces": interfaces,
        "moves": moves,
        "plugins": plugins,
    }
    return {
        name.replace("GAME", game): NOTICE + templates.get_template(name).render(game=game).rstrip() + "\n"
        for name in templates.list_templates()
        for game in (catalog.games() if "GAME" in name else [catalog.DEFAULT_GAME])
    }
