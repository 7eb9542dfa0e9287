"""Finding forces, putting them on the map and taking them off, and moving units between them."""

from collections.abc import Iterable
from itertools import count

from django.utils.text import slugify

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import listed
from military.counts import negated
from military.units import dissolve, equip
from rulesets.eastern_front.models.forces import Arm, Breakdown, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Journey
from rulesets.eastern_front.strength import Units

LONGEST_STEM = 50


def standing(world: World, nation: str, place: str) -> list[Force]:
    return [force for force in world.of(Force, nation) if force.place == place]


def fighters(world: World, nation: str, place: str) -> list[Force]:
    """The divisions that can fight in a location this week: all but those that came by train."""
    by_train = world.rows(Journey)
    return [f for f in standing(world, nation, place) if f.fights and f.key not in by_train]


def in_order(forces: Iterable[Force]) -> list[Force]:
    """Tank divisions first and shipments last, and each kind by its code."""
    return sorted(forces, key=lambda f: (Arm.values.index(f.kind), len(f.code), f.code, f.key))


def named(forces: Iterable[Force]) -> str:
    return listed(force.name for force in forces)


def raise_force(turn: Turn, nation: str, kind: str, name: str, place: str) -> Force:
    """A new, empty force. Its key is public, so it is made from public things alone."""
    forces = [*turn.all(Force), *turn.before.all(Force)]
    taken, keys = {force.name.casefold() for force in forces}, {force.key for force in forces}
    name = _first_free(name, "{} ({})", taken)
    key = _first_free(slugify(name)[:LONGEST_STEM] or kind, "{}-{}", keys | {"gm"})
    force = Force.make(key=key, nation=nation, kind=kind, name=name, place=place, formed=turn.now)
    Force.corrected(turn, None, turn.add(force), "")
    return force


def _first_free(stem: str, pattern: str, taken: set[str]) -> str:
    tries = (pattern.format(stem, number) if number > 1 else stem for number in count(1))
    return next(text for text in tries if text.casefold() not in taken)


def new_shipment(turn: Turn, nation: str, place: str, *, captured: bool) -> Force:
    name = f"{turn.name(Location, place)} shipment of {turn.date(turn.now)}"
    shipment = raise_force(turn, nation, Arm.SHIPMENT.value, name, place)
    shipment.captured = captured
    return shipment


def stockpile(
    turn: Turn, nation: str, place: str, units: Units, working: str, *, captured: bool = False
) -> None:
    """Put units on the map as a shipment, or add them to one of the same sort that waits there."""
    waiting = (f for f in standing(turn, nation, place) if f.is_shipment and f.captured == captured)
    shipment = next(waiting, None) or new_shipment(turn, nation, place, captured=captured)
    equip(turn, [(shipment, units)], working)


def transfer(turn: Turn, giver: Force, taker: Force, units: Units) -> None:
    """Between two forces of one side. A giver that is left empty is gone."""
    equip(turn, [(giver, negated(units)), (taker, units)], "")
    if not giver.equipment:
        strike_off(turn, giver, "")


def strike_off(turn: Turn, force: Force, working: str) -> dict[str, int]:
    """Take a force off the map and the books, and give what it held."""
    for batch in turn.all(Breakdown):
        if batch.force == force.key:
            turn.remove(batch)
    return dict(dissolve(turn, [force], working))
