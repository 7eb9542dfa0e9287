import json
from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management import BaseCommand, CommandError

from campaign.engine.registry import RULESETS
from campaign.management.base import find_user, migrate
from campaign.simulating import Stuck, play, start_simulation
from campaign.verifying import digest

LARGEST_SCALE = 100


class Command(BaseCommand):
    help = "Start a campaign from a ruleset's opening, and let the caretaker play every nation."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("ruleset", choices=sorted(RULESETS))
        parser.add_argument("--opening", default="", help="if not the ruleset's first")
        parser.add_argument("--turns", type=int, default=12)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--scale", type=int, default=1, help="times the opening's size")
        parser.add_argument("--gm", help="an account to seat as its GM, to look at it afterwards")

    def handle(
        self,
        *,
        ruleset: str,
        opening: str,
        turns: int,
        seed: int,
        scale: int,
        gm: str | None,
        **_: Any,
    ) -> None:
        if turns < 0 or not 1 <= scale <= LARGEST_SCALE:
            raise CommandError(f"--turns is 0 or more, and --scale is from 1 to {LARGEST_SCALE}.")
        migrate()
        runner = find_user(gm) if gm else None
        try:
            campaign = start_simulation(RULESETS[ruleset], seed, scale, runner, opening)
        except ValidationError as error:
            raise CommandError(error.message) from error
        try:
            campaign, tally = play(campaign, turns, seed)
        except Stuck as error:
            raise CommandError(f"{campaign.slug} stopped in {error}") from error
        counts = {name: tally[name] for name in ("turns", "orders", "refused", "battles")}
        self.stdout.write(
            json.dumps({"campaign": campaign.slug, **counts, "digest": digest(campaign)})
        )
