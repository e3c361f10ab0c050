import pytest

from highdie.web.screens.closures import Closure
from highdie.web.screens.templating import environment
from highdie.web.screens.view_cache import LazyMapping

FOUND = []


def lasts(source, **context):
    page = environment().from_string(source.replace("BLOCK", "{% call region() %}{{ value }}{% endcall %}"))

    def region(caller):
        FOUND.append(Closure(caller))
        return ""

    page.render(region=region, **context)
    return FOUND.pop().lasts()


SHEET = LazyMapping(["name"], str)
WAYS = ["BLOCK", "{% for value in [value] %}BLOCK{% endfor %}", "{% macro m(value) %}BLOCK{% endmacro %}{{ m(value) }}"]


@pytest.mark.parametrize("source", WAYS[::2])
def test_a_block_over_plain_values_is_used_again(source):
    assert lasts(source, value={"ids": ["ash", 2]})


@pytest.mark.parametrize("source", WAYS)
@pytest.mark.parametrize("value", [SHEET, [SHEET], {"sheet": SHEET}])
def test_a_block_that_holds_a_sheets_view_needs_its_page(source, value):
    assert not lasts(source, value=value)


@pytest.mark.parametrize("source", [WAYS[1], "BLOCK{% set value = 'other' %}", "BLOCK{% do value.append(2) %}"])
def test_a_block_whose_values_the_page_goes_on_to_change_needs_its_page(source):
    assert not lasts(source, value=["ash"])
