"""What a team learns of the enemy. It has nothing else to go on."""

from collections.abc import Iterable, Sequence
from math import ceil

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Prose
from campaign.engine.orders import Order
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, counted, listed
from diplomacy.wars import enemies
from military.shares import nearest
from rulesets.island_war.choices import any_sector
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.intelligence import Sighting, Source
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.price_list import GUNS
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


def visible(units: Iterable[Unit]) -> list[Unit]:
    """Commandos keep out of sight."""
    return [unit for unit in units if unit.service != Service.COMMANDO]


def rough_idea(
    world: World, units: Iterable[Unit], share: Number = 1, hiding: Iterable[Unit] = ()
) -> tuple[str, int]:
    """What an enemy who saw a share of some units would report, and the points that he would
    reckon. He sees no guns of those that are hiding them."""
    shown, hidden = [unit.clone() for unit in visible(units)], {unit.key for unit in hiding}
    for unit in shown:
        if unit.key in hidden:
            held = Strength(world, [unit]).items()
            unit.equipment = {item.key: count for item, count in held if item.kind not in GUNS}
    strength = Strength(world, shown)
    counts = {"platoon": strength.platoons, "vehicle": strength.vehicles, "gun": strength.guns}
    seen = listed(counted(ceil(n * share), noun) for noun, n in counts.items() if n)
    points = int(nearest(strength.points * share, 100))
    if not seen:
        return "A few men." if strength.counts else "No troops were seen.", points
    return f"{'About' if share == 1 else 'At least'} {seen}.", points


def suspect(world: World, nation: str, units: Sequence[Unit], points: int) -> str:
    """Whose colour a report has on the map. It follows the GM's figure, so as not to belie it."""
    whose = [*(unit.nation for unit in units), *sorted(enemies(world, nation))]
    return whose[0] if points and whose else ""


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
