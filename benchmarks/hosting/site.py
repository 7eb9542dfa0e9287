"""The product as real processes, with a Redis and a mail server of their own."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

from django.db import connection
from redis import Redis, RedisError

PATIENCE = 1200
"""In seconds. Only a run that has failed waits this long."""
LOOPBACK = "127.0.0.1"
PYTHON = (sys.executable, "-m")
CELERY = (*PYTHON, "celery", "--app", "warledger")


def _free_port() -> int:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return int(listener.getsockname()[1])


def _healthy(port: int) -> bool:
    with suppress(ConnectionError):
        line = HTTPConnection(LOOPBACK, port, timeout=PATIENCE)
        line.request("GET", "/healthz", headers={"Connection": "close"})
        return line.getresponse().status == 200
    return False


def _peak(pid: int) -> int:
    """In MB, of a process or of the largest that it has forked, as Linux counts it."""
    own = re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    return max([int(own[0]) // 1024, *(_peak(int(child)) for child in children)])


@dataclass
class Program:
    role: str
    process: subprocess.Popen[bytes]
    log: Path

    def stop(self) -> None:
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(60)
        self.process.kill()


@dataclass
class Site:
    folder: Path
    stack: ExitStack
    env: dict[str, str]
    programs: list[Program] = field(default_factory=list)
    ports: list[int] = field(default_factory=list)

    def start(self, role: str, *command: str) -> None:
        """On PostgreSQL each has a home of its own, as it would on a machine of its own."""
        home = self.folder / f"{role}-{len(self.programs)}"
        home.mkdir()
        own = {"WARLEDGER_HOME": str(home)} if connection.vendor == "postgresql" else {}
        with (log := home.with_suffix(".log")).open("wb") as file:
            process = subprocess.Popen(
                command, env=self.env | own, cwd=home, stdout=file, stderr=file
            )
        self.programs.append(program := Program(role, process, log))
        self.stack.callback(program.stop)

    def wait_for(self, condition: Callable[[], object]) -> None:
        end = time.monotonic() + PATIENCE
        while not condition():
            for program in self.programs:
                if program.process.poll() is not None:
                    sys.exit(f"The {program.role} has stopped:\n{program.log.read_text()}")
            if time.monotonic() > end:
                sys.exit("\n".join([f"Still waiting after {PATIENCE} seconds.", *self.faults()]))
            time.sleep(0.25)

    def peaks(self) -> dict[str, int]:
        found: dict[str, int] = {}
        for one in self.programs:
            if one.role in ("server", "worker"):
                found[one.role] = max(found.get(one.role, 0), _peak(one.process.pid))
        return found

    def faults(self) -> Iterator[str]:
        for one in self.programs:
            if re.search(r"Traceback|\bERROR\b|\bCRITICAL\b", log := one.log.read_text()):
                yield f"The {one.role} logged an error:\n{log[-4000:]}"
            kept = [path.name for path in one.log.with_suffix("").iterdir()]
            if kept and one.role != "beat":
                yield f"The {one.role} keeps files of its own: {kept}"


def _start_embedded(site: Site) -> None:
    site.ports = [port := _free_port()]
    site.start("server", *PYTHON, "django", "serve", "--no-demo", "--port", str(port))


def _start_apart(site: Site, servers: int, workers: int) -> None:
    path = str(site.folder / "redis.sock")
    site.env["REDIS_URL"] = f"redis+socket://{path}"
    site.start("queue", "redis-server", "--port", "0", "--unixsocket", path, "--save", "")
    site.wait_for(Path(path).exists)
    for _ in range(servers):
        site.ports.append(port := _free_port())
        options = f"--bind {LOOPBACK}:{port} --threads 4 --no-control-socket"
        site.start("server", *PYTHON, "gunicorn", "warledger.wsgi", *options.split())
    for number in range(workers):
        site.start("worker", *CELERY, "worker", "--concurrency", "1", "--hostname", f"w{number}")
    site.start("beat", *CELERY, "beat")
    redis = site.stack.enter_context(Redis(unix_socket_path=path))

    def listening() -> bool:
        with suppress(RedisError):
            return sum(one["cmd"] == "brpop" for one in redis.client_list()) >= workers
        return False

    site.wait_for(listening)


@contextmanager
def running(servers: int = 1, workers: int = 1) -> Iterator[Site]:
    """gunicorn, Celery and beat on PostgreSQL, or the one process of `serve` on SQLite."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        mail = f"{LOOPBACK}:{_free_port()}"
        site = Site(Path(folder), stack, dict(os.environ, EMAIL_URL=f"smtp://{mail}"))
        site.start("mail", *PYTHON, "aiosmtpd", "-n", "-l", mail, "-c", "aiosmtpd.handlers.Sink")
        if connection.vendor == "postgresql":
            _start_apart(site, servers, workers)
        else:
            _start_embedded(site)
        for port in site.ports:
            site.wait_for(partial(_healthy, port))
        yield site


def verdict(figure: float, goal: float) -> str:
    return f"{goal:>6}{'  missed' if figure > goal else ''}"
