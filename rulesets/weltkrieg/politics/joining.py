"""A neutral's entry into the war, by whatever road, and the ruling on an invasion."""

from campaign.engine.inputs import OneOf, Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Facts, Power, Side
from rulesets.weltkrieg.nations import GERMANY
from rulesets.weltkrieg.politics.neutrals import list_forces
from rulesets.weltkrieg.sides import NEUTRAL, OTHER, at_war, friends, side_name, side_of
from rulesets.weltkrieg.territory import friendly_sites, held_by, parts_within

NO_SCHEDULES = "No reinforcements come by schedule. You build your own units and supply."


def facts_of(turn: Turn) -> Facts:
    """The row to write to."""
    return turn.find(Facts, Facts.KEY) or turn.add(Facts.of(turn))


def _would_link(world: World, nation: str, neutral: str) -> bool:
    """Whether the neutral's railways would join sites of the nation's that are now apart."""
    own, sites = held_by(world, [nation]), friendly_sites(world, nation)
    now, then = parts_within(world, sites), parts_within(world, sites | held_by(world, [neutral]))
    return len({now[key] for key in own}) != len({then[key] for key in own})


def doubt_entry(turn: Turn, power: Power) -> None:
    nation, reason = turn.forecast_for, f"{power.name} may enter the war."
    if nation:
        turn.doubt_lines_naming([power.key, *held_by(turn, [power.key])], reason)
    if nation == power.key or (at_war(turn, nation) and _would_link(turn, nation, power.key)):
        turn.doubt(reason, *turn.ruleset.headlines(turn, nation))


def join(turn: Turn, power: Power, side: str, why: str) -> None:
    power.side, power.joined, power.left, power.neutral = side, turn.now, None, False
    allies = friends(turn, power.key)
    for site in turn.all(Site):
        if site.nation in allies and site.home in allies:
            site.nation = site.home
    turn.tell(None, f"{power.name} joins {side_name(side)}: {why}.")
    turn.tell([power.key], NO_SCHEDULES, "production-replaces-schedules")
    list_forces(turn, power.key)


class Violation(Question):
    """Untick it if the troops came by leave. The ground changes hands either way."""

    rule = "neutrality-violation"

    violated = Tick("Its neutrality was violated")
    joins = OneOf("It is now with", Side)


class Entered(set[tuple[str, str]]):
    """Each neutral with the nation that entered it, once the GM has been asked."""


@rule("neutrality-violation")
def enter_neutral(turn: Turn, power: Power, invader: Power) -> None:
    pair, asked = (power.key, invader.key), turn.scratch(Entered)
    if pair in asked or power.left is not None or power.violated_by == invader.key:
        return
    asked.add(pair)
    if power.at_war:
        # Italy's chance turns on Germany's part, even if an ally's line came first.
        if invader.key == GERMANY and (power.key, power.violated_by) in asked:
            power.violated_by = GERMANY
        return
    doubt_entry(turn, power)
    text = f"{invader.name} has entered neutral {power.name}."
    facts = {"Neutral": power.name, "Entered by": invader.name}
    suggestion = {"violated": True, "joins": OTHER[side_of(turn, invader.key)]}
    answer = turn.ask(Violation, power.key, ":".join(pair), text, facts, suggestion)
    if answer and answer.violated:
        power.violated_by = GERMANY if power.violated_by == GERMANY else invader.key
        turn.tell(None, f"{invader.name} has violated the neutrality of {power.name}.")
    if answer and answer.joins != NEUTRAL:
        join(turn, power, answer.joins, f"{invader.name} has entered it")
