"""Listening. The "local network" here is a second loopback address."""

import socket
import subprocess
import sys
import webbrowser
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import httpx
import pytest

from highdie.cli.serve import serve
from highdie.cli.storage import host_key
from highdie.engine.errors import Malformed
from highdie.web.hosting import network
from tests.in_process import LAN, serving
from tests.serving import HOST_KEY, bearer


@pytest.mark.skipif(sys.platform != "linux", reason="needs all of 127.0.0.0/8 on loopback")
def test_the_hosts_choice_opens_the_local_network_and_survives_a_restart(tmp_path):
    def opens(port, running):
        with pytest.raises(httpx.ConnectError):
            httpx.get(f"http://{LAN}:{port}/", trust_env=False)
        url = f"http://127.0.0.1:{port}/api/network"
        assert httpx.put(url, json={"lan": True}).status_code == 401
        assert httpx.put(url, json={"lan": True}, headers=bearer(HOST_KEY)).json() == {"addresses": [LAN]}
        is_open(port, running)

    def is_open(port, _):
        assert httpx.get(f"http://{LAN}:{port}/", trust_env=False).status_code == 200

    serving(tmp_path, opens)
    serving(tmp_path, is_open)


def test_addresses_come_from_the_interfaces_with_a_home_network_first(monkeypatch):
    ips = [
        "127.0.0.1",
        "172.17.0.1",
        "192.168.56.1",
        "10.0.0.7",
        "169.254.3.3",
        "8.8.8.8",
        ("fe80::1", 0, 1),
        "192.168.1.20",
    ]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in ips])
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: [adapter])
    assert network.lan_addresses() == ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        command = [sys.executable, "-m", "highdie", "serve", "--port", str(port), "--data", str(tmp_path / "new")]
        done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert f"Port {port} is in use" in done.stderr
    assert not (tmp_path / "new").exists()


def test_a_second_start_opens_the_browser_at_the_server_that_is_running(server, monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    for key in (HOST_KEY, "another-hosts-key"):
        monkeypatch.setenv("HIGHDIE_HOST_KEY", key)
        with suppress(Malformed):
            serve.main(["--open", "--port", str(server.port), "--data", str(server.folder)], standalone_mode=False)
    assert opened == [f"{server.url}/host/{HOST_KEY}"]
    assert "already running" in capsys.readouterr().out


def test_another_program_on_the_port_is_not_sent_the_host_key(tmp_path):
    asked = []

    class Other(BaseHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

    with HTTPServer(("127.0.0.1", 0), Other) as other, ThreadPoolExecutor(1) as pool:
        pool.submit(other.serve_forever, 0.01)
        try:
            with pytest.raises(Malformed, match="is in use"):
                serve.main(["--open", "--port", str(other.server_port), "--data", str(tmp_path)], standalone_mode=False)
        finally:
            other.shutdown()
    assert asked == ["/health"]


def test_the_host_key_is_kept(tmp_path, monkeypatch):
    monkeypatch.delenv("HIGHDIE_HOST_KEY", raising=False)
    assert host_key(tmp_path) == host_key(tmp_path) != ""
