"""The figures of resources, food and morale."""

from fractions import Fraction

from campaign.engine.settings import Count, Counts, Figure, Figures, Origin, Size, Sizes, Switch
from rulesets.weltkrieg import nations
from rulesets.weltkrieg.production.settings import ProductionFigures

OURS = Origin.OURS
ANY_OTHER = "others"


class EconomyFigures(ProductionFigures):
    import_quotas = Counts(
        {"atlantic": 30, "mediterranean": 10, "allied": 8, "other": 0},
        "Free points a month on each sea channel",
        "sea-import-quotas",
        OURS,
    )
    resource_port_level = Size(3, "Least level of a port that handles resources", "import-route")
    ships_per_import = Size(3, "Shipping points for one more import", "shipping-conversion", OURS)

    food_eaten = Counts({"city": 1, "hexside": 2}, "Food that each needs a month", "food-need")
    hunger_demoralization = Count(1, "DM for each point of food lacking", "food-shortfall")
    shaken_at = Sizes(
        {
            nations.GERMANY: 800,
            nations.FRANCE: 600,
            nations.BRITAIN: 600,
            nations.USA: 600,
            nations.RUSSIA: 500,
            nations.AUSTRIA: 400,
            nations.ITALY: 300,
            nations.OTTOMANS: 300,
            ANY_OTHER: 100,
        },
        "DM at which a nation is shaken",
        "shaken-morale",
        OURS,
    )
    shaken_levels = Count(1, "Levels that a shaken nation's factories lose", "shaken-morale", OURS)
    collapse_at = Figure(
        Fraction(3, 2), "DM at collapse, over the DM when shaken", "economic-collapse", OURS
    )
    collapse_divisor = Size(2, "A collapse divides factory levels by", "economic-collapse", OURS)

    manpower_raised = Counts(
        {"city": 1, "hexside": 2}, "Manpower that each gives a month", "manpower-income"
    )
    joined_cities_give_manpower = Switch(
        True, "A city joined to an urban hexside gives manpower", "manpower-income", OURS
    )
    exile_manpower = Count(1, "Manpower of a nation in exile, each quarter", "exile-manpower", OURS)
    factory_inputs = Figures(
        {"iron": 1, "coal": 1, "metals": Fraction(1, 2)},
        "What a factory uses a month",
        "factory-inputs",
    )
    factory_level = Size(3, "Level of a factory that is given none", "factory-output", OURS)
