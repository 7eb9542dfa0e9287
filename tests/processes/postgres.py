"""A PostgreSQL cluster of a test's own, which it may crash. It listens only on a private socket."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psycopg

from tests.processes.running import PATIENCE, wait_for
from tests.processes.service import Service


def programs():
    """The folder of the server's programs, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = shutil.which("initdb") or (debian and debian[-1])
    assert initdb, "This test needs PostgreSQL's server programs."
    return Path(initdb).resolve().parent


@dataclass
class Cluster:
    service: Service
    folder: str

    @property
    def url(self):
        return f"postgres://warledger@/warledger?host={self.folder}"

    def _create(self):
        with suppress(psycopg.OperationalError):
            with psycopg.connect(self.url, dbname="postgres", autocommit=True) as server:
                server.execute("CREATE DATABASE warledger")
            return True


@contextmanager
def cluster():
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            shutil.chown(folder, "postgres")
            options["user"] = "postgres"
        data = f"{folder}/data"
        made = [
            "--username=warledger",
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--no-sync",
        ]
        subprocess.run(
            [programs() / "initdb", data, *made],
            stdout=subprocess.DEVNULL,
            check=True,
            timeout=PATIENCE,
            **options,
        )
        # The machine itself stays up, so what is written needs no flush to survive.
        words = [programs() / "postgres", "-D", data, "-k", folder, "-h", "", "-c", "fsync=off"]
        # At SIGQUIT it quits with no checkpoint, and must recover from its log as after a crash.
        with Service(words, Path(folder, "postgres.log"), signal.SIGQUIT, **options) as service:
            made = Cluster(service, folder)
            wait_for(made._create)
            yield made
