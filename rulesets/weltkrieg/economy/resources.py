"""The month's output, and what neutrals do with theirs."""

from collections.abc import Callable

from campaign.engine.phases import Step, each_nation
from campaign.engine.turn import Turn, rule
from campaign.figures import Number, figure, listed
from rulesets.weltkrieg.economy.survey import noun, surveyed
from rulesets.weltkrieg.models.economy import Stockpile
from rulesets.weltkrieg.models.map import Resource
from rulesets.weltkrieg.sides import at_war


def each_belligerent(*rules: Callable[[Turn, str], None]) -> Step:
    def apply_all(turn: Turn, nation: str) -> None:
        for apply in rules if at_war(turn, nation) else ():
            apply(turn, nation)

    return each_nation(apply_all)


@rule("resource-output")
def gather(turn: Turn, nation: str) -> None:
    country = surveyed(turn)[nation]
    for resource in Resource.values:
        sources = [one for one in country.yields if one.resource == resource and not one.lost]
        working = "Output of " + listed(f"{one.source} ({one.points})" for one in sources)
        turn.post(Stockpile.of(turn, nation, resource), sum(one.points for one in sources), working)
    for one in country.requisitions:
        turn.post(Stockpile.of(turn, nation, one.resource), one.points, one.source, "occupied-food")
    losses: dict[tuple[str, str], list[str]] = {}
    for one in country.yields:
        if one.lost:
            lot = f"{one.points} {noun(one.resource)} at {one.source}"
            losses.setdefault(one.lost, []).append(lot)
    for (why, cause), lots in losses.items():
        turn.tell([nation], f"Output lost: {listed(lots)}, {why}.", cause)


def in_words(points: dict[str, Number]) -> str:
    return listed(f"{figure(n)} {noun(resource)}" for resource, n in points.items() if n)


@rule("neutral-economies")
def consume_in_peace(turn: Turn, nation: str) -> None:
    """A neutral uses what it needs and banks nothing, so its books do not move."""
    if not at_war(turn, nation):
        country = surveyed(turn)[nation]
        used = {kind: min(need, country.output[kind]) for kind, need in country.needs.items()}
        if any(used.values()):
            text = f"Your factories and cities use {in_words(used)}. A neutral banks nothing."
            turn.tell([nation], text)
