from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_folder
from campaign.management.base import find_user, migrate
from campaign.models import Campaign
from campaign.stages import start_campaign
from campaign.verifying import state_digest


class Command(BaseCommand):
    help = "Start a campaign from a folder of CSV tables."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)
        parser.add_argument("--slug", required=True, help="its short name, for addresses")
        parser.add_argument("--name", help="its full name")
        parser.add_argument("--gm", help="the account that runs it")
        parser.add_argument("--dry-run", action="store_true", help="check, and store nothing")

    def handle(
        self, *, folder: Path, slug: str, name: str | None, gm: str | None, dry_run: bool, **_: Any
    ) -> None:
        migrate()
        try:
            position = read_folder(folder)
            Campaign(slug=slug, name=name or slug).full_clean(exclude=["ruleset_name"])
        except (ImportRefused, ValidationError) as error:
            problems = "\n".join(error.messages) if isinstance(error, ValidationError) else error
            raise CommandError(f"Nothing was imported.\n{problems}") from error
        runner = find_user(gm) if gm else None
        if not dry_run:
            start_campaign(position, runner, slug=slug, name=name or slug)
        for model in position.ruleset.tables_by_name.values():
            if count := len(position.all(model)):
                self.stdout.write(f"{model.table().title}: {count:,}")
        self.stdout.write(state_digest(position))
