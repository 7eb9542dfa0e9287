"""Runs the product, and a mail server for it, as a host would: real processes on real ports."""

import email.policy
import os
import re
import shutil
import socket
import subprocess
import sysconfig
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.client import HTTPConnection
from pathlib import Path

from aiosmtpd.controller import Controller
from django.core.files import locks

from tests.processes.plugin import RUN_FOLDER

PATIENCE = 120  # Seconds. Only a failing test waits this long.
SCRIPTS = Path(sysconfig.get_path("scripts"))
SETTINGS = {
    "DATABASE_URL",
    "DJANGO_SETTINGS_MODULE",
    "EMAIL_FROM",
    "EMAIL_URL",
    "PORT",
    "REDIS_PREFIX",
    "REDIS_URL",
    "SECRET_KEY",
    "WARLEDGER_URL",
    "WEBHOOK_NETWORKS",
}
SIGN_IN = re.compile(r"^  .*?(\S+) +([0-9a-f]{16}) +(\S+)$", re.MULTILINE)


def wait_for(condition):
    """Return the condition's first true value."""
    end = time.monotonic() + PATIENCE
    while not (found := condition()):
        if time.monotonic() > end:
            raise TimeoutError(f"{condition.__qualname__} did not come true.")
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def environment(home, **env):
    """Only the given settings reach the product, whatever the tests themselves run with."""
    outer = {name: value for name, value in os.environ.items() if name not in SETTINGS}
    return outer | {"WARLEDGER_HOME": str(home)} | env


def run(command, home, **env):
    """Run one of this environment's programs to its end."""
    return subprocess.run(
        [SCRIPTS / command[0], *command[1:]],
        env=environment(home, **env),
        cwd=tempfile.gettempdir(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        timeout=PATIENCE,
    )


@dataclass
class Program:
    process: subprocess.Popen
    log: Path

    @property
    def output(self):
        return self.log.read_text(encoding="utf-8", errors="replace")

    def wait_for(self, condition):
        """Gives up at once if the program ends."""
        wait_for(lambda: self.process.poll() is not None or condition())
        assert self.process.poll() is None, self.output


@contextmanager
def started(command, home, **env):
    """Keep one of this environment's programs running. A failing test shows what it wrote."""
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "log")
        with log.open("wb") as file:
            process = subprocess.Popen(
                [SCRIPTS / command[0], *command[1:]],
                env=environment(home, **env),
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=file,
                stderr=subprocess.STDOUT,
            )
        program = Program(process, log)
        try:
            yield program
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()
                print(f"$ {' '.join(command)}\n{program.output}")


def healthy(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=PATIENCE)
    try:
        connection.request("GET", "/healthz")
        return connection.getresponse().status == 200
    except ConnectionError:
        return False
    finally:
        connection.close()


@dataclass
class Site:
    program: Program
    port: int
    sign_ins: dict
    """Username -> (password, API token), as printed for the first campaign that has the name."""

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def embedded_site(home, *options, **env):
    """`warledger serve`, with SQLite and its own worker unless `env` says otherwise."""
    port = free_port()
    with started(["warledger", "serve", "--port", str(port), *options], home, **env) as program:
        program.wait_for(lambda: "Ctrl+C" in program.output and healthy(port))
        rows = reversed(SIGN_IN.findall(program.output))
        yield Site(program, port, {name: (password, token) for name, password, token in rows})


def _first_start(played):
    """The first test process to need a demo makes it, and the others wait."""
    home = Path(os.environ[RUN_FOLDER], "played" if played else "fresh")
    with home.with_suffix(".lock").open("w") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not (home / "demo-sign-ins.txt").exists():
            with embedded_site(home, *([] if played else ["--demo-turns", "0"])):
                pass
    return home


def demo_site(home, *, played=False, **env):
    """An embedded site on a copy of the demo: in May 1939 or, if `played`, as visitors get it."""
    shutil.copytree(_first_start(played), home, dirs_exist_ok=True)
    return embedded_site(home, **env)


@dataclass
class Mailbox:
    port: int
    messages: list = field(default_factory=list)

    @property
    def url(self):
        return f"smtp://127.0.0.1:{self.port}"

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(
            email.message_from_bytes(envelope.content, policy=email.policy.default)
        )
        return "250 OK"


@contextmanager
def mail_server(kind=Mailbox, **options):
    """An SMTP server that keeps what it is sent. The options are aiosmtpd's."""
    mailbox = kind(free_port())
    controller = Controller(mailbox, "127.0.0.1", mailbox.port, ready_timeout=PATIENCE, **options)
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()
