import pytest

from highdie.web.screens.closures import outlasts_its_page
from highdie.web.screens.templating import environment
from highdie.web.screens.view_cache import Lazy

FOUND = []


def lasts(source, **context):
    page = environment().from_string(source.replace("BLOCK", "{% call region() %}{{ value }}{% endcall %}"))

    def region(caller):
        FOUND.append(caller)
        return ""

    page.render(region=region, **context)
    return outlasts_its_page(FOUND.pop())


SHEET = Lazy(["name"], str)
WAYS = ["BLOCK", "{% for value in [value] %}BLOCK{% endfor %}", "{% macro m(value) %}BLOCK{% endmacro %}{{ m(value) }}"]


@pytest.mark.parametrize("source", WAYS[::2])
def test_a_block_over_plain_values_is_used_again(source):
    assert lasts(source, value={"ids": ["ash", 2]})


@pytest.mark.parametrize("source", WAYS)
@pytest.mark.parametrize("value", [SHEET, [SHEET], {"sheet": SHEET}])
def test_a_block_that_holds_a_sheets_view_needs_its_page(source, value):
    assert not lasts(source, value=value)
