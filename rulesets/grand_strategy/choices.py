"""The choices that many orders share."""

from typing import Any, TypeVar

from campaign.engine.inputs import Pick, not_owned
from campaign.engine.world import World
from campaign.figures import figure
from campaign.models import Account
from rulesets.grand_strategy.models import City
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
