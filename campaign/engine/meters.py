"""How much a sheet uses of each thing that can run out."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Protocol

from campaign.engine.turn import Turn
from campaign.figures import Number, figure, from_millionths, millionths
from campaign.models.state import Account


@dataclass(frozen=True)
class Meter:
    title: str
    used: Number
    left: Number
    """Below 0 where a sheet may order more than is allowed."""
    short: bool = False
    """A line was cut or refused for want of it."""

    @property
    def reading(self) -> str:
        rest = f"{figure(-self.left, 2)} over" if self.left < 0 else f"{figure(self.left, 2)} left"
        return f"{figure(self.used, 2)} used, {rest}"

    @property
    def percent(self) -> int:
        """For a bar, which need not be exact."""
        used, left = float(self.used), float(self.left)
        return round(100 * used / (used + left)) if left > 0 else 0 if self.idle else 100

    @property
    def idle(self) -> bool:
        """It holds nothing, and nothing is asked of it."""
        return not (self.used or self.left or self.short)


class Limit(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def left(self) -> Number: ...


@dataclass
class Draw:
    limit: Limit
    used: Number = 0
    short: bool = False


class Draws(dict[str, Draw]):
    """In a forecast, the limits that the sheet's lines have drawn on or run into, by name."""


class Lacking(set[tuple[str, str]]):
    """In a forecast, the accounts that a line ran short of, by ledger and key."""


def account_meter(turn: Turn, account: Account) -> Meter:
    """What is left is the least that it holds from the last line that draws on it to the close."""
    ledger = account.table().name
    balance = left = millionths(account.amount)
    used = 0
    for entry in reversed(turn.entries):
        if entry["account"] == account.key and entry["ledger"] == ledger:
            if not used:
                left = min(left, balance)
            balance -= entry["amount"]
            if entry["order"] and entry["amount"] < 0:
                used -= entry["amount"]
    closing = from_millionths(left) if used else account.amount
    short = (ledger, account.key) in turn.scratch(Lacking)
    return Meter(account.label(turn), from_millionths(used), closing, short)


def key_meters(turn: Turn, nation: str) -> Iterator[Meter]:
    """Those that are always shown: the key figures that prices are in, and the ruleset's own."""
    for account in turn.ruleset.headlines(turn, nation):
        if account.unit():
            yield account_meter(turn, account)
    for draw_up in turn.ruleset.meters:
        yield from draw_up(turn, nation)


def drawn_meters(turn: Turn, nation: str, beside: Iterable[Meter] = ()) -> Iterator[Meter]:
    """The ruleset's limits, others that this sheet touches, and other accounts that it needs."""
    untouched = {limit.name: Draw(limit) for limit in turn.ruleset.limits(turn, nation)}
    for draw in (untouched | turn.scratch(Draws)).values():
        yield Meter(draw.limit.name, draw.used, draw.limit.left, draw.short)
    lacking = turn.scratch(Lacking)
    paid = {(e["ledger"], e["account"]) for e in turn.entries if e["order"] and e["amount"] < 0}
    shown = {meter.title for meter in beside}
    for ledger, key in sorted(paid | lacking):
        account = turn.find(turn.ruleset.ledgers[ledger], key)
        if not account or account.nation != nation or account.label(turn) in shown:
            continue
        if account.unit() or (ledger, key) in lacking:
            yield account_meter(turn, account)
