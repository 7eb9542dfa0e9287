"""The phases in which forces are ordered, moved and brought to battle."""

from campaign.engine.phases import Phase, unless_forecast
from rulesets.island_war.calendar import in_play
from rulesets.island_war.intelligence.volunteers import call_volunteers
from rulesets.island_war.movement import clock

WEATHER = Phase("Weather", [], held=in_play)

ORGANISING = Phase("Organising", [clock.new_turn], held=in_play)

MOVES = Phase("Movement orders", [], held=in_play)

CLOCK = Phase("Movement", [clock.run_clock], held=in_play)

RECON = Phase("Recon", [], held=in_play)

BATTLE_SET_UP = Phase("Battle set-up", [], held=in_play)

BRIEFINGS = Phase("Briefings", [unless_forecast(call_volunteers)], held=in_play)
