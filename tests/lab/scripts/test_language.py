from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from highdie.lab.scripts import weights

ODD = [-1, 2, 2, 5]
MIXED = f"(dice_pool(2, 4) + d6 + die_faces({ODD}) + d3)"
MIXED_DICE = [4, 4, 6, ODD, 3]
SCALE = 'S = scale().step("low", ..4).step("mid", 5..9).step("high", 10..)\n'


def chain(faces, threshold):
    return faces[0] + (chain(faces[1:], threshold) if faces[0] >= threshold and faces[1:] else 0)


@pytest.mark.parametrize(
    ("roll", "dice", "read"),
    [
        ("3D06", [6] * 3, sum),
        ("4d6dl1", [6] * 4, lambda f: sum(f) - min(f)),
        ("4d6DH1", [6] * 4, lambda f: sum(f) - max(f)),
        ("5d4kh2", [4] * 5, lambda f: sum(sorted(f)[3:])),
        ("5d4kl02", [4] * 5, lambda f: sum(sorted(f)[:2])),
        ("3d4dl9", [4] * 3, max),
        ("2d4kh9", [4, 4], sum),
        ("keep_highest(2, 4, keep=0)", [4], lambda f: 0),
        ("d6 + d4 * 2 - 1", [6, 4], lambda f: f[0] + f[1] * 2 - 1),
        ("(d4 - 2d6) // 3", [4, 6, 6], lambda f: (f[0] - f[1] - f[2]) // 3),
        ("3 * dice_pool(2, 4) + 1", [4, 4], lambda f: 3 * sum(f) + 1),
        ("dice_pool(2, 4) - dice_pool(2, 3)", [4, 4, 3, 3], lambda f: f[0] + f[1] - f[2] - f[3]),
        ("shift(dice_pool(2, 4) + 1, -3)", [4, 4], lambda f: sum(f) - 2),
        ("explode(d4)", [4] * 3, lambda f: chain(f, 4)),
        (f"explode(die_faces({ODD}), max_depth=3)", [ODD] * 4, lambda f: chain(f, 5)),
        ("3d6.count(5..)", [6] * 3, lambda f: f.count(5) + f.count(6)),
        (f"count({MIXED}, [2, 6])", MIXED_DICE, lambda f: f.count(2) + f.count(6)),
        (f"sum({MIXED})", MIXED_DICE, sum),
        *((f"order_stat({MIXED}, {k})", MIXED_DICE, lambda f, k=k: sorted(f)[-k]) for k in range(1, 6)),
        (f"middle_of({MIXED}, 2)", MIXED_DICE, lambda f: sum(sorted(f)[1:3])),
        (f"{MIXED}.middle_of(3)", MIXED_DICE, lambda f: sum(sorted(f)[1:4])),
        ("(2d6).clamp(min=4, max=9)", [6, 6], lambda f: min(9, max(4, sum(f)))),
        ("2d6.keep(3..5).sum()", [[3, 4, 5]] * 2, sum),
        ("2d6.remove(1).convert(6, 9).ignore(..2).sum()", [[0, 3, 4, 5, 9]] * 2, sum),
        ("pool_map(d8 + dice_pool(2, 3), lambda f: f[2] - f[0])", [3, 3, 8], lambda f: f[2] - f[0]),
    ],
)
def test_a_roll_agrees_with_brute_force(odds, brute, roll, dice, read):
    assert odds(f"output({roll})") == brute(dice, read)


def test_open_ended_d100_adds_or_subtracts_a_tail(odds, brute):
    tail = brute([100, 100], lambda f: chain(f, 96))
    expected = Counter()
    for first, (more, chance) in product(range(1, 101), tail.items()):
        expected[first + more * ((first >= 96) - (first <= 5))] += chance / 100
    assert odds("output(open_ended_d100(1))") == expected


@pytest.mark.parametrize("mode", ["baseline", "ones_cancel", "ones_remove", "implode"])
@pytest.mark.parametrize(("count", "sides", "waves"), [(0, 6, 48), (1, 4, 48), (2, 3, 4), (3, 2, 3)])
def test_success_pools_agree_with_playing_out_each_wave(odds, monkeypatch, mode, count, sides, waves):
    @cache
    def scores(dice, left):
        if not (dice and left):
            return {0: Fraction(1)}
        found = Counter()
        for faces in product(range(1, sides + 1), repeat=dice):
            ones = faces.count(1)
            new = 0 if ones and mode == "ones_cancel" else faces.count(sides)
            score = sum(face % 2 == 0 or face == sides for face in faces) - ones * (mode == "ones_remove")
            for extra in product(range(1, sides + 1), repeat=ones * (mode == "implode")):
                for later, chance in scores(new, left - 1).items():
                    found[score + later - sum(face % 2 for face in extra)] += chance / sides ** (dice + len(extra))
        return found

    if waves != 48:
        monkeypatch.setattr(weights, "WAVES", waves)
    expected = Counter()
    for score, chance in scores(count, waves).items():
        expected[max(0, score)] += chance
    assert odds(f'output(success_pool({count}, {sides}, "{mode}"))') == expected


@pytest.mark.parametrize(
    "outcomes",
    [
        "bucket(2d6, S)",
        "2d6.bucket(S, 4, 9)",
        "bucket(2d6, S, [4, 9])",
        "(2d6).bucket(S, ..4, ..9, 2..)",
        'bucket(2d6, scale(["low", "mid", "high"]), [4, 9])',
        'bucket(2d6, scale().step("low", ..4).step("mid", 5..).step("high", 10.., early=True))',
        'classify(2d6, S, lambda n: "low" if n < 5 else "mid" if n < 10 else "high")',
        'joint_classify(d6, d6, S, lambda a, b: "low" if a + b < 5 else "mid" if a + b < 10 else "high")',
    ],
)
def test_labels_come_in_scale_order(odds, brute, outcomes):
    found = odds(f"{SCALE}output({outcomes})")
    assert found == brute([6, 6], lambda f: "low" if sum(f) < 5 else "mid" if sum(f) < 10 else "high")
    assert list(found) == ["low", "mid", "high"]


@pytest.mark.parametrize(
    ("number", "happens"),
    [
        ("(2d6).pmf(7)", lambda f: sum(f) == 7),
        ("(2d6).p_ge(9)", lambda f: sum(f) >= 9),
        ("1 - (2d6).cdf(4)", lambda f: sum(f) > 4),
        ("d6.pmf(1) * d6.p_ge(5)", lambda f: f[0] == 1 and f[1] >= 5),
        ("2d6.p_any(6)", lambda f: 6 in f),
        ("2d6.p_none([1, 2])", lambda f: min(f) > 2),
        ("2d6.p_at_least(2, 4..)", lambda f: min(f) >= 4),
        ("2d6.p_at_least(2) * 2d6.p_any() - 2d6.p_none()", lambda f: True),
        ('bucket(2d6, S).p_at_least("mid")', lambda f: sum(f) >= 5),
        ('bucket(2d6, S).p_at_most("mid")', lambda f: sum(f) <= 9),
    ],
)
def test_chances_stay_exact(odds, brute, number, happens):
    assert odds(f'{SCALE}output("p", {number})') == {"p": brute([6, 6], happens)[True]}


def test_fractions_that_share_a_nearest_float_stay_apart(odds):
    sizes = [*range(1, 60), 300, 450, 451]
    rows = "[(str(n), -(0 - dice_pool(n, 6).p_any(6))) for n in N]"
    rows += " + [('a%d' % n, dice_pool(n, 6).p_at_least(n, 6)) for n in N]"
    found = odds(f"N = {sizes}\noutput(prob_table({rows} + [('one', 1.0), ('sum', 0.1 + 0.2), ('none', 0.0)]))")
    expected = [1 - Fraction(5, 6) ** n for n in sizes] + [Fraction(1, 6**n) for n in sizes] + [1, Fraction(3, 10), 0]
    assert list(found.values()) == expected


def test_a_fraction_that_grows_without_end_is_rounded_with_a_note(evaluate):
    report = evaluate("x = 1.0\nfor _ in range(20):\n    x = (x + 2 / x) / 2\noutput(x)")
    assert float(report.outputs[0].entries[0][1]) == pytest.approx(2**0.5)
    assert "rounded" in report.notes[0].text


@pytest.mark.parametrize(
    ("script", "returned"),
    [
        ("d6", "DieRoll(support=1..6, mean=3.5000)"),
        ("x = 1d8 + 2d6\n[type(x), str(x), type(1)]", '["DicePool", "DicePool(3 dice)", "int"]'),
        ('len("{} %s".format(3d6.keep(1)) % 2d6.keep(1))', str(len("DicePool(3 dice) DicePool(2 dice)"))),
        ("type([2d6\n  ][0]) + type([2d6 # note\n][0])", "DieRollDicePool"),
        ('"é 2d6 + 1..2" + \'#\' + """a\n"b"\\"""" # d0 + "', 'é 2d6 + 1..2#a\n"b""'),
        ("ad6 = 1; d6x = 2; ad6 + d6x", "3"),
        ("d = 2\nsum = 3\n(2d4).support_size() * d * sum", "42"),
        ("a = [1]\nb = a\na += [2]\nb", "[1, 2]"),
        ("r = d4\nr += d4\nr *= 2\nr.mean()", "10.0"),
        ("k = [1, 0]\nt = {0: [d4]}\n(t[k.pop()])[0] -= 1 + 1\n(t[0][0].mean(), k)", "(0.5, [1])"),
        ("def f(x: int, s: str = 'a') -> list[str]:\n    'Doc.'\n    return [s * x]\nf(2)", '["aa"]'),
        ("(-7 // 2, -7 % 3, 7.5 // 2, 2 - 3 - 4, (1 + 2) * \\\n 3, 1 << 2 + 1)", "(-4, 2, 3.0, -5, 9, 8)"),
        ("1 / 3 == d3.pmf(1) and 0.3 < d3.pmf(1) and 'a' < 'b'", "True"),
        ("if True:\n    x = 1", None),
        ("\ufeff↗ x =\xa01\r\nx", "1"),
        ("# Title\nd0\n```dice\nx = 1\n```\n````text\n```\nx = 5\n```\n````\n```\nx + 1\n`````\nEnd", "2"),
        ("~~~\n```\nd0\n```\n~~~\n```dice\n↗3\n```", "3"),
    ],
)
def test_a_script_returns_its_closing_expression(evaluate, script, returned):
    assert evaluate(script).returned == returned


def test_outputs_keep_their_order_and_get_distinct_names(evaluate):
    outputs = evaluate('output(d2)\noutput("a", 1)\noutput("a", prob_table([("x", 1), ("x", 0.5)]))\noutput(2)').outputs
    names = [(each.name, each.kind) for each in outputs]
    assert names == [("output_0", "dieroll"), ("a", "prob"), ("a (2)", "table"), ("output_3", "prob")]
    assert outputs[2].entries == (("x", 1), ("x (2)", Fraction(1, 2)))


def test_a_long_roll_is_folded_for_its_chart(evaluate):
    flat, peaked = evaluate("output(d1000)\noutput(2d50)").outputs
    assert flat.chart_rows() == [
        ("<5", Fraction(4, 1000)),
        ("5..996", Fraction(992, 1000)),
        (">996", Fraction(4, 1000)),
    ]
    assert sum(chance for _, chance in peaked.chart_rows()) == 1
