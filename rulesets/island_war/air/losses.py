"""Planes that are shot down, damaged or overrun, and what becomes of their pilots."""

from campaign.engine.inputs import Count, Maybe, OneOf
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from rulesets.island_war.air.pilots import crewed
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.support import Fate, Flight, Gliders, Mission, Pilot, Plane
from rulesets.island_war.purchases.craft import free_places
from rulesets.island_war.settings import book
from rulesets.island_war.territory import distances, friends, nearest


class RepairTime(Question):
    """The book gives no figure."""

    rule = "strike-loss-save"

    turns = Count("Turns that it misses", 0, 99)


class PilotFate(Question):
    """We suggest that he gets home from over friendly ground, and is missing anywhere else."""

    rule = "pilot-roster"

    status = OneOf("He is", Fate)
    away = Maybe(Count("Turns that he misses", 0, 99, help="If empty, until you change it."))


def damage(turn: Turn, plane: Plane) -> None:
    text = f"{plane.name} of {turn.name(Nation, plane.nation)} is damaged. How long is its repair?"
    suggestion = {"turns": book(turn).plane_repair}
    ruled = turn.ask(RepairTime, plane.nation, plane.key, text, {}, suggestion)
    plane.repaired, plane.turned_back = turn.now + 1 + (ruled.turns if ruled else 0), True
    text = f"{plane.name} is badly damaged, and flies again from {turn.date(plane.repaired)}."
    turn.tell([plane.nation], text)


def _write_off(turn: Turn, plane: Plane, how: str) -> None:
    for pilot in turn.all(Pilot):
        if pilot.plane == plane.key:
            pilot.plane = ""
    turn.remove(plane)
    turn.tell([plane.nation], f"{plane.name} is {how}.")


@rule("pilot-roster")
def _bale_out(turn: Turn, pilot: Pilot, over: Sector) -> None:
    home = over.nation in friends(turn, pilot.nation)
    text = f"{pilot.name} of {turn.name(Nation, pilot.nation)} is shot down. What becomes of him?"
    facts = {"Experience": pilot.experience, "Near": over.label(turn)}
    suggestion = {"status": (Fate.AT_BASE if home else Fate.MISSING).value, "away": None}
    if ruled := turn.ask(PilotFate, pilot.nation, pilot.key, text, facts, suggestion):
        pilot.status, until = ruled.status, ""
        if ruled.away is not None and ruled.status in (Fate.WOUNDED, Fate.MISSING):
            pilot.back = turn.now + 1 + ruled.away
            until = f", and flies again from {turn.date(pilot.back)}"
        fate = "safe at base" if pilot.status == Fate.AT_BASE else pilot.status
        turn.tell([pilot.nation], f"{pilot.name} is {fate}{until}.")


@rule("strike-loss-save")
def _saved(turn: Turn, plane: Plane) -> bool:
    label = f"{plane.name} of {turn.name(Nation, plane.nation)}, shot down on a strike"
    if not (dice := turn.roll(plane.key, label, 1, 6, secret=True)):
        return False
    most = book(turn).strike_save
    text = f"{plane.name} was hit on its strike, and rolls {dice[0]}. Up to {most} saves it."
    turn.tell([plane.nation], text)
    if dice[0] <= most:
        damage(turn, plane)
    return dice[0] <= most


def shoot_down(turn: Turn, plane: Plane) -> None:
    flight, pilot = turn.find(Flight, plane.flight), crewed(turn).get(plane.key)
    if flight and flight.mission == Mission.STRIKE and _saved(turn, plane):
        return
    _write_off(turn, plane, "destroyed")
    if pilot:
        _bale_out(turn, pilot, turn.get(Sector, (flight.target if flight else "") or plane.place))


def _escape(turn: Turn, plane: Plane) -> None:
    where = turn.name(Sector, plane.place)
    near = distances(turn, plane.place, book(turn).rebase_links)
    fields = [one.key for one in turn.of(Sector, plane.nation) if one.key in near]
    open_fields = [key for key in fields if free_places(turn, plane.nation, turn.get(Sector, key))]
    field = nearest(turn, plane.place, open_fields)
    if field and plane.key in crewed(turn) and (plane.repaired or 0) <= turn.now:
        plane.place = field
        turn.tell(
            [plane.nation], f"{plane.name} escapes from {where} to {turn.name(Sector, field)}."
        )
    else:
        _write_off(turn, plane, f"lost with the airfield in {where}")


@rule("airfield-capacity")
def evacuate(turn: Turn) -> None:
    for plane in turn.all(Plane):
        if turn.get(Sector, plane.place).nation != plane.nation:
            _escape(turn, plane)
    for gliders in turn.all(Gliders):
        if turn.get(Sector, gliders.place).nation != gliders.nation:
            turn.post(gliders, -gliders.amount, "Lost with the airfield")


def stand_down(turn: Turn) -> None:
    for plane in turn.all(Plane):
        plane.flight, plane.turned_back = "", False
        if plane.repaired is not None and plane.repaired <= turn.now + 1:
            plane.repaired = None
    for flight in turn.all(Flight):
        turn.remove(flight)
