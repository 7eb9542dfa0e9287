"""The cost chart, and putting what is paid for on the track."""

from dataclasses import dataclass
from math import ceil
from typing import Any

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted
from economy.paying import FromAccount, FromAllowance, Need
from rulesets.weltkrieg.economy.survey import surveyed
from rulesets.weltkrieg.models.economy import Build, ForcePool, Manpower, ProductionPoints
from rulesets.weltkrieg.models.forces import Arm, Unit
from rulesets.weltkrieg.models.map import Product
from rulesets.weltkrieg.settings import book

BY_THE_UNIT = (Arm.ENGINEER, Arm.HQ)


@dataclass(frozen=True)
class Price:
    weaponry: int
    manpower: int
    months: int

    def __str__(self) -> str:
        return (
            f"{self.weaponry} weaponry, {self.manpower} manpower, {counted(self.months, 'month')}"
        )

    def needs(self, turn: Turn, nation: str, rule: str) -> list[Need]:
        pool = ProductionPoints.of(turn, nation, Product.WEAPONRY.value)
        return [
            FromAccount(turn, self.weaponry, rule, pool),
            FromAccount(turn, self.manpower, rule, Manpower.of(turn, nation)),
        ]


def price(world: World, row: str, points: int, *, rebuilt: bool = False) -> Price:
    """Of one unit, by its row of the chart."""
    row, figures = Arm.CAVALRY.value if row == Arm.DISMOUNTED else row, book(world)
    points = 1 if row in BY_THE_UNIT else points
    weaponry = ceil(figures.weaponry_costs[row] * points)
    manpower = ceil(figures.manpower_costs[row] * points)
    if rebuilt:
        return Price(ceil(weaponry * figures.rebuild_share), manpower, figures.rebuild_months[row])
    return Price(weaponry, manpower, figures.build_months[row])


def counters(turn: Turn, nation: str, arm: str, size: str) -> list[Need]:
    """The room in a force pool, if the GM has listed one. RPL have no size."""
    pools = [pool for pool in turn.of(ForcePool, nation) if pool.arm == arm]
    if not (caps := [pool.counters for pool in pools if size in ("", pool.size)]):
        return []
    builds = (one for one in turn.all(Build) if (one.receiver or one.nation) == nation)
    rows: list[Unit | Build] = [*turn.of(Unit, nation), *builds]
    free = sum(caps) - sum(row.arm == arm and size in ("", row.size) for row in rows)
    # What is built goes on the track and is counted there, so no allowance is carried on.
    title = f"Counters in the force pool for {' '.join(filter(None, (arm, size)))}"
    return [FromAllowance(turn, 1, "unit-build-cost", object(), title, free)]


def begin(turn: Turn, key: str, nation: str, months: int, **columns: Any) -> Build:
    """Put something on the track, and tell the order being carried out when it is due."""
    build = turn.add(Build.make(key=key, nation=nation, due=turn.now + months, **columns))
    if (due := f"Due in {turn.date(build.due)}.") not in turn.outcome["notes"]:
        turn.note(due)
    if not any(factory.kind == build.product for factory in surveyed(turn)[nation].network):
        risk = f"Your network has no {build.product} factory. Without one then, this is lost."
        if risk not in turn.outcome["warnings"]:
            turn.warn(risk)
    return build
