"""The figures of landings and gunfire."""

from datetime import date
from fractions import Fraction

from campaign.engine.settings import Count, Counts, Origin, Settings, Share, Size, Switch
from rulesets.weltkrieg.calendar import Dated
from rulesets.weltkrieg.nations import BRITAIN, RUSSIA

OURS = Origin.OURS


class LandingFigures(Settings):
    staging_supply = Count(10, "Supply points at a staging area's HQ", "amphibious-staging")
    staging_speed = Size(2, "How many times faster a landing force loads", "amphibious-staging")
    lift_band = Size(3, "Hexes in each band of distance for lift", "amphibious-lift")
    lift_loss = Share(Fraction(1, 5), "Lift lost in each band after the first", "amphibious-lift")
    lift_on_display = Switch(
        False, "Distance for lift is counted in display hexes", "amphibious-lift", OURS
    )
    beach_share = Share(
        Fraction(1, 2), "Share of its strength that a unit lands with", "beachhead-half-strength"
    )
    beach_rounds_up = Switch(
        False, "Odd strengths ashore round up", "beachhead-half-strength", OURS
    )
    withdrawal_turns = Size(7, "Turns that leaving a beachhead takes", "feint-and-withdrawal")
    russian_landings = Count(3, "Landings that Russia may try", "black-sea-limits")
    russian_landings_from = Dated(date(1916, 2, 1), "Russia may land from", "black-sea-limits")
    gunfire_counters = Counts({BRITAIN: 2, RUSSIA: 1}, "Naval gunfire counters", "naval-gunfire")
