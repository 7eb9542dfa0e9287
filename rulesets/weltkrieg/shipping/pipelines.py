"""Merchant pipelines: their length and price, and the orders that open and change them."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count

from campaign.engine.inputs import Count, Many, Maybe, Pick, Ranked, not_owned
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted
from campaign.models import Nation
from rulesets.weltkrieg.choices import WarOrder, ours_first
from rulesets.weltkrieg.clocks import TurnOfMonth, board_turns, first_impulse, impulses
from rulesets.weltkrieg.engineering.ports import any_port, port_with_ships
from rulesets.weltkrieg.engineering.works import whereabouts
from rulesets.weltkrieg.landings.staging import staged_at, staging_port
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.landings import Beachhead
from rulesets.weltkrieg.models.map import Port, Site
from rulesets.weltkrieg.models.shipping import Pipeline, Role, Sailing, Ships
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.sailings import merchant_time, send
from rulesets.weltkrieg.shipping.seas import Activity, display_hexes, passage
from rulesets.weltkrieg.shipping.timetable import draw
from rulesets.weltkrieg.shipping.transport import can_sail, check_port
from rulesets.weltkrieg.sides import books_open_to, friends
from rulesets.weltkrieg.territory import rail_parts

LIMIT = "port-sustainment-limit"


@dataclass(frozen=True)
class Span:
    """Where a pipeline's markers stand, and what that costs."""

    origin: Port
    terminal: str
    """A display hex."""
    terminal_name: str
    length: int
    rate: Number
    """Merchant points for each DE."""


