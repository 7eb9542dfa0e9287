"""What a team learns of the enemy. It has nothing else to go on."""

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Prose
from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from rulesets.island_war.choices import any_sector
from rulesets.island_war.models.intelligence import Sighting, Source
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.settings import book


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


def with_reckoning(text: str | None, points: int) -> str:
    return " ".join(filter(None, (text, f"Reckoned at {points:,} points." if points else "")))


class ReleaseReport(Order):
    """Tell one team something of a sector. It goes on their map with its date, true or not."""

    title = "Release a report"
    rule = "enemy-reports"
    wording = ("Tell {team} of {sector}: “{text}”",)
    by_gm = True

    team = Pick("Team", Nation)
    sector = any_sector()
    text = Prose("Report")
    source = OneOf("Source", Source, default=Source.GM.value)
    about = Maybe(Pick("About", Nation))
    points = Maybe(Count("Reckoned at, points"))

    def carry_out(self, turn: Turn) -> None:
        about, source = self.about.key if self.about else "", Source(self.source)
        report(turn, self.team.key, self.sector.key, source, self.text, about, self.points or 0)


def forget_old(turn: Turn) -> None:
    for sighting in turn.all(Sighting):
        if turn.now - sighting.seen >= book(turn).sighting_turns:
            turn.remove(sighting)
