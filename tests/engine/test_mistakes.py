from typing import Annotated

import pytest
from msgspec import Meta

from highdie import Malformed
from highdie.engine.data.parsing import convert
from highdie.engine.schema import Count, Id, Name, Record


class Form(Record, frozen=True, kw_only=True):
    dice: Count
    id: Id | None = None
    name: Name = ""
    either: int | bool | None = None
    faces: Annotated[tuple[int, ...], Meta(min_length=1)] = (1,)


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"dice": "two"}, "“dice” must be a whole number, not text."),
        ({"dice": None}, "“dice” must be a whole number, not nothing."),
        ({"dice": -1}, "“dice” must be at least 0."),
        ({"either": []}, "“either” must be true or false or a whole number, not a list."),
        ({"name": "x" * 201}, "“name” holds at most 200 characters."),
        ({"faces": []}, "Choose at least one for “faces”."),
        ({"faces": [1, 2.5]}, "“faces[1]” must be a whole number, not a number with a point."),
        ({"id": "two words"}, "“id” can hold only letters, digits, hyphens and underscores."),
    ],
)
def test_a_wrong_value_is_explained_without_the_names_of_types(given, words):
    with pytest.raises(Malformed) as raised:
        convert({"dice": 1} | given, Form)
    assert str(raised.value) == words
