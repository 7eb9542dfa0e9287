"""What some units add up to."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from campaign.engine.world import World
from campaign.figures import Number
from military.salvage import in_words
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.price_list import ARMOUR, GUNS, VEHICLES, Item, Sort
from rulesets.island_war.price_list import worth
from rulesets.island_war.settings import book


class Strength:
    def __init__(self, world: World, units: Iterable[Unit]) -> None:
        self.world, self.units = world, list(units)
        self.counts: dict[str, int] = {}
        for unit in self.units:
            for key, count in unit.equipment.items():
                self.counts[key] = self.counts.get(key, 0) + count
        self._listed = world.rows(Item)

    def __str__(self) -> str:
        return in_words(self.world, self.counts) or "nothing"

    def items(self, *sorts: str) -> Iterator[tuple[Item, int]]:
        """Of some classes, or of all."""
        for key, count in self.counts.items():
            if (item := self._listed[key]).kind in sorts or not sorts:
                yield item, count

    def count(self, *sorts: str) -> int:
        return sum(count for _, count in self.items(*sorts))

    @property
    def platoons(self) -> Number:
        """Of squads alone, unrounded."""
        return Fraction(self.count(Sort.SQUAD, Sort.MOTORCYCLE), book(self.world).platoon_squads)

    @property
    def pioneer_squads(self) -> int:
        return sum(count for item, count in self.items(Sort.SQUAD) if item.pioneer)

    @property
    def vehicles(self) -> int:
        return self.count(*VEHICLES)

    @property
    def guns(self) -> int:
        return sum(item.pieces * count for item, count in self.items(*GUNS))

    @property
    def men(self) -> int:
        return sum(item.men * count for item, count in self.items())

    @property
    def points(self) -> Number:
        """At list prices."""
        return sum(worth(self.world, unit.equipment, unit.experience) for unit in self.units)

    @property
    def companies(self) -> int:
        """A tank, gun or machine gun stands in for one platoon of each."""
        figures, heavy = book(self.world), self.count(*ARMOUR, Sort.GUN)
        size, weapons = figures.company_platoons, heavy + self.count(Sort.MACHINE_GUN)
        best = 0
        for formed in range(heavy // figures.platoon_tanks + 1):
            platoons = int(self.platoons) + formed
            spare = weapons - formed * figures.platoon_tanks
            best = max(best, min((platoons + spare) // size, platoons // max(1, size - 1)))
        return best


def is_battery(unit: Unit) -> bool:
    return bool(unit.traction)
