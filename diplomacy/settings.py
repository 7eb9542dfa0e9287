"""Diplomacy's figures, which every ruleset's book takes in. No rulebook gives them."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING, cast

from campaign.engine.settings import Count, Origin, Settings, Share, Size

if TYPE_CHECKING:
    from campaign.engine.world import World

OURS = Origin.OURS
ASKING, DEALING = "intelligence-questions", "transfers-between-nations"


class DiplomacyFigures(Settings):
    offer_turns = Size(2, "Turns after its own in which an offer can be accepted", DEALING, OURS)

    blur_in_peace = Share(Fraction(15, 100), "Most that a figure is out by, at peace", ASKING, OURS)
    blur_in_war = Share(Fraction(40, 100), "Most that a figure is out by, at war", ASKING, OURS)
    blur_for_each_more = Share(Fraction(1, 10), "Added for each further question", ASKING, OURS)
    answers_each_turn = Count(3, "Questions in a turn that agents can answer", ASKING, OURS)


def figures(world: World) -> DiplomacyFigures:
    return cast(DiplomacyFigures, world.settings)
