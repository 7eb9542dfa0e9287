from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from campaign.management.base import migrate
from campaign.models import Campaign
from campaign.spelling import near
from campaign.verifying import dice_faults, digest, ledger_faults


class Command(BaseCommand):
    help = "Check a campaign's ledger and its revealed dice, and print the digest of its state."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug")

    def handle(self, *, slug: str, **_: Any) -> None:
        migrate()
        campaign = Campaign.objects.filter(slug=slug).first()
        if campaign is None:
            offer = near(slug, Campaign.objects.values_list("slug", flat=True))
            raise CommandError(f"There is no campaign “{slug}”.{offer}")
        faults = [*ledger_faults(campaign), *dice_faults(campaign)]
        self.stdout.write("\n".join(faults) or "The ledger balances and the revealed dice match.")
        self.stdout.write(digest(campaign))
        if faults:
            raise SystemExit(1)
