from fractions import Fraction

from campaign.engine.settings import Count, Figure, Figures, Origin, Settings, Size, Sizes, Switch

OURS, HALF = Origin.OURS, Fraction(1, 2)


class WorksFigures(Settings):
    most_squads = Size(108, "Most squads at work in a hex or port", "engineer-work-limits")
    most_rail_teams = Size(216, "Most teams laying track in a hex", "engineer-work-limits")
    most_salvage_squads = Size(36, "Most squads removing blockships", "engineer-work-limits")
    works_supply = Count(20, "Least supply for engineers to build", "engineer-work-limits")
    work_days = Sizes[str](
        {
            "road": 500,
            "improved-road": 500,
            "railway": 5000,
            "airfield": 2000,
            "fort": 1000,
            "battery": 5000,
            "blockship-removal": 250,
        },
        "Squad-days for a work, on open ground",
        "engineer-work-limits",
    )
    work_prices = Figures[str](
        {"road": HALF, "improved-road": HALF, "railway": 3, "airfield": 2, "fort": 1},
        "EP for a work, on open ground",
        "engineer-work-limits",
    )
    super_river_factor = Size(10, "Price of a way over a super river, times", "road-building")
    super_rivers_slow = Switch(
        False, "A super river multiplies the time as well as the price", "road-building", OURS
    )
    battery_points = Count(1000, "Points for a unit of coastal battery", "coastal-battery-building")

    scuttling_turns = Count(1, "Turns to scuttle hulls", "scuttling-ships")
    half_scuttled_prize = Count(
        50, "Suggested % captured of a hull that is being scuttled", "scuttling-ships", OURS
    )
    slip_clearing_rate = Size(5, "Shipyard points that a squad clears in a day", "scuttling-ships")
    port_wrecking_rate = Size(4, "Port points that a squad wrecks in a day", "port-demolition")
    port_repair_rate = Size(1, "Port points that a squad repairs in a day", "port-demolition")
    demolition_layers = Size(3, "Times over that a port can be wrecked", "port-demolition")
    blockship_shipping = Size(400, "Strategic shipping to block a port", "blockships")
    blockship_warships = Figure(Fraction(1, 5), "Naval units to block a port", "blockships")
    blockship_built = Figure(HALF, "Least share built of a hull used to block", "blockships")
