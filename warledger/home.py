"""The folder in which an installation keeps its data and its secrets."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

PACKAGE = Path(__file__).resolve().parent
IS_CHECKOUT = (PACKAGE.parent / "manage.py").exists()


def find_home() -> Path:
    default = PACKAGE.parent / ".warledger" if IS_CHECKOUT else user_data_path("warledger")
    home = Path(os.environ.get("WARLEDGER_HOME") or default)
    home.mkdir(mode=0o700, parents=True, exist_ok=True)
    return home


def write_private(path: Path, text: str) -> None:
    """Make a new file that only its owner can read."""
    descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8") as file:
        file.write(text)


def secret_key(home: Path) -> str:
    path = home / "secret-key"
    with suppress(FileExistsError):
        write_private(path, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8").strip()
