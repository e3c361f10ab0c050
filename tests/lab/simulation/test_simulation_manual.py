import pytest

from highdie.lab.simulation import Setup, read_setup
from highdie.lab.simulation.setups import Prepared
from tests.test_manual import example, examples, text_of


def test_the_example_setup_is_read(tmp_path):
    (tmp_path / "thin.yaml").write_text(example("design/simulation.md", "yaml"), encoding="utf-8")
    prepared = Prepared(read_setup(tmp_path / "thin.yaml"))
    assert (prepared.rules.content.numbers.stress_boxes, prepared.players.reserve, prepared.rounds) == (7, 2, 12)


def test_the_example_program_runs():
    names = {}
    (program,) = (each for each in examples("develop/lab.md", "python") if "simulate(" in each)
    exec(program, names)
    assert names["low"] <= names["value"] <= names["high"]


@pytest.mark.parametrize("setup", [Setup(variants=("code-black",)), Setup(game="black-light")])
def test_every_setting_and_gauge_is_documented(setup):
    prepared = Prepared(setup)
    names = [*prepared.players.__struct_fields__, *prepared.gm.__struct_fields__, *prepared.campaign.gauges]
    assert [name for name in names if f"`{name}`" not in text_of("reference/simulation.md")] == []
