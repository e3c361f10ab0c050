"""The twelve-night campaign as Foundry keeps it: the world's folder and the system's, each as files by path."""

import io
import json
from functools import cache
from hashlib import blake2b
from urllib.parse import quote

from PIL import Image

from tests.exchange import leveldb_files, veterans
from tests.exchange.blades.foundry_files import SYSTEM, ability, db, item, upgrade
from tests.exchange.blades.foundry_files import document as any_document
from tests.exchange.veterans import CREW, PLAYBOOKS

WORLD = "late-callers"
ATTRIBUTES = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
HIDDEN, SHOWN = {"default": 0, "theGM": 3}, {"default": 2, "theGM": 3}


def document(type, name, body=None, /, **more):
    return any_document(type, name, body, **{"img": "icons/svg/mystery-man.svg", "ownership": HIDDEN} | more)


@cache
def picture(name):
    Image.new("RGB", (48, 48), tuple(blake2b(name.encode(), digest_size=3).digest())).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def link(path):
    return quote(f"worlds/{WORLD}/{path}")


def keyed(collection, documents, prefix=""):
    """Each embedded document has a key of its own, and its holder lists only its id."""
    writes = {}
    for number, each in enumerate(documents):
        each = {"_id": f"id{number}"} | each
        for field in each.keys() & {"items", "effects", "pages"}:
            held = [{"_id": f"id{n}"} | one for n, one in enumerate(each[field])]
            writes |= keyed(f"{collection}.{field}", held, f"{prefix}{each['_id']}.")
            each[field] = [one["_id"] for one in held]
        writes[f"!{collection}!{prefix}{each['_id']}".encode()] = json.dumps(each, ensure_ascii=False).encode()
    return writes


def leveldb(path, settled, recent=None, stale=None):
    return {f"{path}/{name}": data for name, data in leveldb_files.folder(settled, recent, stale).items()}


def playbook(name):
    book = PLAYBOOKS[name]
    floors = [
        (f"attributes.{attribute}.skills.{id}.min", 2, str(book.dots[id]))
        for attribute, ids in ATTRIBUTES.items()
        for id in ids
        if id in book.dots
    ]
    return document("class", name, {"description": f"The {name}", "experience_clues": book.trigger}, changes=floors)


def playbook_ability(book, name):
    changes = [("stress.max", 2, "1")] if name == "Survivor" else []
    place = list(PLAYBOOKS[book].abilities).index(name)
    return ability(f"({book[0]}) {name}", book, PLAYBOOKS[book].abilities[name], changes=changes, sort=place)


def playbook_items(book):
    return [item(f"({book[0]}) {name}", str(load), book) for name, load in PLAYBOOKS[book].items.items()]


def scoundrel(who):
    """A rating that the playbook alone gives is stored as 0."""
    own = {id: rating for id, rating in who.actions.items() if rating > PLAYBOOKS[who.playbook].dots.get(id, 0)}
    attributes = {
        name: {"exp": str(who.xp.get(name, 0)), "skills": {id: {"value": own.get(id, 0), "min": 0} for id in ids}}
        for name, ids in ATTRIBUTES.items()
    }
    people = [(who.friend, "friend"), (who.rival, "rival")]
    body = {
        "alias": who.alias,
        "look": who.look,
        "vice-purveyor": who.purveyor,
        "attributes": attributes,
        "experience": str(who.xp["playbook"]),
        "stress": {"value": str(who.stress), "max": 9},
        "trauma": {"list": dict.fromkeys(who.trauma, True), "max": 4},
        "harm": {("light", "medium")[level - 1]: {"one": text, "two": ""} for level, text in who.harm},
        "healing_clock": {"value": who.healing, "max": 4, "min": 0},
        "coins": [who.coin],
        "coins_stashed": str(who.stash),
        "acquaintances": [{"id": "x", "name": name, "standing": standing} for name, standing in people],
        "crew": [{"id": "x", "name": CREW.name}],
        "edge": {"value": 0, "max": 1},
        "exp_clock": {"value": 0, "number": 0, "size": 6, "color": "black"},
    }
    picks = {"heritage": who.heritage, "background": who.background, "vice": who.vice}
    items = [
        playbook(who.playbook),
        *(document(type, name, {"description": ""}) for type, name in picks.items()),
        *(playbook_ability(who.playbook, name) for name in who.abilities),
        *playbook_items(who.playbook),
    ]
    return document("character", who.name, body, items=items, img=link(f"portraits/{who.name}.png"))


