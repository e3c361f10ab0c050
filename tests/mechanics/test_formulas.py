import warnings
from random import Random

import pytest

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.levels import Band
from highdie.engine.mechanics.formulas import parsed

NAMES = {"a": 3, "b": -2, "c": 0}


class Numbers:
    band = Band.FULL

    def read(self, name):
        return NAMES.get(name[0], 0)

    count = read

    def used(self, option):
        return option == "push"


def expression(random, depth):
    if not depth:
        return random.choice([*NAMES, "1", "2", "7"])
    a, b, c = (expression(random, random.randrange(depth)) for _ in range(3))
    sign = random.choice(["+", "-", "*", "//", "<", "<=", "==", "!=", ">", ">=", "and", "or"])
    forms = [
        f"({a} {sign} {b})",
        f"(not {a})",
        f"-{a}",
        f"({a} if {b} else {c})",
        f"min({a}, {b})",
        f"({a} < {b} <= {c})",
    ]
    return random.choice([*forms, f"max({a}, {b}, {c})"])


def test_a_formula_means_what_python_means_by_it():
    random, compared = Random(1), 0
    for _ in range(1500):
        text = expression(random, 4)
        try:
            expected = int(eval(text, {}, NAMES))
        except ZeroDivisionError:
            continue
        assert parsed(text).run(Numbers()) == expected, text
        compared += 1
    assert compared > 1000


def test_any_text_is_a_formula_with_a_bounded_value_or_is_refused():
    pieces = [*"()[]{}.,:+-*/%<>=!'\"\\#@ \n\0é٣", "a", "me.x", "1", "0", "999999", "1e9", "0x1", "1.5", "**", "//"]
    pieces += [
        " if ",
        " else ",
        "not ",
        " and ",
        " in ",
        "lambda",
        "min(",
        "count(",
        'used("push")',
        "by_band(",
        "\ud800",
    ]
    random, accepted = Random(2), 0
    with warnings.catch_warnings(action="error"):
        for _ in range(20_000):
            text = "".join(random.choices(pieces, k=random.randint(1, 7)))
            try:
                value = parsed(text).run(Numbers())
            except Malformed as error:
                assert str(error)
            else:
                assert type(value) is int and abs(value) <= limits.NUMBER, text
                accepted += 1
    assert accepted > 200


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1 + " * 200 + "1", "at most 500 characters"),
        ("-" * 40 + "1", "nested at most 30 deep"),
        ("(" * 240 + "1" + ")" * 240, "cannot be read"),
        ("1000001", "at most 1000000"),
        ("2 ** 9", "only names"),
        ("a / 2", "Write // to divide"),
        ("a // 0", "divided by zero"),
        ("mx(1, 2)", "Did you mean “max”"),
        ("by_band(1, 2)", r"by_band\(3, 2, 1, 0\)"),
        ("used(push)", r'used\("push"\)'),
        ("a.b(1)", "only names"),
    ],
)
def test_a_formula_past_a_limit_or_outside_the_language_is_refused(text, words):
    with pytest.raises(Malformed, match=words):
        parsed(text)


def test_a_product_stops_at_the_limit_and_a_division_by_nothing_is_zero():
    assert parsed("999999 * 999999 * 999999").run(Numbers()) == limits.NUMBER
    assert parsed("a // c").run(Numbers()) == 0
    assert parsed('by_band(1, 2, 3, 4) + used("push") + used("assist")').run(Numbers()) == 4
