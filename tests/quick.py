"""This pytest plug-in adds `--quick`."""

NOT_QUICK = {"browser", "other_browsers", "compatibility", "web", "trust", "generated"}
NOT_QUICK |= {"test_scripts.py", "test_installer_elsewhere.py", "test_recovery.py", "test_plugin_walkthrough.py"}
"""These folders and files need a browser, a server or an installation, or play whole campaigns."""
SERVERS = {"shared_server", "own_server", "postgres"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Run only the quick tests, with no browser or server.")


def pytest_ignore_collect(collection_path, config):
    return True if config.getoption("quick") and collection_path.name in NOT_QUICK else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        served = {each for each in items if SERVERS.intersection(each.fixturenames) or "postgres" in each.name}
        config.hook.pytest_deselected(items=list(served))
        items[:] = [each for each in items if each not in served]
