import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")
PROGRAM = """
import resource
from highdie.web.hosting.capacity import allow_many_sockets
resource.setrlimit(resource.RLIMIT_NOFILE, (256, 900))
allow_many_sockets()
print(resource.getrlimit(resource.RLIMIT_NOFILE))
"""


def test_the_server_takes_as_many_open_files_as_it_is_allowed():
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True).strip() == "(900, 900)"
