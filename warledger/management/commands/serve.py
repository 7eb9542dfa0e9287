from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError
from waitress.server import create_server

from campaign.management.base import migrate
from warledger.demo import SIGN_INS, make_demo
from warledger.embedded import start_worker
from warledger.wsgi import application

LARGEST_REQUEST = 10 * 2**20


class Command(BaseCommand):
    help = "Migrate and serve the site. With no REDIS_URL, the worker runs in this process too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=settings.PORT)
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--no-demo", action="store_true", help="leave a new site empty")

    def handle(self, *, port: int, host: str, no_demo: bool, **_: Any) -> None:
        settings.SITE_URL = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        migrate()
        if not no_demo and not User.objects.exists():
            make_demo(settings.HOME)
        try:
            server = create_server(
                application,
                host=host,
                port=port,
                threads=8,
                max_request_body_size=LARGEST_REQUEST,
                url_scheme=settings.SITE_URL.partition(":")[0],
            )
        except (OSError, ValueError) as error:
            raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
        if not settings.REDIS_URL:
            start_worker()
        self._greet()
        server.run()

    def _greet(self) -> None:
        lines = [f"Warledger is at {settings.SITE_URL}/ and keeps its data in {settings.HOME}", ""]
        if (sign_ins := settings.HOME / SIGN_INS).exists():
            lines += ["Sign in to the demo campaign as:", "", sign_ins.read_text(encoding="utf-8")]
        if not settings.MAIL_CONFIGURED:
            lines.append("No mail server is set (EMAIL_URL), so reports are read on the site.")
        self.stdout.write("\n".join([*lines, "Press Ctrl+C to stop."]))
        self.stdout.flush()
