"""Copies of the SQLite database, which may be in use while they are made."""

import os
import sqlite3
import sys
import tempfile
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations import Migration
from django.db.migrations.recorder import MigrationRecorder

KEPT = 5


def copy_database(path: Path) -> None:
    """One file that only its owner can read. It appears whole, or not at all."""
    connection.ensure_connection()
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
        draft.replace(path)


def before_migrating(plan: Sequence[tuple[Migration, bool]], **_: Any) -> None:
    """Named after what comes next, so an upgrade that keeps failing pushes out no older copy."""
    if not (plan and connection.vendor == "sqlite"):
        return
    if not MigrationRecorder(connection).applied_migrations():
        return
    folder, (first, backwards) = settings.HOME / "backups", plan[0]
    path = folder / f"before-{'undoing-' if backwards else ''}{first}.sqlite3"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        copy_database(path)
    except (OSError, sqlite3.Error) as error:
        raise CommandError(f"Nothing was migrated, since {path} cannot be made: {error}") from error
    others = sorted(set(folder.glob("before-*.sqlite3")) - {path}, key=os.path.getmtime)
    for old in others[: 1 - KEPT]:
        old.unlink()
    print(f"The database is about to be migrated. A copy of it is in {path}", file=sys.stderr)
