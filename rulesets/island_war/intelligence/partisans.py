"""Partisans, whom the GM runs and a team can only help and ask."""

from dataclasses import dataclass
from math import floor

from campaign.engine.inputs import Count, Many, Maybe, Pick, Prose, Quantities
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import figure, listed
from campaign.models import GM
from diplomacy.wars import enemies
from military.salvage import in_words
from rulesets.island_war import sightings
from rulesets.island_war.choices import own_unit
from rulesets.island_war.forces import roster
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.intelligence import appraisal, spies
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.intelligence import Partisans, Source
from rulesets.island_war.models.map import SETTLEMENTS, Nation, Sector, Terrain
from rulesets.island_war.models.price_list import Item
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.purchases.paying import InPlay, require_funds
from rulesets.island_war.purchases.sites import require_supply
from rulesets.island_war.territory import is_occupied

RULE = "partisans-and-volunteers"


def _not_occupied(world: World, nation: str, sector: Sector) -> Refusal | None:
    if not is_occupied(sector):
        return Refusal(
            f"Partisans rise only against an occupier, and {sector.label(world)} has none."
        )
    if nation != GM and sector.nation not in enemies(world, nation):
        return Refusal(f"You are not at war with {appraisal.holder(world, sector)}.")
    return None


def _occupied_sector() -> Pick[Sector]:
    def detail(world: World, nation: str, sector: Sector) -> str:
        return f"{Terrain(sector.terrain).label.lower()}, held by {appraisal.holder(world, sector)}"

    return Pick("Sector", Sector, _not_occupied, detail=detail)


def _not_commandos(world: World, nation: str, unit: Unit) -> Refusal | None:
    reason = f"{unit.label(world)} is not a commando unit."
    return None if unit.service == Service.COMMANDO else Refusal(reason)


@dataclass(frozen=True)
class Aid:
    nation: str
    points: int
    text: str


class Aided(dict[str, list[Aid]]):
    """By sector."""


class AidPartisans(InPlay):
    """Send money or equipment to partisans in a sector that an enemy occupies. A spy or commandos
    with them make them stronger and can pass on directions, which they may refuse."""

    title = "Aid partisans"
    rule = RULE
    wording = (
        "Aid the partisans in {sector}",
        ", with {points} points",
        ", with the equipment of {equipment}",
        ", through {cell}",
        ", through {commandos}",
        ": {text}",
    )

    sector = _occupied_sector()
    points = Maybe(Count("Points"))
    cell = Maybe(spies.cell("Spy as contact", "It goes there, and has no other mission."))
    commandos = Maybe(
        Pick("Commandos as contact", Unit, _not_commandos, help="They must be there.")
    )
    equipment = Many(own_unit("Units to give up as equipment"), required=False)
    text = Maybe(Prose("Directions"))

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return super().offered(world, nation) and any(map(is_occupied, world.all(Sector)))

    def check(self, world: World) -> None:
        super().check(world)
        if self.text and not (self.cell or self.commandos):
            raise Refusal("Directions need a spy or commandos as the contact.", field="text")
        if not (self.points or self.equipment or self.cell or self.commandos):
            raise Refusal("Send points, equipment or a contact.")

    def _require_means(self, turn: Turn) -> None:
        if self.cell:
            spies.require_idle(turn, self.cell)
        if self.commandos and self.commandos.place != self.sector.key:
            raise Refusal(
                f"{self.commandos.label(turn)} must first reach {self.sector.label(turn)}."
            )
        for unit in self.equipment:
            require_supply(turn, unit)
        roster.require_whole(turn, self.equipment)
        require_funds(turn, self.nation, self.points or 0)

    def carry_out(self, turn: Turn) -> None:
        self._require_means(turn)
        points, given = self.points or 0, Strength(turn, self.equipment)
        sent = [f"{figure(points)} points"] if points else []
        sent += [f"{given} (worth {figure(floor(given.points))})"] if given.units else []
        if self.cell:
            turn.scratch(spies.Busy)[self.cell.key] = "with the partisans"
            self.cell.place = self.sector.key
            sent.append(f"the {self.cell.rank} spy cell {self.cell.name}")
        if self.commandos:
            sent.append(f"the commandos {self.commandos.label(turn)}")
        text = f"{listed(sent)}." + (f" Directions: {self.text}" if self.text else "")
        aid = Aid(self.nation, points + floor(given.points), text)
        turn.scratch(Aided).setdefault(self.sector.key, []).append(aid)
        working = f"Sent to the partisans in {self.sector.label(turn)}"
        turn.post(Treasury.of(turn, self.nation), -points, working)
        roster.disband(turn, self.equipment, working)


