"""How the demo's campaigns and accounts are known, and how a site gets rid of them."""

from __future__ import annotations

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import ProtectedError, QuerySet

from campaign.engine.registry import RULESETS
from campaign.models import Campaign

FIRST = "grand_strategy"
SIGN_INS = "demo-sign-ins.txt"
DOMAIN = "@demo.invalid"
"""No mail is ever delivered to .invalid, so none can reach a stranger."""


def slug_of(ruleset: str) -> str:
    return "demo" if ruleset == FIRST else f"demo-{ruleset.replace('_', '-')}"


def accounts() -> QuerySet[User]:
    return User.objects.filter(email__endswith=DOMAIN)


def campaigns() -> QuerySet[Campaign]:
    """A GM's own campaign may have such a short name too, but none of the demo's players."""
    players = accounts().filter(is_superuser=False)
    named = Campaign.objects.filter(slug__in=[slug_of(name) for name in RULESETS])
    return named.filter(seats__user__in=players).distinct()


@transaction.atomic
def remove() -> list[str]:
    """Gives the accounts that stay, since another campaign seats them or names them in its log."""
    Campaign.objects.filter(pk__in=[campaign.pk for campaign in campaigns()]).delete()
    kept = []
    for account in accounts().order_by("username"):
        try:
            account.delete()
        except ProtectedError:
            kept.append(account.username)
    transaction.on_commit(lambda: (settings.HOME / SIGN_INS).unlink(missing_ok=True))
    return kept
