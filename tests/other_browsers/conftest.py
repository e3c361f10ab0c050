"""WebKit and Firefox, from installed programs. Whatever they ask of another host goes to a closed port on loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path
from threading import Timer

import pytest
from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver.common.proxy import Proxy
from urllib3.exceptions import HTTPError

PHONE = {"width": 390, "height": 844}
WEBKIT_TRIES, WEBKIT_START_SECONDS = 5, 12
"""WebKit's driver now and then never answers the request for a session, before any page of ours is opened."""
FIREFOX_STAYS_HOME = {
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


def installed(*names):
    return next(filter(None, map(shutil.which, names)), None) or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def virtual_screen():
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()


@contextmanager
def webkit(proxy, environment):
    driver, options = installed("WebKitWebDriver"), webdriver.WebKitGTKOptions()
    options.binary_location = installed("MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    options.proxy = proxy
    for tries_left in reversed(range(WEBKIT_TRIES)):
        with virtual_screen() as display:
            service = webdriver.WebKitGTKService(driver, env=environment | {"DISPLAY": display, "GDK_BACKEND": "x11"})
            watchdog = Timer(WEBKIT_START_SECONDS, lambda started=service: started.process.kill())
            watchdog.start()
            try:
                browser = webdriver.WebKitGTK(options, service)
            except (WebDriverException, HTTPError):
                if tries_left:
                    continue
                raise
            finally:
                watchdog.cancel()
            with browser:
                yield browser
            return


@contextmanager
def firefox(proxy, environment):
    driver, options = installed("geckodriver"), webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.proxy = proxy
    for name, value in FIREFOX_STAYS_HOME.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver, env=environment)) as browser:
        yield browser


@pytest.fixture(params=[webkit, firefox])
def browser(request, tmp_path, monkeypatch):
    for name, value in {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "localhost,127.0.0.1"}.items():
        monkeypatch.setenv(name, value)
    environment = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "NO_AT_BRIDGE": "1"}
    environment |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:"}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        nowhere = f"127.0.0.1:{closed.getsockname()[1]}"
        proxy = Proxy({"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": ["127.0.0.1"]})
        with request.param(proxy, environment) as started:
            started.command_executor.client_config.timeout = 60
            started.set_window_size(**PHONE)
            yield started