def crew_type(held=()):
    names = [name for row in veterans.CLAIM_MAP for name in row]
    turfs = {
        str(square + 1): {
            "name": f"BITD.{name}" if name in ("Turf", "Lair") else name,
            "description": "",
            "value": square in held or name == "Lair",
            "connects": ["left", "right", "top", "bottom"],
        }
        for square, name in enumerate(names)
    }
    return document(
        "crew_type", CREW.crew_type, {"description": "Thieves", "experience_clues": "Steal.", "turfs": turfs}
    )


def crew_ability(name):
    texts = veterans.CREW_ABILITIES
    return ability(f"(Sh) {name}", CREW.crew_type, texts[name], type="crew_ability", sort=list(texts).index(name))


def crew_upgrade(name):
    return upgrade(name, CREW.crew_type if name == "Thief Rigging" else "")


def cohort(each):
    body = {"cohort": each.kind.title(), "gang_type": [each.type], "harm": ["No"]}
    body |= {"gang_type": ["Adepts"], "expert_type": each.type} if each.kind == "expert" else {}
    body |= {f"{kind}_list": {name: {"selected": True} for name in getattr(each, kind)} for kind in ("edges", "flaws")}
    return document("cohort", each.name, body)


def crew():
    body = {"lair": CREW.lair, "tier": [CREW.tier], "hold": CREW.hold, "reputation": str(CREW.rep), "heat": CREW.heat}
    body |= {"wanted": [CREW.wanted], "experience": CREW.xp, "coins": {"value": 4}, "vault": {"value": CREW.coin - 4}}
    body |= {"acquaintances": [{"id": "x", "name": CREW.contact, "standing": "friend"}]}
    items = [
        crew_type(CREW.claims),
        document("crew_reputation", CREW.reputation, {"description": ""}),
        document("hunting_grounds", CREW.hunting_grounds, {"description": ""}),
        *map(crew_ability, CREW.abilities),
        *map(crew_upgrade, CREW.upgrades),
        *map(cohort, CREW.cohorts),
    ]
    return document("crew", CREW.name, body, items=items, img=link("portraits/crew.png"))


def faction(each):
    body = {"type": each.category, "tier": str(each.tier), "hold": {"value": [1 + (each.hold == "strong")]}}
    body |= {"status": {"value": str(each.status + 4)}, "description": f"<p>All know {each.name}.</p>"}
    body |= {"goal_1": each.goal, "goal_1_clock_max": each.size, "goal_1_clock_value": each.filled}
    return document("faction", each.name, body | {"situation": f"Bent on this: {each.goal}"})


def clock(each):
    body = {"type": str(each.size), "value": each.filled, "color": "black"}
    return document("🕛 clock", each.name, body, ownership=HIDDEN if each.secret else SHOWN)


def journal(name, *pages, ownership=HIDDEN):
    """A page is its HTML, or all of its fields."""
    pages = [{"type": "text", "text": {"content": page}} if isinstance(page, str) else page for page in pages]
    pages = [{"name": name, "sort": n, "ownership": {"default": -1}} | page for n, page in enumerate(pages)]
    return {"name": name, "pages": pages, "ownership": ownership, "flags": {}}


def entry(each):
    html = "".join(f"<p>{line}</p>" for line in each.text.splitlines())
    page = {"type": "image", "src": link(each.picture)} if each.picture else html
    return journal(each.name, page, ownership=HIDDEN if each.secret else SHOWN)


