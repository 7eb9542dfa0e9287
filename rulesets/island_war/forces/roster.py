"""Raising, moving, parting and losing units. Each keeps the ledger and the forces in step."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import count as counting
from typing import Any

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World, once
from campaign.figures import Number, storable
from campaign.models import Row
from campaign.spelling import first_free
from military.counts import less, negated
from military.units import dissolve, equip
from rulesets.island_war.models.battles import Engagement
from rulesets.island_war.models.forces import (
    Activity,
    Force,
    Service,
    StandingOrder,
    Traction,
    Unit,
)
from rulesets.island_war.models.map import Nation
from rulesets.island_war.models.price_list import Item, Level, Sort
from rulesets.island_war.models.support import FireMission
from rulesets.island_war.models.works import Job
from rulesets.island_war.price_list import unpacked, worth


@once
def _last_muster(world: World) -> dict[str, list[Unit]]:
    """Whatever changes the units of a force clears this, so all such changes are in this file."""
    return {}


def units_of(world: World, force: Force) -> list[Unit]:
    if force.key not in (muster := _last_muster(world)):
        muster.update(by_force(world))
    return list(muster.get(force.key, ()))


def enlist(turn: Turn, force: Force, units: Iterable[Unit]) -> None:
    for unit in units:
        unit.force, unit.commander = force.key, ""
    _last_muster(turn).clear()


def _add(turn: Turn, unit: Unit) -> Unit:
    _last_muster(turn).clear()
    return turn.add(unit)


def by_force(world: World) -> dict[str, list[Unit]]:
    found: dict[str, list[Unit]] = {key: [] for key in world.rows(Force)}
    for unit in world.all(Unit):
        found[unit.force].append(unit)
    return found


def free_key(world: World, model: type[Row], stem: str) -> str:
    """The stem must be one that no other nation's row could have, or the key gives that away."""
    return first_free(stem, lambda key: world.find(model, key))


def _next_code(turn: Turn, key: str) -> str:
    nation, others = turn.get(Nation, key), [one for one in turn.rows(Nation) if one != key]
    stems = (key[:length] for length in range(1, len(key)))
    stem = next((s for s in stems if not any(other.startswith(s) for other in others)), key)
    nation.units_raised += 1
    return f"{stem.upper()}{nation.units_raised}"


def _of_sort(world: World, counts: Mapping[str, int], sort: Sort) -> list[Item]:
    return [item for key in counts if (item := world.get(Item, key)).kind == sort]


def fill_in(turn: Turn, unit: Unit) -> None:
    """Give a unit that was typed in, or is new, whatever it still lacks."""
    items = [turn.get(Item, key) for key in unit.equipment]
    unit.name = unit.name or (items[0].name if items else "Unit")
    unit.code = unit.code or _next_code(turn, unit.nation)
    unit.equipment = unpacked(turn, unit.equipment)
    if _of_sort(turn, unit.equipment, Sort.BATTERY):
        unit.traction = unit.traction or Traction.HORSE.value
    if not unit.force:
        form_force(turn, unit.key, [unit])


def _name_after(turn: Turn, first: Unit, old: Force | None) -> str:
    """The force that it leaves may be named after it too."""
    name = f"{first.name} {first.code}"
    if old is None:
        return name
    taken = {force.name for force in turn.of(Force, first.nation)}
    names = (f"{name} ({number})" if number > 1 else name for number in counting(1))
    return next(one for one in names if one not in taken)


def form_force(turn: Turn, stem: str, units: Sequence[Unit], name: str = "") -> Force:
    """A new force of some units that stand together, under the commander that they had."""
    first, old = units[0], turn.find(Force, units[0].force)
    force = Force.make(
        key=free_key(turn, Force, stem),
        nation=first.nation,
        name=name or _name_after(turn, first, old),
        place=first.place,
        commander=first.commanded_by(turn),
        entrenched=bool(old and old.entrenched),
    )
    enlist(turn, force, units)
    return turn.add(force)


def _batteries_apart(world: World, item: Item) -> Iterator[tuple[str, dict[str, int]]]:
    """Each battery takes fire orders of its own, even if it came with a company."""
    held = unpacked(world, {item.key: 1})
    batteries = {one.key: held[one.key] for one in _of_sort(world, held, Sort.BATTERY)}
    if rest := less(held, batteries):
        yield item.name, rest
    for key, count in batteries.items():
        yield from [(world.get(Item, key).name, {key: 1})] * count


def _parts(world: World, item: Item, count: int) -> Iterator[tuple[str, dict[str, int]]]:
    """A unit for each package or battery, and for each package within a battalion."""
    if not item.contents and item.kind != Sort.BATTERY:
        yield item.name, {item.key: count}
        return
    inside = {key: world.get(Item, key) for key in item.contents}
    apart = [part for part in inside.values() if part.contents or part.kind == Sort.BATTERY]
    for _ in range(count):
        if item.level != Level.BATTALION or not apart:
            yield from _batteries_apart(world, item)
            continue
        if rest := {key: n for key, n in item.contents.items() if inside[key] not in apart}:
            yield f"{item.name} HQ", rest
        for part in apart:
            yield from _parts(world, part, item.contents[part.key])


