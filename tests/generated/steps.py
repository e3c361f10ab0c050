"""Makes up steps for any game, from the schema of each move."""

from collections.abc import Set

from msgspec import inspect

from highdie import catalog
from highdie.engine.data.paths import value_at
from highdie.engine.schema import bare, marks, shape_of
from highdie.engine.visibility.views import SeatView

SECRET = "hush"
PRIVATE = "psst"
"""This is in Bo's private notes, which neither the GM nor Ann may receive."""
WORDS = ("", " ", "Ash", "a {brace} %s", "<b>", "0", "Żółć 🎲", "a.b", "playbook")
JUNK = (None, True, 0, -1, 1, 10**30, 1.5, "", "x", "\ud800", [], [None], ["x"], [[1]], {}, {"x": 1}, {"": None})


class Steps:
    """A seat's choices: mostly plausible, now and then nonsense. It names only what the seat can see."""

    def __init__(self, random, table, seat):
        self.random = random
        self.table = table
        self.rules = table.ledger.rules
        self.seat = seat
        self.sight = SeatView(table.ledger.play(seat))

    def step(self, name=None):
        name = name or self.random.choice(sorted(self.rules.moves))
        params = self.special(name) or self.params(name)
        if self.random.random() < 0.04 and params:
            params[self.random.choice(sorted(params))] = self.random.choice(JUNK)
        elif self.seat.id == "bo" and name.endswith("_private_note"):
            params |= {key: f"{PRIVATE} {key}" for key in ("name", "text") if key in params}
        elif self.seat.is_gm and "secret_notes" in self.rules.params_of(self.rules.move(name)).__struct_fields__:
            # The rest of such a sheet is there to be revealed.
            params["secret_notes"] = f"{SECRET} notes"
        elif params.get("secret") is True and self.seat.is_gm and not params.get("to"):
            params |= {key: f"{SECRET} {key}" for key in ("name", "text", "goal") if key in params}
        return {"move": name, **params}

    def params(self, name):
        move = self.rules.move(name)
        params = self.value(shape_of(self.rules.params_of(move)))
        held = [id for id, sheet in self.table.ledger.state.characters.items() if sheet.seat == self.seat.id]
        if move.by.holder_of and held and self.random.random() < 0.8:
            params[move.by.holder_of] = self.random.choice(held[:2])
        return params

    def special(self, name):
        """The parameters of the moves whose schema says only that they are plain data."""
        pick = self.random.choice
        if name == "batch":
            return {"moves": [self.step() for _ in range(self.random.randint(1, 2))]}
        if name == "undo":
            return {"entry": pick([None, max(0, self.table.ledger.seq - self.random.randrange(12))])}
        if name == "amend":
            rolls = [each for each in self.table.ledger.log() if each.full.deeds[0].throw][:4]
            rolls = [each for each in rolls if each.full.deeds[0].move in self.rules.moves]
            if not rolls:
                return {"change": {}}
            entry = pick(rolls)
            change = self.params(entry.full.deeds[0].move)
            return {"entry": entry.seq, "change": {k: v for k, v in change.items() if k != "secret" and pick([0, 1])}}
        if name in ("set", "edit", "remove"):
            path, shape = self.place()
            value = pick(JUNK) if self.random.random() < 0.2 else self.value(shape, path[-1])
            if name == "edit":
                return {"path": ".".join(path[:-1]), "fields": {path[-1]: value}}
            return {"path": ".".join(path), **({"value": value} if name == "set" else {})}
        return None

    def place(self):
        """A stored value, though never one whose change would be the GM's own telling of a secret."""
        path, shape, held = (), shape_of(self.rules.state_type), self.table.ledger.state
        while not path or getattr(held, "secret", False) or self.random.random() < 0.85:
            shape = shape_of(type(held)) if hasattr(held, "__struct_fields__") else bare(shape)
            if isinstance(shape, inspect.StructType) and held is not None:
                inside = {field.name: field.type for field in shape.fields if field.name != "secret"}
            elif isinstance(shape, inspect.DictType) and isinstance(held, dict):
                inside = dict.fromkeys(held or [str(self.value(shape.key_type))], shape.value_type)
            elif isinstance(shape, inspect.VarTupleType) and isinstance(held, tuple):
                inside = dict.fromkeys(map(str, range(len(held))), shape.item_type)
            else:
                break
            keys = [key for key in inside if not self.sight.hides(value_at(held, (key,)))]
            if not path and {*(held.packs or ())} & catalog.standalone_folders(self.rules.game).keys():
                # Without its pack the table would play another game.
                keys.remove("packs")
            if not keys:
                break
            key = "characters" if not path and self.random.random() < 0.5 else self.random.choice(keys)
            path, shape, held = (*path, key), inside[key], value_at(held, (key,))
        return path, shape

    def value(self, shape, field=""):
        random = self.random
        if kind := marks(shape).get("ref"):
            # Favouring a few lets one move build on another, as an acceptance does on a consequence.
            known = self.sight.known(kind) or ["nobody"]
            ids = sorted(known) if isinstance(known, Set) else list(known)
            return random.choice(ids[:3] if kind == "characters" and random.random() < 0.85 else ids)
        match shape:
            case inspect.Metadata():
                return self.value(shape.type, field)
            case inspect.UnionType():
                return self.value(random.choice(shape.types), field)
            case inspect.StructType():
                fields = [each for each in shape.fields if each.required or random.random() < 0.3]
                tag = {shape.tag_field: shape.tag} if shape.tag_field else {}
                return tag | {each.name: self.value(each.type, each.name) for each in fields}
            case inspect.DictType():
                keys = [self.value(shape.key_type, field) for _ in range(random.randint(0, 2))]
                return {str(key): self.value(shape.value_type, field) for key in keys}
            case inspect.CollectionType():
                return [self.value(shape.item_type, field) for _ in range(random.choice([0, 1, 1, 2, 3]))]
            case inspect.TupleType():
                return [self.value(each, field) for each in shape.item_types]
            case inspect.EnumType():
                return random.choice(list(shape.cls)).value
            case inspect.LiteralType():
                return random.choice(shape.values)
            case inspect.BoolType():
                return random.random() < 0.5
            case inspect.IntType():
                return random.choice([-2, -1, 0, 1, 1, 1, 2, 2, 3, 3, 4, 6, 9, 30])
            case inspect.StrType():
                return self.text(field)
            case inspect.NoneType():
                return None
        return random.choice(JUNK)

    def text(self, field):
        """Free text is often the id of a prompt or of a pack's entry, since lists take write-ins."""
        if field == "note" and (own := list(self.sight.private_notes())):
            return self.random.choice(own)
        if field == "prompt":
            return self.random.choice([each.id for each in self.sight.prompts()] or WORDS)
        kinds = {kind: sorted(ids) for kind, ids in sorted(self.rules.ids.items()) if ids}
        alike = [ids for kind, ids in kinds.items() if field and kind.startswith(field[:5])]
        return self.random.choice(self.random.choice([WORDS, self.random.choice(list(kinds.values())), *alike * 4]))
