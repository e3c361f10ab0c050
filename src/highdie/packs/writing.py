"""A pack as one YAML file."""

import re
from collections.abc import Sequence

from msgspec import to_builtins

from highdie.engine.common.own_packs import FORMER
from highdie.engine.data.pack import Pack
from highdie.engine.data.paths import strings_in
from highdie.engine.schema import JsonObject, replace


def pack_yaml(pack: Pack) -> str:
    import yaml

    data = to_builtins(pack)
    content, text = data.pop("content"), data.pop("text")
    header = {name: value for name, value in data.items() if value or name in ("name", "credit", "licence")}
    whole = header | {kind: entries for kind, entries in content.items() if entries} | ({"text": text} if text else {})
    return yaml.safe_dump(whole, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def as_add_on(homebrew: Pack, name: str, game: str, options: JsonObject, below: Sequence[Pack]) -> Pack:
    """Makes a table's homebrew and house rules a pack for other tables, which needs each pack whose ids it mentions."""
    mentioned = set(strings_in(list(homebrew.content.values())))
    needs = [pack.id for pack in below if pack.required or any(mentioned & ids.keys() for ids in pack.content.values())]
    content = homebrew.content | {"numbers": {**homebrew.content.get("numbers", {}), **options}}
    id = "-".join([*re.findall(r"[^\W_]+", name.casefold()[:100]), homebrew.id])
    text = {
        code: {kind: each for kind, each in words.items() if kind != FORMER} for code, words in homebrew.text.items()
    }
    return replace(homebrew, id=id, name=name, game=game, needs=tuple(needs), content=content, text=text)
