"""Volunteers, who may turn out for one battle when their settlement is attacked."""

from campaign.engine.inputs import Count, Prose
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import names_of
from campaign.figures import counted
from military.battles import brief
from rulesets.island_war.battles.sides import fought
from rulesets.island_war.intelligence.partisans import RULE
from rulesets.island_war.models.map import SETTLEMENTS, Sector, Terrain
from rulesets.island_war.territory import is_occupied


class Volunteers(Question):
    """They are weaker than militia, fight in this battle alone and go on no one's books."""

    rule = RULE

    squads = Count("Squads that turn out", 0, 100, default=0)
    remarks = Prose("More for the defender's briefing", default="")


@rule(RULE)
def call_volunteers(turn: Turn) -> None:
    for battle in fought(turn):
        sector = turn.get(Sector, battle.place)
        if sector.terrain not in SETTLEMENTS:
            continue
        side = battle.first_side if sector.nation in battle.first_side else battle.second_side
        facts = {
            "Settlement": Terrain(sector.terrain).label,
            "They would join": names_of(turn, side),
            "Occupied": "Yes" if is_occupied(sector) else "No",
        }
        text = f"Do volunteers turn out in {sector.label(turn)}?"
        none = {"squads": 0, "remarks": ""}
        answer = turn.ask(Volunteers, side[0], f"volunteers-{battle.key}", text, facts, none)
        if answer and answer.squads:
            squads = counted(answer.squads, "squad")
            said = f"Add {squads} of volunteers for this battle only, weaker than militia."
            brief(turn, battle, side, "Volunteers", f"{said} {answer.remarks}".strip())
