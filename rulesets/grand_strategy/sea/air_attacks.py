"""Aircraft that find ships, at sea or in port. The fight itself is played in the outside game."""

from collections.abc import Collection, Iterable, Sequence
from math import floor

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import counted, listed
from military.battles import brief
from military.models.battles import Battle
from military.models.fleets import GroupKind, NavalGroup
from military.shares import nearest
from rulesets.grand_strategy.economics.costs import base_cost
from rulesets.grand_strategy.forces.units import count_of
from rulesets.grand_strategy.models import Category, Equipment, Tech
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.models.forces import Duty, Icon, Service, Unit
from rulesets.grand_strategy.models.sea import AirAttack, AirMission, Mission, TaskForce
from rulesets.grand_strategy.research.designs import has_design
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.hours import DAY, Hostilities, day_of, when
from rulesets.grand_strategy.settings import book

AIR_SEA = "air-sea"


def flown_by(world: World, missions: Iterable[str]) -> list[Unit]:
    found = (world.find(AirMission, key) for key in missions)
    keys = (key for mission in found if mission for key in mission.units)
    return [unit for key in keys if (unit := world.find(Unit, key))]


def groups_in(world: World, attack: AirAttack) -> list[NavalGroup]:
    return [group for key in attack.groups if (group := world.find(NavalGroup, key))]


def forces_in(world: World, attack: AirAttack) -> list[TaskForce]:
    return [force for key in attack.forces if (force := world.find(TaskForce, key))]


def destroyers_for(world: World, groups: Iterable[NavalGroup]) -> int:
    return int(nearest(sum(group.amount for group in groups) * book(world).destroyers_per_unit, 1))


def _carrier_fighters(world: World, nation: str, groups: Iterable[NavalGroup]) -> str:
    figures = book(world)
    count = sum(
        floor(group.amount * figures.carrier_fighters)
        for group in groups
        if group.kind == GroupKind.CARRIER and group.amount >= figures.least_carrier_group
    )
    if not count:
        return ""
    years = {tech.equipment: tech.year for tech in world.of(Tech, nation)}
    types = (item for item in world.all(Equipment) if item.category == Category.NAVAL_FIGHTER)
    best = max(
        (item for item in types if has_design(world, nation, item)),
        key=lambda item: (years.get(item.key, 0), base_cost(world, item)),
        default=None,
    )
    return f"{counted(count, 'naval fighter')} ({best.name if best else 'type for the GM to pick'})"


def _roll_call(world: World, units: Iterable[Unit]) -> str:
    def held(unit: Unit) -> str:
        return listed(f"{n:,} {world.name(Equipment, key)}" for key, n in unit.equipment.items())

    return "\n".join(f"{unit.label(world)}: {held(unit)}" for unit in units)


def _brief(turn: Turn, battle: Battle, attack: AirAttack) -> None:
    """Each nation is told of its own forces only."""
    flying = flown_by(turn, [*attack.strikes, *attack.cover])
    for nation in battle.owners():
        groups = [group for group in groups_in(turn, attack) if group.nation == nation]
        own = [force for force in forces_in(turn, attack) if force.nation == nation]
        shipping = sum(sum(forces.shipping_of(turn, force).values()) for force in own)
        ships = [
            counted(destroyers_for(turn, groups), "destroyer") if groups else "",
            _carrier_fighters(turn, nation, groups),
            f"{shipping:,} points of shipping" if shipping else "",
        ]
        guns = [
            unit
            for unit in (turn.of(Unit, nation) if attack.port else ())
            if nation in battle.second_side
            and unit.place == attack.port
            and unit.duty != Duty.AT_SEA
            and (unit.icon == Icon.ANTI_AIRCRAFT or unit.service == Service.STATIC_AA)
        ]
        parts = {
            "Ships": f"Place {listed(filter(None, ships))}." if any(ships) else "",
            "Air units": _roll_call(turn, (unit for unit in flying if unit.nation == nation)),
            "AA in the port": _roll_call(turn, guns),
        }
        for heading, text in parts.items():
            if text:
                brief(turn, battle, [nation], heading, text)
        news = f"{battle.name} is to be played, and the war at sea waits for its result."
        turn.tell([nation], f"{news} {parts['Ships']}".strip())
    text = (
        f"Enter the result with the order “Air attack result”. Each destroyer that is lost is 1/"
        f"{book(turn).destroyers_per_unit} of a naval unit; one sent to replacements is unharmed."
    )
    brief(turn, battle, [], "The result", text)


