"""This turn's moves, as the orders leave them for the clock."""

from dataclasses import dataclass, field

from campaign.engine.turn import Turn
from campaign.figures import Number
from rulesets.island_war.models.forces import Force, Landing


@dataclass(frozen=True)
class Leg:
    to: str
    cost: Number | None
    """In MP. With none, it ends at time 1."""


@dataclass
class Plan:
    force: Force
    allowance: Number = 1
    legs: list[Leg] = field(default_factory=list)
    landing: str = ""


class Plans(dict[str, Plan]):
    """By force."""


def send(turn: Turn, force: Force, sector: str, landing: Landing) -> None:
    """Have a force land at time 1. One that the enemy meets before then never sets out."""
    turn.scratch(Plans)[force.key] = Plan(force, legs=[Leg(sector, None)], landing=landing.value)


def bound_for(turn: Turn, force: Force) -> str:
    """Where its orders take it, if it meets nobody."""
    plan = turn.scratch(Plans).get(force.key)
    return plan.legs[-1].to if plan and plan.legs else force.place
