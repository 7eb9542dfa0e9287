"""The figures of fortifications and of all that pioneers build."""

from fractions import Fraction

from campaign.engine.settings import (
    Choices,
    Count,
    Figure,
    Figures,
    Origin,
    Settings,
    Size,
    Sizes,
    Switch,
)
from rulesets.island_war.models.map import SETTLEMENTS, Terrain

OURS = Origin.OURS

OPEN = ("steppe", "farm", "base", *(terrain.value for terrain in SETTLEMENTS))


def _by_level(what: str, *counts: int) -> Figures[int]:
    return Figures(dict(enumerate(counts, 1)), f"{what} by level", "fortification-level")


class PioneerFigures(Settings):
    squad_points = Size(1, "Fortification points from a squad a turn", "fortification-work")
    fortifying_squads = Size(9, "Most squads that fortify a sector", "fortification-work")
    most_points = Size(30, "Most fortification points in a sector", "fortification-work")
    captured_points = Figure(0, "Share of points that a captor keeps", "fortification-work", OURS)
    level_points = Size(3, "Fortification points in a level", "fortification-level")
    trenches = _by_level("Trenches", 3, 6, 9, 10, 12, 14, 16, 18, 20, 20)
    wire = _by_level("Wire", 0, 0, 3, 5, 8, 10, 12, 15, 18, 20)
    ap_mines = _by_level("AP mines", 0, 0, 0, 1, 2, 4, 6, 9, 12, 15)
    daisy_chains = _by_level("Daisy chains", 0, 0, 0, 0, 1, 2, 3, 4, 5, 6)
    at_mines = _by_level("AT mines", 0, 0, 0, 1, 2, 3, 4, 6, 8, 10)
    works_by_map = Figures(
        {"500": Fraction(3, 4), "1000": 1, "2000": Fraction(3, 2)},
        "Share of a level's works, by the map's size in metres",
        "fortification-level",
    )
    works_from_rear = Count(
        50, "Works suggested against an attack from the rear, %", "fortification-level", OURS
    )

    bunker_levels = Sizes({"bunker": 6, "pillbox": 8}, "Level needed", "bunkers-and-pillboxes")
    bunker_prices = Sizes({"bunker": 10, "pillbox": 50}, "Prices", "bunkers-and-pillboxes")
    captured_pillboxes = Switch(True, "A captor keeps pillboxes", "bunkers-and-pillboxes", OURS)

    most_companies = Size(2, "Most companies on a bridge, airfield or dock", "bridge-building")
    bridge_work = Sizes(
        {"light": 2, "medium": 4, "heavy": 6}, "Company-turns for a bridge", "bridge-building"
    )
    pontoon_turns = Size(1, "Turns for a pontoon", "bridge-building")
    boat_squads = Size(2, "Squads that build an assault boat in a turn", "bridge-building")
    repair_share = Figure(
        Fraction(1, 2), "Share of building time suggested for a repair", "bridge-building", OURS
    )

    rail_turns = Sizes(
        dict.fromkeys(OPEN, 3) | {"woods": 5, "swamp": 8, "rough": 8},
        "Turns for a railway, by terrain",
        "road-and-rail-building",
    )
    road_share = Figure(
        Fraction(1, 2), "Share of a railway's time for a dirt road", "road-and-rail-building"
    )

    airfield_ground = Choices(
        ("steppe", "farm"),
        "Terrain for an airfield",
        "airfield-and-dock-building",
        among=Terrain.values,
    )
    airfield_work = Size(2, "Company-turns for an airfield", "airfield-and-dock-building")
    enlarging_work = Size(1, "Company-turns to enlarge an airfield", "airfield-and-dock-building")
    built_airfield = Size(4, "Aircraft at a built airfield", "airfield-and-dock-building")
    enlarged_airfield = Size(6, "Aircraft at an enlarged airfield", "airfield-and-dock-building")
    dock_work = Size(2, "Company-turns for a dock", "airfield-and-dock-building")
