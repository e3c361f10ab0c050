"""Offers rituals under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, Option, by
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.views.options import activity, downtime_group
from highdie.games.blades.modules.rituals.rituals import RITUAL_SHEET, is_ritualist
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import PLANS, options


@options("ritual", 71)
def ritual_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    for key, ritual in RITUAL_SHEET(play, id).rituals.items():
        text, unleash = ritual.does or "ritual", by(id, "unleash_ritual", ritual=key)
        yield activity(play, id, msg("Perform {name}", name=ritual.name), text, "perform_ritual", {}, ritual=key)
        yield Option(PLANS, msg("Unleash {name}", name=ritual.name), text, unleash, start="once", rare=True)
    if is_ritualist(play, id):
        title, learn = msg("Learn a ritual"), by(id, "learn_ritual")
        yield Option(downtime_group(play), title, "ritual", learn, FREE, trial={"text": "…"}, foretold=False)
