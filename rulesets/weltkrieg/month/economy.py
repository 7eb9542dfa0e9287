"""The economic phases of the special turn, with every step in its order."""

from campaign.engine.phases import Phase

RESOURCES = Phase("Resources and imports", [])
FOOD = Phase("Food and morale", [])
PRODUCTION = Phase("Production and arrivals", [])
