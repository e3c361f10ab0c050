"""Reads translations from `.po` files."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from gettext import c2py
from pathlib import Path
from string import Formatter
from threading import Lock

from babel import Locale, UnknownLocaleError
from babel.dates import format_datetime
from babel.lists import format_list
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import format_decimal, get_decimal_symbol

from highdie.engine.text.language import ORIGINAL, Language
from highdie.engine.text.retired import retired
from highdie.engine.words import LOWER, Message, msg
from highdie.packs.yaml_files import problem_in

FOLDER = "locale"
_CODE = re.compile(r"[a-zA-Z]{2,3}([-_][a-zA-Z]{4})?([-_]([a-zA-Z]{2}|[0-9]{3}))?")
_BLANK = re.compile(r"\{[\w.-]+\}")
_STRING = re.compile(r'msg(?:ctxt|id|id_plural|str|str\[\d+\])\s+|(?=")')
_QUOTED = re.compile(r'["“„«][^\\]*(?:\\.[^\\]*)*["”“»]')
SHIPPED = {"es": "español", "fr": "français", "pt-BR": "português (Brasil)"}
"""The languages that come with highdie. Their names are here so that the menu loads no locale's data."""


class Translation(Language):
    """All the files of one language. `under` has what they lack: Portuguese, for Brazilian Portuguese."""

    def __init__(self, code: str, under: Language = ORIGINAL) -> None:
        self.code, self.name, self._under = code, SHIPPED.get(code, code), under
        self.model_translated = under.model_translated
        if code not in SHIPPED and self._locale:
            self.name, self.direction = self._locale.display_name or code, self._locale.text_direction
        self._sentences: dict[tuple[str, str], tuple[tuple[str, ...], Callable[[int], int]]] = {}
        self._pack_texts: dict[tuple[str, str], str] = {}
        self.passed_over: list[Message] = []
        """What the translator should mend."""

    @cached_property
    def _locale(self) -> Locale | None:
        with suppress(UnknownLocaleError, ValueError):
            return Locale.parse(self.code, sep="-")
        return None

    @property
    def loaded(self) -> bool:
        return not isinstance(self._under, Translation) or self._under.loaded

    def load(self) -> None:
        """Reads what was left until it is wanted. Any look-up does so too, but a server does it off its event loop."""
        if isinstance(self._under, Translation):
            self._under.load()

    def sentence(self, text: str, plural: str = "", count: int = 1) -> str:
        if found := self._sentences.get((text, plural)):
            forms, form_for = found
            # The formula is the file's own, and may divide by zero or name a form that is not there.
            with suppress(ArithmeticError, IndexError):
                return forms[form_for(abs(count)) if len(forms) > 1 else 0]
        return self._under.sentence(text, plural, count)

    def pack_text(self, place: str, text: str) -> str:
        return self._pack_texts.get((place, text)) or self._under.pack_text(place, text)

    def in_sense(self, sense: str, text: str) -> str:
        if found := self._pack_texts.get((sense, text)):
            return found
        return self.sentence(text) if (text, "") in self._sentences else self._under.in_sense(sense, text)

    def listed(self, items: Sequence[str]) -> str:
        return format_list(items, locale=self._locale) if self._locale else super().listed(items)

    def decimal(self, number: float, digits: int) -> str:
        if not self._locale:
            return super().decimal(number, digits)
        pattern = "#,##0" + ("." + "0" * digits if digits else "")
        return format_decimal(Decimal(f"{number:.{digits}f}"), pattern, self._locale)

    def percent(self, figure: str) -> str:
        if not self._locale:
            return super().percent(figure)
        pattern = self._locale.percent_formats[None]
        return f"{pattern.prefix[0]}{figure}{pattern.suffix[0]}"

    def figure(self, english: str) -> str:
        number = english.removesuffix("%").replace(".", get_decimal_symbol(self._locale) if self._locale else ".")
        return self.percent(number) if english.endswith("%") else number

    def moment(self, when: datetime) -> str:
        if not self._locale:
            return super().moment(when)
        day, time = self._locale.date_formats["medium"], self._locale.time_formats["short"]
        return format_datetime(when, f"{day.pattern} {time.pattern}", locale=self._locale)

    def read(self, file: Path) -> int:
        """Gives how many of its translations can be used. They replace those of an earlier file."""
        catalogue, usable = read_catalogue(file), 0
        form_for = c2py(catalogue.plural_expr)
        for each in catalogue:
            forms = (each.string or "",) if isinstance(each.string, str | None) else tuple(each.string)
            text, plural = (each.id, "") if isinstance(each.id, str) else each.id
            if not text or each.fuzzy or not any(forms):
                continue
            if not all(forms) or (plural and len(forms) != catalogue.num_plurals):
                problem = msg("“{text}” stays in English, because its translation lacks a plural form", text=text)
                self.passed_over.append(problem_in(file, each.lineno or 0, problem).message)
                continue
            if each.context and _fits_in(each.context, forms[0], text):
                self._pack_texts[each.context, text] = forms[0]
            elif not each.context and all(_fits(form, text, plural) for form in forms):
                # English has one form of "{n} coin", and its messages name no plural.
                if plural == text:
                    self._sentences[text, ""] = forms, form_for
                self._sentences[text, plural] = forms, form_for
                # A catalogue has one entry for a sentence that is used both with a count and without.
                if plural and _fits(forms[0], text, ""):
                    self._sentences.setdefault((text, ""), (forms[:1], form_for))
            else:
                problem = msg("“{text}” stays in English, because its translation has other arguments", text=text)
                self.passed_over.append(problem_in(file, each.lineno or 0, problem).message)
                continue
            usable += 1
        self._hand_down()
        return usable

    def _hand_down(self) -> None:
        """Lets the translation of a retired message serve its successor, until that has its own."""
        for text, successor in retired().successors.items():
            if found := self._sentences.get((text, "")):
                forms = tuple(map(successor.refitted, found[0]))
                if all(_fits(form, successor.text, successor.plural) for form in forms):
                    self._sentences.setdefault((successor.text, successor.plural), (forms, found[1]))


