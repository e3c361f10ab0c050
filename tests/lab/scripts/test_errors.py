import pytest

from highdie.lab.scripts import ScriptError


@pytest.mark.parametrize(
    ("marked", "words"),
    [
        ("x = 2d6 + 1 + §nope", "`nope` not found"),
        ("↗x = ['é😀', 4d6dl1, §d0]", "“sides” must be at least 1"),
        ("x = (d6 + 1,\r\n  3 §+ d6)", "int + DieRoll is not defined"),
        ("x = d6 §* d6", "DieRoll * DieRoll"),
        ("x = d6 §* 0", "above 0"),
        ("x = d6 §/ 2", "not defined"),
        ("x = d6 §< 3", "not defined"),
        ("x = §max([d6, d4])", "not supported for dice values"),
        ("if True:\n\n§\tx = 1", "tabs"),
        ("if True:\n    x = 1\n§  y = 2", "indentation"),
        ("x = 1\n§  y = 2", "indentation"),
        ("x = §-d6", "not supported"),
        ("x = d6 §+ True", "bool"),
        ("x = 1 + 1 §+ 'a'", "`int` and `string`"),
        ("x = 1\nx §/= 0", "divide by zero"),
        ("x = 1 §// 0", "by zero"),
        ("output(d6.keep(1..3).§keep(6).mean())", "no outcome"),
        ("x = §d6.men()", "did you mean `mean`"),
        ("x = d6.§pmf()", "'value'"),
        ("x = §explode(d6, max_dept=1)", "Did you mean “max_depth”"),
        ("x = d6.§keep([])", "non-empty list"),
        ("x = §sum([1, 2])", "DieRoll or DicePool"),
        ("x = §pool_map(2d6, max)", "use dice_pool"),
        ("x = §pool_map(dice_pool(2, 6), lambda f: True)", "must return int, not bool"),
        ("def f(faces):\n    return 1 + §faces[5]\nx = pool_map(dice_pool(2, 6), f)", "out of bound"),
        ("def f(n):\n    if n > 1: §fail('big', d6)\nf(1 + 1)", "big DieRoll("),
        ("def f(n):\n    return [d(1), §d(n)]\nf(0)", "at least 1"),
        ("x = §classify(d6, scale().step('bad'), lambda n: 'bod')", "Did you mean “bad”"),
        ("x = §bucket(d6, scale().step('a', ..5).step('b'))", "covers 6"),
        ("x = §bucket(d6, scale().step('a').step('b').step('c'), 4, 2)", "rising cut points"),
        ("x = scale().step('a').§step('a')", "already has"),
        ("x = §success_pool(1, 6, 'implod')", "Did you mean “implode”"),
        ("x = [§6..5]", "at least 6"),
        ("x = §1001d6", "at most 1000"),
        ("p = 2d6\n§output(p)", "DicePool"),
        ("§output(float('nan'))", "nan"),
        ("§output(1 << 2000)", "too large"),
        ("x = 2d6 §3", "Parse error"),
        ("x = 2 §d6", "dice or band"),
        ("§while True: pass", "while"),
        ("§load('other.dice', 'x')", "load"),
        ("§open('file')", "`open` not found"),
        ("§struct(a=1)", "`struct` not found"),
        ("§serve('tidy', [])", "`serve` not found"),
        ("def f(): §f()\nf()", "stack overflow"),
        ("Prose\n```\nx = 1\n```\nMore\n\n```dice\ny = 2d6 + §z\n```\n", "`z` not found"),
        ("Prose\n§```dice\nx = 1\n", "never closed"),
        ("Prose\n  §```dice\n  x = 1\n  ```\n", "left margin"),
    ],
)
def test_an_error_names_the_users_line_and_column(evaluate, marked, words):
    before = marked.partition("§")[0].split("\n")
    with pytest.raises(ScriptError) as raised:
        evaluate(marked.replace("§", ""))
    assert words in str(raised.value)
    assert (raised.value.line, raised.value.column) == (len(before), len(before[-1]) + 1)
    assert "_highdie_" not in str(raised.value)
