import signal
import socket
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError
from django.db import OperationalError
from waitress.channel import HTTPChannel
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from campaign.demos import SIGN_INS
from campaign.engine.registry import RULESETS
from campaign.management.base import migrate
from campaign.models import Campaign
from warledger.demo import make_demo
from warledger.demo_story import MONTHS
from warledger.embedded import start_worker
from warledger.environment import port_number
from warledger.receiving import SizedRequest
from warledger.wsgi import application


def require_rulesets() -> None:
    if lost := Campaign.objects.exclude(ruleset_name__in=RULESETS).first():
        raise CommandError(
            f"The campaign “{lost.slug}” needs the ruleset “{lost.ruleset_name}”. "
            "Install its package in this environment."
        )


class Command(BaseCommand):
    help = "Migrate and serve the site. With no REDIS_URL, the worker runs in this process too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=port_number, default=settings.PORT)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--no-demo", action="store_true", help="leave a new site empty")
        parser.add_argument(
            "--demo-turns",
            type=int,
            choices=range(MONTHS + 1),
            default=MONTHS,
            help="the months that a new demo has already played",
        )

    def handle(self, *, port: int, host: str, no_demo: bool, demo_turns: int, **_: Any) -> None:
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        settings.SITE_URL = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        with suppress(KeyboardInterrupt):
            # First, so that a second start by mistake does not migrate under the running one.
            server = self._listen(host, port)
            self._migrate()
            require_rulesets()
            if not (no_demo or User.objects.exists()):
                self._say("Making the demo, which takes a few seconds on the first start.")
                make_demo(settings.HOME, demo_turns)
            if not settings.REDIS_URL:
                start_worker()
            self._greet()
            server.run()

    def _listen(self, host: str, port: int) -> BaseWSGIServer | MultiSocketServer:
        HTTPChannel.parser_class = SizedRequest
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
            addresses = {address: family for family, *_, address in found}
            return create_server(
                application,
                # On Windows, waitress's own sockets would share a port with a running server.
                sockets=[socket.create_server(at, family=kind) for at, kind in addresses.items()],
                threads=8,
                # waitress drops a proxy's X-Forwarded-Proto, so it is told the scheme instead.
                url_scheme=settings.SITE_URL.partition(":")[0],
            )
        except (OSError, ValueError) as error:
            raise CommandError(
                f"Cannot listen on {host}:{port}: {error}\nChange PORT, --port or --host."
            ) from error

    def _migrate(self) -> None:
        try:
            migrate()
        except OperationalError as error:
            raise CommandError(f"The database (DATABASE_URL) cannot be used: {error}") from error

    def _greet(self) -> None:
        """The address comes last, where a long list of sign-ins cannot push it out of sight."""
        lines = []
        if (sign_ins := settings.HOME / SIGN_INS).exists():
            lines += [
                sign_ins.read_text(encoding="utf-8"),
                "Sign in as a nation to give its orders, and as gm to resolve them.",
                "To run a real campaign, sign in as gm and press 'Make this site your own'.",
            ]
        elif not User.objects.exists():
            lines.append("There is no account yet. Make yours with: warledger createsuperuser")
        lines.append(f"The data is kept in {settings.HOME}")
        if not settings.MAIL_CONFIGURED:
            lines.append("No mail server is set (EMAIL_URL), so reports are read on the site.")
        if settings.REDIS_URL:
            lines.append("REDIS_URL is set, so turns wait for a separate Celery worker and beat.")
        lines += ["", f"Warledger is at {settings.SITE_URL}/", "Press Ctrl+C to stop."]
        self._say("\n".join(lines))

    def _say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()
