"""What a nation's other orders leave for a plan, month by month, read from the real phases."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, from_millionths
from campaign.models import Account
from economy.models import Condition, EconomyPoints, MachineTools, Stock
from economy.paying import Used
from rulesets.grand_strategy.economics.costs import Crew, pools
from rulesets.grand_strategy.economics.prices import (
    budget,
    city_room,
    points_for_one,
    tools_industry,
)
from rulesets.grand_strategy.economics.production import idle_tools
from rulesets.grand_strategy.models import City, ToolOrder
from rulesets.grand_strategy.settings import book

INCOME_RULES = {"monthly-income", "manpower-income"}
MADE = "production-delay"
"""The rule under which new equipment enters a stockpile."""


class Site(NamedTuple):
    """A city, or several that are taken for one."""

    for_one: int
    """The points that 1 EP buys."""
    room: Number
    """The EP that can still be spent there."""
    widest: Number
    """The most room in any one of its cities."""


@dataclass(frozen=True)
class Month:
    world: World
    """As the month opens."""
    money: Number
    """The most that a plan may have spent by now, if no other order is to go short."""
    crew: Crew
    """The same, of manpower."""
    paid_ahead: Number
    """The part of an EP that other orders have rounded up, and a plan can use."""
    industry: Number
    """Tool points."""
    industry_shared: bool
    """Other orders need tool points, and would lose them to a queue from earlier months."""
    sites: Mapping[str, Site]
    tools: Mapping[tuple[str, str, str], Number]
    """Idle tools by site, type and kind."""


def _lows(turn: Turn, account: Account) -> tuple[Number, Number]:
    """An account's lowest balance before the month's income, and from then on."""
    paid = (i for i, entry in enumerate(turn.entries) if entry["rule"] in INCOME_RULES)
    income, ledger = max(paid, default=-1), account.table().name
    balance = early = late = account.amount
    for index, entry in enumerate(turn.entries):
        if (entry["ledger"], entry["account"]) == (ledger, account.key):
            balance += from_millionths(entry["amount"])
        if index <= income:
            early, late = min(early, balance), balance
        late = min(late, balance)
    return early, late


def _funds(turn: Turn) -> list[tuple[Number, Number]]:
    world, nation = turn.before, turn.forecast_for
    return [_lows(turn, one) for one in (EconomyPoints.of(world, nation), *pools(world, nation))]


def _idle(turn: Turn, opening: Turn) -> dict[tuple[str, str, str], Number]:
    gone: Counter[str] = Counter()
    for entry in turn.entries:
        if entry["ledger"] == MachineTools.table().name and entry["amount"] < 0:
            gone[entry["account"]] -= int(from_millionths(entry["amount"]))
    return {
        (one.place, one.equipment, one.kind): max(
            0, idle_tools(opening, one, 1).left - gone[one.key]
        )
        for one in opening.of(MachineTools, turn.forecast_for)
    }


def left_by(turn: Turn, following: Turn | None = None) -> Month:
    """What one month's forecast leaves. The `following` may pay things before its own income."""
    world, nation, opening = turn.before, turn.forecast_for, Turn(turn.before)
    opening.scratch(Used).update(turn.scratch(Used))
    funds = [late for _, late in _funds(turn)]
    if following:
        funds = [min(now, then) for now, (then, _) in zip(funds, _funds(following), strict=True)]
    industry = tools_industry(opening, nation, 1)
    queued = sum(job.points for job in world.of(ToolOrder, nation))
    rooms = ((city, city_room(opening, city, 0).left) for city in world.of(City, nation))
    return Month(
        world=world,
        money=funds[0],
        crew=Crew(*funds[1:]),
        paid_ahead=0 if book(world).round_per_order else _paid_ahead(opening, nation),
        industry=industry.left,
        industry_shared=industry.total - industry.left > queued,
        sites={city.key: Site(points_for_one(turn, city), room, room) for city, room in rooms},
        tools=_idle(turn, opening),
    )


def _paid_ahead(turn: Turn, nation: str) -> Number:
    return budget(turn, nation, 1, "points", 1).left - EconomyPoints.of(turn, nation).amount


def pooled(months: Sequence[Month]) -> list[Month]:
    """The cities that have the same prices taken for one. No real plan is cheaper than theirs."""
    first: dict[Hashable, str] = {}
    pool = {
        key: first.setdefault(tuple(month.sites[key].for_one for month in months), key)
        for key in months[0].sites
    }

    def together(month: Month) -> Month:
        sites: dict[str, Site] = {}
        for key, site in month.sites.items():
            _, room, widest = sites.get(pool[key], (0, 0, 0))
            sites[pool[key]] = Site(site.for_one, room + site.room, max(widest, site.room))
        tools: dict[tuple[str, str, str], Number] = {}
        for (city, item, kind), count in month.tools.items():
            if city in pool:
                tools[pool[city], item, kind] = tools.get((pool[city], item, kind), 0) + count
        return replace(month, sites=sites, tools=tools)

    return [together(month) for month in months]


def count_made(entries: Iterable[tuple[str, Number]]) -> Counter[str]:
    """The crewed items of each type, from the accounts and amounts of entries under `MADE`."""
    made: Counter[str] = Counter()
    for account, amount in entries:
        stock = dict(zip(Stock.identity, account.split(":"), strict=True))
        if stock["kind"] == Condition.READY:
            made[stock["equipment"]] += int(amount)
    return made


def arrived(turns: Iterable[Turn]) -> Counter[str]:
    return count_made(
        (entry["account"], from_millionths(entry["amount"]))
        for turn in turns
        for entry in turn.entries
        if (entry["ledger"], entry["rule"]) == (Stock.table().name, MADE)
    )
