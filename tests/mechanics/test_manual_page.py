import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "design" / "games-as-data.md").read_text(encoding="utf-8")


def test_the_pages_pack_is_sound_and_its_cases_pass(highdie, tmp_path):
    *parts, cases = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)
    (tmp_path / "cases").mkdir()
    (tmp_path / "pack.yaml").write_text("\n".join(parts), encoding="utf-8")
    (tmp_path / "cases" / "tramp.yaml").write_text(cases, encoding="utf-8")
    assert "is sound" in highdie("pack", "check", str(tmp_path), "--data", str(tmp_path / "data")).out
    assert highdie("check", str(tmp_path / "cases")).out == "3 passed, 0 failed\n"
