"""The two ways to host, each with servers of its own and the faults that can strike them."""

import json
import socket
import sqlite3
import tempfile
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import psycopg
import redis
from celery import Celery

from tests.processes.compose import command, on_loopback
from tests.processes.postgres import cluster
from tests.processes.running import (
    SCRIPTS,
    Mailbox,
    environment,
    healthy,
    mail_server,
    run,
    wait_for,
)
from tests.processes.service import Service

SLUG = "drill"
NATIONS = ("germany", "france")


class ShakyMailbox(Mailbox):
    down = False
    dropped = 0

    async def handle_DATA(self, server, session, envelope):
        """While down it hangs up, and keeps every other letter without saying so."""
        if not self.down:
            return await super().handle_DATA(server, session, envelope)
        self.dropped += 1
        if self.dropped % 2 == 0:
            await super().handle_DATA(server, session, envelope)
        server.transport.abort()
        return "421 Never sent"


class Site:
    """A fault is a context: entering it does the harm, and leaving it waits for the repair.

    The only repair is to start a killed program again, as Compose or systemd would.
    """

    def __init__(self, folder, running):
        self.folder, self.running, self.services = folder, running, {}
        self.mail = running.enter_context(mail_server(ShakyMailbox))
        self.port = running.enter_context(_reserved_port())
        self.env = on_loopback(self.port) | {
            "DJANGO_SETTINGS_MODULE": "tests.processes.drill.settings",
            "PYTHONPATH": str(Path(__file__).parents[3]),
            "EMAIL_URL": self.mail.url,
        }
        commands = self.prepare()
        start = f"from tests.processes.drill.position import start; start({SLUG!r}, {NATIONS})"
        self.tokens = json.loads(self.warledger("shell", "--no-imports", "--command", start))
        for name, (program, *words) in commands.items():
            self.start(name, [SCRIPTS / program, *words], env=environment(folder, **self.env))
        self.wait_for(lambda: healthy(self.port))

    def warledger(self, *words):
        done = run(["warledger", *words], self.folder, **self.env)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def start(self, name, words, **options):
        service = Service(words, self.folder / f"{name}.log", **options)
        self.services[name] = self.running.enter_context(service)

    def wait_for(self, condition):
        """Gives up at once if a program ends by itself."""

        def met():
            ended = [name for name, service in self.services.items() if service.ended]
            assert not ended, f"{ended} ended unasked."
            return condition()

        met.__qualname__ = condition.__qualname__
        return wait_for(met)

    @contextmanager
    def killed(self, name):
        self.services[name].restart()
        yield

    @contextmanager
    def smtp_dropped(self):
        self.mail.down, before = True, self.mail.dropped
        yield
        self.wait_for(lambda: self.mail.dropped > before + 1 or not self.unsent())
        self.mail.down = False

    def unsent(self):
        return self.query("SELECT subject, problem FROM campaign_letter WHERE status <> 'sent'")


class Embedded(Site):
    def prepare(self):
        return {"server": ["warledger", "serve", "--no-demo"]}

    @property
    def faults(self):
        return {"site killed": lambda: self.killed("server"), "SMTP dropped": self.smtp_dropped}

    def query(self, sql):
        with closing(sqlite3.connect(self.folder / "warledger.sqlite3", timeout=60)) as database:
            return database.execute(sql).fetchall()


class Composed(Site):
    """The commands of docker-compose.yml. As there, the two stores have only a socket each."""

    def prepare(self):
        postgres = self.running.enter_context(cluster())
        self.services["postgres"] = postgres.service
        sockets = self.running.enter_context(tempfile.TemporaryDirectory())
        self.redis_socket = f"{sockets}/redis.sock"
        self.start(
            "redis", [*command("redis"), "--unixsocket", self.redis_socket, "--dir", sockets]
        )
        self.env["DATABASE_URL"] = postgres.url
        self.env["REDIS_URL"] = f"redis+socket://{self.redis_socket}"
        self.env["REDIS_PREFIX"] = "drill:"
        self.wait_for(self._flush)
        return {name: command(name) for name in ("worker", "beat", "web")}

    @property
    def faults(self):
        return {
            "worker killed": lambda: self.killed("worker"),
            "beat killed": lambda: self.killed("beat"),
            "server killed": lambda: self.killed("web"),
            "database crashed": lambda: self.killed("postgres"),
            "Redis killed": self.redis_killed,
            "Redis wiped": self.redis_wiped,
            "SMTP dropped": self.smtp_dropped,
        }

    def _flush(self):
        with suppress(redis.ConnectionError), redis.Redis(unix_socket_path=self.redis_socket) as it:
            return it.flushall()

    def redis_killed(self):
        """While the worker holds a wake-up that it has not begun, as it does when it is busy."""
        with Celery(broker=self.env["REDIS_URL"], set_as_current=False, fixups=[]) as app:
            app.conf.broker_transport_options = {"global_keyprefix": self.env["REDIS_PREFIX"]}
            app.send_task("campaign.tasks.sweep", countdown=600)
        with redis.Redis(unix_socket_path=self.redis_socket) as queue:
            self.wait_for(lambda: not queue.llen(f"{self.env['REDIS_PREFIX']}celery"))
        return self.killed("redis")

    @contextmanager
    def redis_wiped(self):
        self.wait_for(self._flush)
        yield

    def query(self, sql):
        def connected():
            with suppress(psycopg.OperationalError):
                return psycopg.connect(self.env["DATABASE_URL"])

        with self.wait_for(connected) as database:
            return database.execute(sql).fetchall()


@contextmanager
def _reserved_port():
    """Bound but never listened on, so nobody else is given it while the server is down."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]
