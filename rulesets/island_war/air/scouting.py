"""`air-combat`: what a recon flight brings back."""

from fractions import Fraction

from campaign.engine.inputs import Count, Maybe, Prose
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import figure
from diplomacy.wars import enemies
from rulesets.island_war import sightings
from rulesets.island_war.air.flights import crews_in_words, flights_of, got_through
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.intelligence import Source
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.support import Flight, Mission
from rulesets.island_war.pioneers.fortifications import level, points_in

SEEN_FROM_THE_AIR = Fraction(1, 2)


class AirRecon(Question):
    """The suggestion is ours: a rough idea of what is in the sector, but for commandos. Add
    whatever the flight may have seen on its way."""

    rule = "air-combat"

    report = Maybe(Prose("What the team is told"))
    points = Count("Enemy reckoned at, points", 0, default=0)


def _report(turn: Turn, flight: Flight, crews: str) -> None:
    nation, sector = flight.nation, turn.get(Sector, flight.target)
    hostile = enemies(turn, nation)
    foes = sightings.visible(unit for unit in turn.all(Unit) if unit.nation in hostile)
    enemy = Strength(turn, (unit for unit in foes if unit.place == sector.key))
    facts = {"Planes": crews, "Enemy": f"{enemy}, {figure(enemy.points, 0)} points"}
    if sector.nation in hostile and (points := points_in(turn, sector.nation, sector.key)):
        facts["Works"] = f"Level {level(turn, points)}"
    for place in flight.covers:
        if place != sector.key and (units := [unit for unit in foes if unit.place == place]):
            facts[f"On the way, in {turn.name(Sector, place)}"] = str(Strength(turn, units))
    report, points = sightings.rough_idea(turn, enemy.units, SEEN_FROM_THE_AIR)
    text = f"What do the planes of {turn.name(Nation, nation)} see in {sector.label(turn)}?"
    suggestion = {"report": report, "points": points}
    ruled = turn.ask(AirRecon, nation, f"recon-{flight.key}", text, facts, suggestion)
    if ruled and (told := sightings.with_reckoning(ruled.report, ruled.points)):
        about = sightings.suspect(turn, nation, enemy.units, ruled.points)
        sightings.report(turn, nation, sector.key, Source.AIR, told, about, ruled.points)
    else:
        turn.tell([nation], f"{flight.label(turn)}: the planes learned nothing.")


@rule("air-combat")
def report_findings(turn: Turn) -> None:
    for flight in flights_of(turn, Mission.RECON):
        if planes := got_through(turn, flight):
            _report(turn, flight, crews_in_words(turn, planes))
