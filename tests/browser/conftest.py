import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.people import LAN_NAME, Person

expect.set_options(timeout=15_000)
BROWSERS = ("chromium-headless-shell", "chromium")
"""The shell takes a third of the CPU time."""


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=os.environ.get("HIGHDIE_CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None),
            args=[
                f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP *.tunnel.example 127.0.0.1, "
                "MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
                "--no-proxy-server",
                "--ignore-certificate-errors",  # A stand-in tunnel signs its own.
            ],
        )
        yield chromium
        chromium.close()


@pytest.fixture
def person(browser):
    """Gives someone a browser of their own. No page of theirs may throw or break the security policy."""
    people = []

    def arrive(device="phone", scheme="dark"):
        people.append(Person(browser, device, scheme))
        return people[-1]

    yield arrive
    for each in people:
        each.context.close()
    assert [error for each in people for error in each.errors] == []
