"""What a team's sectors earn, and the budgets that stand in for that at the set-up."""

from collections.abc import Collection
from math import floor

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure
from military.routes import Ways, both_ways
from military.tracing import traced
from rulesets.island_war.calendar import in_play
from rulesets.island_war.models.map import Link, Nation, River, Sector
from rulesets.island_war.models.treasury import Budget, Treasury
from rulesets.island_war.settings import book
from rulesets.island_war.territory import friends, record_earning

LAPSES = "Not spent, so it lapses"


def _crossable(every: Collection[Link]) -> Ways:
    dry = (link for link in every if link.river != River.MAJOR or link.bridged)
    return both_ways((link.start, link.end, 1) for link in dry)


def earning(world: World, nation: str) -> list[Sector]:
    """`income-connection`: its sectors that are joined to a port or a capital."""
    figures, ours = book(world), friends(world, nation)
    usable = {s.key: s for s in world.all(Sector) if s.nation in ours and not s.contested}
    anchors = [
        key
        for key, sector in usable.items()
        if sector.terrain in figures.income_anchors
        and (figures.captured_anchors or sector.home in ours)
    ]
    joined = traced(world.derive(Link, _crossable), anchors, usable)
    return [sector for key, sector in usable.items() if key in joined and sector.nation == nation]


def capacity(world: World, sectors: list[Sector]) -> Number:
    return sum(book(world).sector_capacity[sector.terrain] for sector in sectors)


def multiplier(world: World, nation: str) -> Number:
    """`income-multiplier`."""
    figures = book(world)
    raised = figures.later_multiplier_for_all or not world.get(Nation, nation).neutral
    later = raised and world.now >= figures.later_multiplier_from
    return figures.later_multiplier if later else figures.income_multiplier


def income(world: World, nation: str, sectors: list[Sector]) -> int:
    return floor(capacity(world, sectors) * multiplier(world, nation))


@rule("province-income")
def collect_income(turn: Turn, nation: str) -> None:
    if not in_play(turn):
        return
    sectors = earning(turn, nation)
    for sector in sectors:
        record_earning(sector)
    working = f"Capacity {figure(capacity(turn, sectors))} in {counted(len(sectors), 'sector')}"
    working += f" × {figure(multiplier(turn, nation))}"
    turn.post(Treasury.of(turn, nation), income(turn, nation, sectors), working)


def starting_budgets(world: World, nation: str) -> dict[str, int]:
    """What the set-up grants. Later turns grant nothing."""
    figures = book(world)
    table = figures.minor_budgets if world.get(Nation, nation).minor else figures.major_budgets
    return {} if in_play(world) else {arm: floor(points) for arm, points in table.items()}


@rule("starting-budgets")
def grant_budgets(turn: Turn, nation: str) -> None:
    for arm, points in starting_budgets(turn, nation).items():
        turn.post(Budget.of(turn, nation, arm), points, "Granted for the set-up")


@rule("starting-budgets")
def close_budgets(turn: Turn, nation: str) -> None:
    for budget in turn.of(Budget, nation):
        left, lapses = budget.amount, book(turn).budgets_lapse
        turn.post(budget, -left, LAPSES if lapses else "Left for the treasury")
        if not lapses:
            turn.post(Treasury.of(turn, nation), left, f"Left of the {budget.kind} budget")


@rule("treasury")
def lapse_savings(turn: Turn, nation: str) -> None:
    if in_play(turn) and not book(turn).income_saved:
        treasury = Treasury.of(turn, nation)
        turn.post(treasury, -treasury.amount, LAPSES)
