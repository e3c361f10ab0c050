"""Keeps `dataclasses.replace`, `fields` and `asdict` working on a released dataclass that is now a struct."""

from dataclasses import fields, make_dataclass

from msgspec import Struct


class DataclassFields:
    """Stands as a struct's `__dataclass_fields__`, which are made only when a program asks for them."""

    def __get__(self, _value: object, struct: type[Struct]) -> dict[str, object]:
        return {each.name: each for each in fields(make_dataclass(struct.__name__, struct.__struct_fields__))}
