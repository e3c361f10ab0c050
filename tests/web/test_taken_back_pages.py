"""A secret that is taken back leaves pages that were drawn before, the recap, and what a new spectator can fetch."""

import json

from tests.trust.test_roles import spectator_of
from tests.web.test_secrets import fetch

PATHS = ("log", "log?before=4", "recap", "search?q=ush", "table", "export/markdown", "export/table")


def test_a_reveal_undone_after_its_night_is_gone_from_every_page(server):
    gm = server.table(given={"characters": {"ash": {}}})
    ann = gm.join("Ann")
    gm.move("start_night")
    gm.move("add_to_notebook", id="nan", name="hush Nan", line="hush spy")
    gm.move("reveal", subject="nan")
    gm.move("end_night")
    assert [path for path in PATHS if "hush" not in fetch(ann, path)] == []
    with ann.socket(f"/t/{gm.table}/log/live") as socket:
        assert "hush" in json.loads(socket.recv(30))["regions"]["log"]
        gm.move("undo", entry=3)
        regions = json.loads(socket.recv(30))["regions"]
    assert ("takes something back" in regions["log"], "hush" in repr(regions)) == (True, False)
    for reader in (ann, spectator_of(gm)):
        assert [path for path in PATHS if "hush" in fetch(reader, path)] == []
        assert "hush" not in repr(reader.log())
    assert "hush" in fetch(gm, "log")
