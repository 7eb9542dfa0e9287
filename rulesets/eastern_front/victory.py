"""The end of the campaign."""

from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import GERMANY, SOVIETS


class ConfirmVictory(Question):
    """Once this week is published there is no next one."""

    rule = "campaign-victory"

    end = Tick("End the campaign")


def _ending(world: World) -> tuple[str, str] | None:
    """How it would end, and why."""
    figures = book(world)
    inside = {place.key: place for place in world.all(Location) if not place.abroad}
    if all(place.nation == GERMANY for place in inside.values() if place.is_city):
        return "Germany wins", "It holds every city in the USSR."
    invaded = any(place.nation != SOVIETS for place in inside.values()) or any(
        force.place in inside for force in world.of(Force, GERMANY) if not force.is_shipment
    )
    if not invaded and world.ruleset.calendar.year(world.now) >= figures.soviet_victory_year:
        return "The Soviet Union wins", "No German is left inside its border."
    if 0 < figures.last_turn <= world.now:
        return "Neither side wins", "The last turn has been played."
    return None


@rule("campaign-victory")
def judge_victory(turn: Turn) -> None:
    if ending := _ending(turn):
        verdict, why = ending
        text, facts = f"{verdict}. Does the campaign end?", {"Why": why}
        answer = turn.ask(ConfirmVictory, GERMANY, "end", text, facts, {"end": True})
        if answer and answer.end:
            turn.tell(None, f"The campaign is over. {verdict}. {why}")
            turn.ends_campaign = True
