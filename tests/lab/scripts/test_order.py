"""Each function is also valid Python, which gives the expected odds."""

import pytest

from highdie.lab.scripts import ScriptError

HELPERS = "def first(xs):\n return xs[0]\ndef top(n, xs):\n return max(xs) + n\nseen = []\n"
IGNORE_ORDER = [
    "return max(f) - min(f) + len(f)",
    "hits = [x for x in f if x > 2]\n return len(hits) if hits else -1",
    "return sorted(f, reverse=True)[1] + int(3 in f)",
    "f = sorted(f)\n return f[0] * f[1]",
    "return top(1, list(f))",
    "n = 0\n m = 0\n for x in f:\n  if x > 2:\n   n += x\n  else:\n   m = m + 1\n return n * m",
    "return max([len([x for x in f if x == v]) for v in range(1, 5)])",
]
SEE_ORDER = [
    "return f[0]",
    "return first(f)",
    "g = [x for x in f if x > 1]\n return g[0] if g else 0",
    "return max(f, key=lambda x: x % 2)",
    "return max(f, [2, 2, 2])[1]",
    "return int(f == sorted(f))",
    "return int(f in [[1, 2, 3]])",
    "a, b, c = f\n return a",
    "g = f\n f = sorted(f)\n return g[0]",
    "if max(f) > 3:\n  f = sorted(f)\n return f[0]",
    "return max([i * x for i, x in enumerate(f)])",
    "return list({x: 1 for x in f})[0]",
    "n = 0\n for x in f:\n  n += n + x\n return n",
    "n = 0\n for x in f:\n  n = n * 2 + x\n return n",
    "n = 0\n m = 0\n for x in f:\n  n = n + x\n  m += n\n return m",
    "n = 0\n for x in f:\n  if x == 1:\n   break\n  n += x\n return n",
    "n = 0\n for x in f:\n  n += 1\n return x",
    "s = ''\n for x in f:\n  s += str(x)\n return int(s)",
    "s = 0\n s *= 'a'\n for x in f:\n  s += str(x)\n return int(s)",
    "own = []\n n = len([own.append(x) for x in f])\n return own[0]",
    "own = [1, 2, 3]\n n = 0\n for x in f:\n  n += x * own.pop()\n return n",
    "len = first\n return len(f)",
    "seen.append(1)\n return len(seen) % 3",
    "mine = seen\n mine += [1]\n return len(seen) % 3",
]


def both(body):
    source = f"{HELPERS}def read(f):\n {body}\n"
    scope = {}
    exec(source, scope)
    return source, scope["read"]


@pytest.mark.parametrize("body", IGNORE_ORDER + SEE_ORDER)
def test_any_function_gets_the_odds_of_every_ordered_roll(odds, brute, body):
    source, read = both(body)
    assert odds(source + "output(pool_map(dice_pool(3, 4), read))") == brute([4] * 3, read)


@pytest.mark.parametrize("body", IGNORE_ORDER)
def test_a_function_that_ignores_order_takes_large_pools(odds, body):
    assert sum(odds(both(body)[0] + "output(pool_map(dice_pool(14, 4), read))").values()) == 1


def test_a_lambda_that_ignores_order_takes_a_large_mixed_pool(odds):
    pool = "dice_pool(9, 4) + dice_pool(5, 6)"
    assert odds(f"output(pool_map({pool}, lambda f: max(f)))") == odds(f"output(order_stat({pool}, 1))")


def test_a_namesake_does_not_borrow_a_proof(odds, brute):
    source = "def read(f):\n return max(f)\ndef make():\n def read(f):\n  return f[0]\n return read\n"
    assert odds(source + "output(pool_map(dice_pool(3, 4), make()))") == brute([4], sum)


def test_too_many_ordered_rolls_are_refused_with_advice(odds):
    with pytest.raises(ScriptError, match=r"1,000,000 ways.*sorted\(faces\)"):
        odds("output(pool_map(dice_pool(12, 6), lambda f: f[0]))")
