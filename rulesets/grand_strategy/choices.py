"""The choices that many orders share."""

from typing import Any, TypeVar

from campaign.engine.inputs import Objection, Pick, not_owned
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


def _ready(world: World, nation: str, item: Equipment) -> list[Stock]:
    own = (one for one in world.of(Stock, nation) if one.equipment == item.key)
    return sorted((one for one in own if one.kind == Condition.READY), key=lambda one: -one.amount)


def stocked_type(label: str, objection: Objection[Equipment], help: str = "") -> Pick[Equipment]:
    """Types in stock come first, each with the cities that have most."""

    def where(world: World, nation: str, item: Equipment) -> str:
        ready = _ready(world, nation, item)
        places = (f"{figure(one.amount)} at {world.name(City, one.place)}" for one in ready)
        return some_of(places, 2) or "none in stock"

    def is_held(world: World, nation: str, item: Equipment) -> bool:
        return bool(_ready(world, nation, item))

    return Pick(label, Equipment, objection, detail=where, likely=is_held, help=help)


def any_theatre() -> Pick[Theatre]:
    def units(world: World, nation: str, theatre: Theatre) -> int:
        return sum(unit.theatre == theatre.key for unit in world.of(Unit, nation))

    def presence(world: World, nation: str, theatre: Theatre) -> str:
        there = units(world, nation, theatre)
        return f"you have {counted(there, 'unit')} there" if there else ""

    return Pick("Theatre", Theatre, detail=presence, likely=units)
