"""Reads a file's homebrew section, for both the reader and the writer."""

import re
from typing import NamedTuple

from highdie.engine.data.pack import ENGLISH
from highdie.engine.words import msg
from highdie.exchange.blades.ocf.fields import Fields
from highdie.exchange.blades.ocf.vocabulary import ACTIONS, HOMEBREW


class HomebrewItem(NamedTuple):
    id: str
    """The id is qualified, as the rest of the file cites it."""
    type: str
    name: str
    text: str
    tags: list[str]
    fields: Fields
    source: Fields

    def dots(self) -> dict[str, int]:
        """Gives a playbook's starting dots."""
        dots: dict[str, int] = {}
        for key, amount in (("twoDots", 2), ("oneDot", 1)):
            for field in self.fields.texts(key):
                action = field.rpartition(".")[2].casefold()
                if action not in ACTIONS:
                    raise self.fields.wrong(key, msg("a list of action ratings"))
                dots[action] = dots.get(action, 0) + amount
        return dots

    def offered(self, choice: str, others: "dict[str, HomebrewItem]", type: str) -> list[str]:
        """Gives what one of its choices names, by tag or by id, in a formula that is otherwise not worked out."""
        choices = [each for each in self.source.each("choices") if each.text("id") == choice]
        where = " ".join(each.under("from").text("where") for each in choices)
        tags = {tag.rpartition(":")[2] for tag in re.findall(r"""['"]([\w:.-]+)['"]\s+in\s+item\.tags""", where)}
        tagged = [id for id, each in others.items() if each.type == type and tags.intersection(each.tags)]
        return list(dict.fromkeys([*tagged, *re.findall(r"@([\w:.-]*\w)", where)]))


def homebrew_items(document: Fields) -> dict[str, HomebrewItem]:
    section = document.under("homebrew")
    languages = section.under("i18n")
    preferred = dict.fromkeys([ENGLISH, section.text("defaultLanguage") or ENGLISH, *map(str, languages.data)])
    texts = [languages.under(language) for language in preferred]
    items = {}
    for source in section.each("content"):
        id = source.needed("id").removeprefix(HOMEBREW)
        name, text = (next(filter(None, (each.text(f"{id}.{key}") for each in texts)), "") for key in _WORDS)
        name = name.strip() or id.rpartition(".")[2].replace("-", " ").title() or id
        tags = [tag.rpartition(":")[2] for tag in source.texts("tags")]
        type = source.needed("type").rpartition(":")[2]
        cited = HOMEBREW + id.casefold()
        items[cited] = HomebrewItem(cited, type, name, text, tags, source.under("fields"), source)
    section.close("rules")
    return items


_WORDS = ("name", "description")
