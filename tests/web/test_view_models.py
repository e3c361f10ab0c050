"""View models, and what a region learns by reading, on a variant that is declared here."""

import sys
from fractions import Fraction

import pytest
from jinja2 import UndefinedError
from msgspec.structs import replace

from highdie import Malformed, catalog
from highdie.engine.common.clocks import tick
from highdie.engine.game import Variant, derived
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.state import GM_SEAT, CharacterId, Clock, ClockId
from highdie.engine.trauma import NameTrauma
from highdie.engine.viewer import Look, PromptView, SheetView, Viewer
from highdie.engine.words import Word
from highdie.web.screens.templating import environment
from tests.screens import ANN, Hosted
from tests.web.test_live_regions import LivePage

TEMPLATES = {
    "card.html": "{{ name }}: {{ sheet.stress }}",
    "includes.html": "[{% include 'card.html' %}]",
    "titled.html": "{{ heading }}/{% block body %}{% endblock %}",
    "extends.html": "{% extends 'titled.html' %}{% set id = 'ash' %}{% block body %}{{ heading }}{% endblock %}",
    "badge.html": "<{{ heading }}>",
    "slotted.html": "{{ table.slot('badges', id='ash') }}",
    "dialogs/dial.html": "{{ name }} {{ clock.size if clock }} {{ clocks | length }}",
    "forms/tick.html": "{{ by }} {{ chance }}",
    "prompts/trauma.html": "{{ heading }}",
    "typo.html": "a{{ nmae }}b",
    "pages/probe.html": """
        {% set outside = table.view.hide_odds or table.view.characters.ash.look %}
        {% call table.region("view") %}{{ table.view.characters.ash.stress }}{% endcall %}
        {% call table.region("helper") %}{{ table.ask("copied_coin") }}{% endcall %}
        {% call table.region("model") %}{{ table.draw("badge.html", id="bry") }}{% endcall %}
        {% call table.region("derived") %}{{ table.view.characters.ash.door }}{% endcall %}
        {% call table.region("kept") %}{% call table.kept("k") %}{{ table.view.notes | list }}{% endcall %}{% endcall %}
        {% call table.region("named", "crew", ignoring=["stress"]) %}{% endcall %}
        {% call table.region("preview") %}{{ table.preview({"move": "tick", "clock": "door"}).exact }}{% endcall %}
    """,
}
GIVEN = {
    "characters": {"ash": {"name": "Ash", "stress": 2, "seat": ANN.id}, "bry": {"name": "Bry"}},
    "clocks": {"door": {"name": "Door"}, "trap": {"name": "Trap", "size": 8, "secret": True}},
}


class Card(Record, frozen=True):
    name: Word
    sheet: SheetView


class Heading(Record, frozen=True):
    heading: Word


class Dial(Record, frozen=True):
    name: Word
    clock: Clock
    clocks: tuple[Clock, ...]


class Ticking(Record, frozen=True):
    by: int | None
    chance: Fraction


@view_model("card.html")
def card(play: AnyPlay, viewer: Viewer, id: CharacterId) -> Card:
    return Card(play.who(id), viewer.sheet("characters", id))


@view_model("titled.html")
def titled(play: AnyPlay, id: CharacterId) -> Heading:
    return Heading(play.who(id))


badge = view_model("badge.html", slot="badges")(titled.build)


@view_model("dialogs/dial.html")
def dial(play: AnyPlay, id: ClockId = "trap") -> Dial:
    return Dial(play.name("clocks", id), play.state.clocks[id], tuple(play.state.clocks.values()))


@view_model("forms/tick.html")
def ticking(play: AnyPlay, params: tick.params | None, look: Look) -> Ticking:
    return Ticking(params and params.by, look.chance("clocks.door.filled", 2))


@view_model("prompts/trauma.html")
def trauma(play: AnyPlay, asked: NameTrauma, prompt: PromptView) -> Heading:
    return Heading(f"{type(asked).__name__} {prompt['owner']}")


@derived("characters.*.door")
def door(play, _character):
    return play.state.clocks["door"].filled


def copied_coin(play):
    return replace(play.state.crew, name="").coin


