"""Turns the packs of one table into its content and its words, fitted to the modules that are on."""

from collections.abc import Collection, Mapping, Sequence

from msgspec import Struct

from highdie.engine.assembly.declarations import Declarations, with_numbers
from highdie.engine.data.pack import CHAPTERS, ENGLISH, TOPICS, Pack
from highdie.engine.data.parsing import convert, kinds_of
from highdie.engine.hooks import Rereading
from highdie.engine.mechanics.wording import with_made_names
from highdie.engine.schema import JsonObject, replace
from highdie.engine.text.language import Language
from highdie.engine.text.renaming import MESSAGES, TERMS
from highdie.engine.words import Texts
from highdie.packs.checking import NUMBERS, own_numbers
from highdie.packs.merging import checked_content, merge_entries, merge_texts, reread, with_options
from highdie.packs.modules import PARAGRAPHS, Dropped, content_of, dropped_with_modules, texts_left, write_ins
from highdie.packs.translations import translated


class PackStack:
    """A table's `packs`, lowest first. `installed` is the game with every extension, and `chosen` with those in play.

    `usual` are the packs that come with the game, `own` the ids of the table's own, and `off` the packs of the variants
    that are switched off.
    """

    def __init__(
        self,
        installed: Declarations,
        chosen: Declarations,
        packs: Sequence[Pack],
        house_rules: JsonObject,
        *,
        usual: Mapping[str, Pack],
        own: Collection[str],
        off: Sequence[Pack],
    ) -> None:
        self._installed, self._chosen, self._off = installed, chosen, off
        rereadings = installed.each(Rereading).values()
        self._packs = [pack if pack is usual.get(pack.id) else reread(pack, rereadings) for pack in packs]
        added = [pack for pack in self._packs if pack is not usual.get(pack.id)]
        self._never_renamed = {pack.id for pack in added if pack.id in own or pack.standalone}
        self._dropped = dropped_with_modules(installed, chosen) - _written_anew(added)

        entries = merge_entries(self._packs)
        self._numbers = own_numbers(installed, entries.get(NUMBERS, {}))
        # A house rule outlasts the pack whose own number it changes.
        changeable = {*kinds_of(installed.content)[NUMBERS].__struct_fields__, *dict(self._numbers)}
        entries = with_options(entries, {name: value for name, value in house_rules.items() if name in changeable})
        self.whole = checked_content(
            entries, with_numbers(installed.content, self._numbers), installed.ids, write_ins(installed)
        )
        """The content as it is with every extension on, against which names are checked and stored ids are read."""
        self.content = self._in_play(entries, only_usual=not added)
        """The content that the table plays with."""

    def _in_play(self, entries: dict[str, dict[str, object]], *, only_usual: bool) -> Struct:
        every_module = self._chosen.modules == self._installed.modules
        if every_module and self._chosen.added_content == self._installed.added_content:
            return self.whole
        # The game's own packs name nothing of a variant, so with every module on they need no pruning.
        if every_module and only_usual:
            return convert(entries, self._chosen.content)
        return content_of(self._chosen, entries, self._dropped, self._numbers)

    def texts(self, language: Language) -> Texts:
        layers = [_only_names(translated(pack, language)) for pack in self._off]
        layers += [translated(pack, language) for pack in self._packs]
        written = merge_texts(
            layers,
            numbers=getattr(self.content, NUMBERS, None),
            own=self._never_renamed,
            off=self._installed.modules.keys() - self._chosen.modules.keys(),
            originals=(*self._off, *self._packs),
        )
        return with_made_names(texts_left(written, self._dropped), self.content, dict(self._numbers), language)


def _written_anew(added: Sequence[Pack]) -> Dropped:
    """Gives what stays although its module is off: the added packs' entries, and the topics of a game of its own."""
    entries = {(kind, id) for pack in added for kind, entries in pack.content.items() for id in entries}
    words = [each for pack in added if pack.standalone for each in pack.text.values()]
    return entries | {(TOPICS, id) for each in words for id in each.get(TOPICS, {})}


def _only_names(pack: Pack) -> Pack:
    """Keeps what the log needs of a variant that is switched off, to word the entries that were made with it."""
    shown = (CHAPTERS, TOPICS, PARAGRAPHS, TERMS, MESSAGES, "options")
    words = {kind: entries for kind, entries in pack.text.get(ENGLISH, {}).items() if kind not in shown}
    return replace(pack, text={ENGLISH: words})