def raise_units(
    turn: Turn, stem: str, item: Item, count: int, paid: Number, working: str, **columns: Any
) -> list[Unit]:
    """Put so many of an item on the map. `columns` has at least the nation and the place.

    The units share `paid` by their worth. Given no `force`, they make a new one.
    """
    units = [
        _add(turn, Unit.make(key=free_key(turn, Unit, stem), name=name, equipment=held, **columns))
        for name, held in _parts(turn, item, count)
    ]
    for unit in units:
        unit.force = columns.get("force") or (units[0].force if unit is not units[0] else "")
        fill_in(turn, unit)
    if len(units) > 1 and not columns.get("force"):
        turn.get(Force, units[0].force).name = f"{item.name} {units[0].code}"
    held = [(unit, unit.equipment) for unit in units]
    values = [worth(turn, unit.equipment, unit.experience) or 1 for unit in units]
    left = paid
    for unit, value in zip(units, values, strict=True):
        unit.paid = left if unit is units[-1] else storable(Fraction(paid * value, sum(values)))
        unit.equipment, left = {}, left - unit.paid
    equip(turn, held, working)
    return units


def _paid_for(world: World, unit: Unit, counts: Mapping[str, int]) -> Number:
    whole = worth(world, unit.equipment, unit.experience)
    share = Fraction(worth(world, counts, unit.experience), whole) if whole else 0
    return storable(unit.paid * share)


def _highest_hq(world: World, unit: Unit) -> int:
    hqs = _of_sort(world, unit.equipment, Sort.HQ)
    return max((["", *Level.values].index(hq.level) for hq in hqs), default=-1)


def split(turn: Turn, unit: Unit, counts: Mapping[str, int]) -> Unit:
    """Part some of a unit off, as a new unit in the same force. All of it gives the unit itself."""
    if counts == unit.equipment:
        return unit
    part = unit.clone()
    part.code = _next_code(turn, unit.nation)
    part.key = free_key(turn, Unit, f"{turn.now}-{unit.nation}-{part.code.lower()}")
    part.equipment, part.paid = dict(sorted(counts.items())), _paid_for(turn, unit, counts)
    unit.equipment, unit.paid = less(unit.equipment, counts), unit.paid - part.paid
    # A spare HQ is taken to be the unit's highest.
    (unit if _highest_hq(turn, part) > _highest_hq(turn, unit) else part).hq_experience = ""
    for half in (unit, part):
        if not _of_sort(turn, half.equipment, Sort.BATTERY):
            half.traction, half.spotters, half.radios, half.direct_fire = "", 0, 0, False
    return _add(turn, part)


def require_free(world: World, units: Collection[Unit], *, moving: bool = True) -> None:
    """Refuse units that have other work this turn, or that cannot go without the rest."""
    for unit in units:
        if unit.job:
            job = world.name(Job, unit.job)
            raise Refusal(f"{unit.label(world)} is at work ({job}). Stop that, or leave it out.")
        if unit.activity:
            doing = Activity(unit.activity).label.lower()
            raise Refusal(f"{unit.label(world)} is already {doing} this turn, by another line.")
        if moving and unit.service == Service.MILITIA:
            reason = f"{unit.label(world)} is militia, which never leaves its sector."
            raise Refusal(reason, "militia-purchase")
    if moving:
        require_whole(world, units)


def require_whole(world: World, units: Collection[Unit]) -> None:
    keys = {unit.key for unit in units}
    for key in sorted({unit.force for unit in units if unit.service == Service.PERSONAL}):
        for unit in units_of(world, world.get(Force, key)):
            if unit.service == Service.PERSONAL and unit.key not in keys:
                reason = f"A personal force is never split, so {unit.label(world)} must go too."
                raise Refusal(reason, "personal-forces")


def detach(turn: Turn, stem: str, units: Sequence[Unit], activity: Activity) -> Force:
    """Set some units of one sector to a task, as one force: their own, if they are all of it."""
    for unit in units:
        unit.activity = activity.value
    force = turn.get(Force, units[0].force)
    if {unit.key for unit in units_of(turn, force)} == {unit.key for unit in units}:
        return force
    force = form_force(turn, stem, units)
    drop_empty_forces(turn)
    return force


def put(force: Force, units: Iterable[Unit], place: str) -> None:
    """Move a force, with its units."""
    if place != force.place:
        force.place, force.entrenched = place, False
        for unit in units:
            unit.place, unit.job, unit.bunker = place, "", ""


def lose(turn: Turn, losses: Sequence[tuple[Unit, Mapping[str, int]]], working: str) -> None:
    """Take so many of each item from units. One that has nothing left is gone."""
    for unit, counts in losses:
        unit.paid -= _paid_for(turn, unit, counts)
    equip(turn, ((unit, negated(lost)) for unit, lost in losses), working)
    disband(turn, [unit for unit, _ in losses if not unit.equipment], working)


def disband(turn: Turn, units: Sequence[Unit], working: str) -> None:
    if units:
        dissolve(turn, units, working)
        for mission in filter(None, (turn.find(FireMission, unit.key) for unit in units)):
            turn.remove(mission)
        drop_empty_forces(turn)


def drop_empty_forces(turn: Turn) -> None:
    """To follow whatever takes units away."""
    _last_muster(turn).clear()
    empty = turn.rows(Force).keys() - {unit.force for unit in turn.all(Unit)}
    rows: list[StandingOrder | Engagement] = [*turn.all(StandingOrder), *turn.all(Engagement)]
    for row in rows:
        if row.force in empty:
            turn.remove(row)
    for key in empty:
        turn.remove(turn.get(Force, key))
