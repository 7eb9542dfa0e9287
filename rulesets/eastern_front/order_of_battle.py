"""A side's forces, by where they stand."""

from collections.abc import Iterator

from campaign.engine.world import World
from campaign.figures import figure
from campaign.pictures.parts import Heading
from military.order_of_battle.feature import Entry, OrderOfBattle
from military.salvage import in_words
from rulesets.eastern_front.models.forces import Arm, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.roster import in_order
from rulesets.eastern_front.strength import afv_count, damaged
from rulesets.eastern_front.summaries import state_of


class Divisions(OrderOfBattle):
    headings = (Heading("Code", numeric=False), *map(Heading, ("AFVs", "Damaged", "Other units")))
    ordered = Force

    def entries(self, view: World, nation: str) -> Iterator[Entry]:
        groups: dict[str, list[Force]] = {}
        for force in in_order(view.of(Force, nation)):
            groups.setdefault(view.mention(Location, force.place), []).append(force)
        for place in sorted(groups, key=lambda place: (not place, place)):
            afvs = sum(afv_count(view, force.equipment) for force in groups[place])
            yield Entry(0, place or "Away for a refit", leads=True, about=f"{afvs:,} AFVs")
            yield from (_entry(view, force, place) for force in groups[place])


def _entry(view: World, force: Force, place: str) -> Entry:
    afvs, state = afv_count(view, force.equipment), state_of(view, force)
    counts = afvs, sum(damaged(view, force).values()), sum(force.equipment.values()) - afvs
    attached = f", with {force.anti_tank}" if force.anti_tank else ""
    return Entry(
        1,
        force.name,
        force.key,
        about=f"{Arm(force.kind).label}{attached}",
        flags=["Surrounded"] if force.surrounded else [],
        cells=[force.code, *(figure(count) if count else "" for count in counts)],
        place=place,
        spot=force.place,
        piece=force.key,
        state=state[:1].upper() + state[1:],
        detail=in_words(view, force.equipment),
    )
