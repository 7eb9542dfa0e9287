"""Random wars at sea on the shipped map, for what must hold whatever the orders are."""

from contextlib import suppress
from random import Random

import pytest
from django.core.exceptions import ValidationError

from campaign.engine.dice import Seeds
from campaign.engine.forms import read_values
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import GM
from campaign.sight import Sight
from campaign.store import check_ledger
from diplomacy.wars import declare_war
from economy.models import Stock, Supply
from military.models.fleets import NavalGroup
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Icon, Unit
from rulesets.grand_strategy.models.sea import Battery, Cargo, Convoy, Leg, TaskForce
from rulesets.grand_strategy.month.operations import NAVAL_WARFARE, ORDERS
from rulesets.grand_strategy.ruleset import GRAND_STRATEGY
from rulesets.grand_strategy.sea import caretaker, clock
from tests.cast import opening

WARS = [("germany", "france"), ("germany", "united-kingdom"), ("italy", "france")]
NATIONS = sorted({nation for war in WARS for nation in war})
ZONES = ["north-sea", "english-channel", "skagerrak"]
SHIPPING = ["strategic-shipping", "light-assault", "heavy-assault"]
SAILINGS = next(step for step in ORDERS.steps if "naval-move" in getattr(step, "kinds", ()))


def after(turn, months=0):
    following = turn.following()
    return World(turn.ruleset, turn.now + months, following.rows)


def at_war():
    turn = Turn(opening())
    for war in WARS:
        declare_war(turn, *war, 1, "")
    for city in turn.all(City):
        if city.zone and city.nation in NATIONS:
            turn.post(Supply.of(turn, city.nation, city.key), 50, "For the test")
            for key in SHIPPING:
                turn.post(Stock.of(turn, city.nation, city.key, key, "ready"), 3000, "For the test")
    return after(turn)


def wishes(world, nation, chance):
    def some(rows):
        return [row.key for row in rows if chance.randrange(2)]

    def maybe(value):
        return chance.choice([None, value])

    ports = [city for city in world.of(City, nation) if city.zone]
    guns = [one for one in world.all(Battery) if one.nation in NATIONS and one.nation != nation]
    for _ in range(8):
        port, battery = chance.choice(ports), chance.choice(guns)
        groups = some(group for group in world.of(NavalGroup, nation) if group.place == port.key)
        units = [unit for unit in world.of(Unit, nation) if unit.place == port.key]
        start = {"port": port.key, "groups": groups, "day": chance.randint(1, 30)}
        start["strait_route"] = battery.hex
        ashore = {"destination": battery.place, "beach": battery.hex}
        bound = chance.choice([ashore, {"destination": chance.choice(ports).key}])
        load = {
            "shipping": {key: chance.randint(1, 3000) for key in SHIPPING if chance.randrange(2)},
            "supply": maybe(chance.randint(1, 40)),
            "units": some(units[:2]),
            "trips": chance.randint(1, 3),
        }
        way = {
            "path": [chance.choice(ZONES)],
            "patrol": maybe(6),
            "come_back": chance.random() < 0.5,
        }
        shoot = {"coast": battery.place, "hexes": battery.hex, "days": 9}
        yield chance.choice(
            [("naval-move", start | bound | load | way)] * 3 + [("bombard-coast", start | shoot)]
        )
    for force in world.of(TaskForce, nation)[:2]:
        home = {"destination": force.home, "strait_route": "The channel"}
        yield "redirect-force", {"force": force.key, **home}
    rounds = ("warships_after", "shipping_after", "battery_rounds")
    stance = {name: maybe(chance.randint(1, 3)) for name in rounds}
    yield "naval-stance", stance | {"target": chance.choice(["fleet", "shipping"]), "go_home": True}
    air = [unit.key for unit in world.of(Unit, nation) if unit.icon == Icon.AIR]
    mission = {"kind": "strike", "zones": ZONES[:1], "first_day": 9, "last_day": 10}
    yield "air-mission", {"units": [chance.choice(air)], **mission}


def sheet(world, nation, wanted):
    lines = []
    for name, values in wanted:
        with suppress(ValidationError):
            stored = read_values(GRAND_STRATEGY.orders[name], world, nation, values)
            lines.append({"number": len(lines) + 1, "type": name, "values": stored})
    return lines


def run(turn, steps):
    for step in steps:
        step(turn)
    check_ledger(turn.before, turn.result())
    return turn


def play_month(world, sheets, *, stop_every_round):
    """The world after the month at sea, and every outcome and piece of news."""
    seeds, steps = Seeds.of_turn("sea", world.now), [SAILINGS, *NAVAL_WARFARE.steps]
    outcomes, news = {}, []
    while True:
        turn = run(Turn(world, sheets, {}, seeds), steps)
        rounds = [one for one in turn.questions if one["rule"] == "naval-encounters"]
        if stop_every_round and rounds:
            ruled = {one["key"]: {"facts": one["facts"], "answer": {"put": True}} for one in rounds}
            turn = run(Turn(world, sheets, ruled, seeds), steps)
        outcomes, news = turn.outcomes | outcomes, news + turn.news
        if not clock.waits(turn):
            return after(run(turn, [clock.tidy_up]), 1), outcomes, news
        world, steps = after(turn), NAVAL_WARFARE.steps
        results = ((kind.name, values) for kind, values in caretaker.umpire(world, Random(1)))
        sheets = sheets | {GM: sheet(world, GM, results)}


def fleets(world):
    return {
        model: {key: model.table().values(row) for key, row in world.rows(model).items()}
        for model in (NavalGroup, TaskForce, Leg, Convoy, Cargo, Battery, Supply, Stock, Unit)
    }


@pytest.mark.parametrize("seed", [0, 1, 6])
def test_a_war_at_sea_keeps_its_books_and_its_forecasts_however_often_it_stops(seed):
    world, chance, rounds = at_war(), Random(seed), 0
    for _ in range(2):
        views = {nation: Sight.of_nation(nation).view(world) for nation in NATIONS}
        sheets = {key: sheet(view, key, wishes(world, key, chance)) for key, view in views.items()}
        straight, outcomes, news = play_month(world, sheets, stop_every_round=False)
        stopped, _, _ = play_month(world, sheets, stop_every_round=True)
        assert fleets(stopped) == fleets(straight)

        for nation, view in views.items():
            forecast = Turn(view, {nation: sheets[nation]}, forecast_for=nation)
            run(forecast, [SAILINGS, *NAVAL_WARFARE.steps, clock.tidy_up])
            for foreseen, outcome in zip(forecast.outcomes[nation], outcomes[nation], strict=True):
                assert foreseen["uncertain"] or foreseen == outcome

        world = straight
        rounds += sum(item["text"].startswith("Round") for item in news)
        for model in (Leg, Convoy, Cargo):
            assert {row.force for row in world.all(model)} <= set(world.rows(TaskForce))
        sailing = [key for force in world.all(TaskForce) for key in force.groups]
        assert len(sailing) == len(set(sailing))
    assert rounds
