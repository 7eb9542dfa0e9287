"""The board report, politics and the month's briefings, with every step in its order."""

from campaign.engine.phases import Phase

BOARD_REPORT = Phase("Board report", [])
POLITICS = Phase("Politics", [])
GREECE = Phase("Greece on the board", [])
