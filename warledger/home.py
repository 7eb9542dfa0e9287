"""The folder in which an installation keeps its data and its secrets."""

import os
import secrets
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = (PACKAGE.parent / "manage.py").exists()


def find_home() -> Path:
    default = PACKAGE.parent / ".warledger" if IS_CHECKOUT else user_data_path("warledger")
    home = Path(os.environ.get("WARLEDGER_HOME") or default).expanduser().absolute()
    try:
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        sys.exit(f"WARLEDGER_HOME must be a folder that can be written to: {error}")
    return home


def write_private(path: Path, text: str) -> None:
    """Make a file that only its owner can read, unless it is there already.

    It appears whole, so processes that start together all read what the first of them wrote.
    """
    if path.exists():
        return
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
        with suppress(FileExistsError):
            os.link(draft, path)
    finally:
        Path(draft).unlink()


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    try:
        write_private(path, secrets.token_urlsafe(50))
        return path.read_text(encoding="utf-8").strip()
    except OSError as error:
        sys.exit(f"The secret key cannot be kept in WARLEDGER_HOME: {error}")


def sqlite_file(home: Path) -> Path:
    """SQLite would let every user of the machine read it, with its sessions and its dice."""
    path = home / "warledger.sqlite3"
    write_private(path, "")
    return path
