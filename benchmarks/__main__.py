"""Run the benchmarks on a scratch database: SQLite, or one beside that of DATABASE_URL."""

import argparse
import os
import pkgutil
import secrets
import tempfile
from pathlib import Path

import django
from django.conf import settings
from django.db import connection

from benchmarks import rulesets


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10_000))
    parser.add_argument("--scale", type=int, nargs="+", default=[1, 10])
    timed = [module.name for module in pkgutil.iter_modules(rulesets.__path__)]
    parser.add_argument("--ruleset", nargs="+", choices=timed, default=timed)
    parser.add_argument("--only", default="", help="time the lines that this pattern finds")
    parser.add_argument("--runs", type=int, help="time no line more often than this")
    parser.add_argument("--profiles", type=Path, help="a folder for a profile of each line")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(WARLEDGER_HOME=home, EMAIL_URL="", REDIS_URL="")
        os.environ["DJANGO_SETTINGS_MODULE"] = "warledger.settings"
        settings.ALLOWED_HOSTS = ["testserver"]
        settings.EMAIL_BACKEND = "django.core.mail.backends.locmem.EmailBackend"
        settings.API_RATE = 10**6
        settings.CELERY_TASK_ALWAYS_EAGER = True
        django.setup()
        from benchmarks.timing import report

        scratch = f"warledger_bench_{os.getpid()}"
        in_a_file = connection.vendor == "sqlite"
        connection.settings_dict["TEST"]["NAME"] = f"{home}/{scratch}" if in_a_file else scratch
        real = connection.settings_dict["NAME"]
        connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
        try:
            report(options)
        finally:
            connection.creation.destroy_test_db(real, verbosity=0)


main()
