"""The phases of the board turns, with every step in its order."""

from campaign.engine.phases import Phase

AFTER_THE_REPORT = Phase("Ports and works after the report", [])
ENGINEERING = Phase("Engineering", [])
TRANSPORT = Phase("Sea transport", [])
SUSTAINMENT = Phase("Sustainment", [])
LANDINGS = Phase("Landings and gunfire", [])
