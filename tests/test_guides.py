"""The guides' images are the script's, and the README's hack does what the README says."""

import re
from pathlib import Path

from highdie import Table
from highdie.engine.words import msg

ROOT = Path(__file__).parents[1]
IMAGES = ROOT / "docs" / "images"


def test_the_manual_shows_exactly_the_images_that_the_script_makes():
    script = (ROOT / "scripts" / "screenshots.py").read_text(encoding="utf-8")
    made = {IMAGES / f"{name}.webp" for name in re.findall(r'yield "([\w-]+)"', script)}
    shown = {
        (page.parent / path).resolve()
        for page in (*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md"))
        for path in re.findall(r'(?:!\[.*?\]\(|<img src=")([^)"]+)', page.read_text(encoding="utf-8"))
    }
    assert shown == made == set(IMAGES.iterdir()), "Run python scripts/screenshots.py"
    assert sum(image.stat().st_size for image in made) < 1_500_000


def test_the_readmes_hack_adds_a_die_cheapens_a_push_and_renames_coin(tmp_path):
    (hack,) = re.findall(r"```yaml\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "night-shift.yaml").write_text(hack, encoding="utf-8")
    ash = {"actions": {"survey": 1}, "abilities": ["night-eyes"]}
    table = Table(packs=[tmp_path / "night-shift.yaml"], given={"characters": {"ash": ash}})
    odds = table.odds(
        "action", of=["result.band", "characters.ash.stress"], character="ash", action="survey", push=["die"]
    )
    assert odds["result.band"]["bad"] == 0.5**3
    assert odds["characters.ash.stress"] == {1: 1}
    assert table.wording().say(msg("Spend a coin")) == "Spend a scrip"
