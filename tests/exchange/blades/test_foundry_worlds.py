import io
import json
import unicodedata
import zipfile
from codecs import BOM_UTF8
from functools import cache
from random import Random

import pytest
from msgspec import to_builtins

import highdie
from highdie.engine import limits
from highdie.engine.errors import Forbidden, Malformed
from highdie.engine.state import GM_SEAT
from highdie.exchange import unpacking
from highdie.exchange.files import File
from highdie.exchange.unpacking import from_disk
from tests.exchange import veterans
from tests.exchange.blades import veterans_in_foundry as foundry
from tests.exchange.blades.foundry_files import PACKS, character, db
from tests.exchange.blades.veterans_in_foundry import HIDDEN, SHOWN, WORLD, document, journal, keyed, leveldb
from tests.exchange.importing import bring, fixture, zipped

EELS, ODILE = veterans.FACTIONS[0], veterans.SCOUNDRELS[0]
world, system = cache(foundry.world), cache(foundry.system)


@cache
def moved_in():
    return bring(zipped(world()))


def by_name(sheets):
    return {each.name: each for each in sheets.values()}


def as_played(table):
    """The table without its made-up ids, and without the order in which things were added."""
    state = to_builtins(table.ledger.state)
    names = {id: each["name"] for part in ("clocks", "factions") for id, each in state[part].items()}

    def plain(data):
        if isinstance(data, dict):
            return {key: plain(value) for key, value in data.items() if key != "revision"}
        return sorted(map(plain, data), key=repr) if isinstance(data, list | tuple) else names.get(data, data)

    for note in state["notes"].values():
        note["text"] = note["text"].splitlines()
    listed = {part: list(state[part].values()) for part in ("clocks", "notes", "handouts", "notebook", "factions")}
    return plain(state | listed | {"origins": len(state["origins"])})


def a_world(**collections):
    files = {"world.json": foundry.manifest(id=WORLD, system="blades-in-the-dark"), "map.png": foundry.picture("map")}
    for name, documents in collections.items():
        files |= leveldb(f"data/{name}", keyed(name, documents))
    return zipped(files)


def test_a_world_brings_the_whole_campaign():
    table, report = moved_in()
    state, view = table.ledger.state, table.view()
    assert sorted(by_name(state.characters)) == sorted(each.name for each in veterans.SCOUNDRELS)
    for who in veterans.SCOUNDRELS:
        sheet = by_name(state.characters)[who.name]
        same = ("alias", "actions", "stress", "trauma", "healing", "xp", "coin", "stash", "friend", "rival", "look")
        assert [getattr(sheet, field) for field in same] == [getattr(who, field) for field in same]
        assert (sheet.playbook, len(sheet.abilities), sheet.notes) == (who.playbook.lower(), 3, "")
        assert sheet.portrait and sheet.offered and not sheet.own_items
    assert view["characters"]["joss-harrow"]["stress_max"] == 10
    same = ("name", "tier", "hold", "rep", "heat", "wanted", "coin", "xp", "lair")
    assert [getattr(state.crew, field) for field in same] == [getattr(veterans.CREW, field) for field in same]
    assert tuple(each.square for each in state.crew.claims.values()) == veterans.CREW.claims
    goals = {each.faction: (each.name, each.size, each.filled) for each in state.clocks.values() if each.secret}
    factions = {(f.name, f.category, f.tier, f.hold, f.status, *goals[id]) for id, f in state.factions.items()}
    assert factions == set(veterans.FACTIONS)
    clocks = {(each.name, each.size, each.filled, each.secret) for each in state.clocks.values() if not each.faction}
    assert clocks == set(veterans.CLOCKS)
    written = {(each.name, each.text, each.secret) for each in (*state.notes.values(), *state.handouts.values())}
    assert written == {each[:3] for each in veterans.JOURNALS}
    assert len({each.picture for each in state.handouts.values()} - {None}) == 2
    assert (report["passed_over"], report["pictures"], report["notes"]) == (["macros", "scenes"], 7, [])
    assert [each.rpartition(": ")[2] for each in report["warnings"]] == ["actors.db."]
    seen = json.dumps([table.view("ann"), table.log("ann")])
    assert [
        each for each in ("Tansy wants", "Inside the Assay", "Maud sells", "Bent on", EELS.goal) if each in seen
    ] == []


