"""A form shows nothing of the modules that are off, so this module carries that part of an entry past a save."""

from msgspec import to_builtins

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.pack import WITHOUT
from highdie.engine.schema import Json, JsonObject


class Hidden:
    """Keeps the parts of one entry that this table does not see, because their modules are off."""

    def __init__(self, rules: Rules, kind: str, id: str | None) -> None:
        self._whole, self._seen = (
            to_builtins(getattr(each, kind).get(id, {})) for each in (rules.whole, rules.content)
        )
        texts, unseen = rules.texts.get(kind, {}).get(id or "", {}), self.put_into({}).get("modifiers", ())
        self.abridged = {name.partition(WITHOUT)[0]: text for name, text in texts.items() if WITHOUT in name}
        """These fields of the entry's text have a shorter wording at this table."""
        self.words = {each["words"]: texts[each["words"]] for each in unseen if each["words"] in texts}
        """The hidden modifiers point to these fields of the entry's text."""

    def unabridged(self, words: dict[str, str]) -> dict[str, str]:
        """Leaves out each field that still reads as it does without some modules, so that its full text comes back."""
        same = {name for name, text in self.abridged.items() if name != "name" and words.get(name, text) == text}
        return {name: text for name, text in (self.words | words).items() if WITHOUT not in name and name not in same}

    def put_into(self, entry: JsonObject) -> dict[str, Json]:
        restored: dict[str, Json] = _restored(self._whole, self._seen, entry)
        return restored


def _restored(whole: Json, seen: Json, saved: Json) -> Json:
    """Gives what was `saved`, with all that is in the `whole` and was not `seen`."""
    if whole == seen:
        return saved
    if isinstance(whole, dict) and isinstance(seen, dict) and isinstance(saved, dict):
        changed = {key: each for key, each in whole.items() if each != seen.get(key) and (each or key in seen)}
        return saved | {
            key: _restored(each, seen[key], saved.get(key, type(each)())) if key in seen else saved.get(key, each)
            for key, each in changed.items()
        }
    if isinstance(whole, list | tuple) and isinstance(saved, list | tuple) and len(whole) > len(seen):
        unseen = [each for each in whole if each not in seen and each not in saved]
        return list(whole) if list(saved) == list(seen) else [*saved, *unseen]
    return saved
