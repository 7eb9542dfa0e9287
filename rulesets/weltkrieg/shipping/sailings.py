"""Empty shipping under way."""

from campaign.engine.inputs import Count, OneOf, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed
from campaign.models import Nation
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns, first_impulse, impulses
from rulesets.weltkrieg.models.map import Sea, Waters
from rulesets.weltkrieg.models.shipping import Pipeline, Role, Sailing, Ships
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.seas import Activity, display_hexes, passage
from rulesets.weltkrieg.shipping.timetable import draw, next_impulse, release
from rulesets.weltkrieg.sides import books_open_to


def merchant_time(world: World, hexes: int) -> int:
    """In impulses."""
    return -(-hexes // book(world).merchant_speed)


def month_end(turn: Turn) -> int:
    """The first impulse of next month. What is ready by then has arrived in this one."""
    return next_impulse(turn, board_turns(turn).month[-1])


def _arrive(turn: Turn, sailing: Sailing) -> None:
    if sailing.ready > month_end(turn):
        return
    turn.remove(sailing)
    if pipeline := turn.find(Pipeline, sailing.pipeline):
        pipeline.points += sailing.points
        return
    outer = turn.rule
    turn.rule = "naval-transport" if sailing.role == Role.TRANSPORT else "pipeline-timing"
    ships = Ships.of(turn, sailing.nation, sailing.role, sailing.waters)
    working = f"Arrived, for use from {impulses(turn).date(sailing.ready)}"
    release(turn, ships, sailing.points, sailing.ready, working)
    turn.rule = outer


def send(turn: Turn, sailing: Sailing) -> None:
    _arrive(turn, turn.add(sailing))


def bring_in(turn: Turn) -> None:
    for sailing in turn.all(Sailing):
        _arrive(turn, sailing)


def idle_there(world: World, nation: str, waters: Waters) -> str:
    idle = [(role, Ships.of(world, nation, role, waters.key).amount) for role in Role.values]
    return listed(f"{points} {role}" for role, points in idle if points) or Sea(waters.sea).label


def _has_ships(world: World, nation: str, waters: Waters) -> bool:
    return any(Ships.of(world, nation, role, waters.key).amount for role in Role.values)


class MoveShipping(WarOrder):
    """Empty transports sail {transport_speed} display hexes a turn, and docked merchant points
    {merchant_speed} an impulse. A later line may use them from the turn after they arrive."""

    title = "Move empty shipping"
    rule = "naval-transport"
    wording = ("Turn {turn}: move {points} {role} points from {start} to {end}",)

    role = OneOf("Kind", Role)
    points = Count("Points")
    start = Pick("From", Waters, detail=idle_there, likely=_has_ships)
    end = Pick("To", Waters, detail=idle_there)
    turn = TurnOfMonth()

    def check(self, world: World) -> None:
        super().check(world)
        if self.start.key == self.end.key:
            raise Refusal("Choose another display hex to sail to.", field="end")

    def carry_out(self, turn: Turn) -> None:
        merchants, clock = self.role == Role.MERCHANT, board_turns(turn)
        if merchants:
            turn.follow("pipeline-timing")
        activity = Activity.SUSTAIN if merchants else Activity.TRANSPORT
        hexes = passage(turn, self.nation, self.start.key, self.end.key, activity).length
        leaves = first_impulse(turn, clock.at(self.turn))
        ships = Ships.of(turn, self.nation, self.role, self.start.key)
        draw(turn, ships, self.points, leaves, f"Sailed for {self.end.name}")
        if merchants:
            steps = merchant_time(turn, hexes)
            ready = impulses(turn).after(leaves, steps)
            takes, date = counted(steps, "impulse"), impulses(turn).date(ready)
        else:
            steps = -(-hexes // book(turn).transport_speed)
            free = clock.after(clock.at(self.turn), steps)
            ready, takes, date = first_impulse(turn, free), counted(steps, "turn"), clock.date(free)
        turn.note(f"{takes} for {display_hexes(hexes)}. Ready from {date}.")
        way = f"from {self.start.name} for {self.end.name}"
        news = f"Turn {self.turn}: ships of {turn.name(Nation, self.nation)} sail {way}."
        turn.tell(books_open_to(turn, self.nation), news)
        sailing = Sailing.make(key=self.key, nation=self.nation, role=self.role, ready=ready)
        sailing.points, sailing.waters = self.points, self.end.key
        send(turn, sailing)