class Unflagged(zipfile.ZipInfo):
    """macOS writes names as UTF-8 and does not say so."""

    def _encodeFilenameFlags(self):
        return self.filename.encode(), self.flag_bits


def on_a_mac(files):
    files = files | {f"__MACOSX/{WORLD}/._world.json": b"\0\5", f"{WORLD}/data/.DS_Store": b"\0"}
    return {Unflagged(unicodedata.normalize("NFD", name)): data for name, data in files.items()}


def on_windows(files):
    texts = {name: data.replace(b"\n", b"\r\n") for name, data in files.items() if name.endswith(("json", "CURRENT"))}
    files = files | texts | {f"{WORLD}/world.json": BOM_UTF8 + texts[f"{WORLD}/world.json"], f"{WORLD}/data/": b""}
    return {name.replace("/", "\\"): data for name, data in files.items()}


def moved_to(folder):
    return lambda files: {name.replace(f"{WORLD}/", folder): data for name, data in files.items()}


def with_other_games(files):
    other = {"worlds/dragons/world.json": foundry.manifest(system="dnd5e", title="Dragons")}
    other |= leveldb("worlds/dragons/data/actors", keyed("actors", [character("Bo")]))
    return moved_to(f"worlds/{WORLD}/")(files) | other


@pytest.mark.parametrize("saved", [on_a_mac, on_windows, moved_to(""), moved_to("Backup/Copy (2)/"), with_other_games])
def test_a_zip_is_the_same_however_it_was_made(saved):
    assert bring(zipped(saved(world())))[0].ledger.state == moved_in()[0].ledger.state


def test_a_folder_is_the_same_as_its_zip(tmp_path):
    for name, data in world().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    assert bring(*from_disk([tmp_path / WORLD]))[0].ledger.state == moved_in()[0].ledger.state


def test_a_list_beside_a_manifest_is_read_and_a_readme_is_not():
    beside = {"blades-in-the-dark/more.csv": "Name,Tier\nMoths,1\n"}
    assert list(bring(zipped(system() | beside))[0].ledger.state.factions) == ["the-eels", "moths"]


def test_a_leveldb_folder_needs_no_manifest():
    table, _ = bring(zipped({name: data for name, data in world().items() if "/actors" in name}))
    assert sorted(by_name(table.ledger.state.characters)) == sorted(each.name for each in veterans.SCOUNDRELS)


def test_a_world_of_foundry_9_has_db_files_and_journals_without_pages():
    entry = {"_id": "j", "name": "Map", "content": "<p>North</p>", "img": "worlds/old/map.png", "permission": SHOWN}
    files = {"world.json": foundry.manifest(name="old", system="blades-in-the-dark"), "map.png": foundry.picture("map")}
    files |= {"data/actors.db": db(character(layout="data")), "data/journal.db": db(entry), "data/messages.db": "{"}
    table, report = bring(zipped(files))
    state = table.ledger.state
    (note,), (handout,) = state.notes.values(), state.handouts.values()
    assert (list(state.characters), note.text, note.secret, handout.secret) == (["wren"], "North", False, False)
    assert handout.picture and (report["warnings"], report["passed_over"]) == ([], ["chat messages"])


def test_only_what_every_player_could_read_is_shown():
    block = '<p>Open</p><section class="secret"><section>SECRET</section>SECRET'
    block += '<img src="worlds/late-callers/map.png"></section>'
    block += '<section class="secret revealed">Told</section>'
    hidden_page = {"name": "SECRET", "type": "text", "text": {"content": "SECRET"}, "ownership": HIDDEN}
    shown_page = {"type": "text", "text": {"content": "SECRET"}, "ownership": SHOWN}
    entries = [
        journal("Docks", block, hidden_page, ownership=SHOWN),
        journal("SECRET 1", shown_page),
        journal("SECRET 2", "SECRET", ownership={"default": 1}),
        journal("SECRET 3", "SECRET", ownership={"default": 0, "ann": 2}),
        journal("SECRET 4", "SECRET", ownership={"default": 2, "bo": 0}),
    ]
    actors = [character(description=block), document("faction", "Moths", {"goal_1": "", "description": block})]
    table, _ = bring(a_world(journal=entries, actors=actors))
    seen = table.view("ann")
    assert [(each["name"], each["text"]) for each in seen["notes"].values()] == [("Docks", "Open\nTold")]
    assert "SECRET" not in json.dumps([seen, table.log("ann")]) and not seen["handouts"]
    state = table.ledger.state
    assert by_name(state.notes)["Docks (secret)"].text.count("SECRET") == 4 and len(state.handouts) == 1
    assert "SECRET" in by_name(state.notes)["Imported: Wren"].text and "SECRET" in state.factions["moths"].secret_notes