@pytest.fixture(scope="module")
def variant(tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    for name, text in TEMPLATES.items():
        (folder / "templates" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "templates" / name).write_text(text)
    rules, helpers = [sys.modules[__name__]], {"copied_coin": copied_coin}
    catalog.plugins()["probe"] = Variant(
        id="probe", name="Probe", game="blades", folder=folder, rules=rules, helpers=helpers
    )
    catalog.rules_for.cache_clear()
    yield "probe"
    del catalog.plugins()["probe"]
    catalog.rules_for.cache_clear()


@pytest.fixture
def hosted(variant, tmp_path):
    with Hosted(tmp_path, variants=[variant], given=GIVEN) as hosted:
        yield hosted


@pytest.mark.parametrize(
    ("template", "drawn"),
    [("card.html", "Ash: 2"), ("includes.html", "[Ash: 2]"), ("extends.html", "Ash/Ash"), ("slotted.html", "<Ash>")],
)
def test_a_model_runs_however_its_template_is_reached(hosted, template, drawn):
    assert hosted.screen().fragment(template, id="ash") == drawn


def test_a_missing_argument_is_named_and_a_sheet_that_has_gone_draws_nothing(hosted):
    with pytest.raises(Malformed, match="“id” is needed"):
        hosted.screen().fragment("card.html")
    assert hosted.screen().fragment("card.html", id="nobody") == ""


def test_a_model_hands_a_player_no_secret(hosted):
    assert hosted.screen(GM_SEAT).dialog("dial", {}) == "Trap 8 2"
    assert hosted.screen(ANN).dialog("dial", {}) == "something hidden  1"
    assert hosted.screen(ANN).dialog("dial", {"id": "door"}) == "Door 4 1"


def test_a_forms_model_takes_its_typed_parameters_and_its_preview(hosted):
    assert hosted.screen().dialog("form", {"step": {"move": "tick", "clock": "door", "by": 2}}) == "2 1"
    assert hosted.screen().dialog("form", {"step": {"move": "tick"}}) == "None 0"


def test_a_prompts_model_takes_the_typed_prompt(hosted):
    hosted.move("mark_stress", character="ash", amount=9)
    screen = hosted.screen()
    assert screen.fragment("prompts/trauma.html", prompt=screen.prompts[0], id="ash") == "NameTrauma ash"


@pytest.mark.parametrize(
    ("step", "drawn"),
    [
        ({"move": "say", "text": "Hello"}, set()),
        ({"move": "set", "path": "characters.bry.stress", "value": 1}, set()),
        ({"move": "set", "path": "characters.ash.stress", "value": 1}, {"view"}),
        ({"move": "set", "path": "crew.coin", "value": 1}, {"helper", "named"}),
        ({"move": "set", "path": "characters.bry.name", "value": "Bryn"}, {"model"}),
        ({"move": "tick", "clock": "door"}, {"derived"}),
        ({"move": "add_note", "name": "Plan"}, {"kept"}),
        ({"move": "set", "path": "characters.ash.look", "value": "Thin"}, None),
    ],
)
def test_a_region_watches_just_what_it_read(hosted, step, drawn):
    LivePage(hosted, GM_SEAT, "probe", {})  # The next page finds the view's fields and the kept block worked out.
    page = LivePage(hosted, GM_SEAT, "probe", {})
    assert page.follow(hosted.move(**step)) == (set(page.shown) if drawn is None else {"preview", *drawn})
    assert page.stale() == []


def test_a_watched_sheet_equals_the_real_one(hosted):
    watched, real = hosted.screen()._play.state, hosted.room.ledger.state
    assert watched.crew == real.crew and real.crew == watched.crew
    assert watched.characters["ash"] != real.characters["bry"]


def test_an_undefined_name_is_an_error_only_in_tests_and_only_in_our_own_templates(hosted, monkeypatch):
    assert hosted.screen().fragment("typo.html") == "ab"
    with pytest.raises(UndefinedError):
        environment.__wrapped__().get_template("error.html").render()
    monkeypatch.delenv("HIGHDIE_STRICT_TEMPLATES")
    assert "<h1>" in environment.__wrapped__().get_template("error.html").render()
