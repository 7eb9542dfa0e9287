"""The figures of occupation, capture, bombing and defeat."""

from fractions import Fraction

from campaign.engine.settings import (
    Changes,
    Count,
    Figure,
    Origin,
    Settings,
    Size,
    Sizes,
    Switch,
    Year,
)

OURS = Origin.OURS
HALF, QUARTER = Fraction(1, 2), Fraction(1, 4)


class ConquestFigures(Settings):
    security_supply = Count(10, "Force supply for full internal security", "internal-security")
    hungry_security = Figure(
        HALF, "What an under-supplied squad counts as", "internal-security", OURS
    )
    security_per_hex = Figure(1, "Combat squads advised for each hex", "internal-security")
    security_readiness = Count(
        50, "Readiness of security units that are attacked", "internal-security", OURS
    )
    people_per_hex = Size(
        25_000, "People in an occupied hex, until the GM counts them", "internal-security", OURS
    )
    guerrillas_by_nation = Switch(
        False, "One x serves all of a nation's cities under one occupier", "guerrilla-effect", OURS
    )
    part_years_count = Switch(
        False, "Part of a year of occupation counts towards x", "guerrilla-effect", OURS
    )
    regulars_step = Size(10, "Hexes to friendly regulars that lower x by 1", "guerrilla-effect")
    regulars_most = Count(3, "Most that distant regulars lower x by", "guerrilla-effect")
    people_per_cadre = Size(100_000, "People for 1 squad of opening cadre", "cadre-strength")
    people_per_x = Size(10_000_000, "People for each multiple of x", "cadre-strength")
    cadre_at_year = Year(1942, "First year of anti-tank squads in a cadre", "cadre-strength")
    cadre_at_share = Figure(QUARTER, "Share of anti-tank squads in a cadre", "cadre-strength")
    cadre_weight = Size(5, "Squads that 1 of cadre matches in a split", "arms-smuggling")
    rising_cadre = Count(100, "Cadre at which a rising is suggested", "guerrilla-uprisings", OURS)
    called_rising = Figure(
        HALF, "Share of the cadre suggested for a called rising", "guerrilla-uprisings", OURS
    )

    spoils_taken = Count(50, "Suggested % of a city's goods taken", "capture-spoils", OURS)
    spoils_damaged = Count(25, "Suggested % of its tools damaged", "capture-spoils", OURS)
    lift_taken = Count(25, "Suggested % of transport captured", "capture-spoils", OURS)
    site_setback = Sizes[str](
        {"lost": 50, "gained": 25},
        "Suggested % of a captured atomic site's progress",
        "atomic-leaks",
        OURS,
    )

    bombed_out = Figure(HALF, "Share of bombed tools that only sit out a month", "bombed-tools")
    tool_repair = Figure(QUARTER, "Share of their cost to repair tools", "bombed-tools")
    tool_repair_months = Size(1, "Months to set repaired tools up", "bombed-tools", OURS)
    bombing_people = Size(5000, "People for each tool point that costs 1 morale", "bombing-morale")
    all_bombing_counts = Switch(
        False, "Tools out for a month lower maximum morale too", "bombing-morale", OURS
    )
    repairs_restore_morale = Switch(
        False, "Repairing tools gives maximum morale back", "bombing-morale", OURS
    )
    event_morale = Changes[str](
        {"city-lost": -3, "conquest-lost": -1, "city-taken": 1, "city-regained": 3, "atomic": -10},
        "Suggested morale change for each event",
        "morale-events",
        OURS,
    )

    people_per_exile = Size(10_000, "People for 1 manpower to custodians", "foreign-manpower")
    conqueror_share = Figure(HALF, "Conqueror's share of the reserves", "national-defeat")
    peace_exiles = Count(
        25, "Suggested % of the usual for exiles from a negotiated peace", "national-defeat", OURS
    )