def test_a_picture_that_cannot_be_had_is_named_and_stops_nothing():
    links = {"Far": "https://example.org/map.png", "Odd": "worlds/late-callers/odd.png", "Stock": "icons/svg/a.svg"}
    files = {"world.json": foundry.manifest(id=WORLD), "odd.png": b"\x89PNG", "map.png": foundry.picture("map")}
    actors = [character(name) | {"img": link} for name, link in links.items()]
    table, report = bring(zipped(files | leveldb("data/actors", keyed("actors", actors))))
    assert [each.portrait for each in table.ledger.state.characters.values()] == [None] * 3
    assert [each.rpartition(": ")[2] for each in report["warnings"]] == ["map.png.", "odd.png."]


def test_what_has_no_place_is_one_line_and_stops_nothing():
    table_of_rolls = {"_id": "t", "name": "Mishaps", "formula": "1d6", "results": [{"text": "Rain", "range": [1, 6]}]}
    others = db({"_id": "m", "name": "Go", "type": "script", "command": "go()"}, document("vehicle", "Punt", {"a": 1}))
    table, report = bring(
        PACKS["classes.db"], File("tables.db", db(table_of_rolls).encode()), others + PACKS["items.db"]
    )
    assert "lamplighter" in table.ledger.rules.ids["playbooks"] and not table.ledger.state.notes
    assert sorted(report["passed_over"]) == ["documents of the type “vehicle”", "macros", "roll tables"]
    with pytest.raises(Malformed, match="only what has no place here: roll tables"):
        bring(db(table_of_rolls))


def test_a_sheets_default_settings_are_not_notes():
    _, report = bring(json.dumps(character(edge={"value": 0, "max": 1}, exp_clock={"size": 6, "color": "black"})))
    assert report["notes"] == []


def test_the_crew_is_the_one_that_the_scoundrels_belong_to():
    spare = document("crew", "A test crew", {"lair": "None"})
    table, _ = bring(a_world(actors=[spare, foundry.crew(), foundry.scoundrel(ODILE)]))
    assert table.ledger.state.crew.name == veterans.CREW.name


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({f"{WORLD}/world.json": foundry.manifest(system="dnd5e")}, "system “dnd5e”"),
        ({f"{WORLD}/world.json": b'{"title": "A",\n}'}, "world.json:2: not valid JSON"),
        ({f"{WORLD}/world.json": b""}, "world.json:1: not valid JSON"),
        ({"b/world.json": foundry.manifest(title="Second")}, "several worlds: Second, The Late Callers"),
        ({f"{WORLD}/data/actors/CURRENT": b"MANIFEST-000009\n"}, "lacks MANIFEST-000009"),
    ],
    ids=["other system", "broken manifest", "empty manifest", "two worlds", "half copied"],
)
def test_a_world_that_cannot_be_read_is_refused_with_the_cause(files, said):
    with pytest.raises(Malformed, match=said):
        bring(zipped(world() | files))


def test_only_the_gm_imports_a_world():
    with pytest.raises(Forbidden, match="own character"):
        bring(zipped(world()), seat="ann")


def test_maps_and_chat_do_not_count_towards_the_limit_and_documents_do(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1_000_000)
    large = bytes(2_000_000)
    unread = {f"{WORLD}/maps/city.webp": large, f"{WORLD}/data/messages/000005.ldb": large, "assets/song.ogg": large}
    assert bring(zipped(world() | unread))[0].ledger.state == moved_in()[0].ledger.state
    with pytest.raises(Malformed, match=r"000008\.log: an import is at most 1 MB"):
        bring(zipped(world() | {f"{WORLD}/data/actors/000008.log": large}))


