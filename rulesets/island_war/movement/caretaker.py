"""The caretaker's marches. It goes by the public map and its own reports, as a player would."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from campaign.figures import Number
from diplomacy.wars import enemies
from rulesets.island_war.forces.organising import Organise
from rulesets.island_war.forces.roster import by_force
from rulesets.island_war.forces.strength import Strength, is_battery
from rulesets.island_war.front.control import garrison
from rulesets.island_war.models.forces import Force, Unit
from rulesets.island_war.models.intelligence import Sighting
from rulesets.island_war.models.map import Sector, Terrain
from rulesets.island_war.movement.ground import Ground
from rulesets.island_war.movement.marches import Entrench, Move, RenewAttack
from rulesets.island_war.movement.trains import GoByRail, Load, Railway
from rulesets.island_war.supply import in_supply
from rulesets.island_war.territory import at_peace, friends, spreading

FAR = 4
"""Links from the front at which a train is worth taking."""
BEHIND = 2
"""Links from the front at which it keeps guns and small forces."""
UNREACHED = 999


def _line_troops(world: World, units: list[Unit]) -> bool:
    special = any(unit.service or unit.job or unit.bunker or is_battery(unit) for unit in units)
    return not (special or Strength(world, units).pioneer_squads)


def organise(world: World, nation: str) -> Iterator[Intent]:
    """What is too small to hold a sector joins another force where it stands."""
    held, by_place = by_force(world), dict[str, list[Force]]()
    for force in world.of(Force, nation):
        if _line_troops(world, held[force.key]) and not force.commander:
            by_place.setdefault(force.place, []).append(force)
    for forces in by_place.values():
        sizes = {force.key: Strength(world, held[force.key]).companies for force in forces}
        small = [key for key, size in sizes.items() if not size]
        hosts = sorted((key for key, size in sizes.items() if size), key=sizes.__getitem__) or small
        if joining := [key for key in small if key != hosts[0]]:
            yield Organise, {"into": hosts[0], "forces": joining}


class Staff:
    def __init__(self, world: World, nation: str, chance: Random | None) -> None:
        self.world, self.nation, self.chance = world, nation, chance
        self.ours, shut = friends(world, nation), at_peace(world, nation)
        hostile, sectors = enemies(world, nation), world.all(Sector)
        self.supplied, self.railway = in_supply(world, nation), Railway(world, nation)
        goals = [
            s.key for s in sectors if s.nation in hostile or (s.contested and s.nation == nation)
        ]
        goals += [s.key for s in sectors if not s.nation and chance and hostile]
        self.far = spreading(world, goals, {s.key for s in sectors if s.nation not in shut})
        reports = sorted(world.of(Sighting, nation), key=lambda one: one.seen)
        self.enemy = {one.place: one.points for one in reports if one.seen >= world.now - 2}
        self.sent, self.load = Counter[str](), Load()

    def _worth(self, end: str, strength: Strength, attacks: bool) -> Number | None:
        """How good a sector is to end the turn in. With None, it will not do."""
        sector = self.world.get(Sector, end)
        far, post = self.far.get(end, UNREACHED), 0 if strength.companies else BEHIND
        score = -3 * abs(far - post) - self.sent[end] - 9 * (end not in self.supplied)
        if sector.nation not in self.ours or sector.contested:
            strong = strength.companies and strength.points >= self.enemy.get(end, 0)
            if not (attacks and strong):
                return None
            score += 2 * bool(sector.nation) - 2 * (
                strength.companies < garrison(self.world, sector)
            )
        # Staying put outweighs chance, so a force moves only for a reason.
        luck = self.chance.randrange(3) if self.chance else 0
        return 4 * score + (3 if end == strength.units[0].place else luck)

    def order(self, force: Force, units: list[Unit]) -> Intent | None:
        world, strength, here = self.world, Strength(self.world, units), force.place
        attacks = bool(self.chance) and _line_troops(world, units)
        options: list[tuple[Number | None, str, Intent | None]] = []
        stay: Intent | None = None
        if world.get(Sector, here).contested and attacks and here in self.enemy:
            stay = RenewAttack, {"force": force.key}
        elif self.far.get(here) == 1 and not force.entrenched and strength.platoons:
            stay = Entrench, {"force": force.key}
        options.append((self._worth(here, strength, attacks), here, stay))
        for end, (_, stops) in Ground(world, units).reach().items():
            if all(world.get(Sector, key).nation in self.ours for key in stops[1:-1]):
                move = Move, {"force": force.key, "path": list(stops[1:])}
                options.append((self._worth(end, strength, attacks), end, move))
        load = self.load + Load.of(strength)
        if self.far.get(here, 0) >= FAR and load.places <= load.limit(world):
            for ride in self.railway.rides(here, units):
                train = GoByRail, {"force": force.key, "sector": ride.end}
                options.append((self._worth(ride.end, strength, False), ride.end, train))
        scored = [(worth, end, order) for worth, end, order in options if worth is not None]
        _, end, best = max(scored, key=lambda option: option[0], default=(0, here, None))
        self.sent[end] += 1
        self.load = load if best and best[0] is GoByRail else self.load
        return best


def give_orders(
    world: World, nation: str, chance: Random | None, busy: set[str]
) -> Iterator[Intent]:
    """Make for the front and dig in. Only with a source of chance does it attack."""
    staff, held, guarded = Staff(world, nation, chance), by_force(world), set[str]()
    for force in world.of(Force, nation) if staff.far else ():
        units = held[force.key]
        if not units or any(unit.key in busy or unit.job or unit.service for unit in units):
            continue
        capital = world.get(Sector, force.place).terrain == Terrain.CAPITAL
        if capital and force.place not in guarded and Strength(world, units).companies:
            guarded.add(force.place)
        elif order := staff.order(force, units):
            busy.update(unit.key for unit in units)
            yield order
