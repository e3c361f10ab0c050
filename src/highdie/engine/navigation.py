"""The pages that a game or a module declares, from which the tabs and the More menu are made."""

from collections.abc import Callable
from typing import Any

from highdie.engine.hooks import USUAL_ORDER, ViewContribution
from highdie.engine.words import Word


class Page(ViewContribution, frozen=True):
    """The page `pages/<id>.html`. With an `icon` it is a tab, and with only a `label` it is listed under More."""

    id: str
    label: Word | Callable[[Any], Word] = ""
    """A function is given the seat's play."""
    tab: str = ""
    """The tab that is marked while this page is open."""
    icon: str = ""
    key: str = ""
    """Its keyboard shortcut."""
    order: int = USUAL_ORDER
    gm_only: bool = False
