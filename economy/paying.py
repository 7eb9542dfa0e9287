"""Paying in listed order: an order gets as many items as the scarcest thing it needs allows."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import ceil

from campaign.engine.meters import Draw, Draws, Lacking
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.figures import Number, figure
from campaign.models import Account
from economy.models import EconomyPoints


class Used(dict[Hashable, Number]):
    """How much of each monthly allowance has gone this turn."""


@dataclass
class Need:
    """Something that each item uses `each` of."""

    turn: Turn
    each: Number
    rule: str

    @property
    def name(self) -> str:
        raise NotImplementedError

    @property
    def left(self) -> Number:
        raise NotImplementedError

    def take(self, count: Number, what: str) -> None:
        raise NotImplementedError

    def ran_short(self) -> None:
        """Tell the sheet's meter, if it has one."""

    def shortfall(self, wanted: Number) -> Refusal:
        if self.each * wanted > self.left:  # Some rules word a shortfall before they need it.
            self.ran_short()
        needed, left = figure(self.each * wanted, 2), figure(self.left, 2)
        return Refusal(f"{self.name}: {needed} needed, {left} left.", self.rule)


class Metered(Need):
    """A limit that is no account. A forecast keeps a meter for each that its sheet touches."""

    def meter(self, used: Number, *, short: bool = False) -> None:
        if self.turn.forecast_for:
            draws, name = self.turn.scratch(Draws), self.name
            if draw := draws.get(name):
                draw.limit, draw.used, draw.short = self, draw.used + used, draw.short or short
            else:
                draws[name] = Draw(self, used, short)

    def ran_short(self) -> None:
        self.meter(0, short=True)


@dataclass
class FromAccount(Need):
    account: Account

    def ran_short(self) -> None:
        self.turn.scratch(Lacking).add((self.account.table().name, self.account.key))

    @property
    def name(self) -> str:
        return self.account.label(self.turn)

    @property
    def left(self) -> Number:
        return self.account.amount

    def take(self, count: Number, what: str) -> None:
        working = what if 1 in (self.each, count) else f"{what}, at {figure(self.each)} each"
        self.turn.post(self.account, -self.each * count, working, self.rule)


@dataclass
class FromAllowance(Metered):
    """A limit that is whole again next turn."""

    key: Hashable
    title: str
    total: Number

    @property
    def name(self) -> str:
        return self.title

    @property
    def left(self) -> Number:
        left = self.total - self.turn.scratch(Used).get(self.key, 0)
        return left if left.numerator > 0 else 0

    def take(self, count: Number, what: str) -> None:
        used, amount = self.turn.scratch(Used), self.each * count
        used[self.key] = used.get(self.key, 0) + amount
        self.meter(amount)


@dataclass
class FromBudget(Need):
    """Economy points, rounded up once for a whole budget line.

    Each order pays what it adds to the line's rounded total, so the orders' prices add up to it.
    """

    treasury: EconomyPoints
    line: Hashable
    per_point: Number
    """How many of `unit` one economy point buys."""
    unit: str

    @property
    def name(self) -> str:
        return "Economy points"

    def ran_short(self) -> None:
        self.turn.scratch(Lacking).add((self.treasury.table().name, self.treasury.key))

    @property
    def _owed(self) -> Number:
        """On this budget line so far, before rounding."""
        return self.turn.scratch(Used).get((self.treasury.key, self.line), 0)

    @property
    def left(self) -> Number:
        owed = self._owed
        return self.treasury.amount + ceil(owed) - owed

    def take(self, count: Number, what: str) -> None:
        cost, owed = self.each * count, self._owed
        paid, total = ceil(owed), owed + cost
        self.turn.scratch(Used)[self.treasury.key, self.line] = total
        working = f"{what}: {figure(cost * self.per_point, 2)} {self.unit}"
        working += f" at {figure(self.per_point)} for 1 EP"
        if spare := paid - owed:
            working += f", less {figure(spare, 2)} EP left over from rounding up earlier lines"
        if due := max(0, ceil(total) - paid):
            self.turn.post(self.treasury, -due, working, self.rule)
        else:
            self.turn.note("No more EP: what earlier lines rounded up covers it.")


def allowed(wanted: int, needs: Sequence[Need], lot: int = 1) -> tuple[int, Need | None]:
    """How many items, in whole lots, the needs allow, and the need that binds, if one does."""
    count, binding = wanted, None
    for need in needs:
        if need.each and (most := need.left // need.each) < count:
            count, binding = most, need
    return count - count % lot, binding


def take(needs: Sequence[Need], count: int, what: str) -> None:
    items = f"{figure(count)} × {what}"
    for need in needs:
        if need.each:
            need.take(count, items)


def pay_in_full(what: str, needs: Sequence[Need]) -> None:
    """Pay for one thing that cannot be cut, or refuse the order."""
    if binding := allowed(1, needs)[1]:
        raise binding.shortfall(1)
    for need in needs:
        if need.each:
            need.take(1, what)


def ration(turn: Turn, wanted: int, what: str, needs: Sequence[Need]) -> int:
    """Pay for as many items as can be had. The order is cut, or refused if that is none."""
    count, binding = allowed(wanted, needs)
    if binding:
        fall_short(turn, count, [binding.shortfall(wanted)])
    take(needs, count, what)
    return count


def fall_short(turn: Turn, count: Number, shortfalls: Sequence[Refusal]) -> None:
    """Mark the order as cut to `count`, or refuse it if that is none."""
    reason, rule = " ".join(short.reason for short in shortfalls), shortfalls[-1].rule
    if not count:
        raise Refusal(reason, rule)
    turn.cut(f"Cut to {figure(count)}. {reason}", rule)