def _is_fresh(turn: Turn, strike: AirMission, ships: str, since: int, at: str, hour: int) -> bool:
    """A mission attacks the same ships once in each visit, unless the GM allows more."""
    return not any(
        strike.key in attack.strikes
        and ships in (*attack.forces, *attack.groups)
        and at == (attack.zone or attack.port)
        and attack.hour >= since
        and not (attack.again and hour >= attack.hour + DAY)
        for attack in turn.all(AirAttack)
    )


def _supports(mission: AirMission, zone: str, port: str) -> bool:
    if zone:
        return zone in mission.zones
    return mission.kind == Mission.HOME_DEFENCE and port in (mission.targets or [port])


def _open(
    turn: Turn, attack: AirAttack, victims: Collection[str], others: Sequence[AirMission]
) -> None:
    wars, hour = Hostilities(turn), attack.hour
    attackers = sorted({turn.get(AirMission, key).nation for key in attack.strikes})
    defenders = set(victims)
    for mission in others:
        against_ships = any(wars.between(mission.nation, one, hour) for one in victims)
        if mission.key in attack.strikes:
            continue
        if against_ships and attack.zone and mission.nation not in defenders:
            attack.strikes = [*attack.strikes, mission.key]
        elif not against_ships and any(wars.between(mission.nation, a, hour) for a in attackers):
            attack.cover = [*attack.cover, mission.key]
            defenders.add(mission.nation)
    by = names_of(turn, attackers)
    at = forces.where(turn, attack.zone, attack.port)
    battle = Battle(
        key=f"{turn.now}-air-{hour}-{attack.zone or f'port-{attack.port}'}-{'-'.join(attackers)}",
        name=f"Air attack by {by} in {at}, {when(hour)}",
        kind=AIR_SEA,
        fought=turn.now,
        place=attack.port,
        zone=attack.zone,
        first_side=sorted({turn.get(AirMission, key).nation for key in attack.strikes}),
        second_side=sorted(defenders),
    )
    attack.battle = turn.add(battle).key
    _brief(turn, battle, turn.add(attack))


def _search(
    turn: Turn, zone: str, port: str, flying: Sequence[AirMission], wars: Hostilities, hour: int
) -> None:
    strikes = [
        mission
        for mission in flying
        if (mission.kind == Mission.STRIKE and zone in mission.zones)
        or (mission.kind == Mission.PORT_ATTACK and port in mission.targets)
    ]
    here = [one for one in forces.under_way(turn) if (one.zone, one.port) == (zone, port)]
    ships: list[TaskForce | NavalGroup] = [*here]
    if port:
        out = {key for force in forces.under_way(turn) for key in force.groups}
        ships += [
            g for g in turn.all(NavalGroup) if g.place == port and g.amount and g.key not in out
        ]
    targets: dict[tuple[str, ...], list[TaskForce | NavalGroup]] = {}
    for one in ships:
        if hostile := tuple(m.key for m in strikes if wars.between(m.nation, one.nation, hour)):
            targets.setdefault(hostile, []).append(one)
    for keys, found in targets.items():
        sailing = [one for one in found if isinstance(one, TaskForce)]
        groups = [one.key for one in found if isinstance(one, NavalGroup)]
        visits = [*((one.key, one.arrived) for one in sailing), *((key, 0) for key in groups)]
        if any(
            _is_fresh(turn, turn.get(AirMission, key), *visit, zone or port, hour)
            for key in keys
            for visit in visits
        ):
            attack = AirAttack(
                hour=hour,
                zone=zone,
                port=port,
                strikes=list(keys),
                forces=[force.key for force in sailing],
                groups=[*groups, *(key for force in sailing for key in force.groups)],
            )
            others = [mission for mission in flying if _supports(mission, zone, port)]
            _open(turn, attack, {one.nation for one in found}, others)


@rule("air-attack-on-ships")
def find_air_attacks(turn: Turn, wars: Hostilities, hour: int) -> None:
    flying = [
        mission
        for mission in turn.all(AirMission)
        if mission.first_day <= day_of(hour) <= mission.last_day
        and count_of(turn, flown_by(turn, [mission.key]), AIRCRAFT)
    ]
    places = {(zone, "") for one in flying if one.kind == Mission.STRIKE for zone in one.zones}
    places |= {("", key) for m in flying if m.kind == Mission.PORT_ATTACK for key in m.targets}
    for zone, port in sorted(places):
        _search(turn, zone, port, flying, wars, hour)
