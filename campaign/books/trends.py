"""How accounts have moved, turn by turn."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum

from campaign.access import Access
from campaign.engine.world import World
from campaign.figures import Number
from campaign.links import query_of
from campaign.models import Account, Entry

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

    def entries_in(self, address: str, **filters: object) -> str:
        """Where its entries are, given the address of its nation's ledger."""
        return f"{address}?{query_of({'ledger': self.ledger, 'account': self.key, **filters})}"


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

    def dates(self, world: World) -> list[str]:
        """For its `levels`, in their order."""
        return [*(world.date(period.turn) for period in self.periods), "Now"]


def held(access: Access, account: Account) -> Held:
    return Held(account.table().name, account.key, account.label(access.world), account.amount)


Moves = Mapping[tuple[int, str, str, str, int], Sequence[Number]]
"""In and out, by campaign, nation, ledger, account and turn."""


@dataclass(frozen=True)
class Span:
    """Some of a nation's accounts over some turns, up to the one that is open."""

    access: Access
    nation: str
    accounts: Sequence[Held]
    turns: range

    @classmethod
    def of_late(cls, access: Access, nation: str) -> Span:
        return cls(access, nation, headlines(access, nation), access.turns[-RECENT_TURNS - 1 :])

    def trends(self) -> list[Trend]:
        return trends_of([self])[0]

    def entries(self) -> QuerySet[Entry]:
        return self.access.entries().filter(
            nation=self.nation,
            turn__gte=self.turns[0],
            ledger__in={account.ledger for account in self.accounts},
            account__in={account.key for account in self.accounts},
        )

    def trend(self, account: Held, moves: Moves) -> Trend:
        """Worked back from the balance, so that a few turns cost no more in a long campaign."""
        periods, closing = {}, account.amount
        which = self.access.campaign.pk, self.nation, account.ledger, account.key
        for turn in reversed(self.turns):
            gained, spent = moves.get((*which, turn), (0, 0))
            periods[turn] = Period(turn, closing - (gained + spent), gained, spent, closing)
            closing = periods[turn].opening
        return Trend(account, sorted(periods.values()), periods.get(_last_reported(self.access)))


def trends_of(spans: Sequence[Span]) -> list[list[Trend]]:
    """Each one's trends, with one query for them all."""
    if not spans:
        return []
    entries = reduce(or_, (span.entries() for span in spans))
    grouped = entries.values_list("campaign", "nation", "ledger", "account", "turn")
    moves = {row[:5]: row[5:] for row in grouped.annotate(**IN_AND_OUT)}
    return [[span.trend(account, moves) for account in span.accounts] for span in spans]


def _last_reported(access: Access) -> int:
    stage = access.campaign.stage
    over = stage.published and not access.past
    return stage.turn if over or stage.part > 1 else stage.turn - 1


def headlines(access: Access, nation: str) -> list[Held]:
    return [held(access, one) for one in access.world.ruleset.headlines(access.world, nation)]


def key_figures(access: Access, nation: str) -> list[Trend]:
    return Span.of_late(access, nation).trends()
