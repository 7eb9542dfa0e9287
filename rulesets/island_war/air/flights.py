"""What every flight needs: planes that are free and in range, and pilots for them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from campaign.engine.inputs import Many, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed
from rulesets.island_war.air.pilots import crewed, require_seat, seat, seating
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item
from rulesets.island_war.models.support import Airframe, Flight, Mission, Pilot, Plane
from rulesets.island_war.movement.plans import Courses
from rulesets.island_war.support.airfields import capacity
from rulesets.island_war.territory import beeline


def path_of(world: World, plane: Plane, stops: Sequence[Sector], most: int) -> list[str]:
    """The sectors that it flies over, its base included, to reach some others in turn."""
    path, goal = [plane.place], stops[-1].label(world)
    for start, end in pairwise([plane.place, *(stop.key for stop in stops)]):
        if (leg := beeline(world, start, end, most)) is None:
            raise Refusal(f"No chain of sectors leads to {world.name(Sector, end)}.", "air-range")
        path += leg
    if len(path) - 1 > most:
        way, base = " that way" * (len(stops) > 1), world.name(Sector, plane.place)
        raise Refusal(
            f"{goal} is {counted(len(path) - 1, 'link')} from {base}{way}, and this flight reaches "
            f"{most}.",
            "air-range",
        )
    return path


def about_plane(world: World, nation: str, plane: Plane) -> str:
    kind = "transport" if plane.kind == Airframe.TRANSPORT else world.mention(Item, plane.strike)
    return ", ".join(filter(None, (world.name(Sector, plane.place), kind)))


def own_planes(label: str, kind: Airframe | None = None) -> Many[Plane]:
    def unfit(world: World, nation: str, plane: Plane) -> Refusal | None:
        if kind in (None, plane.kind):
            return None
        job = "only carries troops" if kind == Airframe.COMBAT else "is not a transport"
        return Refusal(f"{plane.name} {job}.", "air-missions")

    return Many(Pick(label, Plane, unfit, detail=about_plane))


def _ready(world: World, plane: Plane, pilot: Pilot | None) -> Pilot:
    if flight := world.find(Flight, plane.flight):
        reason = f"already flies this turn, by an earlier line ({flight.label(world)})"
    elif plane.repaired is not None and plane.repaired > world.now:
        reason = f"is under repair, and flies again from {world.date(plane.repaired)}"
    elif not capacity(world, plane.nation, world.get(Sector, plane.place)):
        reason = f"has no working airfield in {world.name(Sector, plane.place)}"
    elif pilot is None:
        reason = "has no pilot. Name one"
    else:
        require_seat(world, pilot, plane)
        return pilot
    raise Refusal(f"{plane.name} {reason}.", "air-missions")


@dataclass(frozen=True)
class Sortie:
    plane: Plane
    pilot: Pilot
    covers: list[str]


def muster(
    world: World,
    planes: Sequence[Plane],
    pilots: Sequence[Pilot] | None,
    plan: Callable[[Plane], list[str]],
) -> tuple[list[Sortie], list[Refusal]]:
    """Those that can go, and why the rest cannot. `plan` gives what one covers, or refuses it."""
    sorties, faults, seats = [], [], seating(world, planes, pilots or ())
    for plane in planes:
        try:
            sorties.append(Sortie(plane, _ready(world, plane, seats.get(plane.key)), plan(plane)))
        except Refusal as refusal:
            faults.append(refusal)
    return sorties, faults


def take_off(
    turn: Turn, key: str, mission: str, target: Sector | None, sorties: Sequence[Sortie]
) -> None:
    covers = dict.fromkeys(place for sortie in sorties for place in sortie.covers)
    nation, goal = sorties[0].plane.nation, target.key if target else ""
    turn.add(Flight.make(key=key, nation=nation, mission=mission, target=goal, covers=[*covers]))
    turn.scratch(Courses)[key] = [sorties[0].plane.place, goal] if target else []
    for sortie in sorties:
        seat(turn, sortie.pilot, sortie.plane)
        sortie.plane.flight = key


def planes_of(world: World, flight: Flight) -> list[Plane]:
    return [plane for plane in world.all(Plane) if plane.flight == flight.key]


def got_through(world: World, flight: Flight) -> list[Plane]:
    return [plane for plane in planes_of(world, flight) if not plane.turned_back]


def crews_in_words(world: World, planes: Sequence[Plane]) -> str:
    pilots = crewed(world)
    return listed(
        f"{plane.name} ({pilots[plane.key].experience})" if plane.key in pilots else plane.name
        for plane in planes
    )


def flights_of(world: World, *missions: Mission) -> list[Flight]:
    found = (one for one in world.all(Flight) if one.mission in missions or not missions)
    return sorted(found, key=lambda flight: flight.key)
