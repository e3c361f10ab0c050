"""Replays the Dockerfile's steps in a clean Debian root, where no Docker engine runs, and tries the result.

Run it as root: `python scripts/replay_image.py ROOT`. ROOT is a folder that is given over to it, as made by
`debootstrap --variant=minbase trixie ROOT`. The server then runs there with no network but its own loopback.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).parents[1]


class Image:
    def __init__(self, root: Path) -> None:
        self.root, self.user = root, "root"
        self.environment = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin"}
        self.commands: dict[str, str] = {}

    def step(self, instruction: str, rest: str) -> None:
        match instruction:
            case "FROM":
                release = rest.removeprefix("debian:").removesuffix("-slim")
                if f"VERSION_CODENAME={release}\n" not in (self.root / "usr/lib/os-release").read_text("utf-8"):
                    sys.exit(f"{self.root} is not Debian {release}.")
            case "RUN":
                # pip may have been told of another index, or of a proxy's certificate.
                self.run(rest, {name: value for name, value in os.environ.items() if name.startswith("PIP_")})
            case "COPY":
                self.copy(*rest.split())
            case "ENV":
                self.environment |= dict(each.split("=", 1) for each in shlex.split(rest))
            case "USER":
                self.user = rest
            case "CMD" | "HEALTHCHECK":
                self.commands[instruction] = shlex.join(json.loads(rest[rest.index("[") :]))
            case "VOLUME" | "EXPOSE":
                pass
            case _:
                sys.exit(f"{instruction} cannot be replayed.")

    def copy(self, *names: str) -> None:
        target = self.root / names[-1].lstrip("/")
        target.mkdir(parents=True, exist_ok=True)
        for source in (PROJECT / name for name in names[:-1]):
            if source.is_dir():
                shutil.copytree(source, target, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
            else:
                shutil.copy(source, target)

    def run(self, script: str, extra: dict[str, str], around: tuple[str, ...] = ()) -> None:
        settings = [f"{name}={value}" for name, value in (self.environment | extra).items()]
        enter = ["chroot", f"--userspec={self.user}:{self.user}", str(self.root), "env", "-i", *settings]
        subprocess.run([*around, *enter, "sh", "-ec", script], check=True)

    def try_it(self) -> None:
        serve, healthy = self.commands["CMD"], f"{self.commands['HEALTHCHECK']} 2>/dev/null"
        script = f"""
            test "$(id -u)" != 0
            if {healthy}; then exit 1; fi
            {serve} >/dev/null &
            for _ in $(seq 60); do {healthy} && break; sleep 1; done
            {healthy}
            highdie backup
            highdie odds action 2 >/dev/null
            kill $!
            wait
            test -s /data/highdie/highdie.sqlite3
        """
        apart = ("unshare", "--net", "--pid", "--fork", "sh", "-ec", 'ip link set lo up; exec "$@"', "sh")
        self.run(script, {"HOME": f"/home/{self.user}"}, apart)


def main(root: Path) -> None:
    if root.resolve() == Path("/").resolve():
        sys.exit("Name a root that was made for this.")
    image = Image(root)
    for line in (PROJECT / "Dockerfile").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            print(line, flush=True)
            image.step(*line.split(" ", 1))
    image.try_it()
    print("The image's server starts, is not root, passes its health check and keeps its tables in the volume.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
