"""Fills in what an imported position may leave out."""

from campaign.engine.turn import Turn
from rulesets.weltkrieg.models.map import Factory
from rulesets.weltkrieg.politics.joining import facts_of
from rulesets.weltkrieg.politics.neutrals import stock_the_swiss
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.shipping.markers import place_markers


def level_factories(turn: Turn) -> None:
    """The GM may also add one in any month."""
    for factory in turn.all(Factory):
        factory.level = factory.level or book(turn).factory_level


def fill_in_defaults(turn: Turn) -> None:
    facts_of(turn)
    level_factories(turn)
    stock_the_swiss(turn)
    place_markers(turn)
