"""The `warledger` command: Django's management commands under our settings."""

import os
import sys
from io import TextIOWrapper

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warledger.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        # Into a file or a pipe, Windows writes in a code page that lacks most letters.
        sys.stdout.reconfigure(errors="backslashreplace")
    execute_from_command_line()
