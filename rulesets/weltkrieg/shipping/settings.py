"""The figures of sea transport and sustainment."""

from fractions import Fraction

from campaign.engine.settings import (
    Choices,
    Count,
    Figure,
    Figures,
    Month,
    Origin,
    Share,
    Size,
    Sizes,
)
from rulesets.weltkrieg.engineering.settings import EngineeringFigures
from rulesets.weltkrieg.landings.settings import LandingFigures

OURS = Origin.OURS
ALL_THREE = ("transport", "sustain", "land")
NO_LANDINGS = ALL_THREE[:2]


def _rights(default: tuple[str, ...], label: str, origin: Origin = Origin.BOOK) -> Choices:
    return Choices(default, label, "sea-area-rights", origin, among=(*ALL_THREE, "nothing"))


class ShippingFigures(LandingFigures, EngineeringFigures):
    baltic_rights = _rights(NO_LANDINGS, "In the Baltic, Germany may")
    north_sea_rights = _rights(NO_LANDINGS, "In the North Sea, the Entente may")
    channel_rights = _rights(ALL_THREE, "In the Channel, the Entente may")
    mediterranean_rights = _rights(ALL_THREE, "In the Mediterranean and Aegean, the Entente may")
    gulf_rights = _rights(ALL_THREE, "In the Persian Gulf, the Entente may")
    black_sea_rights = _rights(ALL_THREE, "In the Black Sea, Russia may")
    straits_rights = _rights(("transport",), "In the Turkish Straits, the Central Powers may")
    straits_need_port = _rights(
        ALL_THREE, "The Entente needs a working port in the Turkish Straits to", OURS
    )
    unlisted_rights = _rights(NO_LANDINGS, "In seas that the book omits, the Entente may", OURS)
    ottoman_cargo = Count(3, "Ottoman cargo on the Black Sea each month", "black-sea-limits")

    import_capacity = Count(
        1, "Port capacity that a point imported above quota takes", "port-capacity", OURS
    )
    slow_cargo = Sizes(
        {"armour": 1, "artillery": 3, "cavalry": 6, "hq": 6},
        "Port capacity that an SP of these types takes",
        "cargo-handling-rates",
    )
    other_cargo = Size(1, "Port capacity that any other SP takes", "cargo-handling-rates", OURS)
    least_cargo = Size(1, "SP that a unit with none counts as", "cargo-handling-rates", OURS)
    transport_load = Size(1, "SP or supply that a transport point carries", "naval-transport", OURS)
    transport_speed = Size(10, "Display hexes that transports sail in a turn", "sea-voyage-time")
    hop_hexes = Count(2, "Display hexes in a short hop", "short-sea-hop")
    hop_share = Share(Fraction(1, 2), "Share of a port that a short hop may use", "short-sea-hop")

    infantry_reach = Count(10, "Hexes from rail or port for infantry", "overland-sustainment")
    other_reach = Count(8, "Hexes from rail or port for other types", "overland-sustainment")
    grazing_from = Month(7, "First month in which cavalry reaches as far", "overland-sustainment")
    grazing_until = Month(10, "Last month in which cavalry reaches as far", "overland-sustainment")
    port_sustains = Figures(
        {1: 2, 2: 6, 3: 20, 4: 40, 5: 100},
        "DE that a port of each level sustains",
        "port-sustainment-limit",
        OURS,
    )
    pipeline_lengths = Sizes(
        {1: 15, 2: 30, 3: 45, 4: 60}, "Longest pipeline in each band", "pipeline-cost", OURS
    )
    pipeline_rates = Figures(
        {1: 1, 2: Fraction(3, 2), 3: 2, 4: 3}, "Merchant points a DE in each band", "pipeline-cost"
    )
    further_hexes = Size(15, "Display hexes in each further band", "pipeline-cost", OURS)
    further_rate = Figure(1, "Merchant points a DE that each adds", "pipeline-cost", OURS)
    merchant_speed = Size(5, "Display hexes that merchants sail in an impulse", "pipeline-timing")
    beach_rate = Figure(3, "How many times more it costs over a beach", "beach-sustainment")
    beach_reach = Count(3, "Hexes from the beach that sustains a unit", "beach-sustainment")
    attrition = Count(1, "SP that an unsustained unit loses a month", "unsustained-attrition", OURS)
