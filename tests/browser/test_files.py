import json

from tests.exchange.importing import fixture


def choose(someone, **texts):
    files = [{"name": name, "mimeType": "text/plain", "buffer": text.encode()} for name, text in texts.items()]
    someone.page.locator("input[type=file]").set_input_files(files)


def test_the_gm_previews_and_imports_a_crew_and_takes_the_table_elsewhere(server, person):
    client = server.table(name="Moths")
    gm = person("phone").sit(client, "files")
    choose(gm, wren=fixture("wren.yaml").replace("vices.luxury", "vices.luxry"))
    gm.sees("Did you mean")
    gm.shot("import-refused")
    choose(gm, wren=fixture("wren.yaml"), moths=fixture("moths.yaml"))
    gm.sees("Stays text")
    gm.shot("import-preview", whole=True)
    assert client.view()["seq"] == 0
    gm.find("button", "Import", gm.page.locator("[data-preview]")).click()
    gm.page.wait_for_url("**/sheet?id=wren")
    gm.live().sees("Ramoneuse")
    gm.follow("Export").shot("export", whole=True)
    with gm.page.expect_download() as saved:
        gm.find("link", "JSON").click()
    assert saved.value.suggested_filename == "Moths.highdie.json"
    assert json.loads(saved.value.path().read_bytes())["state"]["crew"]["coin"] == 7

    gm.host(server).page.locator("input[type=file]").set_input_files(saved.value.path())
    gm.shot("import-table", whole=True)
    gm.tap("Import the table")
    gm.live().sees("Wren")
    assert client.table not in gm.page.url
