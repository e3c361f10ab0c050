"""Runs a program until this script's standard input closes, as it does when the server ends or is killed.

It is run by its path, as the leader of a new session, and imports nothing of highdie's.
"""

import os
import signal
import subprocess
import sys
from threading import Thread


def main(command: list[str]) -> None:
    try:
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{command[0]}: {error.strerror}")

    def stop(*_: object) -> None:
        if sys.platform == "win32":
            program.kill()
        else:
            os.killpg(os.getpid(), signal.SIGKILL)  # The program may be a script that has started the real one.

    def stop_with_server() -> None:
        os.read(0, 1)
        stop()

    signal.signal(signal.SIGTERM, stop)
    Thread(target=stop_with_server, daemon=True).start()
    program.wait()
    stop()


if __name__ == "__main__":
    main(sys.argv[1:])
