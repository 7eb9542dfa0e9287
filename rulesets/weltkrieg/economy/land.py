"""What a nation holds, and how much of it is joined to its stockpile."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from campaign.engine.world import World
from rulesets.weltkrieg import territory
from rulesets.weltkrieg.models.map import Factory, Port, Sea, Site, Waters
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import BRITAIN, FRANCE, ITALY
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import ENTENTE, friends

MEDITERRANEAN = (Sea.MEDITERRANEAN, Sea.AEGEAN)
WESTERN_SEAS = (Sea.ATLANTIC, Sea.NORTH_SEA, Sea.CHANNEL, *MEDITERRANEAN)


def resource_ports(world: World) -> list[Port]:
    """All on the western seas that can handle resources, best first."""
    least = book(world).resource_port_level
    fit = (port for port in world.all(Port) if port.working and port.level >= least)
    western = (port for port in fit if world.get(Waters, port.waters).sea in WESTERN_SEAS)
    return sorted(western, key=lambda port: -port.level)


class Land:
    def __init__(self, world: World, key: str, sea_ports: Sequence[Port]) -> None:
        self.world, self.key, self.sea_ports = world, key, sea_ports
        self.friends = friends(self.world, key)
        self.parts = territory.rail_parts(self.world, key)

    def keeper(self, site: Site) -> str:
        """Ground that an ally has won back is its home nation's again."""
        return site.home if site.home in self.friends else site.nation

    @cached_property
    def side_sites(self) -> dict[str, Site]:
        sites = self.world.rows(Site).items()
        return {key: site for key, site in sites if site.nation in self.friends}

    @cached_property
    def sites(self) -> list[Site]:
        return [site for site in self.side_sites.values() if self.keeper(site) == self.key]

    @cached_property
    def homeland(self) -> list[Site]:
        return [site for site in self.sites if site.home == self.key]

    @cached_property
    def network(self) -> list[Factory]:
        return territory.network(self.world, self.key)

    @cached_property
    def captured(self) -> list[Factory]:
        return [one for one in self.world.of(Factory, self.key) if one.place not in self.parts]

    @cached_property
    def cut_off(self) -> list[Factory]:
        held = (one for one in self.world.of(Factory, self.key) if one.place in self.parts)
        return [factory for factory in held if factory.place not in self.heartland]

    def appetite(self, sites: Iterable[Site]) -> int:
        each = book(self.world).food_eaten
        return sum(site.cities * each["city"] + site.hexsides * each["hexside"] for site in sites)

    @cached_property
    def heartland(self) -> frozenset[str]:
        """The stretch of rail that has its stockpile: the network's, or else the most peopled."""
        if self.network:
            return self.parts[self.network[0].place]
        groups = defaultdict(list)
        for site in self.homeland:
            groups[self.parts[site.key]].append(site)
        ranks = {part: (self.appetite(sites), len(sites)) for part, sites in groups.items()}
        return max(ranks, key=ranks.__getitem__, default=frozenset())

    @cached_property
    def overland(self) -> frozenset[str]:
        """All that friendly and neutral rail joins to the heartland."""
        parts = territory.rail_parts(self.world, self.key, through_neutrals=True)
        return parts[min(self.heartland)] if self.heartland else frozenset()

    @cached_property
    def ports(self) -> list[Port]:
        """The friendly ones through which resources can reach it from the sea, best first."""
        ports = self.sea_ports
        return [port for port in ports if port.place in self.parts and port.place in self.overland]

    @cached_property
    def western(self) -> bool:
        """Whether the sea channels serve it."""
        power = self.world.get(Power, self.key)
        if power.side != ENTENTE or power.great:
            return power.side == ENTENTE and self.key in (BRITAIN, FRANCE, ITALY)
        of_allies = self.side_sites.keys() - {site.key for site in self.sites}
        return any(port.place not in of_allies for port in self.ports)

    @cached_property
    def linked(self) -> frozenset[str]:
        """The heartland, and what it reaches by its own coastal trade."""
        if not (self.western and self.ports):
            return self.heartland
        overseas = (self.parts.get(port.place, ()) for port in self.sea_ports)
        return self.heartland.union(*overseas)
