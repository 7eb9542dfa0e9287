"""The set-up, the phases of a turn's first window, and the arrivals at its end."""

from campaign.engine.phases import Phase
from economy.deliveries import hand_over
from rulesets.island_war.calendar import in_play

SET_UP = Phase("Set-up", [])

PURCHASES = Phase("Purchases", [], held=in_play)

INTELLIGENCE = Phase("Intelligence reports", [], held=in_play)

ARRIVALS = Phase("Arrivals", [hand_over], held=in_play)
