"""A player reads her sheet while the server is away. Loopback is a secure context, as HTTPS is."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from highdie import catalog
from tests.serving import HTTP
from tests.web.test_pocket import demo_table


class TunnelsErrorPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(530, "The tunnel has lost its server")

    def log_message(self, *_):
        pass


def wait_for_copy_with(page, words):
    """The worker tells the page of each copy that it has made."""
    page.evaluate(
        """(words) => new Promise((done) => {
          const look = async () => {
            const cache = await caches.open("pocket");
            for (const reply of await cache.matchAll()) if ((await reply.text()).includes(words)) done();
          };
          navigator.serviceWorker.addEventListener("message", look);
          setTimeout(done, 30000);
          look();
        })""",
        words,
    )


def test_the_sheet_opens_with_the_server_stopped_and_never_while_it_is_there(own_server, person):
    gm, seat, _ = demo_table(own_server, "blades")
    gm.move("add_note", name="Debts", text="We owe Lyssa")
    root = f"http://localhost:{own_server.port}"
    ann, sheet = person(), f"{root}/t/{gm.table}/sheet"
    ann.context.add_cookies([{"name": f"highdie-seat-{gm.table}", "value": seat.token, "url": root}])
    ann.page.goto(sheet)
    wait_for_copy_with(ann.page, "We owe Lyssa")
    ann.page.reload()
    ann.live().sees_no("read-only copy")
    ann.page.goto(f"{root}/t/{gm.table}/no-such-page")
    ann.sees("There is no such page")

    own_server.stop()
    ann.page.goto(sheet)
    ann.sees("The table cannot be reached.")
    ann.sees("We owe Lyssa")
    ann.shot("pocket-away")
    with ThreadingHTTPServer(("127.0.0.1", own_server.port), TunnelsErrorPage) as tunnel:
        threading.Thread(target=tunnel.serve_forever, args=(0.05,), daemon=True).start()
        try:
            ann.page.reload()
        finally:
            tunnel.shutdown()
    ann.sees("We owe Lyssa")

    own_server.start()
    ann.follow("Try the table again")
    ann.live().sees_no("read-only copy")
    gm.request("DELETE", f"/seats/{seat.seat}")
    ann.sees("You have no seat")
    assert ann.page.evaluate("caches.open('pocket').then((cache) => cache.keys()).then((keys) => keys.length)") == 0


@pytest.mark.parametrize("game", catalog.games())
def test_a_sheet_taken_along_opens_from_its_file_alone(server, person, tmp_path, game):
    gm, seat, character = demo_table(server, game)
    ann = person().sit(seat, "sheet")
    with ann.page.expect_download() as saving:
        ann.find("link", "Take my sheet with me").click()
    assert saving.value.suggested_filename.startswith("Friday 20")
    saving.value.save_as(file := tmp_path / "sheet.html")
    ann.page.goto("about:blank")
    asked = []
    ann.page.on("request", lambda request: asked.append(request.url))
    ann.page.goto(file.as_uri())
    assert asked == [file.as_uri()]
    expect(ann.page.locator(f"#sheet-{character}")).to_contain_text(gm.view()["characters"][character]["name"])
    assert ann.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    ann.page.locator('a.term[href="#rule-stress"]').first.click()
    expect(ann.page.locator("#rule-stress")).to_be_in_viewport()


def test_a_spectator_can_download_what_the_files_page_offers(server, person):
    gm = server.table()
    watcher = gm.join("Eve")
    watcher.token = HTTP.get(f"{server.url}/watch/{gm.table}/{gm.view()['watch']}").cookies[f"highdie-seat-{gm.table}"]
    eve = person().sit(watcher, "files")
    with eve.page.expect_download() as saving:
        eve.page.get_by_role("link", name="Markdown").click()
    assert saving.value.suggested_filename.endswith(".md")
