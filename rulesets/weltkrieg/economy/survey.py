"""What each nation's land yields and needs as the map stands. It reads public tables alone."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from military.shares import apportion
from rulesets.weltkrieg.economy.land import Land, resource_ports
from rulesets.weltkrieg.models.map import Centre, Port, Resource, Site, Waters
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.settings import book

FOOD = Resource.FOOD.value
MATERIALS = (Resource.IRON.value, Resource.COAL.value, Resource.METALS.value)


def noun(resource: str) -> str:
    return Resource(resource).label.lower()


@dataclass(frozen=True)
class Yield:
    """Points from one source, or with `lost` the reason and the rule why they cannot be had."""

    resource: str
    points: int
    source: str
    lost: tuple[str, str] | None = None


@dataclass
class Larder:
    """Some sites that share their food."""

    sites: list[Site]
    grown: int = 0
    need: int = 0


class Country(Land):
    def _stoppage(self, centre: Centre) -> tuple[str, str] | None:
        if self.side_sites[centre.place].enemy_zoc:
            return "in an enemy ZOC", "resource-output"
        if centre.railhead and centre.railhead not in self.parts:
            name = self.world.name(Site, centre.railhead)
            return f"whose railhead, {name}, is not in friendly hands", "resource-railhead"
        return None

    def _reaches(self, site: Site, railhead: str) -> bool:
        return railhead in self.linked or (site.home != self.key and railhead in self.overland)

    @cached_property
    def centres(self) -> list[tuple[Centre, Site]]:
        """Those that its side holds."""
        sites, centres = self.side_sites, self.world.rows(Centre).values()
        return [(centre, sites[centre.place]) for centre in centres if centre.place in sites]

    @cached_property
    def yields(self) -> list[Yield]:
        """Food in a pocket or in occupied land goes to that land first, and is counted there."""
        found = []
        for centre, site in self.centres:
            if self.keeper(site) != self.key:
                continue
            lost = self._stoppage(centre)
            reaches = self._reaches(site, centre.railhead or site.key)
            if not lost and centre.resource == FOOD and (site.home != self.key or not reaches):
                continue
            if not (lost or reaches):
                lost = "cut off from the stockpile", "resource-rail-link"
            found.append(Yield(centre.resource, centre.output, site.name, lost))
        return found

    def _farms(self) -> Iterable[tuple[Site, str, int]]:
        for centre, site in self.centres:
            if centre.resource == FOOD and not self._stoppage(centre):
                yield site, centre.railhead or site.key, centre.output

    @cached_property
    def pockets(self) -> list[Larder]:
        """The parts of its homeland that are cut off from the heartland."""
        pockets: dict[frozenset[str], Larder] = defaultdict(lambda: Larder([]))
        for site in self.homeland:
            if site.key not in self.linked:
                pocket = pockets[self.parts[site.key]]
                pocket.sites.append(site)
                pocket.need += self.appetite([site])
        for site, railhead, points in self._farms():
            if site.home == self.key and railhead not in self.linked:
                pockets[self.parts[railhead]].grown += points
        return list(pockets.values())

    @cached_property
    def requisitions(self) -> list[Yield]:
        """What it may take of each occupied nation's food. Allies who share the land share that."""
        lands: dict[tuple[str, str], dict[str, Larder]] = defaultdict(dict)

        def larder(site: Site, railhead: str) -> Larder:
            land = lands[site.home, min(self.parts[railhead])]
            return land.setdefault(site.nation, Larder([site]))

        for site in self.side_sites.values():
            if site.home not in self.friends:
                larder(site, site.key).need += self.appetite([site])
        for site, railhead, points in self._farms():
            if site.home not in self.friends:
                larder(site, railhead).grown += points
        found = []
        for (home, railhead), holders in lands.items():
            if self.key in holders and self._reaches(holders[self.key].sites[0], railhead):
                grown = sum(one.grown for one in holders.values())
                need = sum(one.need for one in holders.values())
                spare = [max(0, one.grown - one.need) for one in holders.values()]
                shares = dict(zip(holders, apportion(max(0, grown - need), spare), strict=True))
                source = f"Occupied {self.world.name(Power, home)} grows {grown} and eats {need}"
                if shares[self.key] < grown - need:
                    source += ", and allies take their share"
                found.append(Yield(FOOD, shares[self.key], source))
        return found

    @cached_property
    def output(self) -> dict[str, int]:
        """What reaches its stockpile in a month."""
        output = dict.fromkeys(Resource.values, 0)
        for one in (*self.yields, *self.requisitions):
            output[one.resource] += 0 if one.lost else one.points
        return output

    @cached_property
    def cities(self) -> list[Site]:
        """The sites that are fed from its stockpile."""
        return [site for site in self.homeland if site.key in self.linked and self.appetite([site])]

    @cached_property
    def needs(self) -> dict[str, Number]:
        """What its network and those cities use in a month."""
        inputs = book(self.world).factory_inputs
        needs = {resource: inputs[resource] * len(self.network) for resource in MATERIALS}
        return needs | {FOOD: self.appetite(self.cities)}

    def surplus(self, resource: str) -> Number:
        return max(0, self.output[resource] - self.needs[resource])

    def gap(self, resource: str) -> Number:
        return max(0, self.needs[resource] - self.output[resource])


class Survey(dict[str, Country]):
    """By nation. Each is worked out when first asked for."""

    def __init__(self, world: World) -> None:
        self.world, self.ports = world, resource_ports(world)

    def __missing__(self, nation: str) -> Country:
        return self.setdefault(nation, Country(self.world, nation, self.ports))

    def waters(self, port: Port) -> Waters:
        return self.world.get(Waters, port.waters)


class Surveyed:
    survey: Survey | None = None


def take_survey(turn: Turn) -> None:
    """Run this again after any step that changes the map or the sides."""
    turn.scratch(Surveyed).survey = Survey(turn)


def surveyed(turn: Turn) -> Survey:
    taken = turn.scratch(Surveyed)
    if taken.survey is None:  # The GM has skipped the phase that takes it.
        taken.survey = Survey(turn)
    return taken.survey
