"""Finding the nearest of some places, with a tie left to the GM."""

from collections.abc import Collection, Mapping

from campaign.engine.inputs import Pick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn
from military.routes import Route
from rulesets.eastern_front.geography import names
from rulesets.eastern_front.models.map import Location


class NearestFactory(Question):
    """Several factories are equally near. Choose the city of one of them."""

    rule = "factory-relocation"

    place = Pick("City", Location)


class NearestStation(Question):
    """Several friendly cities on a railway are equally near. Choose one of them."""

    rule = "shipment-intercepted"

    place = Pick("City", Location)


class NearestCaptor(Question):
    """Divisions in several locations are equally near. Choose one of those locations."""

    rule = "surrounded-surrender"

    place = Pick("Location", Location)


def nearest_of(
    turn: Turn,
    question: type[NearestFactory | NearestStation | NearestCaptor],
    nation: str,
    subject: str,
    text: str,
    routes: Mapping[str, Route],
    ends: Collection[str],
) -> str:
    """Nothing, if no route reaches any of them."""
    lengths = {end: route.length for end, route in routes.items() if end in ends}
    least = min(lengths.values(), default=0)
    tied = sorted(end for end, length in lengths.items() if length == least)
    if len(tied) < 2:
        return "".join(tied)
    facts, asked = {"Equally near": names(turn, tied)}, text
    while True:
        answer = turn.ask(question, nation, subject, asked, facts, {"place": tied[0]})
        assert isinstance(answer, question)
        if answer.place.key in tied:
            return answer.place.key
        subject += f":{answer.place.key}"
        asked = f"{answer.place.name} is not among the nearest. {text}"
