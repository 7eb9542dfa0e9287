"""The choices that many orders share."""

from typing import Any, TypeVar

from campaign.engine.inputs import Pick, not_owned
from campaign.engine.world import World
from campaign.figures import counted, figure, some_of
from campaign.models import Account
from economy.models import Condition, Stock
from military.models.map import Theatre
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.territory import cap_of, not_held

A = TypeVar("A", bound=Account)


def amount_held(world: World, nation: str, account: Account) -> str:
    return figure(account.amount)


def own_city(label: str = "City", **more: Any) -> Pick[City]:
    def cap(world: World, nation: str, city: City) -> str:
        return f"up to {cap_of(world, city)} EP a month"

    return Pick(label, City, not_held, detail=cap, **more)


def own_goods(label: str, model: type[A]) -> Pick[A]:
    return Pick(label, model, not_owned, detail=amount_held)


def holder(world: World, nation: str, city: City) -> str:
    return f"held by {world.name(Nation, city.nation)}"


def in_stock(world: World, nation: str, item: Equipment) -> str:
    """How many are ready, and the cities with most."""
    own = (one for one in world.of(Stock, nation) if one.equipment == item.key)
    ready = sorted((one for one in own if one.kind == Condition.READY), key=lambda one: -one.amount)
    places = (f"{figure(one.amount)} at {world.name(City, one.place)}" for one in ready)
    return some_of(places, 2) or "none in stock"


def any_theatre() -> Pick[Theatre]:
    def presence(world: World, nation: str, theatre: Theatre) -> str:
        there = sum(unit.theatre == theatre.key for unit in world.of(Unit, nation))
        return f"you have {counted(there, 'unit')} there" if there else ""

    return Pick("Theatre", Theatre, detail=presence)
