"""What a listed port can handle, after any demolition."""

from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.works import PortDamage


def is_blocked(world: World, city: City) -> bool:
    damage = world.find(PortDamage, city.key)
    return damage is not None and damage.blocked


def daily_capacity(world: World, city: City) -> Number:
    damage = world.find(PortDamage, city.key)
    return 0 if is_blocked(world, city) else max(0, city.port - (damage.wrecked if damage else 0))
