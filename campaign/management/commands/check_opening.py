from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_folder


class Command(BaseCommand):
    help = "Check a folder of CSV tables against its ruleset's sanity bounds for an opening."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *, folder: Path, **_: Any) -> None:
        try:
            position = read_folder(folder)
        except ImportRefused as error:
            raise CommandError(f"The tables cannot be read.\n{error}") from error
        if broken := list(position.ruleset.check_opening(position)):
            raise CommandError("\n".join(["The opening is out of bounds.", *broken]))
        self.stdout.write(f"The opening is within the bounds of {position.ruleset.title}.")
