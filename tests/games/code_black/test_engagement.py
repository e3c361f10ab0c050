import pytest

from highdie import HighdieError, Table


def test_a_player_rolls_the_first_engagement_but_cannot_clear_the_alert_with_another():
    table, step = Table(variants=["code-black"]), {"move": "engagement", "plan": "stealth"}
    table.step({**step, "faces": [1]}, "ann")
    with pytest.raises(HighdieError) as error:
        table.step({**step, "faces": [6]}, "ann")
    assert (error.value.code, table.view()["score"]["alert"]) == ("forbidden", "suspect")
    table.step({**step, "faces": [6]})
    assert table.view()["score"]["alert"] == "hidden"
