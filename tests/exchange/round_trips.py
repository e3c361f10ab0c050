"""Takes files in and out with whatever modules are installed. It runs in the process that has some of them deleted."""

import json

import highdie
from highdie import catalog
from highdie.exchange.files import File
from highdie.exchange.formats import formats
from tests.exchange.importing import bring, exported, fixture

# For each module, a note that the two files give if that module is not there to hold its part of them.
NOTES = {
    "stress": "stress: 10",
    "harm": "no, level: 2",
    "load": "fitd-scoundrel:load.selected: light",
    "advancement": "xp.prowess: 4",
    "downtime": "Map the flues, progress: 7",
    "vice": "vice: Luxury",
    "crafting": "Soot bomb, quality: 3",
    "rituals": "Call the draught, primed: true",
    "factions": "Night Watch, tier: 1",
    "crew": "fitd-crew:lair: A dry cistern",
    "cohorts": "Old Pim, expertType: Surgeon",
    "claims": "drops, allied: true",
    "heat": "heat: 3",
    "prison": "in_prison: True",
}


def check_round_trips(from_whole_game):
    """`from_whole_game` is a bundle that highdie wrote with every module installed."""
    left = set(catalog.modules_of("blades"))
    assert set(formats()) == {"highdie", "ocf", "foundry", "in-the-sheets"} | left & {"factions"}
    wren = fixture("wren.yaml").replace("values:\n", "values:\n  fitd-scoundrel:prison.serving: true\n")
    moths = fixture("moths.yaml").replace("values:\n", "values:\n  fitd-crew:heat.current: 3\n")
    table, report = bring(wren, moths)
    notes = {f"{each['what']}: {each['text']}" for each in report["notes"]}
    noted = {id for id, note in NOTES.items() if note in notes}
    assert noted == NOTES.keys() - left - ({"heat"} if "crew" not in left else set()), (noted, notes)
    assert len(table.view().get("factions", ())) == 3 * ("factions" in left)

    # What has no place here is still in the file that goes out again.
    table.play("set", path="characters.wren.stash", value=18)
    sheets = {"characters.wren": wren.replace("stash: 17", "stash: 18")} | ({"crew": moths} if "crew" in left else {})
    for sheet, text in sheets.items():
        assert json.loads(exported(table, "ocf", sheet)) == File("", text.encode()).document

    table, report = bring(from_whole_game)
    assert "Their plan" in str(table.view()) and "Their plan" not in str(table.view("pat"))
    assert "Iron Nerve" in str(report["abilities"])

    made = highdie.Table(seed=1)
    made.play("random_scoundrel", id="new")
    if "crew" in left:
        made.play("random_crew")
    for to, sheet in (("ocf", None), ("highdie", "characters.new")):
        (after,) = bring(exported(made, to, sheet))[0].ledger.state.characters.values()
        assert after == made.ledger.state.characters["new"]
    assert exported(made, "markdown") and exported(made, "table")


def bundle_from_whole_game():
    table = highdie.Table(seed=2)
    nerve = {"mode": "automatic", "modifiers": [{"to": "stress_boxes", "amount": 1}]}
    pack = {"id": "ours", "name": "Ours", "version": "1", "credit": "", "licence": ""}
    words = {"en": {"abilities": {"nerve": "Iron Nerve"}}}
    table.play("keep_pack", pack=pack | {"content": {"abilities": {"nerve": nerve}}, "text": words})
    table.play("random_scoundrel", id="ash")
    table.play("set", path="characters.ash.abilities", value=["nerve", "mule"])
    unnamed = table.play("random_crew").unrecorded
    table.play("name_factions", factions={party: party.title() for party in unnamed})
    table.play("set", path=f"factions.{min(table.view()['factions'])}.secret_notes", value="Their plan")
    return exported(table, "ocf")
