"""The GM connects a table to a stand-in for Discord, from a phone."""

from playwright.sync_api import expect

from tests.discord import TOKEN, listed  # noqa: F401


def test_the_gm_pastes_an_address_and_hears_when_it_fails(listed, person):  # noqa: F811
    served, channel = listed
    table = served.table()
    gm = person().sit(table, "settings")
    gm.fill("The webhook's address", "my channel")
    gm.tap("Post to Discord")
    gm.sees("That is not the address of a Discord webhook.")
    gm.fill("The webhook's address", channel.url)
    gm.tap("Post to Discord")
    gm.sees("This table posts to Discord.")
    expect(gm.page.get_by_label("A new webhook's address")).to_have_value("")
    assert TOKEN not in gm.page.content() + gm.page.evaluate("JSON.stringify(sessionStorage)")
    gm.check("Post each new invite link")
    channel.hears(table.invite)

    channel.replies.append((404, {}))
    table.move("fortune")
    gm.sees("The webhook has failed")
    gm.find("button", "Stop posting").scroll_into_view_if_needed()
    gm.shot("discord-failed")
    gm.tap("Stop posting")
    gm.sees_no("The webhook has failed")
