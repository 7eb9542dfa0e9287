import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import connection

from warledger.copies import copy_database


class Command(BaseCommand):
    help = "Copy the whole SQLite database to a new, private file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *, file: Path, **_: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This site is on PostgreSQL (DATABASE_URL). Use pg_dump.")
        source = connection.settings_dict["NAME"]
        if not connection.introspection.table_names():
            raise CommandError(f"{source} is empty. Is WARLEDGER_HOME the site's?")
        if file.exists():
            raise CommandError(f"{file} is there already. Give the backup another name.")
        try:
            copy_database(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"{file} cannot be written: {error}") from error
        self.stdout.write(f"{source} is copied to {file}.")