def rate_for(world: World, length: int) -> Number:
    figures = book(world)
    for band, longest in figures.pipeline_lengths.items():
        if length <= longest:
            return figures.pipeline_rates[band]
    further = -((longest - length) // figures.further_hexes)
    return figures.pipeline_rates[band] + further * figures.further_rate


def measure(world: World, pipeline: Pipeline) -> Span:
    """Between the two ends that lie farthest apart. Refuses one that a closed sea cuts."""
    ends = [(world.get(Port, key).waters, world.name(Port, key)) for key in pipeline.terminals]
    if beach := world.find(Beachhead, pipeline.beach):
        ends = [(beach.waters, "a beach")]
    if not ends:
        raise Refusal("Its beachhead is no longer there.", "beach-sustainment")
    spans = []
    for origin in (world.get(Port, key) for key in pipeline.origins):
        for waters, name in ends:
            length = passage(world, pipeline.nation, origin.waters, waters, Activity.SUSTAIN).length
            rate = rate_for(world, length) * (book(world).beach_rate if beach else 1)
            spans.append(Span(origin, waters, name, length, rate))
    return max(spans, key=lambda span: span.length)


def _check_group(turn: Turn, nation: str, ports: list[Port]) -> None:
    for port in ports:
        check_port(turn, nation, port, board_turns(turn).month.stop, LIMIT)
        if port.key not in rail_parts(turn, nation)[ports[0].key]:
            names = f"{ports[0].label(turn)} and {port.label(turn)}"
            raise Refusal(f"No active rail joins {names}. Give each its own pipeline.", LIMIT)


def _delay(turn: Turn, hexes: int, start: int) -> tuple[int, str]:
    """The impulse after merchants have sailed so far, and that in words."""
    steps = merchant_time(turn, hexes)
    ready = impulses(turn).after(start, steps)
    turns = counted(Fraction(steps, book(turn).impulses), "turn")
    wait = f"after {counted(steps, 'impulse')} ({turns})" if steps else "at once"
    return ready, f"{wait}, from {impulses(turn).date(ready)}"


def _describe(turn: Turn, pipeline: Pipeline, span: Span) -> None:
    """Name it by its markers, and tell its side where to place them."""
    pipeline.name = f"{span.origin.label(turn)} to {span.terminal_name}"
    turn.note(
        f"The origin marker is on {span.origin.label(turn)}, {display_hexes(span.length)} from "
        f"{span.terminal_name}: {counted(span.rate, 'merchant point')} for each DE."
    )
    news = f"{turn.name(Nation, pipeline.nation)} starts a pipeline from {pipeline.name}."
    turn.tell(books_open_to(turn, pipeline.nation), news)


class _Ends(WarOrder):
    """The inputs that say where a pipeline ends."""

    terminals = Many(any_port("Terminal ports"), required=False)
    turn = TurnOfMonth()
    beach = Maybe(staging_port("Or the beach of the landing staged at"))

    def _end_at(self, turn: Turn, pipeline: Pipeline) -> Span:
        _check_group(turn, self.nation, self.terminals)
        pipeline.terminals = [port.key for port in self.terminals]
        if both := set(pipeline.terminals) & set(pipeline.origins):
            raise Refusal(f"{turn.name(Port, min(both))} cannot be at both ends.")
        pipeline.beach = staged_at(turn, self.nation, self.beach).key if self.beach else ""
        return measure(turn, pipeline)


def _of_the_side(world: World, nation: str, port: Port) -> Refusal | None:
    if world.get(Site, port.key).home not in friends(world, nation):
        return Refusal(f"{port.label(world)} is no home port of yours or of an ally's.")
    return None


class OpenPipeline(_Ends):
    """Sustains the units of the nation whose home ports it starts from. The merchant points must be
    docked at the home port farthest from the other end. It works once its terminal has got there,
    at {merchant_speed} display hexes an impulse."""

    title = "Open a pipeline"
    rule = "pipeline-timing"
    wording = (
        "Turn {turn}: open a pipeline of {points} merchant points from {origins}",
        " to {terminals}",
        " to the beach of the landing staged at {beach}",
    )

    points = Count("Merchant points")
    origins = Many(port_with_ships("Home ports", Role.MERCHANT, _of_the_side))

    def check(self, world: World) -> None:
        super().check(world)
        if bool(self.terminals) == bool(self.beach):
            raise Refusal("Name either terminal ports or a beach.", field="terminals")
        if len({world.get(Site, port.key).home for port in self.origins}) > 1:
            raise Refusal("The home ports must all be of one nation.", field="origins")

    def carry_out(self, turn: Turn) -> None:
        _check_group(turn, self.nation, self.origins)
        keys = (f"{self.nation}-pipeline-{turn.now}-{number}" for number in count(1))
        pipeline = Pipeline.make(
            key=next(key for key in keys if not turn.find(Pipeline, key)),
            nation=self.nation,
            origins=[port.key for port in self.origins],
            points=self.points,
        )
        span = self._end_at(turn, pipeline)
        start = first_impulse(turn, board_turns(turn).at(self.turn))
        ships = Ships.of(turn, self.nation, Role.MERCHANT, span.origin.waters)
        draw(turn, ships, self.points, start, f"Into the pipeline to {span.terminal_name}")
        _describe(turn, turn.add(pipeline), span)
        pipeline.active, delay = _delay(turn, span.length, start)
        turn.note(f"It works {delay}.")


def points_in(world: World, nation: str, pipeline: Pipeline) -> str:
    return counted(pipeline.points, "point")


class ChangePipeline(_Ends):
    """Added points must be docked at the origin, and count once they have sailed its length.
    Removed points stop counting at once and dock as much later; removing them all closes it. While
    its terminal shifts, it sustains nobody."""

    title = "Change a pipeline"
    rule = "pipeline-resize"
    wording = (
        "Turn {turn}: in the {pipeline} pipeline",
        ", add {add}",
        ", remove {remove}",
        ", shift to {terminals}",
        ", shift to the beach of the landing staged at {beach}",
    )

    pipeline = Pick("Pipeline", Pipeline, not_owned, detail=points_in)
    add = Maybe(Count("Points to add"))
    remove = Maybe(Count("Or points to remove"))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Pipeline, nation))

    def check(self, world: World) -> None:
        super().check(world)
        if sum(map(bool, (self.add, self.remove, self.terminals, self.beach))) != 1:
            raise Refusal("Give one change: points to add, points to remove, or a new terminal.")

    def _old_span(self, turn: Turn) -> Span:
        """One that has been cut can still be emptied or shifted, as if from its origin."""
        try:
            return measure(turn, self.pipeline)
        except Refusal:
            if self.add:
                raise
            origin = turn.get(Port, self.pipeline.origins[0])
            return Span(origin, origin.waters, "", 0, 0)

    def _shift(self, turn: Turn, old: Span, start: int) -> None:
        turn.follow("pipeline-timing")
        pipeline, moved = self.pipeline, self.pipeline.clone()
        span = self._end_at(turn, moved)
        hexes = passage(turn, self.nation, old.terminal, span.terminal, Activity.SUSTAIN).length
        pipeline.terminals, pipeline.beach = moved.terminals, moved.beach
        _describe(turn, pipeline, span)
        pipeline.active, delay = _delay(turn, hexes, max(start, pipeline.active))
        turn.note(f"It works again {delay}.")

    def carry_out(self, turn: Turn) -> None:
        pipeline, span = self.pipeline, self._old_span(turn)
        start = first_impulse(turn, board_turns(turn).at(self.turn))
        if not (points := self.add or self.remove):
            self._shift(turn, span, start)
            return
        ready, delay = _delay(turn, span.length, start)
        sailing = Sailing.make(key=self.key, nation=self.nation, role=Role.MERCHANT.value)
        sailing.points, sailing.waters, sailing.ready = points, span.origin.waters, ready
        if self.add:
            ships = Ships.of(turn, self.nation, Role.MERCHANT, span.origin.waters)
            draw(turn, ships, points, start, f"Into the {pipeline.name} pipeline")
            sailing.pipeline = pipeline.key
            turn.note(f"They count {delay}.")
        elif points > pipeline.points:
            raise Refusal(f"It holds only {counted(pipeline.points, 'merchant point')}.")
        else:
            pipeline.points -= points
            turn.note(f"They stop counting at once, and dock at {span.origin.label(turn)} {delay}.")
        send(turn, sailing)
        if not (pipeline.points or any(s.pipeline == pipeline.key for s in turn.all(Sailing))):
            turn.remove(pipeline)
            owner = turn.name(Nation, self.nation)
            news = f"{owner} closes its {pipeline.name} pipeline."
            turn.tell(books_open_to(turn, self.nation), news)


class SustainmentPriority(WarOrder):
    """When a pipeline cannot sustain every unit, it serves these first and in this order, then the
    rest by name. The list stands until you change it."""

    title = "Sustainment priority"
    rule = "unsustained-attrition"
    wording = ("Set the order of service for the {pipeline} pipeline", ": {units}")

    pipeline = Pick("Pipeline", Pipeline, not_owned, detail=points_in)
    units = Ranked(
        Pick("Units, in order", Unit, can_sail, detail=whereabouts, likely=ours_first),
        required=False,
    )

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Pipeline, nation))

    def carry_out(self, turn: Turn) -> None:
        self.pipeline.priority = [unit.key for unit in self.units]
