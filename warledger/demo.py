"""The demo of a first start: a campaign of each ruleset, and accounts for the GM and each power."""

import secrets
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.models import User
from django.db import transaction

from campaign.demos import DOMAIN, FIRST, SIGN_INS, slug_of
from campaign.engine.registry import RULESETS
from campaign.importing.positions import read_opening
from campaign.models import Campaign, Nation, Seat
from campaign.stages import start_campaign
from warledger.demo_story import MONTHS, Story
from warledger.home import write_private

ROW = "  {:16} {:17} {}"
"""It fits a terminal of 80 columns."""


def _account(name: str) -> tuple[User, str]:
    password, hasher = secrets.token_hex(8), PBKDF2PasswordHasher()
    # A random password needs no slow hash, and Django strengthens this one at the first sign-in.
    hashed = hasher.encode(password, hasher.salt(), iterations=1000)
    user = User(username=name, email=name + DOMAIN, password=hashed)
    user.is_superuser = name == "gm"
    user.save()
    return user, password


def _campaigns() -> Iterator[str]:
    """Make them, and give the lines of their sign-ins. A name has one account in all of them."""
    account = cache(_account)
    for ruleset in sorted(RULESETS.values(), key=lambda ruleset: ruleset.name != FIRST):
        slug = slug_of(ruleset.name)
        position, (gm, password) = read_opening(ruleset), account("gm")
        campaign = start_campaign(position, gm, Campaign(slug=slug, name=f"{ruleset.title} demo"))
        yield f"{campaign.name}, at /campaigns/{slug}/"
        yield ROW.format("Username", "Password", "API token")
        yield ROW.format(gm.username, password, campaign.seats.get().issue_token())
        for nation in position.all(Nation):
            if not nation.neutral:
                player, password = account(nation.key)
                seat = Seat.objects.create(campaign=campaign, user=player, nations=[nation.key])
                yield ROW.format(player.username, password, seat.issue_token())
        yield ""


@transaction.atomic
def make_demo(home: Path, months: int = MONTHS) -> None:
    """The passwords are also written to a private file, to be shown on later starts."""
    sign_ins = "\n".join(_campaigns())
    if months:
        Story(Campaign.objects.get(slug="demo"), User.objects.get(username="gm")).play(months)
    (home / SIGN_INS).unlink(missing_ok=True)
    write_private(home / SIGN_INS, sign_ins)
