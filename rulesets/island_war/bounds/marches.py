"""How soon the armies can be on each other, overland and in the map's present weather."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from campaign.engine.world import World, names_of
from diplomacy.models import War
from diplomacy.wars import enemies
from rulesets.island_war.calendar import in_play
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.map import Nation, Sector, Terrain
from rulesets.island_war.models.price_list import VEHICLES, Sort
from rulesets.island_war.movement.ground import Ground
from rulesets.island_war.purchases.catalogue import on_sale
from rulesets.island_war.territory import links

TURNS_TO_MEET = 3


class Column(NamedTuple):
    """Units that go alike. One of them stands for all."""

    unit: Unit
    reached: set[str]
    left: set[str]
    """The sectors from which its marches have been followed."""


class Advance:
    """Everywhere that some part of a nation's army could be, turn by turn."""

    def __init__(self, world: World, nation: str) -> None:
        self.world = world
        self.kinds: dict[object, Column] = {}
        for unit, places in self._starts(nation):
            ground = Ground(world, [unit])
            how, bears = ground.mobility, ground.figures.bridge_tons.values()
            loads = sum(how.tons <= tons for tons in bears)
            kind = (how.allowance, frozenset(how.goings), how.takes_rough, how.amphibious, loads)
            self.kinds.setdefault(kind, Column(unit, set(), set())).reached.update(places)

    def _starts(self, nation: str) -> Iterator[tuple[Unit, Collection[str]]]:
        """Before the set-up, anything on sale may come to stand anywhere on the border."""
        world = self.world
        for unit in world.of(Unit, nation):
            if unit.service != Service.MILITIA:
                yield unit, [unit.place]
        held = {sector.key for sector in world.of(Sector, nation)}
        border = [key for key in held if links(world)[key].keys() - held]
        for item in () if in_play(world) else on_sale(world, nation, (Sort.SQUAD, *VEHICLES)):
            yield Unit.make(nation=nation, equipment={item.key: 1}), border

    def march(self) -> set[str]:
        """Go on for one more turn."""
        for unit, places, left in self.kinds.values():
            for place in places - left:
                left.add(place)
                moved = unit.clone()
                moved.place = place
                places.update(Ground(self.world, [moved]).reach())
        return {place for _, places, _ in self.kinds.values() for place in places}


def capitals_are_safe_at_first(world: World) -> Iterator[str]:
    for nation in world.all(Nation):
        hostile = enemies(world, nation.key)
        for key in sorted(Advance(world, nation.key).march() if hostile else ()):
            sector = world.get(Sector, key)
            if sector.terrain == Terrain.CAPITAL and sector.nation in hostile:
                yield (
                    f"{nation.name} can reach {sector.label(world)} overland in the first turn; "
                    "no capital should be so near."
                )


def enemies_can_meet(world: World) -> Iterator[str]:
    if not world.all(War):
        yield f"No nations are at war; hostile forces should meet within {TURNS_TO_MEET} turns."
    for war in world.all(War):
        one, other = (Advance(world, nation) for nation in war.owners())
        if not any(one.march() & other.march() for _ in range(TURNS_TO_MEET)):
            names = names_of(world, war.owners())
            yield f"The forces of {names} cannot meet within {TURNS_TO_MEET} turns; they should."
