"""The compose file's server behind the real Caddy, on loopback. Caddy signs the certificate itself."""

import json
import os
import re
import socket
import ssl
import subprocess
from pathlib import Path

import yaml
from websockets.sync.client import connect

from tests.programs import eventually, free_port, program
from tests.serving import HOST_KEY, Served, bearer
from tests.tunnels import closed, visitor

PROJECT = Path(__file__).parents[2]


def on_loopback(domain, port, served):
    """The Caddyfile as Caddy reads it, with no listener or issuer beyond this machine."""
    adapt = [program("caddy"), "adapt", "--config", PROJECT / "Caddyfile"]
    text = subprocess.check_output(adapt, env=os.environ | {"DOMAIN": domain}, text=True)
    config = json.loads(text.replace('"highdie:8642"', f'"127.0.0.1:{served.port}"'))
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["admin"] = {"disabled": True}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    return config


def test_from_the_hosts_link_to_a_players_live_roll(tmp_path, monkeypatch):
    service, port = yaml.safe_load((PROJECT / "compose.yaml").read_text())["services"]["highdie"], free_port()
    domain = f"club.localhost:{port}"
    for name, value in service["environment"].items():
        monkeypatch.setenv(name, value)
    options = [re.sub(r"\$\{DOMAIN.*\}", domain, each).replace("0.0.0.0", "127.0.0.1") for each in service["command"]]
    program("caddy")
    served, url = Served(tmp_path / "data", *options[2:]).start(), f"https://{domain}"
    (tmp_path / "caddy.json").write_text(json.dumps(on_loopback(domain, port, served)))
    with (tmp_path / "caddy.log").open("w") as log:
        run = [program("caddy"), "run", "--config", tmp_path / "caddy.json"]
        caddy = subprocess.Popen(run, env={"HOME": str(tmp_path)}, stderr=log)
    try:
        eventually(lambda: not closed(url))
        with visitor(url) as host, visitor(url, "127.0.0.3") as guesser:
            assert "Secure" in host.get(f"/host/{HOST_KEY}").headers["set-cookie"]
            gm = served.table()
            link = f"/join/{gm.table}/{gm.invite}"
            assert url + link in host.post(f"/t/{gm.table}/dialogs/invite", json={}, headers=bearer(gm.token)).text
            tries = (guesser.get(f"{link}x", headers={"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(250))
            assert any(each.status_code == 429 for each in tries)
            assert [host.get(link).status_code for _ in range(20)] == [200] * 20

            authority = tmp_path / ".local/share/caddy/pki/authorities/local/root.crt"
            with connect(
                f"wss://{domain}/api/tables/{gm.table}/live",
                sock=socket.create_connection(("127.0.0.1", port)),
                ssl=ssl.create_default_context(cafile=authority),
                additional_headers=bearer(gm.join("Ann").token),
            ) as live:
                gm.move("fortune")
                assert json.loads(live.recv(30))["move"] == "fortune"
            served.stop()
            assert host.get(f"/host/{HOST_KEY}").status_code == 502
    finally:
        served.process.kill()
        caddy.terminate()
        caddy.wait(20)
    assert HOST_KEY not in (tmp_path / "caddy.log").read_text()
