"""Run the benchmarks of a whole host, on SQLite or in a database beside that of DATABASE_URL."""

import argparse
import os
import secrets
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from importlib import import_module
from pathlib import Path
from urllib.parse import urlsplit

import django
import psycopg
from django.conf import settings
from django.core.management import call_command
from django.db import connections


@contextmanager
def _scratch_database(server: str) -> Iterator[str]:
    url, name = urlsplit(server), f"warledger_bench_{secrets.token_hex(4)}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield f"{url.scheme}://{url.netloc}/{name}?{url.query}"
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hosting", description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10_000))
    benchmarks = parser.add_subparsers(dest="benchmark", required=True)
    rush = benchmarks.add_parser("rush", help="many deadlines at once, while players edit")
    rush.add_argument("--campaigns", type=int, default=200)
    rush.add_argument("--players", type=int, default=50)
    rush.add_argument("--workers", type=int, nargs="+", default=[1, 2])
    history = benchmarks.add_parser("history", help="a late turn against turn 2")
    history.add_argument("--turn", type=int, default=72)
    history.add_argument("--ruleset", nargs="+", default=["grand_strategy"])
    memory = benchmarks.add_parser("memory", help="the peak of the server and of the worker")
    memory.add_argument("--scale", type=int, nargs="+", default=[1, 10])
    memory.add_argument("--ruleset", nargs="+", default=["grand_strategy"])
    return parser.parse_args()


def main() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it still tidies up.
    options, server = _options(), os.environ.get("DATABASE_URL", "")
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        _scratch_database(server) if server.startswith("postgres") else nullcontext("") as database,
    ):
        os.environ.update(
            DJANGO_SETTINGS_MODULE="warledger.settings",
            PYTHONPATH=str(Path(__file__).parents[2]),
            WARLEDGER_HOME=home,
            WARLEDGER_URL="",
            SECRET_KEY=secrets.token_urlsafe(50),
            DATABASE_URL=database,
            EMAIL_URL="",
            REDIS_URL="",
        )
        settings.ALLOWED_HOSTS = ["testserver"]
        settings.CELERY_TASK_ALWAYS_EAGER = True
        django.setup()
        call_command("migrate", verbosity=0)
        try:
            import_module(f"{__package__}.{options.benchmark}").report(options)
        finally:
            connections.close_all()


main()