def actors():
    tansy = {"description_short": "a pawnbroker", "associated_crew_type": "Shadows", "associated_faction": "The Eels"}
    return [
        *map(scoundrel, veterans.SCOUNDRELS),
        crew(),
        document("factions", "The city", items=list(map(faction, veterans.FACTIONS))),
        *map(clock, veterans.CLOCKS),
        document("npc", "Tansy", tansy),
    ]


def manifest(**fields):
    return json.dumps({"title": "The Late Callers"} | fields, indent=2).encode()


def world():
    """The log holds the last night's play and a deletion, and older files hold what no longer counts."""
    first, stray = veterans.SCOUNDRELS[0], scoundrel(veterans.SCOUNDRELS[0]._replace(name="Deleted"))
    earlier = keyed("actors", [*actors(), scoundrel(first._replace(stress=0, coin=0)), stray])
    recent = keyed("actors", [scoundrel(first)]) | dict.fromkeys(keyed("actors", [stray]))
    pictures = [f"portraits/{each.name}.png" for each in veterans.SCOUNDRELS] + [
        "portraits/crew.png",
        "maps/unused.png",
    ]
    files = {
        "world.json": manifest(id=WORLD, system=SYSTEM, packs=[]),
        **leveldb("data/actors", earlier, recent, keyed("actors", [scoundrel(first._replace(name="Stale"))])),
        "data/actors.db": db(scoundrel(first._replace(name="Leftover"))).encode(),
        **leveldb("data/journal", keyed("journal", map(entry, veterans.JOURNALS))),
        **leveldb("data/macros", keyed("macros", [{"name": "Roll", "type": "script", "command": "roll()"}])),
        **leveldb("data/scenes", keyed("scenes", [{"name": "The docks", "walls": []}])),
        **leveldb("data/users", keyed("users", [{"name": "Gamemaster", "role": 4}])),
        **{path: picture(path) for path in (*pictures, *(each.picture for each in veterans.JOURNALS if each.picture))},
    }
    return {f"{WORLD}/{path}": data for path, data in files.items()}


def packs():
    """Its one faction is also in play, where it has moved on."""
    stock = veterans.FACTIONS[0]._replace(tier=1, status=0, goal="Hold the docks", filled=0)
    pim = document("npc", "Pim", {"description_short": "a locksmith", "associated_class": "Lurk"})
    return {
        "classes": list(map(playbook, PLAYBOOKS)),
        "abilities": [playbook_ability(book, name) for book in PLAYBOOKS for name in PLAYBOOKS[book].abilities],
        "items": [each for book in PLAYBOOKS for each in playbook_items(book)],
        "crew_types": [crew_type()],
        "crew_abilities": list(map(crew_ability, veterans.CREW_ABILITIES)),
        "crew_upgrades": list(map(crew_upgrade, CREW.upgrades)),
        "factions": [faction(stock)],
        "npcs": [pim],
    }


def system():
    files, listed = {}, [{"name": "macros", "path": "./packs/macros.db", "type": "Macro"}]
    for name, documents in packs().items():
        type = "Actor" if name == "npcs" else "Item"
        listed.append({"name": name, "path": f"./packs/{name}.db", "type": type})
        files |= leveldb(f"packs/{name}", keyed(f"{type.lower()}s", documents))
    files |= leveldb("packs/macros", keyed("macros", [{"name": "Entangle", "type": "script", "command": "go()"}]))
    files |= {"system.json": manifest(id=SYSTEM, title="Blades in the Dark", packs=listed), "module/blades.js": b"go()"}
    files |= {"README.md": b"# Blades\n\nCrews, factions, clocks\n- v6, 2, weak\n", "package.json": b'{"name": "a"}'}
    return {f"{SYSTEM}/{path}": data for path, data in files.items()}
