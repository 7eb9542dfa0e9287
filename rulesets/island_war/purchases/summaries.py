"""A team's income and dates, and how its set-up stands."""

from math import ceil, floor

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
from rulesets.island_war.purchases.prices import Share

COLUMNS = ["Allowed", "Ordered", "Left"]


def this_turn(world: World, nation: str) -> Summary:
    """`calendar-and-tech-date`."""
    row = [world.date(world.now), str(world.now), TECH.date(tech_date(world))]
    return Summary(title="Calendar", columns=["Date", "Turn", "Tech date"], rows=[row])


def budgets(world: World, nation: str) -> Summary:
    granted = income.starting_budgets(world, nation).items()
    rows = [[Arm(arm).label, figure(points)] for arm, points in granted]
    return Summary(title="Set-up budgets", columns=["Budget", "Points"], rows=rows)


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
    return Summary(title="Income", columns=["Terrain", "Sectors", "Capacity", "Points"], rows=rows)


def _row(title: str, allowed: Number, ordered: Number) -> list[str]:
    left = allowed - ordered
    over = f"{figure(ceil(-left))} over"
    return [
        title,
        figure(floor(allowed)),
        figure(ceil(ordered)),
        over if left < 0 else figure(floor(left)),
    ]


def _rows(turn: Turn, nation: str, kind: type[Arm | Share]) -> list[list[str]]:
    return [
        _row(limit.measure.capitalize(), limit.allowed, limit.ordered)
        for limit in turn.scratch(Standing).get(nation, ())
        if isinstance(limit.measure, kind)
    ]


def budgets_left(turn: Turn, nation: str) -> Summary:
    return Summary(title="Budgets", columns=["For", *COLUMNS], rows=_rows(turn, nation, Arm))


def limits(turn: Turn, nation: str) -> Summary:
    return Summary(title="Limits", columns=["On", *COLUMNS], rows=_rows(turn, nation, Share))


def personal_forces(turn: Turn, nation: str) -> Summary:
    posts = [] if in_play(turn) else ["", *(one.key for one in turn.of(Commander, nation))]
    raised = personal.fielded(turn, nation)
    rows = [
        _row(personal.whose(turn, post), personal.allowance(turn, post), round(raised[post]))
        for post in posts
    ]
    return Summary(title="Personal forces", columns=["For", *COLUMNS], rows=rows)
