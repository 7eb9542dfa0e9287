from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign import store
from campaign.backups.writing import backup_of
from campaign.exporting.formats import FORMATS
from campaign.figures import listed
from campaign.management.base import migrate
from campaign.models import Campaign
from campaign.verifying import digest


class Command(BaseCommand):
    help = "Write a campaign to a file, and print the digest of its state."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")
        kinds = "; ".join(f".{suffix}: {one.title.lower()}" for suffix, one in FORMATS.items())
        parser.add_argument("file", type=Path, help=kinds)
        about = "in a .zip, the teams' trial plans too, which no GM may read"
        parser.add_argument("--trials", action="store_true", help=about)

    def handle(self, *, slug: str, file: Path, trials: bool, **_: Any) -> None:
        if (kind := FORMATS.get(file.suffix.lower().removeprefix("."))) is None:
            suffixes = listed((f".{suffix}" for suffix in FORMATS), "or")
            raise CommandError(f"Give a file whose name ends in {suffixes}.")
        if trials and kind.write is not backup_of:
            raise CommandError("--trials is for a .zip.")
        migrate()
        if (found := Campaign.objects.filter(slug=slug).first()) is None:
            raise CommandError(f"There is no campaign “{slug}”.")
        campaign = store.fetch(found.pk)
        try:
            file.write_bytes(backup_of(campaign, trials=True) if trials else kind.write(campaign))
        except OSError as error:
            raise CommandError(f"{file} cannot be written: {error.strerror}.") from error
        self.stdout.write(digest(campaign))
