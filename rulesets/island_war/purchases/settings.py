from fractions import Fraction

from campaign.engine.settings import Choices, Count, Figure, Figures, Origin, Settings, Size, Switch
from rulesets.island_war.models.treasury import Arm

OURS = Origin.OURS


def _budgets(*points: int) -> dict[str, int]:
    return dict(zip(Arm.values, points, strict=True))


class PurchaseFigures(Settings):
    """The figures of set-up, income, purchases and intelligence."""

    major_budgets = Figures[str](
        _budgets(15000, 5500, 5500, 5500, 1800, 6800), "Budgets of a major", "starting-budgets"
    )
    minor_budgets = Figures[str](
        _budgets(4300, 1500, 1500, 1500, 500, 2500), "Budgets of a minor", "starting-budgets"
    )
    budgets_lapse = Switch(True, "What is left of a budget lapses", "starting-budgets", OURS)
    light_tons = Figure(15, "Heaviest light armour, tons", "armour-mix")
    medium_tons = Figure(35, "Heaviest medium armour, tons", "armour-mix")
    light_armour_percent = Figure(20, "Least light armour, % of armour", "armour-mix")
    heavy_armour_percent = Figure(20, "Most heavy armour, % of armour", "armour-mix")
    armour_mix_until = Count(1, "Last turn in which the armour mix is tested", "armour-mix", OURS)
    heavy_gun_percent = Figure(30, "Most heavy guns, % of the support budget", "heavy-gun-share")
    veteran_percent = Figure(10, "Most veterans, % of troops", "starting-experience")
    regular_percent = Figure(30, "Most regulars and veterans, % of troops", "starting-experience")

    personal_forces = Count(10, "Personal forces at the set-up", "personal-forces")
    personal_points = Count(500, "Points in a sub-commander's force", "personal-forces")
    leader_points = Count(750, "Points in the leader's force", "personal-forces")
    leader_force_extra = Switch(
        True, "The leader's force is on top of that number", "personal-forces", OURS
    )
    personal_forces_free = Switch(
        True, "Personal forces are outside the budgets and their limits", "personal-forces", OURS
    )

    sector_capacity = Figures[str](
        {
            "swamp": 1,
            "steppe": 2,
            "rough": 2,
            "woods": 5,
            "farm": 10,
            "village": 15,
            "town": 20,
            "port": 20,
            "city": 30,
            "base": 30,
            "capital": 50,
        },
        "Capacity of a sector",
        "province-income",
    )
    income_anchors = Choices(
        ("port", "capital"),
        "Terrain to which a sector must be joined to earn",
        "income-connection",
        OURS,
        among=("port", "capital", "city", "base"),
    )
    captured_anchors = Switch(True, "A captured one will do", "income-connection", OURS)
    income_multiplier = Figure(3, "Income for each point of capacity", "income-multiplier")
    later_multiplier = Figure(Fraction(9, 2), "The same, later in the war", "income-multiplier")
    later_multiplier_from = Count(20, "First turn of the later figure", "income-multiplier")
    later_multiplier_for_all = Switch(
        False, "Nations without players get the later figure too", "income-multiplier", OURS
    )
    income_saved = Switch(True, "Points that are not spent are saved", "treasury", OURS)

    role_percent = Figures[str](
        {"cavalry": 20, "marine": 100, "airborne": 100},
        "Surcharge for a role, %",
        "special-troop-prices",
    )
    pioneer_percent = Figure(25, "Surcharge on pioneer squads, %", "special-troop-prices")
    super_heavies = Count(1, "Super-heavy tanks that a team may buy in a turn", "super-heavy-limit")
    super_heavy_set_up = Switch(True, "That limit holds at the set-up", "super-heavy-limit", OURS)
    range_kilometres = Figures[int](
        {0: 5, 1: 10, 2: 15, 3: 20, 4: 25}, "Longest reach of each range, km", "artillery-price"
    )
    traction_percent = Figures[str](
        {"horse": 0, "motor": 20, "self-propelled": 25},
        "Surcharge for a battery's traction, %",
        "artillery-price",
    )
    most_spotters = Count(3, "Spotters of a battery", "spotter-replacement")
    spotter_price = Count(15, "Price of a spotter", "spotter-replacement")
    radio_spotter_price = Count(20, "Price of a spotter with a radio", "spotter-replacement")
    militia_percent = Figure(50, "Price of militia, % of the conscript price", "militia-purchase")
    militia_companies = Figures[str](
        {"town": 2, "city": 3, "capital": 3, "elsewhere": 1},
        "Most companies of militia in a sector",
        "militia-purchase",
    )
    militia_teams = Count(9, "Weapon teams to a company of militia", "militia-purchase", OURS)
    aircraft_price = Count(150, "Price of a plane with its pilot", "aircraft-price")
    transport_price = Count(200, "Price of a transport plane", "transport-prices")
    glider_price = Count(10, "Price of a glider", "transport-prices")
    boat_price = Count(200, "Price of a boat", "transport-prices")
    spy_prices = Figures[str](
        {"green": 150, "regular": 200, "veteran": 250, "crack": 300, "elite": 350},
        "Price of a spy cell",
        "spy-purchase",
    )
    retirement_divisor = Size(3, "A retired unit returns its price divided by", "retire-unit")
    commando_intake = Count(200, "Points made into commandos in a turn", "commando-creation")
