from highdie.packs.po_files import read_translations


def test_a_translation_is_started_filled_in_and_brought_up_to_date(highdie, tmp_path):
    ran = highdie("translate", "pl", "--data", tmp_path, "--json")
    started = ran.json
    file = tmp_path / "locale" / "pl.po"
    text = file.read_text(encoding="utf-8")
    assert (started["file"], started["translated"], ran.err) == (str(file), 0, "")
    assert "nplurals=3" in text
    for english, polish in {"Take a seat": "Usiądź", "Prowl": "Skradanie", "Sit down as {name}": "{imię}"}.items():
        text = text.replace(f'msgid "{english}"\nmsgstr ""', f'msgid "{english}"\nmsgstr "{polish}"')
    file.write_text(text.replace('msgid "Dismiss"', 'msgid "No longer said"'), encoding="utf-8")

    updated = highdie("translate", file, "--json").json
    assert (updated["messages"], updated["translated"], len(updated["problems"])) == (started["messages"], 2, 1)
    assert '\nmsgid "Dismiss"' in file.read_text(encoding="utf-8")
    polish = read_translations([tmp_path])["pl"]
    assert (polish.sentence("Take a seat"), polish.pack_text("actions.prowl.name", "Prowl")) == ("Usiądź", "Skradanie")


def test_a_name_that_is_no_languages_code_writes_nothing(highdie, tmp_path):
    ran = highdie("translate", "German", "--data", tmp_path)
    assert (ran.status, "such as de.po" in ran.err, list(tmp_path.iterdir())) == (2, True, [])
