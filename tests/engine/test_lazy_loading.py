"""What only pages or the lab need is imported when they ask, and nothing that a rule needs is put off with it."""

import subprocess
import sys

import pytest

from highdie import catalog
from highdie.engine import common
from highdie.engine.assembly.declarations import declarations
from highdie.engine.game import Corrected, Derived
from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, AddedNumbers, AddedParams, AddedSheet
from highdie.engine.hooks import Contribution, ViewContribution, ViewModel, Wrap
from highdie.engine.moves import Step
from highdie.engine.tracks import Track, Watch

ADDED = (AddedEntryFields, AddedFields, AddedKinds, AddedNumbers, AddedParams, AddedSheet)
RULES = (*ADDED, Contribution, Corrected, Derived, Step, Track, Watch, Wrap)


@pytest.mark.parametrize("game", catalog.games())
def test_a_table_imports_no_views_and_no_questions(game):
    script = f"import highdie, sys; highdie.Table({game!r}).view(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "highdie.engine.editor.brewing" in loaded
    views = tuple(name for plugin in catalog.every_plugin() for name in plugin.views)
    assert [name for name in loaded if name.startswith((*views, "highdie.engine.questions"))] == []


@pytest.mark.parametrize("game", catalog.games().values(), ids=catalog.games())
def test_views_declare_no_rule(game):
    rules = catalog.installed_for(game)
    whole = declarations(game, rules.extensions, views=True)
    known = {*map(id, rules), *map(id, common.DECLARED)}
    more = [each for each in whole if id(each) not in known]
    assert [each for each in more if isinstance(each, RULES) and not isinstance(each, ViewContribution)] == []
    assert whole.prompts == rules.prompts
    assert {each for each in more if isinstance(each, ViewModel)} < {*rules.of_type(ViewModel)}
