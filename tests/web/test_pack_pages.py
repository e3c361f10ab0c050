"""What a pack declares is on the pages, with no template of its own."""

import json
import re
from html import unescape
from pathlib import Path

import pytest
from msgspec import to_builtins

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.web.hosting.room import SPECTATOR
from highdie.web.screens.regions import Watchlist
from tests.screens import ANN, Hosted
from tests.serving import HTTP, bearer

PACKS = Path(__file__).parents[1] / "mechanics" / "packs"
ASH = {"ash": {"name": "Ash", "seat": "ann", "actions": {"prowl": 2}}}


def playing(pack, **given):
    own = to_builtins(AddOns().gathered([PACKS / pack], "blades"))
    return {"own_packs": own, "characters": ASH, "crew": {"name": "Gulls", "coin": 2}} | given


@pytest.fixture
def freighter(tmp_path):
    sheets = {"rim": {"kind": "system", "name": "The Rim"}, "ship": {"tracks": {"engines": 2, "engine_damage": 1}}}
    with Hosted(tmp_path, given=playing("freighter", sheets=sheets)) as table:
        yield table


@pytest.fixture
def legion(tmp_path):
    given = playing(
        "legion", sheets={"ford": {"kind": "place", "name": "The ford"}}, factions={"guild": {"name": "Guild"}}
    )
    with Hosted(tmp_path, given=given) as table:
        yield table


def acts(html, attribute):
    return [json.loads(unescape(each)) for each in re.findall(f'data-{attribute}="([^"]*)"', html)]


def started(html):
    """Gives the step that each button starts a form or a draft with, by its move."""
    forms = [each["args"]["step"] for each in acts(html, "open") if "step" in each["args"]]
    return {step["move"]: step for step in forms + acts(html, "draft")}


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def test_every_move_of_the_freighter_is_reached_from_a_page_and_made(server):
    sheets = {"rim": {"kind": "system", "name": "The Rim"}, "ship": {"tracks": {"engine_damage": 1}}}
    gm = server.table(given=playing("freighter", sheets=sheets, phase="downtime", characters={"ash": {"name": "Ash"}}))
    ann = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=ann.seat)
    root, seat = f"{server.url}/t/{gm.table}", bearer(ann.token)
    steps = started(
        "".join(HTTP.get(f"{root}/{page}", headers=seat).text for page in ("sheet", "downtime?step=downtime"))
    )
    for move in ("repair", "borrow", "outrun"):
        assert f'data-key="{move}"' in HTTP.post(f"{root}/dialogs/form", json={"step": steps[move]}, headers=seat).text
        ann.move(**steps[move])
    assert ann.view()["characters"]["ash"]["tracks"]["debt"] == 1


def test_a_moves_form_has_its_inputs_price_odds_stakes_and_real_dice(freighter):
    step = started(freighter.screen(ANN, id="ash").page("sheet"))["outrun"] | {"burn": 1}
    form = freighter.screen(ANN).dialog("form", {"step": step})
    for expected in (
        "The Rim",
        "Burn",
        "It costs 1 Stress.",
        "25.0% Bad",
        "Roll 2 dice",
        "I rolled real dice",
        "Patrols",
    ):
        assert expected.lower() in words(form).lower()


def test_an_options_price_stands_on_the_rolls_form(freighter):
    step = {"move": "action", "character": "ash", "action": "prowl"}
    assert "1 Gambits · cannot be paid" in words(freighter.screen(ANN).dialog("form", {"step": step}))
    freighter.move("mark_track", track="gambits")
    form = words(freighter.screen(ANN).dialog("form", {"step": step}))
    assert "1 Gambits" in form
    assert "cannot be paid" not in form


def test_the_last_box_sets_off_its_trigger(freighter):
    buttons = acts(freighter.screen(ANN, id="ash").page("sheet"), "move")
    freighter.move(**next(each for each in buttons if each.get("track") == "debt"))
    view = freighter.screen().view
    assert (view["characters"]["ash"]["tracks"]["debt"], view["crew"]["heat"]) == (0, 3)


def everything(table, seat):
    yield from (table.screen(seat).page(page) for page in ("table", "sheets", "sheets_print", "log", "rules", "crew"))
    yield from (table.screen(seat, id="ash").page(page) for page in ("sheet", "print"))
    yield table.screen(seat).dialog("now", {"id": "ash"})
    yield from (table.screen(seat).dialog("pack_sheet", {"id": id}) for id in ("oubliette", "enemy"))
    for move in ("quell", "court", "mend", "invest", "forage"):
        yield table.screen(seat).dialog("form", {"step": {"move": move, "character": "ash"}})


def test_a_secret_sheet_reaches_no_player_and_no_shared_screen(legion):
    legion.move("add_sheet", kind="place", name="Xanadu", id="oubliette", secret=True)
    legion.move("set", path="sheets.legion.links.camp", value="oubliette")
    legion.move("mark_track", track="unrest", sheet="oubliette", by=4)
    secrets = re.compile(r"Xanadu|sheets\.oubliette|&#34;oubliette&#34;|sheets\.enemy\.tracks")
    assert len(set(secrets.findall(" ".join(everything(legion, legion.screen().seat))))) == 4
    for seat in (ANN, SPECTATOR):
        assert re.findall(f".{{0,150}}(?:{secrets.pattern}).{{0,60}}", " ".join(everything(legion, seat))) == []


def test_an_offered_move_starts_on_the_sheet_that_it_is_about(legion):
    legion.move("add_sheet", kind="place", name="The keep", id="keep")
    legion.move("mark_track", track="unrest", sheet="keep", by=4)
    slip = legion.screen(ANN).dialog("prompt", {"id": legion.screen(ANN).waiting()[0]["id"]})
    assert started(slip)["quell"] == {"move": "quell", "where": "keep"}


