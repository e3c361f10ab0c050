"""Builds the view model of a vice that is not rolled."""

from highdie.engine.hooks import view_model
from highdie.games.deep_cuts.diceless_downtime.views import not_rolled

VICE_FORM = view_model("forms/indulge_vice.html")(not_rolled)
