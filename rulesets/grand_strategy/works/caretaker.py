"""The caretaker mends its own ports and yards, with whatever engineers are free there."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.grand_strategy.forces.units import is_called_up
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.works import BlockedSlips, Job, Work
from rulesets.grand_strategy.works.building import EngineerWork, ReassignWork
from rulesets.grand_strategy.works.engineers import crew_of_work, most_squads, squads_in
from rulesets.grand_strategy.works.ports import is_blocked


def _jobs(world: World, city: City) -> Iterator[Job]:
    if is_blocked(world, city):
        yield Job.BLOCKSHIP_REMOVAL
    if city.wrecked:
        yield Job.PORT_REPAIR
    if BlockedSlips.of(world, city.nation, city.key).amount:
        yield Job.SLIP_CLEARING


def _free_engineers(world: World, city: City, job: str, taken: set[str]) -> list[str]:
    """The units with the most squads first, until there is no room for more."""
    there = [
        (squads_in(world, [unit], job), unit.key)
        for unit in world.of(Unit, city.nation)
        if (unit.place, unit.theatre) == (city.key, city.theatre)
        and not (unit.duty or unit.committed or unit.key in taken)
        and is_called_up(world, unit)
    ]
    chosen: list[str] = []
    room = most_squads(world, job)
    for squads, key in sorted(there, reverse=True):
        if squads and (squads <= room or not chosen):
            chosen.append(key)
            room -= squads
    return chosen


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    works = {(work.place, work.kind): work for work in world.of(Work, nation)}
    taken = {key for work in world.of(Work, nation) for key in work.units}
    for city in world.of(City, nation):
        if (city.key, Job.PORT_DEMOLITION) in works:
            continue
        for job in _jobs(world, city):
            work = works.get((city.key, job))
            if work and squads_in(world, crew_of_work(world, work), job):
                continue
            if not (units := _free_engineers(world, city, job, taken)):
                break
            taken.update(units)
            if work:
                yield ReassignWork, {"work": work.key, "units": units}
            else:
                yield EngineerWork, {"kind": job.value, "city": city.key, "units": units}
