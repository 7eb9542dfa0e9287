"""The figures of artillery, aircraft and landings."""

from campaign.engine.settings import Choices, Count, Figure, Origin, Size, Switch
from rulesets.island_war.models.map import Terrain
from rulesets.island_war.pioneers.settings import PioneerFigures

OURS = Origin.OURS


class SupportFigures(PioneerFigures):
    range_links = Size(1, "Links that a battery reaches per range", "artillery-targets", OURS)
    battles_supported = Size(1, "Battles that a battery joins a turn", "artillery-targets", OURS)
    mobile_mortar = Figure(120, "Largest mortar that moves and fires, mm", "artillery-move-or-fire")
    battery_trps = Count(8, "TRPs of a battery in a sector", "target-reference-points")
    defenders_trps = Count(2, "TRPs that the defender places", "target-reference-points")
    trp_turns = Count(1, "Whole turns to hold a sector for TRPs", "target-reference-points")
    trps_on_map = Count(
        2, "TRPs of a battery suggested for a battle's map", "target-reference-points", OURS
    )

    air_radius = Count(7, "Links that a mission reaches", "air-range", OURS)
    rebase_links = Count(14, "Links that a plane flies to a new base", "air-range", OURS)
    patrol_radius = Count(2, "Links that fighters cover round a sector", "air-combat", OURS)
    base_airfield = Count(20, "Aircraft at a major's capital or base", "airfield-capacity")
    minor_airfields = Switch(
        False, "A minor's capital and bases have airfields too", "airfield-capacity", OURS
    )
    strike_save = Count(3, "Highest d6 that saves a strike plane", "strike-loss-save")
    plane_repair = Count(2, "Turns suggested to repair a plane", "strike-loss-save", OURS)

    drop_zones = Choices(
        ("steppe", "farm"), "Terrain for a drop", "airborne-drop", among=Terrain.values
    )
    transport_load = Size(12, "Truckloads that a transport drops", "airborne-drop")
    transport_tows = Size(2, "Gliders that a transport tows", "airborne-drop")
    glider_load = Size(4, "Truckloads in a glider", "airborne-drop")
    flown_mortar = Figure(82, "Largest mortar that can be dropped, mm", "airborne-drop", OURS)
    boat_vehicles = Size(5, "Vehicles in a vehicle boat", "sea-landing")
    boat_tons = Figure(35, "Heaviest vehicle in a boat, tons", "sea-landing")
    boat_load = Size(24, "Truckloads in an infantry boat", "sea-landing")
    dock_vehicles = Count(5, "Vehicles that a dock takes a turn", "sea-landing")
    dock_load = Count(24, "Truckloads that a dock takes a turn", "sea-landing")
