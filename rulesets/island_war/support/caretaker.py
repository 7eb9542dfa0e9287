"""The caretaker's pioneers, landings, guns and planes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from diplomacy.wars import enemies
from rulesets.island_war.air.flights import muster
from rulesets.island_war.air.missions import AirMission
from rulesets.island_war.artillery import missions as guns
from rulesets.island_war.artillery.reference_points import RegisterPoints, open_from
from rulesets.island_war.forces.roster import by_force
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.landings.boats import SeaMove
from rulesets.island_war.landings.drops import AirDrop
from rulesets.island_war.models.forces import Force, Role, Unit
from rulesets.island_war.models.intelligence import Sighting
from rulesets.island_war.models.map import Sector, Terrain
from rulesets.island_war.models.support import Airframe, Boat, Hold, Mission, Plane, ReferencePoints
from rulesets.island_war.models.works import Job, Task
from rulesets.island_war.pioneers.jobs import Build, StopWork, crews, trade_of
from rulesets.island_war.settings import book
from rulesets.island_war.territory import controlled, distances, links


def _front(world: World, nation: str) -> tuple[set[str], set[str]]:
    """Its sectors that touch the enemy's ground, and the enemy's that touch its own."""
    hostile, near = enemies(world, nation), links(world)
    pairs = [
        (sector.key, key)
        for sector in world.of(Sector, nation)
        for key in near[sector.key]
        if world.get(Sector, key).nation in hostile
    ]
    return {ours for ours, _ in pairs}, {theirs for _, theirs in pairs}


def _job_for(world: World, nation: str, crew: Strength, here: str, front: set[str]) -> Job | None:
    tasks = [(Task.REPAIR, key) for key in ("", *links(world)[here])]
    for task, towards in tasks + [(Task.FORTIFY, "")] * (here in front):
        job = Job.make(nation=nation, task=task.value, place=here, towards=towards)
        with suppress(Refusal):
            (trade := trade_of(world, job)).survey()
            if trade.pace(crew):
                return job
    return None


def build(world: World, nation: str, busy: set[str]) -> Iterator[Intent]:
    """Mend what is broken where pioneers stand, and fortify the front."""
    at_work, manned = crews(world), set[str]()
    for job in world.of(Job, nation):
        crew = at_work[job.key]
        if trade_of(world, job).pace(Strength(world, crew)):
            manned.add(job.place)
        elif crew:
            yield StopWork, {"units": [unit.key for unit in crew]}
    front, held = _front(world, nation)[0], by_force(world)
    busy.update(unit.key for unit in world.of(Unit, nation) if unit.job or unit.bunker)
    for force in world.of(Force, nation):
        units, here = held[force.key], force.place
        idle = here not in manned and busy.isdisjoint(unit.key for unit in units)
        if not (idle and (pioneers := Strength(world, units)).pioneer_squads):
            continue
        ours = world.get(Sector, here).nation == nation
        if ours and (work := _job_for(world, nation, pioneers, here, front)):
            manned.add(here)
            busy.update(keys := [unit.key for unit in units])
            yield Build, {"job": work.task, "units": keys, "towards": work.towards or None}


def _fit(world: World, nation: str, kind: Airframe) -> list[Plane]:
    planes = [plane for plane in world.of(Plane, nation) if plane.kind == kind]
    return [sortie.plane for sortie in muster(world, planes, (), lambda plane: [])[0]]


def land(world: World, nation: str, chance: Random | None, busy: set[str]) -> Iterator[Intent]:
    """Put marines and airborne troops down just behind the enemy's front."""
    if not chance:
        return
    figures, behind = book(world), [world.get(Sector, k) for k in sorted(_front(world, nation)[1])]
    boats = [boat.key for boat in world.of(Boat, nation) if boat.kind == Hold.INFANTRY]
    planes = _fit(world, nation, Airframe.TRANSPORT)
    for unit in world.of(Unit, nation):
        if unit.role not in (Role.MARINE, Role.AIRBORNE) or unit.service or unit.key in busy:
            continue
        here, strength = world.get(Sector, unit.place), Strength(world, [unit])
        if here.nation != nation or not strength.companies or strength.vehicles:
            continue
        if unit.role == Role.MARINE:
            shores = [one.key for one in behind if one.beach or one.terrain == Terrain.PORT]
            if boats and shores and here.terrain == Terrain.PORT:
                busy.add(unit.key)
                values = {"boats": [boats.pop()], "target": chance.choice(shores)}
                yield SeaMove, {"units": [unit.key], **values}
            continue
        near = distances(world, here.key, figures.air_radius)
        zones = [one.key for one in behind if one.key in near and one.terrain in figures.drop_zones]
        if zones and (lift := [plane.key for plane in planes if plane.place == here.key]):
            planes = [plane for plane in planes if plane.key not in lift]
            busy.add(unit.key)
            yield AirDrop, {"transports": lift, "units": [unit.key], "target": chance.choice(zones)}


