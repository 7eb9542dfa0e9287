"""Supply traces, and the clock of what a trace does not reach."""

from collections.abc import Callable, Collection, Container, Iterable
from typing import Protocol, TypeVar

from campaign.engine.turn import Turn
from military.routes import Ways


def traced(ways: Ways, sources: Iterable[str], passable: Container[str]) -> set[str]:
    """Every place that a trace from some source reaches. One that is not passable ends it."""
    reached = set(sources)
    edge = [place for place in reached if place in passable]
    while edge:
        for there, _ in ways.get(edge.pop(), ()):
            if there not in reached:
                reached.add(there)
                if there in passable:
                    edge.append(there)
    return reached


def networks(ways: Ways, places: Collection[str]) -> list[set[str]]:
    """The groups into which some places fall, each joined up through those places alone."""
    groups: list[set[str]] = []
    left = set(places)
    for place in sorted(places):
        if place in left:
            groups.append(traced(ways, [place], left) & left)
            left -= groups[-1]
    return groups


class Isolable(Protocol):
    cut_off: int | None
    """The turn at whose end it was first found out of supply."""


T = TypeVar("T", bound=Isolable)


def run_clocks(
    turn: Turn, forces: Iterable[T], in_supply: Callable[[T], bool], turns: int
) -> list[T]:
    """Start or stop each force's clock, and give those that have now been cut off so many turns.

    The turn of the cut is not counted.
    """
    spent = []
    for force in forces:
        if in_supply(force):
            force.cut_off = None
            continue
        if force.cut_off is None:
            force.cut_off = turn.now
        if turn.now - force.cut_off >= turns:
            spent.append(force)
    return spent
