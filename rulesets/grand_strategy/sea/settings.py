"""The figures of the war at sea."""

from fractions import Fraction

from campaign.engine.settings import Count, Figure, Figures, Origin, Settings, Size, Sizes, Switch

OURS = Origin.OURS
HALF = Fraction(1, 2)


class SeaFigures(Settings):
    naval_round_hours = Size(12, "Hours in a naval round", "naval-encounters")
    sailing_hours = Sizes[str](
        {"warships": 12, "shipping": 24}, "Hours for a step at sea", "naval-movement"
    )

    warship_lift = Count(100, "Lift of a naval unit", "transport-capacity")
    laden_strength = Figure(HALF, "Share of strength left to laden warships", "transport-capacity")
    warships_lift_heavy = Switch(
        False, "Warships carry what heavy assault shipping does", "transport-capacity", OURS
    )
    sea_loading_time = Figure(
        1, "Time to load a ship, as a share of the time to unload it", "transport-capacity", OURS
    )
    light_assault_calibres = Sizes[str](
        {"mortar": 82, "gun": 65}, "Largest calibre for light assault", "shipping-cargo-limits"
    )
    heavy_assault_calibre = Size(203, "Largest calibre for heavy assault", "shipping-cargo-limits")
    heavy_assault_tons = Size(60, "Heaviest tank for heavy assault", "shipping-cargo-limits")
    minor_port_capacity = Count(4000, "Weight through a minor port in a turn", "port-capacity")
    minor_ports_are_urban = Switch(
        False, "Only an urban anchorage is a minor port", "port-capacity", OURS
    )
    beach_capacity = Count(2000, "Weight over a beach in a turn", "beach-capacity")
    beach_factors = Figures[str](
        {"firm": 2, "rough": HALF, "marsh": Fraction(1, 4)},
        "Factors for a beach (firm: sandy or urban)",
        "beach-capacity",
    )

    ask_naval_rounds = Switch(
        True, "The GM is asked whether to put each round to the players", "naval-encounters", OURS
    )
    estimate_error = Figure(
        HALF, "Largest error of a first estimate, as a share", "naval-encounters", OURS
    )
    fleet_die = Size(3, "Sides of the die for fire on a fleet", "fleet-fire")
    cap_fleet_fire = Switch(False, "Damage is at most own strength × the die", "fleet-fire", OURS)
    naval_losses_pro_rata = Switch(
        False, "Group types share losses by their strength", "naval-loss-sharing", OURS
    )
    raider_losses = Figure(2, "Factor on raiders' losses after round 1", "naval-loss-sharing")
    shipping_dice = Size(2, "D6 for fire on shipping", "shipping-fire")
    shipping_per_pip = Count(10, "Shipping sunk for a pip, by a naval unit", "shipping-fire")
    shipping_captured = Figure(HALF, "Share of unescorted shipping captured", "shipping-fire")
    withdrawal_rounds = Sizes[str](
        {"warships": 1, "shipping": 2}, "Rounds that it takes to withdraw", "naval-withdrawal"
    )
    withdrawing_fire = Figure(HALF, "Share of damage dealt while withdrawing", "naval-withdrawal")
    battery_repair_share = Figure(HALF, "Share of losses repaired", "coastal-battery-combat")
    battery_repair_turns = Size(1, "Turns until a battery is repaired", "coastal-battery-combat")

    destroyers_per_unit = Size(10, "Destroyers for a naval unit", "air-attack-on-ships")
    carrier_fighters = Count(36, "Fighters for a carrier group", "air-attack-on-ships")
    least_carrier_group = Figure(
        HALF, "Smallest carrier group with fighters", "air-attack-on-ships"
    )
