"""A month is one stage. It takes in last month's play on the board, runs the special turn, and
then works out the engineering and shipping of the board turns that are about to be played."""

from campaign.engine.discretion import GM_EVENTS
from campaign.engine.phases import StagePlan
from diplomacy.phases import DIPLOMACY
from rulesets.weltkrieg import caretaker
from rulesets.weltkrieg.month import economy, liaison, politics, shipping

MONTH = [
    StagePlan(
        "orders",
        [
            GM_EVENTS,
            DIPLOMACY,
            shipping.BEFORE_THE_REPORT,
            politics.BOARD_REPORT,
            shipping.AFTER_THE_REPORT,
            politics.POLITICS,
            economy.RESOURCES,
            economy.FOOD,
            economy.PRODUCTION,
            shipping.ENGINEERING,
            shipping.TRANSPORT,
            shipping.LANDINGS,
            shipping.SUSTAINMENT,
            politics.NEUTRALS,
            liaison.LIAISON,
        ],
        caretaker=caretaker.give_orders,
    )
]
