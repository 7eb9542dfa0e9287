"""What a listed port can handle, after any demolition."""

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.works import PortDamage
from rulesets.grand_strategy.territory import not_held


def is_blocked(world: World, city: City) -> bool:
    damage = world.find(PortDamage, city.key)
    return damage is not None and damage.blocked


def daily_capacity(world: World, city: City) -> Number:
    damage = world.find(PortDamage, city.key)
    if damage and (damage.blocked or (damage.shut and city.wrecked)):
        return 0
    # A forecast does not know another nation's port.
    return max(0, (city.port or 0) - (city.wrecked or 0))


def damage_at(turn: Turn, city: City) -> PortDamage:
    return turn.find(PortDamage, city.key) or turn.add(PortDamage(place=city.key))


def no_port(world: World, nation: str, city: City) -> Refusal | None:
    if refusal := not_held(world, nation, city):
        return refusal
    return None if city.port else Refusal(f"{city.name} has no port.")
