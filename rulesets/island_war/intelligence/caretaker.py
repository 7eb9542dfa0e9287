"""Plain intelligence orders: spies and listeners watch the enemy's side of the front."""

from collections.abc import Iterator

from campaign.engine.orders import Intent
from campaign.engine.world import World
from diplomacy.wars import enemies
from rulesets.island_war.calendar import in_play
from rulesets.island_war.intelligence.missions import SpyMission
from rulesets.island_war.intelligence.signals import Listen
from rulesets.island_war.models.intelligence import Spy
from rulesets.island_war.models.map import Sector
from rulesets.island_war.territory import links


def give_orders(world: World, nation: str) -> Iterator[Intent]:
    hostile = enemies(world, nation)
    facing = {sector.key for sector in world.all(Sector) if sector.nation in ("", nation)}
    theirs = (sector.key for sector in world.all(Sector) if sector.nation in hostile)
    front = [key for key in theirs if not facing.isdisjoint(links(world)[key])]
    if not (front and in_play(world)):
        return
    cells = world.of(Spy, nation)
    yield Listen, {"sector": front[world.now % len(front)]}
    for number, cell in enumerate(cells[: len(front)], world.now * len(cells)):
        place = front[number % len(front)]
        yield SpyMission, {"cell": cell.key, "sector": place, "text": "Count the troops there."}
