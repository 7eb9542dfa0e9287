from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.engine.registry import RULESETS
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_folder


class Command(BaseCommand):
    help = "Check a folder of CSV tables against its ruleset's sanity bounds for an opening."

    def add_arguments(self, parser: ArgumentParser) -> None:
        which = parser.add_mutually_exclusive_group(required=True)
        which.add_argument("folder", type=Path, nargs="?")
        which.add_argument("--ruleset", choices=sorted(RULESETS), help="check its own openings")

    def handle(self, *, folder: Path | None, ruleset: str, **_: Any) -> None:
        if folder:
            self._check(folder, "The opening")
            return
        for opening in RULESETS[ruleset].openings:
            self._check(opening.folder, f"The opening “{opening.name}”")

    def _check(self, folder: Path, subject: str) -> None:
        try:
            position = read_folder(folder)
        except ImportRefused as error:
            raise CommandError(f"The tables cannot be read.\n{error}") from error
        if broken := list(position.ruleset.check_opening(position)):
            raise CommandError("\n".join([f"{subject} is out of bounds.", *broken]))
        self.stdout.write(f"{subject} is within the bounds of {position.ruleset.title}.")