class Shipped(Translation):
    """A translation that comes with highdie is large, so it is read only when someone first wants it."""

    def __init__(self, file: Path) -> None:
        super().__init__(language_code(file))
        self.model_translated = True
        self._waiting: Path | None = file
        self._reading = Lock()

    @property
    def loaded(self) -> bool:
        return self._waiting is None

    def load(self) -> None:
        if self._waiting:
            with self._reading:
                if self._waiting:
                    self.read(self._waiting)
                    self._waiting = None

    def sentence(self, text: str, plural: str = "", count: int = 1) -> str:
        self.load()
        return super().sentence(text, plural, count)

    def pack_text(self, place: str, text: str) -> str:
        self.load()
        return super().pack_text(place, text)

    def in_sense(self, sense: str, text: str) -> str:
        self.load()
        return super().in_sense(sense, text)


def shipped_files() -> list[Path]:
    return sorted((Path(__file__).parents[1] / FOLDER).glob("*.po"))


def read_translations(folders: Iterable[Path], shipped: Iterable[Path] = ()) -> dict[str, Translation]:
    """Each `locale/CODE.po` of the folders, over the `shipped` file of its language, by its code in lower case."""
    below: dict[str, Translation] = {each.code.lower(): each for each in map(Shipped, shipped)}
    found: dict[str, Translation] = {}
    files = [file for folder in folders for file in sorted((folder / FOLDER).glob("*.po"))]
    for file in sorted(files, key=lambda file: len(file.stem)):
        code = language_code(file)
        if code.lower() not in found:
            plain = code.lower().rpartition("-")[0]
            under = below.get(code.lower()) or found.get(plain) or below.get(plain) or ORIGINAL
            found[code.lower()] = Translation(code, under)
        found[code.lower()].read(file)
    return below | found


def language_code(file: Path) -> str:
    if not _CODE.fullmatch(file.stem):
        raise problem_in(file, 0, msg("a translation is named for its language, such as de.po or pt-BR.po"))
    return file.stem.replace("_", "-")


def read_catalogue(file: Path) -> Catalog:
    try:
        with file.open(encoding="utf-8-sig") as lines:
            catalogue = read_po(_with_whole_strings(file, lines), abort_invalid=True)
        c2py(catalogue.plural_expr)
        return catalogue
    except (PoFileError, OSError, ValueError, LookupError) as error:
        line = error.lineno + 1 if isinstance(error, PoFileError) else 0
        raise problem_in(file, line, msg("not a .po file in UTF-8: {problem}", problem=str(error))) from None


def _with_whole_strings(file: Path, lines: Iterable[str]) -> Iterator[str]:
    """Refuses a string that lacks a quote, since Babel cuts off its first and last characters whatever they are."""
    for number, line in enumerate(lines, 1):
        text = line.strip()
        if (start := _STRING.match(text)) and not _QUOTED.fullmatch(text, start.end()):
            raise problem_in(file, number, msg("a text must start and end with a double quote"))
        yield line


def _fits(translation: str, text: str, plural: str) -> bool:
    """Whether it has the English arguments, and nothing else that `str.format` would act on. A count may go unsaid."""
    try:
        used, one, many = map(_arguments, (translation, text, plural or text))
    except ValueError:
        return False
    free = {("gm", "", None), *([("n", "", None)] if plural else [])}
    return (one & many) - free <= used <= one | many | free


def _fits_in(context: str, translation: str, text: str) -> bool:
    """A context with a dot is the place of a pack's text, in which other braces are plain. Any other is a sense."""
    if "." in context:
        return set(_BLANK.findall(translation)) == set(_BLANK.findall(text))
    return _fits(translation, text, "")


def _arguments(text: str) -> set[tuple[str | None, ...]]:
    fields = Formatter().parse(text)
    return {(name, "" if spec == LOWER else spec, how) for _, name, spec, how in fields if name is not None}
