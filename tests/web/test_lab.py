import html
import re

import httpx
import pytest

from tests.serving import HOST_KEY, bearer

SECRET = "hush"


def lab(server, token="", source=None, **query):
    params = {name.replace("__", "."): value for name, value in query.items()}
    options = {"params": params, "headers": bearer(token) if token else {}, "trust_env": False, "timeout": 60}
    if source is None:
        return httpx.get(f"{server.url}/lab", **options)
    return httpx.post(f"{server.url}/lab", data={"source": source}, **options)


def words(reply):
    assert reply.status_code == 200, reply.text
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", reply.text)).split())


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({"forecast": "fill", "fill__dice": 1, "fill__segments": 4}, "Rolls on average: 4.0."),
        ({"forecast": "fill", "fill__dice": 1, "fill__effect": "zero"}, "Still going after 30 turns: 100%."),
        ({"rules": "code-black", "forecast": "hunted", "hunted__alert": "hunted"}, "Hunted: 100%."),
        ({"rules": "black-light", "compare": "move"}, "At 5 Stress, Panic comes 60 times in 100"),
        ({"compare": "move", "move__a": "fortune dice=1", "move__b": "dice=2"}, "Bad outcome 50.0% 25.0%"),
        ({"compare": "move", "move__a": "fortune dice=1", "move__b": "dice=1"}, "The two have the same odds."),
        ({"compare": "move", "move__a": "acton"}, "Did you mean “action”?"),
        ({"race__dice": 99}, "“dice” can be at most 20."),
    ],
)
def test_the_address_holds_the_question(server, query, shown):
    assert shown in words(lab(server, **query))


def test_an_unknown_forecast_is_named(server):
    reply = lab(server, forecast="rase")
    assert (reply.status_code, "Did you mean “race”" in reply.text) == (422, True)


def test_only_the_host_runs_scripts(server):
    assert lab(server, source='output("d", 1d4)').status_code == 401
    shown = words(lab(server, HOST_KEY, 'output("d", 1d4)\r\noutput("big", 7)'))
    assert "4 25.0% 1/4 Mean 2.50" in shown
    assert "big: 7" in shown


def test_a_scripts_mean_is_not_drawn_as_a_chance(server):
    shown = words(lab(server, HOST_KEY, 'output("sixes", count(dice_pool(4, 6), 6).mean())', part="script"))
    assert "sixes: 0.666667 (2/3)" in shown and "%" not in shown


def test_a_scripts_error_names_its_line_and_column(server):
    reply = lab(server, HOST_KEY, "x = 1\r\ny = nowhere # <b>")
    assert "Line 2, column 5" in words(reply)
    assert "y = <mark>n</mark>owhere # &lt;b&gt;" in reply.text


def test_a_table_is_seen_as_the_seat_sees_it(server):
    clocks = {"vault": {"size": 4, "filled": 2}, "plot": {"name": SECRET, "secret": True}}
    given = {"characters": {"ash": {"actions": {"prowl": 1}}}, "factions": {"eels": {"secret_notes": SECRET}}}
    gm = server.table(given=given | {"clocks": clocks})
    kim = gm.join("Kim")
    gm.move("assign_character", character="ash", seat=kim.seat)
    own = {"forecast": "fill", "fill__clock": "vault"}
    assert "Rolls on average: 2.0." in words(lab(server, kim.token, table=gm.table, **own))

    probe = {"table": gm.table, "compare": "move", "move__a": "tick clock=vault", "move__of": "clocks factions"}
    assert SECRET in words(lab(server, gm.token, **probe))
    seen = words(lab(server, kim.token, **probe))
    assert '"secret_notes":""' in seen
    assert SECRET not in seen
    assert "plot" not in seen
    assert "Unknown clock “plot”" in words(lab(server, kim.token, table=gm.table, race__danger_clock="plot"))
    assert lab(server, table=gm.table).status_code == 401
    assert gm.view()["clocks"]["vault"]["filled"] == 2


def test_the_page_asks_nothing_about_a_module_that_is_off(server):
    gm = server.table(given={"characters": {"ash": {}}, "without": ["stress", "crew"]})
    seen = words(lab(server, gm.token, table=gm.table, campaign__runs=1, campaign__rounds=1))
    assert "Racing clocks" in seen and "Scores won" in seen
    assert [each for each in ("Resistance", "Push for", "Stress each", "Wanted level", "Tier I") if each in seen] == []


def test_best_play_starts_from_the_scene_as_the_seat_sees_it(server):
    def seen(plot, alarm):
        clocks = {
            "plot": {"name": SECRET, "secret": True, "danger": True, "filled": plot},
            "alarm": {"name": "Alarm", "danger": True, "hide_progress": True, "filled": alarm},
            "vault": {"size": 4, "filled": 2},
            "bell": {"size": 2, "danger": True},
        }
        gm = server.table(given={"characters": {"ash": {"actions": {"prowl": 1}, "stress": 6}}, "clocks": clocks})
        kim = gm.join("Kim")
        gm.move("assign_character", character="ash", seat=kim.seat)
        pages = (lab(server, kim.token, table=gm.table, **more) for more in ({}, {"best-play__danger_clock": "alarm"}))
        return [re.search("Best play (.*) Action roll", words(each))[1] for each in pages]

    usual, hidden = pages = seen(plot=1, alarm=1)
    assert pages == seen(plot=3, alarm=2)
    # Only a 6 wins, which is 11 throws in 36 with the last push that the stress allows.
    assert "Now: Push for a die. Progress first: 31% with best play. Never pushing: 17%." in usual
    assert "Alarm hides its progress, and is counted from empty." in hidden
    assert SECRET not in usual + hidden


def test_two_bad_endings_are_drawn_differently_and_the_outlined_cell_is_in_the_key(server):
    keys = re.findall(r'<i class="(\w+)"></i>([^<]+)', lab(server, part="best", best="best-resistance").text)
    assert len({tone for tone, _ in keys}) == len(keys) == 4
    assert re.search(r'class="here">.*?Your choice now', lab(server, part="best").text)
