from fractions import Fraction

from campaign.engine.settings import Count, Figure, Origin, Setting, Settings, Size, Sizes

OURS = Origin.OURS


class TypeNames(Setting[tuple[str, ...]]):
    """Equipment types by key or by name, written "jeep; T-40"."""

    def read(self, text: str) -> tuple[str, ...]:
        return tuple(filter(None, (part.strip() for part in text.split(";"))))

    def write(self, value: tuple[str, ...]) -> str:
        return "; ".join(value)


class TransportFigures(Settings):
    manpower_per_weight = Size(25, "Manpower that weighs 1", "cargo-weights")

    truck_lift = Figure(3, "Lift of a motorised transporter", "transport-capacity")
    road_trip_turns = Size(1, "Turns for each load by road", "transport-capacity", OURS)
    march_hexes = Sizes[str](
        {"foot": 8, "motorised": 20}, "Hexes marched in a turn", "transport-capacity", OURS
    )
    march_supply = Count(
        10, "Force supply that units use up while they march", "transport-capacity", OURS
    )

    km_per_hex = Size(15, "Kilometres across a hex", "air-transport-limits")
    air_range = Size(1500, "Kilometres that air transport flies in a day", "air-transport-limits")
    normal_air_calibres = Sizes[str](
        {"mortar": 82, "gun": 65},
        "Largest calibre that normal air transport takes",
        "air-transport-limits",
    )
    air_vehicles = TypeNames(
        (
            "Jeep",
            "AMR-33/35",
            "PzKpfw-IIB",
            "PzKpfw-IIF",
            "L3/35",
            "Type 95",
            "T-40",
            "T-60",
            "Tetrarch",
            "Mk-VII Tetrarch",
            "M-22 Locust",
        ),
        "Vehicles that large air transport takes",
        "air-transport-limits",
    )

    drop_notice = Count(4, "Turns from filing a plan to the drop", "airborne-planning")
    drop_shift = Count(1, "Hexes that a drop may stray from its plan", "airborne-planning")
    drop_slip = Count(1, "Turns that a drop may be put off", "airborne-planning")

    long_range_share = Figure(
        Fraction(1, 10), "Share of long-range AP that counts as consumption", "supply-consumption"
    )
    foreign_consumption = Figure(
        Fraction(5, 4), "Consumption of a foreign design, times", "supply-consumption"
    )
    consumption_per_unit = Size(
        1000, "Consumption that a supply unit gives 1 force supply", "supply-release"
    )
    idle_supply = Count(1, "Force supply that keeps pestilence off", "supply-release")
    pestilence_losses = Count(
        2, "Suggested percentage of squads lost to pestilence", "supply-release", OURS
    )
    pestilence_readiness = Count(
        10, "Suggested readiness lost to pestilence", "supply-release", OURS
    )
    railway_capacity = Count(
        25_000, "Weight of supply on a railway, each way in a turn", "supply-rail-lift"
    )