def test_a_zip_whose_cost_cannot_be_bounded_is_refused_unopened(monkeypatch):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("a.csv", "Name,Tier\nMoths,1\n")
    with pytest.raises(Malformed, match="Deflate"):
        bring(data.getvalue())
    monkeypatch.setattr(unpacking, "_DIRECTORY_BYTES", 1_000)
    with pytest.raises(Malformed, match="at most 50000 files"):
        bring(zipped(world()))


def test_two_factions_keep_a_goal_each_under_one_name():
    sharing = File("goals.db", db(*map(foundry.faction, veterans.FACTIONS[1:3])).encode())
    table, _ = bring(sharing, table=bring(sharing)[0])
    goals = [(each.name, each.faction) for each in table.ledger.state.clocks.values()]
    assert goals == [("Grow", "rope-guild"), ("Grow", "the-tallow-boys")]


def test_a_second_import_takes_foundrys_changes_and_keeps_what_was_played_here():
    def night(faction, lead, stress):
        tracker = document("factions", "City", items=[foundry.faction(faction)])
        actors = [tracker, foundry.scoundrel(ODILE._replace(stress=stress))]
        return a_world(actors=actors, journal=[journal("Leads", lead)])

    table, _ = bring(night(EELS, "Old lead", 1))
    (note,) = table.ledger.state.notes
    table.play("set", path="factions.the-eels.status", value=3)
    table.play("set", path="factions.the-eels.secret_notes", value=f"Situation: Bent on this: {EELS.goal}\nMine")
    table.play("set", path=f"notes.{note}.secret", value=False)
    table.play("add_note", name="Leads", text="Ours")
    table.step({"move": "take_character", "character": "odile-marsh"}, "ann")
    before = table.ledger.state
    bring(night(EELS._replace(tier=3, goal="Flee"), "New lead", 2), table=table)
    state = table.ledger.state
    (eels,), (odile,) = state.factions.values(), state.characters.values()
    assert (eels.tier, eels.status, eels.secret_notes) == (3, 3, "Situation: Bent on this: Flee\n\nMine")
    assert [each.name for each in state.clocks.values()] == ["Flee"]
    assert [(each.text, each.secret) for each in state.notes.values()] == [("New lead", True), ("Ours", False)]
    assert (odile.stress, odile.seat) == (2, "ann")
    table.play("undo")
    assert table.ledger.state == before


@cache
def parcels():
    """The campaign in pieces, with the system's packs apart, and files of other formats."""
    packs = [File(f"{name}.db", db(*documents).encode()) for name, documents in foundry.packs().items()]
    return [
        File("world.zip", zipped(world())),
        *packs,
        fixture("wren.yaml"),
        fixture("factions.csv").replace("Eels", "Elks"),
    ]


@cache
def all_at_once():
    return as_played(bring(*parcels())[0])


@pytest.mark.parametrize("seed", range(4))
def test_files_give_the_same_table_in_any_order_and_when_repeated(seed):
    chance, table = Random(seed), highdie.Table()
    waiting = [*parcels(), *chance.sample(parcels(), 3), parcels()[-seed]]
    chance.shuffle(waiting)
    while waiting:
        count = chance.randint(1, 3)
        together, waiting = waiting[:count], waiting[count:]
        bring(*dict.fromkeys(together), table=table)
    assert as_played(table) == all_at_once()
    assert table.ledger.play(GM_SEAT).content.playbooks["lurk"].contacts == ("pim",)


def test_the_systems_zip_never_undoes_a_played_faction():
    together, _ = bring(zipped(system()), zipped(world()))
    after, _ = bring(zipped(system()), table=bring(zipped(world()))[0])
    before, _ = bring(zipped(world()), table=bring(zipped(system()))[0])
    assert as_played(together) == as_played(after) == as_played(before)
    state = before.ledger.state
    assert (state.factions["the-eels"].tier, "Hold the docks" in by_name(state.clocks)) == (EELS.tier, False)
