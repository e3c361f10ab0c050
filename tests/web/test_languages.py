"""A translation in the data folder, as people and programs meet it."""

import html
import json
import re

import pytest

from highdie.packs.po_files import shipped_files
from tests.serving import HTTP, Served, bearer

GERMAN = """msgid "Take a seat"
msgstr "Platz <nehmen>"

msgid "GM"
msgstr "SL"

msgid "Only the {gm} can do that."
msgstr "Das darf nur {gm}."

msgctxt "actions.prowl.name"
msgid "Prowl"
msgstr "Schleichen"
"""
DE = {"Accept-Language": "de"}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    folder = tmp_path_factory.mktemp("translated")
    (folder / "locale").mkdir()
    (folder / "locale" / "de.po").write_text(GERMAN, encoding="utf-8")
    (folder / "locale" / "pt-BR.po").touch()
    served = Served(folder).start()
    yield served
    served.stop()
    assert served.errors() == ""


@pytest.mark.parametrize(
    ("accepted", "cookie", "code"),
    [
        ("", "", "en"),
        ("it, de-AT;q=0.8, en;q=0.5", "", "de"),
        ("de;q=0.3, en-GB", "", "en"),
        ("de;q=0, *", "", "en"),
        ("PT", "", "pt-BR"),
        ("de;q=x,;,", "", "en"),
        ("de", "en", "en"),
        ("de", "gone", "de"),
    ],
)
def test_the_devices_choice_comes_before_the_browsers_languages(served, accepted, cookie, code):
    page = HTTP.get(served.url, headers={"Accept-Language": accepted, "Cookie": f"highdie-language={cookie}"})
    assert f'<html lang="{code}"' in page.text


@pytest.mark.parametrize("file", shipped_files(), ids=lambda file: file.stem)
def test_a_near_language_gets_the_shipped_one_whose_menu_says_who_translated_it(served, file):
    page = HTTP.get(served.url, headers={"Accept-Language": file.stem[:2] + "-ZZ"}).text
    assert f'<html lang="{file.stem}"' in page
    assert f"locale/{file.name}" in page
    assert ".po" not in HTTP.get(served.url, headers=DE).text


def test_a_language_is_picked_before_sitting_down(served):
    gm = served.table()
    join = f"/join/{gm.table}/{gm.invite}?from=qr"
    links = dict(re.findall(r'href="(/language/[^"]*)"[^>]*>([^<]*)', HTTP.get(served.url + join).text))
    assert [*list(links.values())[:2], list(links.values())[-1]] == ["English", "Deutsch", "português (Brasil)"]
    picked = HTTP.get(served.url + html.unescape(list(links)[1]))
    assert picked.headers["location"] == join
    page = HTTP.get(served.url + join, headers={"Cookie": picked.headers["set-cookie"].partition(";")[0]}).text
    assert "Platz &lt;nehmen&gt;" in page
    assert "Your name" in page


@pytest.mark.parametrize("back", ["//elsewhere.test", "/\\elsewhere.test", "http://elsewhere.test", "/a\r\nb: c"])
def test_picking_leads_only_to_a_page_of_ours(served, back):
    assert HTTP.get(f"{served.url}/language/de", params={"back": back}).headers["location"] == "/"


def test_an_unknown_language_is_refused_and_not_kept(served):
    reply = HTTP.get(f"{served.url}/language/dee")
    assert (reply.status_code, reply.json()["detail"]) == (422, "Unknown language “dee”. Did you mean “de”?")
    assert "set-cookie" not in reply.headers


def test_two_readers_follow_one_roll_each_in_their_own_language(served):
    gm = served.table(given={"characters": {"ash": {}}})
    with gm.live() as english, gm.live(additional_headers=bearer(gm.token) | DE) as german:
        gm.request("POST", "/moves", DE, json={"move": "action", "character": "ash", "action": "prowl"})
        heard = [json.loads(each.recv(timeout=15)) for each in (english, german)]
    assert "Prowl" in heard[0]["text"]
    assert heard[1]["text"] == heard[0]["text"].replace("Prowl", "Schleichen")
    assert [each["by"] for each in heard] == ["GM", "SL"]
    assert [each["breakdowns"]["dice"][0]["source"] for each in heard] == ["Prowl", "Schleichen"]
    assert heard[0]["params"] == heard[1]["params"]
    assert gm.join("Ann").request("POST", "/invite", DE).json()["detail"] == "Das darf nur SL."
