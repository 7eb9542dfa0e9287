"""The `warledger` command: Django's management commands under our settings."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "warledger.settings")
    execute_from_command_line()
