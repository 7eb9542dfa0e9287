"""The figures of artillery, aircraft, landings and pioneers."""

from campaign.engine.settings import (
    Count,
    Origin,
    Settings,
    Switch,
)

OURS = Origin.OURS


class SupportFigures(Settings):
    base_airfield = Count(20, "Aircraft at a major's capital or base", "airfield-capacity")
    minor_airfields = Switch(
        False, "A minor's capital and bases have airfields too", "airfield-capacity", OURS
    )
