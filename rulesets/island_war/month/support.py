"""The phases of pioneers, aircraft, boats and artillery."""

from campaign.engine.phases import Phase, unless_forecast
from rulesets.island_war.calendar import in_play

PIONEERS = Phase("Pioneers", [], held=in_play)

LANDINGS = Phase("Flights and landings", [], held=in_play)

FIRE_PLANS = Phase("Artillery orders", [], held=in_play)

SUPPORT = Phase("Air and artillery", [unless_forecast()], held=in_play)

LOSSES = Phase("Losses of planes, spotters and works", [], held=in_play)

WORKS = Phase("Works and airfields", [], held=in_play)
