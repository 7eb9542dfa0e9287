"""The phases that follow the battles."""

from campaign.engine.phases import Phase
from rulesets.island_war.calendar import in_play

RESULTS = Phase("After-action reports", [], held=in_play)

CONTROL = Phase("Control", [], held=in_play)

SUPPLY = Phase("Supply", [], held=in_play)
