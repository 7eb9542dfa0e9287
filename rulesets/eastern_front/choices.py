"""The choices that many orders share.

A choice bars only what time cannot mend, since next week's orders are drafted during this week's
battles. Where a force stands is checked when its order runs.
"""

from collections.abc import Collection
from typing import Any

from campaign.engine.inputs import Objection, Pick, Quantities, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import counted, listed
from military.holdings import held_in
from military.salvage import in_words
from rulesets.eastern_front.geography import names, neighbours
from rulesets.eastern_front.models.forces import DIVISIONS, GROUND, Arm, Force, UnitType
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.sides import ADJECTIVE, ENEMY
from rulesets.eastern_front.strength import Units, afv_count


def _whereabouts(world: World, nation: str, force: Force) -> str:
    place = world.name(Location, force.place) or "refitting"
    if force.kind in DIVISIONS:
        return f"{place}, {counted(afv_count(world, force.equipment), 'AFV')}"
    return f"{place}, {in_words(world, force.equipment)}"


def own_force(label: str, kinds: Collection[str], rule: str = "", **more: Any) -> Pick[Force]:
    wanted = listed((arm.label.lower() for arm in Arm if arm in kinds), "or")

    def objection(world: World, nation: str, force: Force) -> Refusal | None:
        if refusal := not_owned(world, nation, force):
            return refusal
        if force.kind not in kinds:
            return Refusal(f"{force.name} is no {wanted}.", rule)
        return None

    return Pick(label, Force, objection, detail=_whereabouts, **more)


def _holder(world: World, nation: str, place: Location) -> str:
    return f"{ADJECTIVE[place.nation]} {place.kind}"


def _stands(forces: Collection[Force]) -> set[tuple[str, str]]:
    return {(force.nation, force.place) for force in forces if force.kind in GROUND}


def _approaches(world: World, nation: str, place: Location) -> list[str]:
    """The neighbouring locations in which a side has divisions."""
    stands = world.derive(Force, _stands)
    return [there for there in neighbours(world, place.key) if (nation, there) in stands]


def within_a_move(world: World, nation: str, place: Location) -> int:
    """The enemy's locations that a division can attack come first, then those it can move to."""
    return bool(_approaches(world, nation, place)) * (1 + (place.nation != nation))


def ours_first(world: World, nation: str, place: Location) -> bool:
    return place.nation == nation


def under_threat(world: World, nation: str, place: Location) -> int:
    """A side's own locations, and first those that an enemy division can attack."""
    return place.nation == nation and 1 + bool(_approaches(world, ENEMY[nation], place))


def location(label: str, *objection: Objection[Location], **more: Any) -> Pick[Location]:
    return Pick(label, Location, *objection, detail=_holder, **more)


def next_location(label: str) -> Pick[Location]:
    """The end of a move by road. Each says from where the side's divisions can get there."""

    def detail(world: World, nation: str, place: Location) -> str:
        starts = names(world, _approaches(world, nation, place), "or")
        return _holder(world, nation, place) + f", from {starts}" * bool(starts)

    return Pick(label, Location, detail=detail, likely=within_a_move)


def _not_shipped(world: World, nation: str, item: UnitType) -> Refusal | None:
    if any(force.is_shipment and item.key in force.equipment for force in world.of(Force, nation)):
        return None
    return Refusal(f"None of your shipments has the {item.name}.")


def unit_counts(source: str, help: str) -> Quantities[UnitType]:
    """`source` is the input that has the shipment."""
    held = held_in(source, "In the shipment")
    return Quantities(
        Pick("Units", UnitType, _not_shipped, help=help, shortlist=held), required=False
    )


def by_key(chosen: list[tuple[UnitType, int]]) -> dict[str, int]:
    return {item.key: count for item, count in chosen}


def require_among(world: World, wanted: Units, held: Units, holder: str) -> None:
    if any(count > held.get(key, 0) for key, count in wanted.items()):
        raise Refusal(f"{holder} only {in_words(world, held)}.", field="units")


def require_on_the_map(force: Force) -> None:
    if not force.place:
        raise Refusal(f"{force.name} is away for a refit. Order its return first.", "refit")


def require_supplied(force: Force, deed: str) -> None:
    require_on_the_map(force)
    if force.surrounded:
        reason = f"{force.name} is surrounded, and cannot {deed} until its supply line is opened."
        raise Refusal(reason, "supply-line")


def require_together(world: World, one: Force, other: Force) -> None:
    require_on_the_map(one)
    require_on_the_map(other)
    if one.place != other.place:
        here, there = (world.name(Location, force.place) for force in (one, other))
        raise Refusal(
            f"{one.name} is in {here} and {other.name} in {there}. "
            "They must begin the week in the same location."
        )
