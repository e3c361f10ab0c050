"""`highdie pack check` reads the paragraphs that a pack adds to topics."""

import pytest

HEAD = "id: moor\nname: Moor\nversion: 1.0.0\ncredit: Ours\nlicence: MIT\ntext:\n  en:\n    paragraphs:\n      "


@pytest.mark.parametrize(
    ("paragraph", "words"),
    [
        ("position.fog: Ask the {gm} to {actions.prowl} for {push_stress}.", "is sound"),
        ("positon.fog: Fog makes it worse.", "Did you mean “position”"),
        ("position.fog: It costs {push_stres}.", "Did you mean “push_stress”"),
        ("position.fog: Roll {actions.prowel}.", "Did you mean “prowl”"),
        ("position.fog: {rule: Fog makes it worse.}", "one text"),
    ],
)
def test_a_paragraph_names_only_what_is_there(highdie, tmp_path, paragraph, words):
    (tmp_path / "moor.yaml").write_text(HEAD + paragraph, encoding="utf-8")
    ran = highdie("pack", "check", tmp_path / "moor.yaml")
    assert words in ran.out + ran.err
    assert ("9" in ran.err.replace(str(tmp_path), "")) == (words != "is sound")
