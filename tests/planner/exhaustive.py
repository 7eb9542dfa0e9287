"""The cheapest way to a goal, by giving the real phases every sheet. It knows no price or rule."""

from heapq import heappop, heappush
from itertools import count, product
from math import inf

from campaign.engine.turn import Turn
from economy.deliveries import hand_over
from economy.models import Delivery, EconomyPoints, MachineTools, Stock
from economy.paying import Used
from rulesets.grand_strategy.models import City, Equipment, ToolOrder
from rulesets.grand_strategy.month.industry import ECONOMICS


def choices(world, nation, goals):
    """Each order that could be given, with the field that says how many and its least value."""
    lots = {"individual": 1, "batch": world.settings.run_sizes["set"]}
    lots["mass"] = world.settings.run_sizes["line"]
    cities, types = list(world.rows(City)), list(world.rows(Equipment))
    for item, city, method in product(goals, cities, lots):
        values = {"equipment": item, "city": city, "method": method}
        yield "produce-equipment", values, "quantity", lots[method]
    for item, city, kind in product(types, cities, ("set", "line")):
        yield "build-tools", {"equipment": item, "city": city, "kind": kind}, "count", 1
    for item, tools in product(types, world.of(MachineTools, nation)):
        yield "retool", {"equipment": item, "tools": tools.key}, "count", 1


def economics(world, nation, sheet):
    lines = [
        {"number": number, "type": name, "values": values | {field: least * times}}
        for number, ((name, values, field, least), times) in enumerate(sheet)
    ]
    turn = Turn(world, {nation: lines}, forecast_for=nation)
    for step in ECONOMICS.steps:
        step(turn)
    hand_over(turn)
    return turn


def held(turn, nation, goals):
    stocks = turn.of(Stock, nation)
    return {key: sum(one.amount for one in stocks if one.equipment == key) for key in goals}


def position(turn, nation, goals):
    jobs = sorted(turn.all(ToolOrder), key=lambda job: job.rank)
    return (
        turn.now,
        EconomyPoints.of(turn, nation).amount,
        tuple(held(turn, nation, goals).values()),
        frozenset((row.key, row.amount) for row in (*turn.all(MachineTools), *turn.all(Delivery))),
        tuple((job.account(turn).key, job.count, job.points, job.set_up) for job in jobs),
    )


def sheets(world, nation, goals, most, last):
    """Every month that costs at most so much, by adding one more of something while it is done."""
    options = [one for one in choices(world, nation, goals) if not last or one[2] == "quantity"]
    idle = economics(world, nation, [])
    yield 0, idle
    growing, seen = [([], idle)], set()
    while growing:
        sheet, before = growing.pop()
        for option in options:
            item = option[1]["equipment"]
            if option[2] == "quantity" and held(before, nation, goals)[item] >= goals[item]:
                continue
            again = sheet and sheet[-1][0] is option
            longer = [*sheet[:-1], (option, sheet[-1][1] + 1)] if again else [*sheet, (option, 1)]
            turn = economics(world, nation, longer)
            cost = EconomyPoints.of(idle, nation).amount - EconomyPoints.of(turn, nation).amount
            if cost <= most and turn.outcomes[nation][-1]["status"] == "done":
                used = sorted(amount for amount in turn.scratch(Used).values())
                rounding = world.settings.round_per_order and str(longer[-1])
                if (mark := (position(turn, nation, goals), *used, rounding)) not in seen:
                    seen.add(mark)
                    growing.append((longer, turn))
                    yield cost, turn


def cheapest(world, nation, goals, by, most=inf):
    """The least cost, among those of at most `most`, of having the goals in stock by a month."""
    order, seen = count(), set()
    ways = [(0, next(order), world)]
    while ways:
        cost, _, world = heappop(ways)
        if all(n >= goals[key] for key, n in held(world, nation, goals).items()):
            return cost
        if world.now < by:
            for more, turn in sheets(world, nation, goals, most - cost, world.now == by - 1):
                if (mark := position(turn, nation, goals)) not in seen:
                    seen.add(mark)
                    heappush(ways, (cost + more, next(order), turn.following()))
    return inf
