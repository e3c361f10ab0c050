"""Reads translations from `.po` files."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po

from highdie.engine.text.language import ORIGINAL, Language
from highdie.engine.words import Message, msg
from highdie.packs.yaml_files import problem_in

FOLDER = "locale"
_CODE = re.compile(r"[a-zA-Z]{2,3}([-_][a-zA-Z]{4})?([-_]([a-zA-Z]{2}|[0-9]{3}))?")


class Translation(Language):
    """All the files of one language. `under` has what they lack: Portuguese, for Brazilian Portuguese."""

    def __init__(self, code: str, under: Language = ORIGINAL) -> None:
        self.code, self.name, self._under = code, code, under
        with suppress(UnknownLocaleError, ValueError):
            locale = Locale.parse(code, sep="-")
            self.name, self.direction = locale.display_name or code, locale.text_direction
        self._sentences: dict[tuple[str, str], tuple[tuple[str, ...], Callable[[int], int]]] = {}
        self._pack_texts: dict[tuple[str, str], str] = {}
        self.passed_over: list[Message] = []
        """What the translator should mend."""

    def sentence(self, text: str, plural: str = "", count: int = 1) -> str:
        if found := self._sentences.get((text, plural)):
            forms, form_for = found
            # The formula is the file's own, and may divide by zero or name a form that is not there.
            with suppress(ArithmeticError, IndexError):
                return forms[form_for(abs(count)) if len(forms) > 1 else 0]
        return self._under.sentence(text, plural, count)

    def pack_text(self, place: str, text: str) -> str:
        return self._pack_texts.get((place, text)) or self._under.pack_text(place, text)

    def read(self, file: Path) -> int:
        """Gives how many of its translations can be used. They replace those of an earlier file."""
        catalogue, usable = read_catalogue(file), 0
        form_for = c2py(catalogue.plural_expr)
        for each in catalogue:
            forms = (each.string or "",) if isinstance(each.string, str | None) else tuple(each.string)
            text, plural = (each.id, "") if isinstance(each.id, str) else each.id
            if not text or each.fuzzy or not all(forms):
                continue
            if each.context:
                self._pack_texts[each.context, text] = forms[0]
            elif all(_fits(form, text, plural) for form in forms):
                self._sentences[text, plural] = forms, form_for
                # A catalogue has one entry for a sentence that is used both with a count and without.
                if plural and _fits(forms[0], text, ""):
                    self._sentences.setdefault((text, ""), (forms[:1], form_for))
            else:
                problem = msg("“{text}” stays in English, because its translation has other arguments", text=text)
                self.passed_over.append(problem_in(file, each.lineno or 0, problem).message)
                continue
            usable += 1
        return usable


def read_translations(folders: Iterable[Path]) -> dict[str, Translation]:
    """Each `locale/CODE.po` of the folders, by its code in lower case."""
    found: dict[str, Translation] = {}
    files = [file for folder in folders for file in sorted((folder / FOLDER).glob("*.po"))]
    for file in sorted(files, key=lambda file: len(file.stem)):
        code = language_code(file)
        if code.lower() not in found:
            found[code.lower()] = Translation(code, found.get(code.lower().rpartition("-")[0], ORIGINAL))
        found[code.lower()].read(file)
    return found


def language_code(file: Path) -> str:
    if not _CODE.fullmatch(file.stem):
        raise problem_in(file, 0, msg("a translation is named for its language, such as de.po or pt-BR.po"))
    return file.stem.replace("_", "-")


def read_catalogue(file: Path) -> Catalog:
    try:
        with file.open(encoding="utf-8-sig") as lines:
            catalogue = read_po(lines, abort_invalid=True)
        c2py(catalogue.plural_expr)
        return catalogue
    except (PoFileError, OSError, ValueError, LookupError) as error:
        line = error.lineno + 1 if isinstance(error, PoFileError) else 0
        raise problem_in(file, line, msg("not a .po file in UTF-8: {problem}", problem=str(error))) from None


def _fits(translation: str, text: str, plural: str) -> bool:
    """Whether it has the English arguments, and nothing else that `str.format` would act on. A count may go unsaid."""
    try:
        used, one, many = map(_arguments, (translation, text, plural or text))
    except ValueError:
        return False
    free = {("gm", "", None), *([("n", "", None)] if plural else [])}
    return (one & many) - free <= used <= one | many | free


def _arguments(text: str) -> set[tuple[str | None, ...]]:
    return {tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None}
