"""A team's income and dates, and how its set-up stands."""

from collections.abc import Iterator
from math import ceil, floor

from campaign.engine.meters import Meter
from campaign.engine.ruleset import Summary
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from campaign.models.state import Commander
from rulesets.island_war.calendar import TECH, in_play
from rulesets.island_war.models.map import Sector, Terrain
from rulesets.island_war.models.treasury import Arm
from rulesets.island_war.price_list import tech_date
from rulesets.island_war.purchases import income, personal
from rulesets.island_war.purchases.limits import Standing


def this_turn(world: World, nation: str) -> Summary:
    """`calendar-and-tech-date`."""
    row = [world.date(world.now), str(world.now), TECH.date(tech_date(world))]
    return Summary(
        title="Calendar",
        columns=["Date", "Turn", "Tech date"],
        rows=[row],
        rule="calendar-and-tech-date",
    )


def budgets(world: World, nation: str) -> Summary:
    granted = income.starting_budgets(world, nation).items()
    rows = [[Arm(arm).label, figure(points)] for arm, points in granted]
    return Summary(
        title="Set-up budgets", columns=["Budget", "Points"], rows=rows, rule="starting-budgets"
    )


def earnings(world: World, nation: str) -> Summary:
    """What the map would earn as it stands, and each sector that would earn nothing."""
    earning = income.earning(world, nation)

    def row(title: str, sectors: list[Sector], points: str = "") -> list[str]:
        return [title, figure(len(sectors)), figure(income.capacity(world, sectors)), points]

    kinds = ((kind.label, [s for s in earning if s.terrain == kind]) for kind in Terrain)
    rows = [row(label, sectors) for label, sectors in kinds if sectors]
    title = f"All that earn, × {figure(income.multiplier(world, nation))}"
    rows.append(row(title, earning, figure(income.income(world, nation, earning))))
    keys = {sector.key for sector in earning}
    idle = [sector for sector in world.of(Sector, nation) if sector.key not in keys]
    for why, contested in (("Contested", True), ("With no route for income", False)):
        if sectors := sorted((s for s in idle if s.contested == contested), key=lambda s: s.number):
            rows.append(row(f"{why}: {listed(str(s.number) for s in sectors)}", sectors, "0"))
    return Summary(
        title="Income",
        columns=["Terrain", "Sectors", "Capacity", "Points"],
        rows=rows,
        rule="province-income",
        source="sectors",
        rules={"Capacity": "province-income", "Points": "income-multiplier"},
    )


def _meter(title: str, allowed: Number, ordered: Number) -> Meter:
    return Meter(title, ceil(ordered), floor(allowed - ordered), short=ordered > allowed)


def budgets_and_limits(turn: Turn, nation: str) -> Iterator[Meter]:
    for limit in turn.scratch(Standing).get(nation, ()):
        what = limit.measure
        title = f"{what.label} budget" if isinstance(what, Arm) else f"Limit on {what}"
        yield _meter(title, limit.allowed, limit.ordered)


def personal_forces(turn: Turn, nation: str) -> Iterator[Meter]:
    if not in_play(turn):
        raised = personal.fielded(turn, nation)
        for post in ("", *(one.key for one in turn.of(Commander, nation))):
            title = f"Personal force: {personal.whose(turn, post)}"
            yield _meter(title, personal.allowance(turn, post), round(raised[post]))
