"""People at one table read different languages."""

from playwright.sync_api import expect

from highdie.packs.pseudo import PSEUDO
from tests.browser.people import LAN_NAME
from tests.escapes import escapes
from tests.serving import Served

accented = PSEUDO.sentence


def test_no_string_escapes_from_live_pages_a_roll_or_a_refusal(server, person):
    table = server.table(given={"characters": {"ash": {"name": "Ash", "actions": {"prowl": 2}}}})
    seat = table.join("Ann")
    table.move("assign_character", character="ash", seat=seat.seat)
    gm, ann = person("laptop").sit(table, "table"), person()
    ann.page.goto(f"http://{LAN_NAME}:{server.port}/language/en-XA")
    ann.sit(seat)

    def nothing_escapes():
        # The browser itself words the time of day.
        page = ann.page.evaluate("document.documentElement.outerHTML.replace(/<time.*?<.time>/g, '')")
        assert escapes(page, ["Test", "Ann", "Ash", "Cut"]) == set()

    table.move("take_harm", character="ash", level=1, text="Cut")
    ann.sees("Cut")
    ann.tap(accented("Prowl"))
    ann.sees("44.4%")
    nothing_escapes()

    ann.unfold(accented("I rolled real dice"))
    ann.dialog.locator("input[data-hand]").fill("6")
    ann.tap(accented("Use these dice"))
    expect(ann.page.locator("#trouble")).to_contain_text(accented("This roll needs 2 faces"))
    nothing_escapes()

    ann.dialog.locator("input[data-hand]").fill("6 2")
    ann.tap(accented("Use these dice"))
    ann.sees(accented("Full success"))
    gm.sees("Full success")
    nothing_escapes()

    ann.page.keyboard.press("Escape")
    ann.page.locator(".languages > summary:visible").click()
    ann.shot("languages")
    ann.follow("English").sees("Full success")
    expect(ann.page.locator("html")).to_have_attribute("lang", "en")


WORDS = {
    "de": {"roll": "{name} würfelt {action}", "prowl": "Schleichen"},
    "fr": {"roll": "{name} lance {action}", "prowl": "Rôder"},
}
CATALOGUE = """msgid "{{name}} rolls {{action}}"
msgstr "{roll}"

msgctxt "actions.prowl.name"
msgid "Prowl"
msgstr "{prowl}"
"""


def test_two_players_read_one_log_each_in_their_own_language(tmp_path, person):
    """Both seats see the same things, so a piece that is kept for one would otherwise do for the other."""
    (tmp_path / "locale").mkdir()
    for code, words in WORDS.items():
        (tmp_path / "locale" / f"{code}.po").write_text(CATALOGUE.format(**words), encoding="utf-8")
    server = Served(tmp_path).start()
    try:
        table = server.table(given={"characters": {"ash": {"name": "Ash"}, "bry": {"name": "Bry"}}})
        table.move("action", character="ash", action="prowl", faces=[6, 6])
        readers = {code: person("small") for code in WORDS}
        for code, reader in readers.items():
            reader.page.goto(f"http://{LAN_NAME}:{server.port}/language/{code}")
            reader.sit(table.join(code), "log")

        def each_reads(name):
            lines = {code: words["roll"].format(name=name, action=words["prowl"]) for code, words in WORDS.items()}
            for code, reader in readers.items():
                reader.sees(lines[code])
                assert [each for each in lines if lines[each] in reader.page.inner_text("body")] == [code]

        each_reads("Ash")
        table.move("action", character="bry", action="prowl", faces=[6, 6])
        each_reads("Bry")
        for reader in readers.values():
            reader.page.reload()
        each_reads("Ash")
        each_reads("Bry")

        french = readers["fr"]
        french.page.goto(french.page.url.replace("/log", "/search?q=roder"))
        french.sees("Bry lance Rôder")
        french.page.goto(french.page.url.replace("/search?q=roder", "/rules"))
        french.page.locator("main .reference input").fill("roder")
        expect(french.page.locator("main .hits")).to_contain_text("Rôder")
    finally:
        server.stop()
    assert server.errors() == ""
