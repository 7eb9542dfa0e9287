"""What a team learns of the enemy. It has nothing else to go on."""

from campaign.engine.turn import Turn
from rulesets.island_war.models.intelligence import Sighting, Source
from rulesets.island_war.models.map import Sector


def report(
    turn: Turn, nation: str, place: str, source: Source, text: str, about: str = "", points: int = 0
) -> None:
    """Tell a team, and keep the report on its map under today's date."""
    sighting = Sighting.make(
        nation=nation, place=place, seen=turn.now, source=source.value, text=text
    )
    if earlier := turn.find(Sighting, sighting.own_key()):
        earlier.text += f" {text}"
    kept = earlier or turn.add(sighting)
    kept.about, kept.points = about or kept.about, points or kept.points
    turn.tell([nation], f"{source.label}, {turn.name(Sector, place)}: {text}")
