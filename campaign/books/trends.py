"""How accounts have moved, turn by turn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Q, Sum

from campaign.access import Access
from campaign.figures import Number
from campaign.models import Account

RECENT_TURNS = 12

IN_AND_OUT = {
    "gained": Sum("amount", filter=Q(amount__gt=0), default=0),
    "spent": Sum("amount", filter=Q(amount__lt=0), default=0),
}


class Held(NamedTuple):
    """An account as it stands. One that has been emptied may have no row any more."""

    ledger: str
    key: str
    label: str
    amount: Number


class Period(NamedTuple):
    turn: int
    opening: Number
    gained: Number
    spent: Number
    """Zero or less."""
    closing: Number


@dataclass(frozen=True)
class Trend:
    account: Held
    periods: Sequence[Period]
    """Oldest first, up to the turn that is open."""
    reported: Period | None
    """The last of which there has been a report."""

    @property
    def since(self) -> Period:
        return self.reported or self.periods[-1]

    @property
    def change(self) -> Number:
        return self.account.amount - self.since.opening

    @property
    def levels(self) -> list[Number]:
        """As each turn began, and then as it is now if it has moved since."""
        last = self.periods[-1]
        now = [last.closing] if last.closing != last.opening else []
        return [*(period.opening for period in self.periods), *now]


def held(access: Access, account: Account) -> Held:
    return Held(account.table().name, account.key, account.label(access.world), account.amount)


def trends(access: Access, nation: str, accounts: Sequence[Held], turns: range) -> list[Trend]:
    """Worked back from the balances, so that a few turns cost no more in a long campaign."""
    entries = access.entries().filter(
        nation=nation,
        turn__gte=turns[0],
        ledger__in={account.ledger for account in accounts},
        account__in={account.key for account in accounts},
    )
    sums = entries.values_list("ledger", "account", "turn").annotate(**IN_AND_OUT)
    moves = {(ledger, key, turn): (gained, spent) for ledger, key, turn, gained, spent in sums}

    def trend(account: Held) -> Trend:
        periods, closing = {}, account.amount
        for turn in reversed(turns):
            gained, spent = moves.get((account.ledger, account.key, turn), (0, 0))
            periods[turn] = Period(turn, closing - gained - spent, gained, spent, closing)
            closing = periods[turn].opening
        return Trend(account, sorted(periods.values()), periods.get(_last_reported(access)))

    return [trend(account) for account in accounts]


def _last_reported(access: Access) -> int:
    stage = access.campaign.stage
    over = stage.published and not access.past
    return stage.turn if over or stage.part > 1 else stage.turn - 1


def headlines(access: Access, nation: str) -> list[Held]:
    return [held(access, one) for one in access.world.ruleset.headlines(access.world, nation)]


def key_figures(access: Access, nation: str) -> list[Trend]:
    return trends(access, nation, headlines(access, nation), access.turns[-RECENT_TURNS - 1 :])
