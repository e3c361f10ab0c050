"""What the first release's templates and pages asked of the server still answers."""

import pytest

from highdie.store.tables import Tables
from highdie.web.hosting.room import read_table
from highdie.web.screens.loading import SCREEN
from highdie.web.screens.templating import environment
from tests.screens import ANN, Hosted

GIVEN = {"characters": {"ash": {"name": "Ash", "look": "Tall", "seat": "ann"}}}


@pytest.fixture
def hosted(tmp_path):
    with Hosted(tmp_path, given=GIVEN) as hosted:
        hosted.move("add_to_notebook", id="nan", name="Nan", secret=False, secret_notes="A spy")
        yield hosted


def drawn(hosted, template):
    plugins = (*reversed(hosted.room.ledger.rules.extensions), hosted.room.ledger.rules.game)
    token = SCREEN.set(hosted.screen())
    try:
        return environment(plugins).from_string(template).render()
    finally:
        SCREEN.reset(token)


def test_a_subjects_dialog_opens_by_its_id_for_the_gm_alone(hosted):
    assert "A spy" in hosted.screen().dialog("subject", {"id": "nan"})
    assert hosted.screen(ANN).dialog("subject", {"id": "nan"}) == ""


def test_a_sheets_writing_is_what_the_seat_may_read(hosted):
    assert hosted.screen(ANN).writing("characters", "ash").items() >= {"name": "Ash", "look": "Tall"}.items()
    assert hosted.screen().writing("notebook", "nan") == {"name": "Nan", "secret_notes": "A spy"}
    assert hosted.screen(ANN).writing("notebook", "nan") == {"name": "Nan"}


def test_a_stored_table_has_its_recent_entries_newest_first(hosted):
    hosted.move("fortune", dice=1)
    stored = read_table(hosted.room.id, Tables(hosted.server.database), hosted.server.seats)
    assert [entry.move for entry in stored.recent] == ["fortune", "add_to_notebook"]


def test_the_picker_of_effect_can_be_quiet(hosted):
    picker = '{%% import "parts/effect.html" as effect %%}{{ effect.picker({"effect": "great"}, quiet=%s) }}'
    assert ["minor" in drawn(hosted, picker % quiet) for quiet in ("false", "true")] == [True, False]


def test_a_variants_slot_can_offer_an_action_roll(hosted):
    slot = """
        {% import "now/acting.html" as acting %}{% set into = [] %}
        {% do acting.offer(into, "ash", "Sneak", "Go quietly.") %}{{ into[0].title }}, {{ into[0].price }}
    """
    assert drawn(hosted, slot).strip() == "Sneak, free"
