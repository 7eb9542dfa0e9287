"""The demo campaign of a first start, with an account for the GM and for each power."""

import secrets
from pathlib import Path

from django.contrib.auth.models import User
from django.db import transaction

from campaign.engine.registry import RULESETS
from campaign.importing.positions import read_folder
from campaign.models import Campaign, Nation, Seat
from campaign.stages import start_campaign
from warledger.home import write_private

RULESET = "grand_strategy"
SIGN_INS = "demo-sign-ins.txt"


def _account(name: str, **flags: bool) -> tuple[User, str]:
    password = secrets.token_hex(8)
    # No mail is ever delivered to the .invalid domain, so none can reach a stranger.
    return User.objects.create_user(name, f"{name}@demo.invalid", password, **flags), password


@transaction.atomic
def make_demo(home: Path) -> None:
    """The passwords are also written to a private file, to be shown on later starts."""
    position = read_folder(RULESETS[RULESET].opening)
    gm, password = _account("gm", is_superuser=True)
    campaign = start_campaign(position, gm, Campaign(slug="demo", name="Demo campaign"))
    rows = [
        ("Seat", "Username", "Password", "API token"),
        ("GM", gm.username, password, campaign.seats.get().issue_token()),
    ]
    for nation in position.all(Nation):
        if not nation.neutral:
            player, password = _account(nation.key)
            seat = Seat.objects.create(campaign=campaign, user=player, nations=[nation.key])
            rows.append((nation.name, player.username, password, seat.issue_token()))
    (home / SIGN_INS).unlink(missing_ok=True)
    write_private(home / SIGN_INS, "".join("  {:16}{:16}{:18}{}\n".format(*row) for row in rows))
