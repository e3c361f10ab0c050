"""Files in the shape that Foundry writes, with content of our own."""

import json

from tests.exchange.importing import zipped

SYSTEM = "blades-in-the-dark"


def document(type, name, body=None, /, *, layout="system", changes=(), **envelope):
    effects = [{"changes": [{"key": f"{layout}.{key}", "mode": mode, "value": value}]} for key, mode, value in changes]
    id = "".join(filter(str.isalnum, f"{type}{name}"))
    return {
        "_id": id,
        "name": name,
        "type": type,
        "img": "icons/svg/a.svg",
        layout: body or {},
        "effects": effects,
        **envelope,
    }


def ability(name, holder="", text="", type="ability", **more):
    return document(type, name, {"description": text, "class": holder, "price": "1"}, **more)


def upgrade(name, holder="", price="1", **more):
    return document("crew_upgrade", name, {"description": f"About {name}", "class": holder, "price": price}, **more)


def item(name, load, holder=""):
    return document("item", name, {"load": load, "class": holder, "description": ""})


def character(name="Wren", /, items=(), flags=None, layout="system", **body):
    body = {"armor-uses": {"armor": 0, "heavy": 0, "special": 0}} | body
    return document("character", name, body, layout=layout, items=list(items), flags=flags or {})


def skills(**attributes):
    return {attribute: {"skills": actions} for attribute, actions in attributes.items()}


def ferrymen(held=()):
    names = {1: "Toll Bridge", 2: "Covert Drops", 8: "BITD.Lair", 13: "Infirmary"}
    paths = {1: ["right"], 2: ["left", "bottom"], 8: {"left": True, "right": False, "bottom": True}}
    turfs = {
        str(n): {
            "name": names.get(n, "BITD.Turf"),
            "description": "Everyone pays" if n == 1 else "",
            "value": n in held or n == 8,
            "connects": paths.get(n, []),
            "connected": [False] * 4,
        }
        for n in range(1, 16)
    }
    clues = "- Carry someone across.\n- Aim high.\n- Keep your name.\n- Be yourselves."
    return document("crew_type", "Ferrymen", {"description": "River folk", "experience_clues": clues, "turfs": turfs})


def db(*documents):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in documents)


LAMPLIGHTER = {
    "description": "<p>Keeper of the <b>night</b> streets</p>",
    "experience_clues": "You met a challenge with fire.",
    "base_skills": {"hunt": [0], "survey": [2], "prowl": ["1"]},
}
PACKS = {
    "classes.db": db(document("class", "Lamplighter", LAMPLIGHTER)),
    "abilities.db": db(
        ability("(La) Ghost  Mind", "Lamplighter", "Their words", sort=2),
        ability("(La) Long Pole", "Lamplighter", "You reach what others cannot.", sort=1),
        ability("(La) Deep Pockets", "Lamplighter", "More room.", sort=3, changes=[("base_max_load", 2, "2")]),
    ),
    "items.db": db(item("(La) Fine wick knife (2)", "1", "Lamplighter"), item("+ Heavy", "3"), item("Chalk", "0")),
    "crew_types.db": db(ferrymen()),
    "crew_abilities.db": db(ability("(F) Crow's Veil", "Ferrymen", type="crew_ability")),
    "crew_upgrades.db": db(
        upgrade("(F) Steady", "Ferrymen", "3"),
        upgrade("(F) Punt 1", "Ferrymen"),
        upgrade("(F) Punt 2", "Ferrymen"),
        upgrade("(F) Shrine", "", "2"),
        upgrade("Training: Insight"),
    ),
}


def system_zip():
    manifest = {"id": SYSTEM, "title": "Blades", "packs": [{"path": f"packs/{name}"} for name in PACKS]}
    others = {"system.json": json.dumps(manifest), "module/sheet.js": "export {}", "lang/en.json": '{"a": "b"}'}
    return zipped(others | {f"packs/{name}": text for name, text in PACKS.items()})
