from fractions import Fraction
from itertools import product


def test_the_odds_are_those_of_every_throw(highdie):
    odds = highdie("odds", "black-light", "0-2", "0-2", "--json").json
    for light, black in product(range(3), repeat=2):
        throws = list(product(range(1, 7), repeat=light + black or 2))
        read = max if light + black else min
        counts = {
            "bad": sum(read(faces) < 4 for faces in throws),
            "partial": sum(read(faces) in (4, 5) for faces in throws),
            "full": sum(read(faces) == 6 for faces in throws),
            "success": sum(read(faces) >= 4 for faces in throws),
            "panic": sum(1 in faces[:black] for faces in throws),
        }
        assert odds[str(light)][str(black)] == {key: str(Fraction(n, len(throws))) for key, n in counts.items()}


def test_the_table_has_a_row_for_each_light_pool_and_a_column_for_each_black(highdie):
    success, _, panic = highdie("odds", "black-light", "1,2", "0-1").out.split("\n\n")
    assert success.splitlines()[1].split() == ["0", "black", "1", "black"]
    assert success.splitlines()[3].split() == ["2", "light", "75.00%", "87.50%"]
    assert panic.splitlines()[2].split() == ["1", "light", "0.00%", "16.67%"]


def test_a_pool_that_is_no_number_is_bad_input(highdie):
    ran = highdie("odds", "black-light", "2", "many")
    assert (ran.status, ran.out) == (2, "")
    assert "“many”" in ran.err
