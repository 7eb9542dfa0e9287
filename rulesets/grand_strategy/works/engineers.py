"""Who works where, and on which days (`engineer-work-limits`)."""

from collections.abc import Callable, Iterable
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted
from rulesets.grand_strategy.forces.readiness import turns_to_wait
from rulesets.grand_strategy.forces.units import is_called_up, require_free
from rulesets.grand_strategy.models import Category, City, Equipment
from rulesets.grand_strategy.models.equipment import Special
from rulesets.grand_strategy.models.forces import Duty, Service, Unit
from rulesets.grand_strategy.models.works import Job, Site, Work
from rulesets.grand_strategy.settings import book

LIMITS = "engineer-work-limits"


def _can_do(item: Equipment, job: str) -> bool:
    if job == Job.RAILWAY:
        return Special.RAIL_REPAIR in item.specials
    other_trade = Special.RAIL_REPAIR in item.specials or Special.FERRY in item.specials
    builds = Special.ENGINEERING in item.specials or not other_trade
    return item.category == Category.ENGINEERS and builds


def squads_in(world: World, units: Iterable[Unit], job: str) -> int:
    types = world.rows(Equipment)
    held = (line for unit in units for line in unit.equipment.items())
    return sum(count for key, count in held if _can_do(types[key], job))


def has_engineers(world: World, unit: Unit) -> bool:
    return any(squads_in(world, [unit], job) for job in (Job.ROAD, Job.RAILWAY))


def hand(job: str) -> str:
    return "team" if job == Job.RAILWAY else "squad"


def most_squads(world: World, job: str) -> int:
    figures = book(world)
    if job == Job.BLOCKSHIP_REMOVAL:
        return figures.most_salvage_squads
    return figures.most_rail_teams if job == Job.RAILWAY else figures.most_squads


def month_days(world: World) -> Number:
    return book(world).month_days or 1


def days_before(world: World, half_week: int) -> Number:
    """The days of a month that have gone when one of its turns begins."""
    return Fraction(month_days(world) * (half_week - 1), book(world).month_turns)


def city_near(world: World, units: list[Unit], job: str) -> City:
    """The first engineers' base, or a city of the theatre that they are committed to."""
    unit = next((one for one in units if squads_in(world, [one], job)), units[0])
    base = world.get(City, unit.place)
    return next((city for city in (base, *world.all(City)) if city.theatre == unit.theatre), base)


def _reports_on(world: World, unit: Unit, month: int) -> Number:
    """The days into a month that a reserve is still being called up."""
    turns = turns_to_wait(world, unit) - (month - world.now) * book(world).month_turns
    return days_before(world, turns + 1) if unit.service == Service.RESERVE and turns > 0 else 0


def choose_crew(world: World, units: list[Unit], job: str, city: City) -> list[Unit]:
    """Those of the units that can do the job. One that is on another work comes when it ends."""
    crew = [unit for unit in units if squads_in(world, [unit], job)]
    if not crew:
        trade = "rail repair teams" if job == Job.RAILWAY else "engineer or construction squads"
        raise Refusal(f"These units have no {trade}.", LIMITS, field="units")
    for unit in crew:
        if unit.theatre != city.theatre:
            reason = f"{unit.label(world)} is not in the theatre of {city.name}. Move it first."
            raise Refusal(reason, LIMITS, field="units")
    require_free(world, (unit for unit in crew if unit.duty != Duty.WORKS))
    return crew


def put_to_work(turn: Turn, work: Work, crew: list[Unit]) -> None:
    """Give a work its units, and tell the player how long they will take."""
    work.units, work.stalled = [unit.key for unit in crew], False
    for unit in crew:
        unit.duty = Duty.WORKS.value
    squads, most = squads_in(turn, crew, work.kind), most_squads(turn, work.kind)
    noun = hand(work.kind)
    if squads > most:
        turn.cut(f"Only {most:,} of the {counted(squads, noun)} can work there at once.", LIMITS)
    if own := [one for one in set_dates(turn, work.nation, turn.now) if one.work is work]:
        effort, days = sum(one.site.left for one in own), own[-1].end - own[0].start
        turn.note(
            f"{counted(ceil(effort), f'{noun}-day')} for {counted(min(squads, most), noun)}: "
            f"{counted(ceil(days), 'day')}. Done by the start of {turn.date(work.due)}."
        )
        if own[0].start > work.delay:
            turn.note(f"It first waits {counted(ceil(own[0].start), 'day')} for units or room.")