class Plan:
    """Where this turn's marches end, and where they may bring on a battle."""

    def __init__(self, world: World, nation: str, marches: Sequence[Intent]) -> None:
        self.world, self.nation = world, nation
        self.ends = {
            values["force"]: values["path"][-1] if values.get("path") else values["sector"]
            for _, values in marches
            if values.get("path") or values.get("sector")
        }
        self.front, self.beyond = _front(world, nation)
        recent = (one for one in world.of(Sighting, nation) if one.seen >= world.now - 2)
        self.seen = {one.place for one in recent if one.points}
        self.safe = controlled(world, nation)
        posts = {self.ends.get(force.key, force.place) for force in world.of(Force, nation)}
        self.attacks = sorted(posts - self.safe, key=lambda key: (key not in self.seen, key))
        self.guards = sorted(posts & self.front & self.safe)


def _fire(plan: Plan, battery: Unit, chance: Random | None) -> Iterator[Intent]:
    world, here = plan.world, plan.world.get(Sector, battery.place)
    known = world.find(ReferencePoints, f"{plan.nation}:{here.key}:{battery.code}")
    if here.key in plan.front & plan.safe and world.now >= open_from(world, here) and not known:
        yield RegisterPoints, {"battery": battery.key}
    if battery.force in plan.ends and not guns.fires_on_the_move(world, battery):
        return
    near = distances(world, plan.ends.get(battery.force, here.key), guns.reach(world, battery))
    marks = sorted(plan.seen.intersection(near) - plan.safe)
    if chance and marks and not chance.randrange(4):
        yield guns.CounterBattery, {"battery": battery.key, "target": marks[0]}
    elif targets := [key for key in plan.attacks + plan.guards if key in near][: battery.spotters]:
        yield guns.FireSupport, {"battery": battery.key, "targets": targets}


def _fly(plan: Plan, base: str, planes: list[Plane], chance: Random | None) -> Iterator[Intent]:
    near = distances(plan.world, base, book(plan.world).air_radius)
    bombers = [plane.key for plane in planes if plane.strike]
    fighters = [plane.key for plane in planes if not plane.strike]
    tasks: list[tuple[Mission, list[str], str | None]] = []
    if bombers and (aims := [key for key in plan.attacks + plan.guards if key in near]):
        half = len(fighters) // 2
        tasks += [(Mission.STRIKE, bombers, aims[0]), (Mission.ESCORT, fighters[:half], aims[0])]
        fighters = fighters[half:]
    if chance and fighters and (unseen := sorted(plan.beyond.intersection(near) - plan.seen)):
        tasks.append((Mission.RECON, [fighters.pop()], chance.choice(unseen)))
    for mission, flown, target in (*tasks, (Mission.PATROL, fighters, None)):
        if flown:
            yield AirMission, {"mission": mission.value, "planes": flown, "target": target}


def cover(
    world: World, nation: str, chance: Random | None, marches: Sequence[Intent]
) -> Iterator[Intent]:
    """Guns and planes go where the marches will need them."""
    if not enemies(world, nation):
        return
    plan, planes = Plan(world, nation, marches), _fit(world, nation, Airframe.COMBAT)
    for unit in world.of(Unit, nation):
        if guns.pieces_of(world, unit) and not unit.job:
            yield from _fire(plan, unit, chance)
    for base in sorted({plane.place for plane in planes}):
        yield from _fly(plan, base, [plane for plane in planes if plane.place == base], chance)
