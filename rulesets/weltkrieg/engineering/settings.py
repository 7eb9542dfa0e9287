"""The figures of railway building and of ports."""

from campaign.engine.settings import Count, Settings, Size, Sizes


class EngineeringFigures(Settings):
    rail_supply = Count(5, "Supply points for a hex of track, or a bridge", "rail-build-time")
    rail_turns = Size(3, "Turns for a hex of track, before terrain", "rail-build-time")
    rail_factors = Sizes(
        {"clear": 1, "broken": 2, "desert": 2, "woods": 4, "suburban": 4},
        "Construction factor of each terrain",
        "rail-build-time",
    )
    port_capacity = Sizes(
        {1: 2, 2: 6, 3: 18, 4: 36, 5: 108},
        "What a port of each level handles in a turn",
        "port-capacity",
    )
    capture_levels = Count(3, "Levels that a port loses when it is taken", "port-capture")
    repair_turns = Size(3, "Turns for each step of a port's repair", "port-repair")
    repair_step = Size(2, "Capacity that each step of repair restores", "port-repair")
