"""Every figure of the book, and our default for each point that it leaves open."""

from collections.abc import Mapping
from fractions import Fraction

from campaign.engine.settings import (
    Changes,
    Count,
    Figure,
    Figures,
    Origin,
    Size,
    Sizes,
    Switch,
)
from campaign.engine.world import World
from campaign.figures import Number
from diplomacy.settings import DiplomacyFigures
from rulesets.grand_strategy.conquest.settings import ConquestFigures
from rulesets.grand_strategy.forces.settings import ForcesFigures
from rulesets.grand_strategy.scenarios.settings import ScenariosFigures
from rulesets.grand_strategy.sea.settings import SeaFigures
from rulesets.grand_strategy.transport.settings import TransportFigures
from rulesets.grand_strategy.works.settings import WorksFigures

OURS = Origin.OURS
HALF, TENTH = Fraction(1, 2), Fraction(1, 10)

SPENDING_RATES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20)
MORALE_BANDS = (0, 31, 61, 91, 121, 151)


def _table(rows: tuple[int, ...], *cells: int) -> dict[int, int]:
    return dict(zip(rows, cells, strict=True))


class Book(
    ForcesFigures,
    TransportFigures,
    WorksFigures,
    SeaFigures,
    ScenariosFigures,
    ConquestFigures,
    DiplomacyFigures,
):
    month_days = Figure(Fraction(63, 2), "Days in a month", "game-calendar", OURS)
    month_turns = Size(9, "Half-week turns in a month", "game-calendar")

    treaty_morale = Count(5, "Suggested morale lost for a broken treaty", "broken-treaties", OURS)
    reserve_turns = Count(4, "Turns until reserves are ready", "mobilisation")
    mobilise_pro_rata = Switch(
        False, "Mobilising counts only from its day of the month", "mobilisation", OURS
    )

    supply_weight = Figure(100, "Weight of a supply unit", "cargo-weights", OURS)
    munitions_weight = Figure(100, "Weight of a point of munitions industry", "cargo-weights", OURS)
    tool_weight = Figures[str](
        {"set": 800, "line": 10_000}, "Weight of tools, in their products", "cargo-weights"
    )
    rail_weight = Figure(2, "Weight of a point of rail transport at sea", "cargo-weights")
    air_calibres = Sizes[str](
        {"mortar": 160, "gun": 107}, "Largest calibre that goes by air", "air-transport-limits"
    )

    peacetime_bonus = Figure(TENTH, "Income bonus until mobilised", "monthly-income")
    round_per_order = Switch(
        False, "Costs round up for each order, not each budget line", "economy-rounding", OURS
    )
    normal_rate = Count(7, "Normal domestic spending rate", "domestic-spending-cost")
    morale_by_rate = Changes[int](
        _table(SPENDING_RATES, -25, -18, -12, -8, -5, -3, -1, 0, 1, 2, 3, 4, 5, 6, 8),
        "Morale change by spending rate",
        "domestic-spending-effect",
    )
    resistance_by_rate = Changes[int](
        _table(SPENDING_RATES, 40, 25, 18, 10, 8, 5, 2, 0, -2, -4, -6, -8, -10, -12, -15),
        "Resistance change by spending rate",
        "domestic-spending-effect",
    )
    interpolate_rates = Switch(
        False, "A rate between two rows has an effect between", "domestic-spending-effect", OURS
    )
    standard_morale = Count(100, "Standard morale", "morale-events")
    morale_ceiling = Size(200, "Highest maximum morale", "morale-events")

    points_by_morale = Sizes[int](
        _table(MORALE_BANDS, 175, 200, 225, 250, 275, 300),
        "Equipment or tool points for 1 EP, from each morale up",
        "morale-prices",
    )
    supply_by_morale = Sizes[int](
        _table(MORALE_BANDS, 70, 80, 90, 100, 110, 120),
        "Supply units for 1 EP, from each morale up",
        "morale-prices",
    )
    prices_after_spending = Switch(
        False, "Prices follow morale after the month's domestic spending", "morale-prices", OURS
    )

    special_costs = Figures[str](
        {
            "recon": 1,
            "engineering": 5,
            "motorised": 1,
            "fast-motorised": 2,
            "transporter": 1,
            "rail-repair": 10,
            "all-weather": 10,
            "nuclear": 10,
            "ferry": 5,
        },
        "Points for each special ability",
        "equipment-cost",
    )
    rail_bound_share = Figure(HALF, "Share of its cost for rail-bound equipment", "equipment-cost")
    lift_costs = Figures[str](
        {
            "light-assault": 2,
            "heavy-assault": 4,
            "strategic-shipping": 1,
            "air-transport": 2,
            "large-air-transport": 4,
            "rail": HALF,
        },
        "Points for a point of lift",
        "transport-asset-production",
    )
    shipping_months = Size(6, "Months to build shipping", "transport-asset-production")

    individual_points = Figure(
        Fraction(3, 2), "Equipment points for an item, in base costs", "individual-production"
    )
    individual_tool_points = Figure(
        HALF, "Tool points for an item, in base costs", "individual-production"
    )
    tool_costs = Sizes[str](
        {"set": 20, "line": 500}, "Tool points for new tools, in base costs", "batch-production"
    )
    run_sizes = Sizes[str]({"set": 10, "line": 100}, "Items in a month's run", "batch-production")
    run_costs = Figures[str](
        {"set": Fraction(3, 2), "line": 1},
        "Points for an item from tools, in base costs",
        "batch-production",
    )
    set_up_months = Sizes[str]({"set": 1, "line": 2}, "Months to set tools up", "mass-production")
    production_months = Size(1, "Months until new equipment is in stock", "production-delay")
    retool_costs = Sizes[str](
        {"set": 10, "line": 200}, "Tool points to retool, in base costs", "retooling"
    )
    retool_months = Size(1, "Months to set retooled tools up", "retooling", OURS)
    foreign_surcharge = Figure(
        HALF, "Surcharge on tools for a foreign design", "foreign-design-surcharge"
    )

    crews = Figures[str](
        {
            "squad": 4,
            "specialist": 3,
            "command": 0,
            "engine": 0,
            "other": 2,
            "recon": 0,
            "bulk-lift": TENTH,
            "assault-lift": HALF,
            "air-lift": 0,
            "naval-unit": 500,
        },
        "Manpower for an item",
        "equipment-manpower",
    )
    educated_crews = Figures[str](
        {
            "squad": 0,
            "specialist": 1,
            "command": 4,
            "engine": 1,
            "other": 0,
            "recon": 1,
            "bulk-lift": 0,
            "assault-lift": 0,
            "air-lift": HALF,
            "naval-unit": 50,
        },
        "Educated manpower for an item",
        "equipment-manpower",
    )
    people_per_opening_man = Size(500, "People for 1 of opening manpower", "manpower-income")
    people_per_recruit = Size(20_000, "People for 1 manpower a month", "manpower-income")
    educated_share = Figure(
        TENTH, "Educated manpower on top of each stock and income", "manpower-income", OURS
    )
    people_per_foreign_recruit = Size(
        500_000, "Occupied people for 1 manpower a month", "foreign-manpower"
    )
    educated_per_point = Size(10, "Manpower educated for 1 EP", "educating-manpower")
    education_months = Size(6, "Months of education", "educating-manpower")
    men_per_income = Size(500, "Manpower for a point of income", "income-for-manpower")

    refit_pays_difference = Switch(
        False, "A refit costs the rise in each characteristic", "equipment-refit", OURS
    )
    munitions_per_point = Size(100, "Munitions industry for 1 EP", "munitions-expansion")
    munitions_growth = Figure(TENTH, "A city's most growth in a month", "munitions-expansion")

    total_war_factor = Size(2, "Manpower income in Total War, times", "total-war-manpower")
    income_per_irregular = Size(4, "Manpower income for 1 irregular squad", "total-war-manpower")
    drained_manpower = Figure(
        Fraction(1, 4),
        "Share of opening manpower below which the GM is asked",
        "total-war-permission",
        OURS,
    )
    popular_morale = Count(80, "Morale at which a war is popular", "total-war-permission", OURS)

    group_costs = Sizes[str](
        {"battle": 2500, "carrier": 2500, "raider": 1500},
        "Points for a naval group",
        "warship-building",
    )
    group_months = Sizes[str](
        {"battle": 24, "carrier": 24, "raider": 18}, "Months to build a group", "warship-building"
    )
    fixed_ship_prices = Switch(
        False, "Warships cost the same EP whatever the morale", "warship-building", OURS
    )
    scrap_share = Figure(HALF, "Share of a scrapped hull's cost credited", "shipyard-capacity")

    research_costs = Sizes[int](
        {0: 2, 1: 3, 2: 5, 3: 8, 4: 12, 5: 20}, "Research cost by years ahead", "research-cost"
    )
    researchers_per_point = Count(10, "Educated held for a point of cost", "research-cost")
    capacity_counts_projects = Switch(
        False, "Each project holds 1 capacity, whatever it costs", "research-cost", OURS
    )
    research_dice_known = Switch(
        False, "Players are told how long research will take", "research-duration", OURS
    )

    atomic_down_payment = Count(50, "EP to start an atomic project", "atomic-project")
    atomic_instalments = Sizes[str]({"long": 5, "short": 10}, "EP a month", "atomic-project")
    atomic_months = Sizes[str]({"long": 48, "short": 36}, "Months of work", "atomic-project")
    atomic_staff = Sizes[str]({"long": 100, "short": 200}, "Educated held", "atomic-project")
    atomic_success = Size(6, "Lowest roll of a successful test", "atomic-test")
    atomic_retest_months = Count(
        0, "Months of work from a failed test to another (0: none)", "atomic-test", OURS
    )
    bomb_price = Count(2, "EP for an atomic bomb", "atomic-bomb-production")
    bomb_months = Sizes[int](
        {0: 3, 2: 2, 5: 1}, "Months for a bomb, by bombs built", "atomic-bomb-production"
    )


def book(world: World) -> Book:
    """The figures in force in this campaign."""
    return world.settings  # type: ignore[return-value]


def row_at(table: Mapping[int, int], value: Number) -> int:
    """The figure in a table's last row that starts at or below a value."""
    return table[max(row for row in table if row <= value)]
