"""The GM's recurring incomes and costs. They are booked as a turn opens, before any order.

What a nation cannot pay stays owed. It is taken as the turn ends, and then in each later turn.
"""

from __future__ import annotations

from math import floor

from campaign.engine.amending import RULE
from campaign.engine.effects import find_account
from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, figure, signed
from campaign.models.house import Recurring
from campaign.models.state import Account, Nation


class CannotPay(Question):
    """What is owed is taken from whatever the nation has next, before any of its orders."""

    rule = RULE

    forgiven = Tick("Write the debt off", reads="written off")


def account_of(world: World, item: Recurring) -> Account | None:
    """None once it has gone, or passed to another nation."""
    account = find_account(world, item.account)
    return account if account and account.nation == item.nation else None


def schedule(world: World, item: Recurring) -> str:
    unit, first = world.ruleset.calendar.unit, world.date(item.first)
    if item.first == item.last:
        return f"once, in {first}"
    until = "" if item.last is None else f" until {world.date(item.last)}"
    return f"every {unit if item.every == 1 else counted(item.every, unit)} from {first}{until}"


def terms(world: World, item: Recurring) -> str:
    account = account_of(world, item)
    what = account.label(world) if account else "An account that is gone"
    return f"{what} {signed(item.amount)}, {schedule(world, item)}"


def _working(turn: Turn, item: Recurring) -> str:
    return f"{item.name}: {signed(item.amount)} {schedule(turn, item)}"


def _is_key_figure(turn: Turn, account: Account) -> bool:
    return any(one is account for one in turn.ruleset.headlines(turn, account.nation))


def _book(turn: Turn, item: Recurring, account: Account, change: int, working: str) -> int:
    """Forecasts list only key figures, so any other movement is told as news."""
    moved = floor(turn.ruleset.adjust(turn, account, change, working)) if change else 0
    if moved and not _is_key_figure(turn, account):
        turn.tell([item.nation], f"{item.name}: {account.label(turn)} {signed(moved)}.")
    return moved


def _pay_in(turn: Turn, item: Recurring, account: Account) -> None:
    if (moved := _book(turn, item, account, item.amount, _working(turn, item))) != item.amount:
        room = f"had room for {figure(moved)} of {figure(item.amount)}"
        turn.tell([item.nation], f"{item.name}: {account.label(turn)} {room}.")


def _collect(turn: Turn, item: Recurring, account: Account, due: int = 0) -> None:
    working = _working(turn, item) if due else item.name
    working += f"; {figure(item.owed)} was still owed" if item.owed else ""
    item.owed += due
    if (paid := min(item.owed, floor(account.amount))) < item.owed:
        working += f"; {figure(item.owed - paid)} could not be paid"
    item.owed += _book(turn, item, account, -paid, working)


def _items(turn: Turn) -> list[Recurring]:
    """Incomes come first, since they may pay for costs."""
    known = (item for item in turn.all(Recurring) if turn.knows(item.nation))
    return sorted(known, key=lambda item: (item.amount < 0, item.first, item.key))


@rule(RULE)
def book_what_is_due(turn: Turn) -> None:
    for item in _items(turn):
        due = item.amount if item.falls_in(turn.now) else 0
        if (account := account_of(turn, item)) is None:
            if due:
                text = f"{item.name} cannot be booked: its account is gone, or in other hands."
                turn.tell([item.nation], text)
        elif due > 0:
            _pay_in(turn, item, account)
        elif due or item.owed:
            _collect(turn, item, account, -due)


def _report_debt(turn: Turn, item: Recurring, account: Account) -> None:
    short = f"{account.label(turn)} fell {figure(item.owed)} short"
    text = f"{turn.name(Nation, item.nation)} cannot pay for {item.name}: {short}."
    facts = {"Terms": terms(turn, item), "Still owed": figure(item.owed)}
    subject = f"recurring:{item.key}"
    answer = turn.ask(CannotPay, item.nation, subject, text, facts, {"forgiven": False})
    if answer and answer.forgiven:
        item.owed, fate = 0, "The GM has written it off."
    else:
        fate = "That stays owed, and is taken before your next orders."
    turn.tell([item.nation], f"{item.name}: {short}. {fate}")


@rule(RULE)
def collect_what_is_owed(turn: Turn) -> None:
    for item in _items(turn):
        if item.owed and (account := account_of(turn, item)):
            _collect(turn, item, account)
            if item.owed:
                _report_debt(turn, item, account)
        if not item.owed and item.next_from(turn.now + 1) is None:
            turn.remove(item)
