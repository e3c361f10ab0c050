"""Stands in for `cloudflared` or `tailscale`. It takes their arguments and prints what they print.

Where they would reach their service, it has nginx serve https on loopback, under a name that no DNS has.
"""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

folder, nginx, program, *arguments = sys.argv[1:]
folder = Path(folder)
assert "HIGHDIE_HOST_KEY" not in os.environ


def log(text, level="INF"):
    print(f"2026-01-01T20:00:00Z {level} {text}", file=sys.stderr, flush=True)


def wait_while(name):
    while (folder / name).exists():
        time.sleep(0.05)


def proxy(origin, port, forwarded_for):
    folders = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        f"""daemon off; master_process off; pid {folder}/pid; events {{}} http {{ access_log off; {folders}
        server {{ listen 127.0.0.1:{port} ssl; ssl_certificate {folder}/cert; ssl_certificate_key {folder}/key;
        location / {{ proxy_pass {origin}; proxy_http_version 1.1; proxy_set_header Host $http_host;
        proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
        proxy_set_header X-Forwarded-For {forwarded_for}; proxy_set_header X-Forwarded-Proto https; }} }} }}"""
    )
    (folder / "pid").unlink(missing_ok=True)
    running = subprocess.Popen([nginx, "-e", folder / "nginx.log", "-c", folder / "nginx.conf"])
    while not (folder / "pid").exists():
        assert running.poll() is None
        time.sleep(0.02)
    return running


def serve(url, running):
    with (folder / "opened").open("a") as opened:
        print(url, running.pid, file=opened)
    while running.poll() is None:
        if (folder / "forgotten").exists():
            (folder / "forgotten").unlink()
            log('Register tunnel error from server side error="Unauthorized: Failed to get tunnel" connIndex=0', "ERR")
        time.sleep(0.05)
    sys.exit(1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def cloudflared():
    *flags, origin = arguments
    assert flags == ["tunnel", "--config", os.devnull, "--no-autoupdate", "--url"]
    log(f"Configuration file {os.devnull} was empty", "ERR")
    log("Read the terms (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if (folder / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: no such host')
    port = free_port()
    url = f"https://quick-{os.getpid()}.tunnel.example:{port}"
    for line in ("Your quick Tunnel has been created! Visit it at:", url):
        log(f"|  {line:60}  |")
    running = proxy(origin, port, "$proxy_add_x_forwarded_for")
    log("Registered tunnel connection connIndex=0 event=0 protocol=quic")
    serve(url, running)


def tailscale():
    command, port = arguments
    assert command == "funnel"
    if (folder / "unapproved").exists():
        print("\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n")
        print("         https://login.tailscale.com/f/funnel?node=n1\n", flush=True)
        wait_while("unapproved")
    lasting = folder / "port"
    if not lasting.exists():
        lasting.write_text(str(free_port()))
    url, origin = f"https://den.tunnel.example:{lasting.read_text()}", f"http://127.0.0.1:{port}"
    running = proxy(origin, lasting.read_text(), "$remote_addr")
    print(f"Available on the internet:\n\n{url}/\n|-- proxy {origin}\n\nPress Ctrl+C to exit.", flush=True)
    serve(url, running)


{"cloudflared": cloudflared, "tailscale": tailscale}[program]()
