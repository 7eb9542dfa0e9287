"""Each neutral's chance of joining a side, modifier by modifier."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from math import floor

from campaign.engine.world import World
from campaign.figures import signed
from rulesets.weltkrieg.calendar import today
from rulesets.weltkrieg.models.map import Landmark, Site
from rulesets.weltkrieg.models.politics import Facts, Lean, Power
from rulesets.weltkrieg.nations import (
    AUSTRIA,
    BRITAIN,
    BULGARIA,
    FRANCE,
    GERMANY,
    GREECE,
    ITALY,
    OTTOMANS,
    ROMANIA,
    RUSSIA,
)
from rulesets.weltkrieg.settings import Book, book
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, SIDES, members, side_name, side_of
from rulesets.weltkrieg.territory import in_northern_greece, marked

Factor = tuple[str, str, int]
"""Its row in the setting, its words, and how many times it counts."""

ROW_NAMES = {OTTOMANS: "ottomans", AUSTRIA: "austria"}


@dataclass
class Situation:
    """The war as the neutrals weigh it."""

    world: World

    @cached_property
    def _taken(self) -> list[tuple[str, str, int]]:
        sites = self.world.rows(Site).values()
        lost = (site for site in sites if site.nation != site.home)
        return [(side_of(self.world, s.nation), s.home, s.personnel_centres) for s in lost]

    def centres(self, side: str, *homes: str) -> int:
        foes = [home for home in homes if side_of(self.world, home) != side]
        return sum(count for holder, home, count in self._taken if holder == side and home in foes)

    def powers(self, *keys: str) -> list[Power]:
        return [power for key in keys if (power := self.world.find(Power, key))]

    def surrendered(self, *keys: str) -> int:
        return floor(sum(power.surrendered for power in self.powers(*keys)))

    def central_hold(self, landmark: Landmark) -> bool:
        return any(side_of(self.world, s.nation) == CENTRAL for s in marked(self.world, landmark))

    def sided(self, nation: str, side: str) -> Factor:
        words = f"{self.world.name(Power, nation)} with {side_name(side)}"
        return f"{ROW_NAMES.get(nation, nation)} {side}", words, side_of(self.world, nation) == side

    def shaken(self, nation: str) -> Factor:
        words = f"{self.world.name(Power, nation)} shaken"
        is_shaken = any(power.shaken for power in self.powers(nation))
        return f"{ROW_NAMES.get(nation, nation)} shaken", words, is_shaken

    @property
    def belgrade(self) -> Factor:
        return "belgrade", "Belgrade taken", self.central_hold(Landmark.BELGRADE)

    @property
    def central_gains(self) -> Factor:
        words = "French and Russian personnel centres lost"
        return "french or russian centre", words, self.centres(CENTRAL, FRANCE, RUSSIA)

    @property
    def entente_gains(self) -> Factor:
        words = "German and Austro-Hungarian personnel centres lost"
        return "german or austrian centre", words, self.centres(ENTENTE, GERMANY, AUSTRIA)


def _ottoman(war: Situation) -> Iterator[Factor]:
    entente = members(war.world, ENTENTE)
    taken = war.centres(CENTRAL, *war.world.rows(Power))
    yield "centre", "Personnel centres that the Central Powers have taken", taken
    yield "entente de", "Entente DE surrendered", war.surrendered(*entente)
    yield war.belgrade
    yield from (war.sided(nation, CENTRAL) for nation in (BULGARIA, ROMANIA))
    yield "german de", "German DE surrendered", war.surrendered(GERMANY)
    yield "austrian de", "Austro-Hungarian DE surrendered", war.surrendered(AUSTRIA)
    yield from (war.sided(nation, ENTENTE) for nation in (GREECE, ROMANIA, BRITAIN))


def _italian(war: Situation) -> Iterator[Factor]:
    world, year = war.world, today(war.world).year
    forts = sum(power.forts_lost for power in war.powers(GERMANY, AUSTRIA))
    yield "centre", *war.entente_gains[1:]
    yield "fort", "Large German and Austro-Hungarian forts destroyed", forts
    yield war.sided(BRITAIN, ENTENTE)
    yield war.sided(OTTOMANS, CENTRAL)
    yield "from 1916", "It is 1916 or later", year >= 1916
    yield "in 1914", "It is 1914", year == 1914
    paris = any(site.nation == GERMANY for site in marked(world, Landmark.PARIS))
    yield "paris", "Germans in Paris", paris
    blameless = all(power.violated_by != GERMANY for power in world.all(Power))
    yield "no violation", "Germany has violated no neutral", blameless


def _bulgarian(war: Situation) -> Iterator[Factor]:
    yield war.central_gains
    yield war.sided(ROMANIA, ENTENTE)
    yield war.belgrade
    yield "german de", "German DE in or near Serbia", floor(Facts.of(war.world).near_serbia)
    yield war.sided(OTTOMANS, CENTRAL)
    yield war.entente_gains


def _romanian(war: Situation) -> Iterator[Factor]:
    yield war.central_gains
    yield from (war.sided(nation, side) for side in SIDES for nation in (BULGARIA, OTTOMANS))
    yield war.entente_gains
    yield from map(war.shaken, (RUSSIA, AUSTRIA, GERMANY))


def _greek(war: Situation) -> Iterator[Factor]:
    world = war.world
    north = (site for site in world.rows(Site).values() if in_northern_greece(site))
    crossed = Facts.of(world).in_greece or any(side_of(world, s.nation) == CENTRAL for s in north)
    yield from (war.sided(nation, side) for side in SIDES for nation in (BULGARIA, OTTOMANS))
    yield war.entente_gains
    yield from map(war.shaken, (AUSTRIA, GERMANY))
    yield "northern greece", "The Central Powers in northern Greece", crossed
    yield "french centre", "French personnel centres lost", war.centres(CENTRAL, FRANCE)
    pairs = war.centres(CENTRAL, RUSSIA) // 2
    yield "russian pair", "Pairs of Russian personnel centres lost", pairs
    yield "salonika", "The Central Powers in Salonika", war.central_hold(Landmark.SALONIKA)


@dataclass(frozen=True)
class Courtship:
    rule: str
    suitors: tuple[str, ...]
    """The sides that may roll. The figures are for the first, and count against the other."""
    figures: Callable[[Book], Mapping[str, int]]
    factors: Callable[[Situation], Iterator[Factor]]


COURTED = {
    OTTOMANS: Courtship("ottoman-entry", (CENTRAL,), lambda b: b.ottoman_entry, _ottoman),
    ITALY: Courtship("italian-entry", (ENTENTE,), lambda b: b.italian_entry, _italian),
    BULGARIA: Courtship("bulgarian-entry", SIDES, lambda b: b.bulgarian_entry, _bulgarian),
    ROMANIA: Courtship("romanian-entry", SIDES, lambda b: b.romanian_entry, _romanian),
    GREECE: Courtship("greek-entry", (ENTENTE,), lambda b: b.greek_entry, _greek),
}


@dataclass(frozen=True)
class Chance:
    modifiers: list[tuple[str, int]]

    @property
    def percent(self) -> int:
        return max(0, min(100, sum(points for _, points in self.modifiers)))

    @property
    def working(self) -> str:
        return "; ".join(f"{words} {signed(n)}" for words, n in self.modifiers) or "No modifier"


def _chance(war: Situation, neutral: str, side: str) -> Chance:
    courtship = COURTED[neutral]
    figures, sign = courtship.figures(book(war.world)), 1 if side == courtship.suitors[0] else -1
    modifiers = [("Base", figures["base"])]
    for row, words, count in courtship.factors(war):
        modifiers.append(
            (f"{words} ({count})" if count > 1 else words, sign * count * figures[row])
        )
    modifiers += (
        (f"The GM: {lean.name}", lean.points if lean.side == side else -lean.points)
        for lean in war.world.all(Lean)
        if lean.country == neutral
    )
    return Chance([modifier for modifier in modifiers if modifier[1]])


def chance(world: World, neutral: str, side: str) -> Chance:
    return _chance(Situation(world), neutral, side)


def may_join(power: Power) -> bool:
    return not power.at_war and power.left is None


def all_chances(world: World) -> dict[tuple[str, str], Chance]:
    """By neutral and side, for every attempt that may be made."""
    war = Situation(world)
    return {
        (power.key, side): _chance(war, power.key, side)
        for power in filter(may_join, war.powers(*COURTED))
        for side in COURTED[power.key].suitors
    }
