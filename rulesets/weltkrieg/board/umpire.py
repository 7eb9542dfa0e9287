"""Made-up board reports, for simulations: fronts that sway along the railways, and their toll."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from economy.models import Supply
from rulesets.weltkrieg.board import facts, ground, losses
from rulesets.weltkrieg.models.forces import Arm, Size, Unit
from rulesets.weltkrieg.models.map import Centre, Landmark, Railway, Site
from rulesets.weltkrieg.models.politics import Facts, Power
from rulesets.weltkrieg.nations import GERMANY, RUSSIA, SERBIA
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import CENTRAL, OTHER, SIDES, side_of
from rulesets.weltkrieg.territory import salonika_is_open

MOST_OF_A_KIND = 40
"""Keeps an enlarged campaign's report within one sheet."""
HEAVY_DM = {GERMANY: (8, 18), RUSSIA: (8, 18)}
KEPT_BACK = 15
"""Supply points that are left at a site for its HQ."""

Front = list[tuple[Railway, Site, Site]]
"""Each railway that crosses the front, with an attacker's site and a defender's, both ways."""


def _front(world: World) -> Front:
    sites, front = world.rows(Site), []
    for line in world.all(Railway):
        one, other = sites[line.start], sites[line.end]
        if OTHER.get(side_of(world, one.nation)) == side_of(world, other.nation):
            front += [(line, one, other), (line, other, one)]
    return front


def _odds(world: World, start: Site, target: Site, lost: Counter[str], size: Counter[str]) -> int:
    """In percent. Ground is won back more easily than won, and no great power is overrun."""
    if target.nation != target.home:
        return 3
    if not world.get(Power, target.home).great:
        return 12
    if Landmark.PARIS in target.landmarks or 3 * (lost[target.home] + 1) > size[target.home]:
        return 0
    return 8 if side_of(world, start.nation) == CENTRAL else 3


def _ground(world: World, chance: Random) -> Iterator[Intent]:
    sites, front, taken = world.all(Site), _front(world), set[str]()
    size = Counter(site.home for site in sites)
    lost = Counter(site.home for site in sites if site.nation != site.home)
    for _, start, target in front:
        falls = chance.randrange(100) < _odds(world, start, target, lost, size)
        if falls and taken.isdisjoint((start.key, target.key)) and len(taken) < MOST_OF_A_KIND:
            taken.add(target.key)
            lost[target.home] += 1
            turn = chance.randint(1, book(world).board_turns)
            yield ground.Control, {"site": target.key, "holder": start.nation, "turn": turn}
    exposed = {target.key for _, _, target in front}
    for key in sorted({centre.place for centre in world.all(Centre)}):
        if world.get(Site, key).enemy_zoc:
            if chance.randrange(2):
                yield ground.ZocCleared, {"site": key}
        elif key in exposed and not chance.randrange(8):
            yield ground.ZocEntered, {"site": key}
    for line in world.all(Railway):
        if line.cut:
            if chance.randrange(2):
                yield ground.RailRestored, {"railway": line.key}
        elif exposed & {line.start, line.end} and not chance.randrange(60):
            yield ground.RailCut, {"railway": line.key}


def _toll(world: World, chance: Random) -> Iterator[Intent]:
    for power in world.all(Power):
        if power.side not in SIDES:
            continue
        least, most = HEAVY_DM.get(power.key, (2, 7) if power.great else (0, 2))
        if points := chance.randint(least, most):
            yield losses.BoardDm, {"power": power.key, "points": points}
        units = [unit for unit in world.of(Unit, power.key) if unit.on_map]
        divisions = [u for u in units if (u.arm, u.size) == (Arm.INFANTRY, Size.DIVISION)]
        if len(divisions) > 2 and not chance.randrange(3):
            fate = chance.choice((losses.UnitEliminated, losses.UnitSurrendered))
            yield fate, {"unit": chance.choice(divisions).key}
        for unit in [unit for unit in units if unit.arm == Arm.RPL][:3]:
            if unit.place and world.get(Site, unit.place).home == power.key:
                yield losses.UnitStrength, {"unit": unit.key, "strength": 0}
        dumps = sorted(world.of(Supply, power.key), key=lambda dump: -dump.amount)
        for dump in dumps[:2]:
            if (spent := (dump.amount - KEPT_BACK) // 2) > 0:
                yield losses.SupplySpent, {"site": dump.place, "points": spent, "owner": power.key}


def _balkans(world: World, chance: Random) -> Iterator[Intent]:
    known = Facts.of(world)
    invaded = any(site.home == SERBIA and site.nation != SERBIA for site in world.all(Site))
    if invaded and not known.near_serbia:
        yield facts.GermansNearSerbia, {"equivalents": chance.randint(1, 6)}
    if salonika_is_open(world) and known.salonika is None:
        yield facts.SalonikaEntered, {}
    elif known.salonika is not None and not known.entrenched and not chance.randrange(3):
        yield facts.Camp, {"garrison": book(world).camp_garrison, "entrenched": True}


def made_up_report(world: World, chance: Random) -> Iterator[Intent]:
    if world.now > 1:
        for part in (_toll, _ground, _balkans):
            yield from part(world, chance)
