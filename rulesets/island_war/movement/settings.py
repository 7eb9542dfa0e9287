from fractions import Fraction

from campaign.engine.settings import Count, Figure, Figures, Origin, Settings, Size, Sizes, Switch

OURS, HALF = Origin.OURS, Fraction(1, 2)


class MovementFigures(Settings):
    allowances = Sizes[str](
        {"foot": 2, "horse-drawn": 2, "motorised-guns": 3, "cavalry": 3, "motorcycles": 3},
        "MP of troops and guns",
        "movement-allowance",
    )
    vehicle_allowances = Sizes[int](
        {0: 2, 21: 3, 31: 4, 41: 5}, "MP of a vehicle, from this speed in mph", "movement-allowance"
    )
    terrain_costs = Figures[str](
        {
            "steppe": 1,
            "base": 1,
            "farm": 3 * HALF,
            "village": 3 * HALF,
            "woods": 2,
            "town": 2,
            "city": 2,
            "port": 2,
            "capital": 2,
        },
        "MP to enter a sector (the city's is ours)",
        "terrain-cost",
    )
    entrenching = Figure(1, "MP to entrench", "terrain-cost")
    entry_share = Figure(HALF, "Share of a step's cost that must be in hand", "half-cost-entry")
    rough_road = Figure(2, "MP to enter rough or swamp along a road", "rough-and-swamp")
    cavalry_in_rough = Switch(
        False, "Cavalry can enter rough and swamp with no road", "rough-and-swamp", OURS
    )
    ford = Figure(1, "MP to ford a minor river", "minor-river")
    bridge_tons = Sizes[str](
        {"light": 15, "medium": 35}, "Tons that a bridge bears", "major-river", OURS
    )
    assault_boat_platoons = Size(1, "Platoons in an assault boat", "major-river", OURS)

    mud_costs = Figures[str](
        {"mud": HALF, "heavy-mud": 1}, "Share of the terrain's cost that mud adds", "weather-cost"
    )
    snow_costs = Figures[str](
        {
            "tracked in light-snow": HALF,
            "halftrack in light-snow": HALF,
            "truck in light-snow": 1,
            "tracked in snow": 1,
            "halftrack in snow": 2,
            "tracked in deep-snow": 3 * HALF,
        },
        "MP that snow adds to a step",
        "weather-cost",
    )
    bogging_entry = Figure(
        1, "MP in hand to enter weather that will immobilise", "weather-immobilisation"
    )

    rail_links = Count(10, "Links that a train covers in a turn", "rail-distance")
    rail_battalions = Count(2, "Battalions that a nation's trains carry", "rail-capacity")
    rail_vehicles = Count(30, "Vehicles that they carry with nothing else", "rail-capacity")