def crew_of_work(world: World, work: Work) -> list[Unit]:
    """Its units that still exist, and are still in its theatre."""
    theatre = world.get(City, work.place).theatre
    found = (world.find(Unit, key) for key in work.units)
    return [one for one in found if one and one.nation == work.nation and one.theatre == theatre]


def keep_at_work(turn: Turn) -> None:
    """A work takes its units again each month, unless an order has just taken them."""
    for work in turn.all(Work):
        for unit in crew_of_work(turn, work):
            if not unit.duty and is_called_up(turn, unit):
                unit.duty = Duty.WORKS.value


def sites_of(world: World, work: Work) -> list[Site]:
    sites = (site for site in world.rows(Site).values() if site.work == work.key)
    return sorted(sites, key=lambda site: site.step)


def abandon(turn: Turn, work: Work) -> None:
    for site in sites_of(turn, work):
        turn.remove(site)
    turn.remove(work)


class Shift(NamedTuple):
    """So many squads at one site from one day to another, which may be in a later month."""

    work: Work
    site: Site
    squads: int
    start: Number
    end: Number


def _room_from(
    world: World, work: Work, site: Site, squads: int, day: Number, earlier: list[Shift]
) -> Number:
    """The first day on which a hex has room. All its works share the limit on squads."""
    figures = book(world)
    most = figures.most_rail_teams if work.kind == Job.RAILWAY else figures.most_squads
    days = Fraction(site.left, squads)
    while there := [one for one in earlier if one.end > day and one.start < day + days]:
        second_battery = any(one.work.kind == work.kind == Job.BATTERY for one in there)
        if squads + sum(one.squads for one in there) <= most and not second_battery:
            break
        day = min(one.end for one in there)
    return day


def plan(
    world: World, nation: str, month: int, crew: Callable[[Work, Site], list[Unit]]
) -> list[Shift]:
    """A nation's works to their end: demolitions first, then the rest as they were ordered.

    A site waits for the one before it, for its units, and for room in its hex.
    """
    shifts: list[Shift] = []
    free_from: dict[str, Number] = {}
    by_hex: dict[tuple[str, str], list[Shift]] = {}
    works = world.of(Work, nation)
    for work in sorted(works, key=lambda one: (one.kind != Job.PORT_DEMOLITION, one.rank)):
        day, most = work.delay, most_squads(world, work.kind)
        for site in sites_of(world, work):
            units = crew(work, site)
            if not (squads := min(most, squads_in(world, units, work.kind))):
                break
            day = max(day, *(free_from.get(u.key, _reports_on(world, u, month)) for u in units))
            earlier = by_hex.setdefault((hand(work.kind), site.hex or work.place), [])
            day = _room_from(world, work, site, squads, day, earlier)
            shift = Shift(work, site, squads, day, day + Fraction(site.left, squads))
            shifts.append(shift)
            earlier.append(shift)
            day = shift.end
            free_from.update(dict.fromkeys((unit.key for unit in units), day))
    return shifts


def set_dates(turn: Turn, nation: str, first_month: int) -> list[Shift]:
    """Date a nation's works as if nothing will hold them up from that month on."""
    shifts = plan(turn, nation, first_month, lambda work, site: crew_of_work(turn, work))
    for work in turn.of(Work, nation):
        work.due = max(work.due, first_month + 1)
    for shift in shifts:
        shift.work.due = first_month + max(1, ceil(Fraction(shift.end, month_days(turn))))
    return shifts