def _band(turn: Turn, sector: Sector) -> Partisans:
    fresh = Partisans.make(place=sector.key, against=sector.nation)
    return turn.find(Partisans, sector.key) or turn.add(fresh)


class RaisePartisans(Order):
    """Have civilians rise against an occupier, most often in a settlement. You are then asked each
    turn what the band does."""

    title = "Raise partisans"
    rule = RULE
    by_gm = True
    wording = ("Partisans worth {points} points rise in {sector}",)

    sector = _occupied_sector()
    points = Count("Strength, points")

    def carry_out(self, turn: Turn) -> None:
        _band(turn, self.sector).points += self.points


class PartisanDeeds(Question):
    """Partisans prefer weak targets, and refuse directions that look bad for them. Money, equipment
    and agents strengthen them: the suggestion adds a point for each point sent."""

    rule = RULE

    points = Count("Their strength now, points", 0, help="At 0 the band is gone.")
    report = Prose("What their backers hear", default="")
    alarm = Prose("What the occupier hears", default="")
    target = Maybe(own_unit("Unit that they attack"))
    losses = Quantities(Pick("Its losses", Item), required=False)

    def check(self, world: World) -> None:
        held = self.target.equipment if self.target else {}
        if any(count > held.get(item.key, 0) for item, count in self.losses):
            has = f"It has {in_words(world, held)}." if held else "Name the unit that they attack."
            raise Refusal(has, field="losses")


def _run(turn: Turn, band: Partisans, sector: Sector, aid: list[Aid]) -> None:
    garrison = [unit for unit in turn.of(Unit, sector.nation) if unit.place == sector.key]
    facts = {
        "Strength": f"{figure(band.points)} points",
        "Ground": "A settlement" if sector.terrain in SETTLEMENTS else "Open country",
        "Occupying troops": appraisal.in_full(turn, garrison),
    }
    if aid:
        facts["Aid"] = " ".join(f"From {turn.name(Nation, one.nation)}: {one.text}" for one in aid)
    where, strength = sector.label(turn), band.points + sum(one.points for one in aid)
    text = f"What do the partisans in {where} do?"
    quiet = {"points": strength, "report": "", "alarm": "", "target": None, "losses": {}}
    answer = turn.ask(PartisanDeeds, sector.nation, f"partisans-{sector.key}", text, facts, quiet)
    if answer is None:
        return
    band.points, backers = answer.points, {one.nation for one in aid}
    if answer.report:
        for nation in sorted(backers or {sector.home} - {""}):
            sightings.report(
                turn, nation, sector.key, Source.PARTISANS, answer.report, sector.nation
            )
    elif backers:
        turn.tell(backers, f"The partisans in {where} send no word.")
    if answer.alarm:
        turn.tell([sector.nation], f"Partisans in {where}: {answer.alarm}")
    if answer.target and (lost := {item.key: count for item, count in answer.losses}):
        news = f"{answer.target.label(turn)} has lost {in_words(turn, lost)} to partisans."
        turn.tell([sector.nation], news)
        roster.lose(turn, [(answer.target, lost)], f"Lost to the partisans in {where}")


@rule(RULE)
def run_partisans(turn: Turn) -> None:
    """A band goes home once the nation that it rose against has lost the sector."""
    aided = turn.scratch(Aided)
    for band in turn.all(Partisans):
        if turn.get(Sector, band.place).nation != band.against:
            turn.remove(band)
    for key in sorted({*turn.rows(Partisans), *aided}):
        sector = turn.get(Sector, key)
        _run(turn, band := _band(turn, sector), sector, aided.get(key, []))
        if not band.points:
            turn.remove(band)
