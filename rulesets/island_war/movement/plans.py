"""This turn's moves, as the orders leave them for the clock."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from django.db import models

from campaign.engine.turn import Turn
from campaign.figures import Number
from rulesets.island_war.models.forces import Force, Landing
from rulesets.island_war.movement.ground import Leg


class Cue(models.TextChoices):
    ARRIVED = "arrived", "Has arrived or attacked"
    LEFT = "left", "Has left its sector"


@dataclass(frozen=True)
class Wait:
    before: int = 0
    """The index of the leg that it comes before."""
    points: Number = 0
    force: str = ""
    cue: str = Cue.ARRIVED


@dataclass(frozen=True)
class Intent:
    """What a force is to do if it meets the enemy."""

    immediate: bool = False
    call_off: int = 0
    asks: bool = False
    notes: str = ""


@dataclass
class Plan:
    force: Force
    allowance: int = 1
    legs: list[Leg] = field(default_factory=list)
    wait: Wait = Wait()
    entrench: bool = False
    carried_to: str = ""
    """Where a train, planes or boats then set it down, at time 1."""
    track: Sequence[str] = ()
    """The sectors that the train passes."""
    halts: Sequence[str] = ()
    """Those of them at which it could get off."""
    landing: str = ""
    intent: Intent = Intent()
    renews: bool = False
    """It attacks an enemy with whom it shares its sector."""
    onward: str = ""
    """Where it breaks through to after a win."""

    @property
    def stops(self) -> list[str]:
        ridden = [*self.track, self.carried_to] if self.carried_to else []
        return [self.force.place, *(leg.to for leg in self.legs), *ridden]


class Plans(dict[str, Plan]):
    """By force."""


class Courses(dict[str, Sequence[str]]):
    """For the map: by an order's key, the sectors through which it sends something."""


def file_plan(turn: Turn, order: str, plan: Plan) -> None:
    turn.scratch(Plans)[plan.force.key] = plan
    turn.scratch(Courses)[order] = plan.stops


def send(turn: Turn, force: Force, sector: str, landing: Landing) -> None:
    """Have a force land at time 1. One that the enemy meets before then never sets out."""
    turn.scratch(Plans)[force.key] = Plan(force, carried_to=sector, landing=landing.value)


def bound_for(turn: Turn, force: Force) -> str:
    """Where its orders take it, if it meets nobody."""
    plan = turn.scratch(Plans).get(force.key)
    return plan.stops[-1] if plan else force.place