def test_each_kind_of_sheet_shows_what_is_declared_on_it(legion):
    legion.move("add_row", list="quirks", sheet="ash", name="<b>Snores</b>")
    legion.move("set", path="sheets.legion.links.camp", value="ford")
    expected = {
        ("sheet", "ash"): ["Grit", "<b>Snores</b>", "Court a faction"],
        ("print", "ash"): ["Grit", "<b>Snores</b>"],
        ("print", ""): ["Grit", "Quirks"],
        ("sheets", ""): ["Spirits", "Morale 5 / 10", "Wagons", "✓ The ford"],
        ("sheets_print", ""): ["Morale", "The ford"],
        ("table", ""): ["Morale 5 / 10", "Unrest 0 / 4", "Fame", "Grit"],
        ("crew", ""): ["Fame"],
        ("crew_print", ""): ["Fame"],
        ("faction", "guild"): ["Trust"],
    }
    drawn = {(page, id): words(legion.screen(ANN, **({"id": id} if id else {})).page(page)) for page, id in expected}
    assert [(place, each) for place in expected for each in expected[place] if each not in drawn[place]] == []


def test_a_change_redraws_the_regions_that_show_it(legion):
    for page, region in (("sheets", "own-sheets"), ("table", "shared-tracks")):
        watchlist = Watchlist()
        legion.screen(ANN).regions(page, set(), watchlist)
        changed = legion.move("mark_track", track="morale")
        morale = legion.screen().view["sheets"]["legion"]["tracks"]["morale"]
        assert f"Morale {morale} / 10" in words(legion.screen(ANN).regions(page, changed, watchlist)[region])


def test_without_a_crew_the_sheets_have_a_tab_of_their_own(freighter):
    freighter.move("set", path="without", value=list(catalog.modules_of("blades")))
    assert re.search(r'aria-current="page"><svg.*?</svg>Ship</a>', freighter.screen(ANN).page("sheets"))


def test_the_reference_explains_what_the_pack_declares(freighter):
    book = words(freighter.screen(ANN).page("rules"))
    assert "Roll as many dice as Engines − Engine damage + Burn." in book
    assert "Patrols +2" in book
    assert "Engine damage Ship, 0 to Engines" in book
    assert "Gambit It costs 1 Gambits." in book


def test_a_draft_is_shown_to_the_table_and_offers_no_secret_sheet(server):
    sheets = {"rim": {"kind": "system", "name": "The Rim"}, "x": {"kind": "system", "name": "Xanadu", "secret": True}}
    gm = server.table(given=playing("freighter", sheets=sheets, characters={"ash": {"name": "Ash"}}))
    root, ann = f"{server.url}/t/{gm.table}", gm.join("Ann")
    gm.move("assign_character", character="ash", seat=ann.seat)
    (step,) = (
        each for each in acts(HTTP.get(f"{root}/sheet", headers=bearer(ann.token)).text, "draft") if "where" in each
    )
    draft = ann.request("POST", "/drafts", json=step).json()["id"]
    assert "Ash: Outrun 1d" in words(HTTP.get(f"{root}/table", headers=bearer(gm.token)).text)
    shared, own = (
        HTTP.post(f"{root}/dialogs/form", json=args, headers=bearer(gm.token)).text
        for args in ({"draft": draft}, {"step": step})
    )
    assert ("The Rim" in shared, "Xanadu" in shared, "Xanadu" in own) == (True, False, True)
    pocket = words(HTTP.get(f"{root}/pocket", headers=bearer(gm.token)).text)
    assert ("The Rim Patrols 0 / 8" in pocket, "Debt 0 / 4" in pocket, "Xanadu" in pocket) == (True, True, False)


def test_the_gms_move_is_on_the_gms_table_page_alone(legion):
    assert "liberty" in started(legion.screen().page("table"))
    assert "liberty" not in started(legion.screen(ANN).page("table") + legion.screen(ANN, id="ash").page("sheet"))


def test_a_rolled_activity_offers_its_option(legion):
    legion.move("set_phase", phase="downtime")
    form = legion.screen(ANN).dialog("form", {"step": {"move": "forage", "character": "ash"}})
    assert "Scouts +1d 1 Supply" in words(form)


def test_a_move_that_reduces_a_consequence_is_on_its_slip(freighter):
    brace = {"pay": {"ship.engines": 1}, "do": [{"reduce": "consequence", "by": 3}]}
    freighter.move("put_entry", kind="moves", id="brace", entry=brace, words={"name": "Brace"})
    freighter.move("consequence", character="ash", kind="harm", level=1)
    slip = freighter.screen(ANN).dialog("prompt", {"id": freighter.screen(ANN).waiting()[0]["id"]})
    freighter.move(**started(slip)["brace"])
    assert freighter.screen(ANN).waiting() == []


def test_creation_ends_with_the_packs_tracks_and_lists(legion):
    legion.move("begin_scoundrel")
    *_, new = legion.screen().view["characters"]
    legion.move("choose_playbook", character=new, playbook="veteran")
    review = words(legion.screen(id=new, step="review").page("create"))
    assert "Grit 2 / 3" in review
    assert "Quirks" in review


def test_a_box_that_is_tapped_names_its_sheet_in_the_log(freighter):
    freighter.move("set", path="sheets.ship.tracks.gambits", value=2)
    assert freighter.screen(ANN).log(1)[0]["text"] == "Ship is changed by hand"
