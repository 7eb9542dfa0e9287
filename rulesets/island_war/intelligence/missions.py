"""`spy-missions`: what cells are sent to do, and the GM's rulings on it."""

from dataclasses import dataclass

from django.db import models

from campaign.engine.inputs import Count, Many, OneOf, Prose, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, figure, listed
from rulesets.island_war import sightings
from rulesets.island_war.choices import any_sector
from rulesets.island_war.intelligence import appraisal, spies
from rulesets.island_war.intelligence.spies import Busy, is_foreign, require_idle
from rulesets.island_war.models.intelligence import Source, Spy
from rulesets.island_war.models.map import Nation, Sector


@dataclass(frozen=True)
class Mission:
    key: str
    ring: list[Spy]
    """The cell that leads it comes first."""
    sector: Sector
    text: str
    crosses: bool
    """The cell comes from other ground than that of the sector's holder."""


class Missions(list[Mission]):
    pass


class SpyMission(Order):
    """Send a cell to any sector, yours or another's, and say what it should try. Linked cells can
    do more together, but are easier to detect and may all fall with one. The GM's report comes
    before the movement orders."""

    title = "Spy mission"
    rule = "spy-missions"
    wording = ("Send {cell} to {sector}", ", linked with {linked}", ": {text}")

    cell = spies.cell("Cell")
    sector = any_sector()
    linked = Many(spies.cell("Linked cells", "They stay where they are."), required=False)
    text = Prose("Mission")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(world.of(Spy, nation))

    def carry_out(self, turn: Turn) -> None:
        ring = [self.cell, *(spy for spy in self.linked if spy is not self.cell)]
        for spy in ring:
            require_idle(turn, spy)
        turn.scratch(Busy).update((spy.key, "on a mission") for spy in ring)
        crosses = turn.get(Sector, self.cell.place).nation != self.sector.nation
        self.cell.place = self.sector.key
        turn.scratch(Missions).append(Mission(self.key, ring, self.sector, self.text, crosses))


class Detection(models.TextChoices):
    UNSEEN = "unseen", "Not detected"
    NOTICED = "noticed", "Detected, but it gets away"
    CAUGHT = "caught", "The cell is caught"
    RING_FALLS = "ring-falls", "Every linked cell is caught"


class MissionResult(Question):
    """Rank helps a cell to succeed, to learn more and to stay hidden. A ring can do more than a
    lone cell, and is easier to detect. The report may be wrong. The one suggested only says roughly
    what stands in the sector; make any other effect with a correction."""

    rule = "spy-missions"

    detection = OneOf("Detection", Detection, default=Detection.UNSEEN.value)
    points = Count("Enemy strength to show on the map, points", 0, default=0)
    report = Prose("Report", default="")
    unmasks = Tick("It catches the other nations' cells in the sector")


def _facts(turn: Turn, mission: Mission, rivals: list[Spy]) -> dict[str, str]:
    (lead, *linked), sector = mission.ring, mission.sector
    size = "A lone cell, the hardest to detect"
    if linked:
        size = f"{len(mission.ring)} linked cells, easier to detect than a lone cell: "
        size += listed(f"{spy.name} ({spy.rank})" for spy in mission.ring)
    entering = mission.crosses and is_foreign(turn, lead.nation, sector)
    named = (f"{spy.name} ({turn.name(Nation, spy.nation)}, {spy.rank})" for spy in rivals)
    return {
        "Mission": mission.text,
        "Rank": lead.rank,
        "Ring": size,
        "Held by": appraisal.holder(turn, sector) + (", so it must infiltrate" if entering else ""),
        "Others' troops there": appraisal.in_full(
            turn, appraisal.foreigners(turn, lead.nation, [sector.key])
        ),
        "Others' cells there": listed(named) or "None",
    } | appraisal.spare_die(turn, mission.key, f"Mission of {lead.name}")


def _catch(turn: Turn, caught: list[Spy]) -> None:
    for spy in caught:
        if turn.find(Spy, spy.key):
            turn.remove(spy)
            turn.tell([spy.nation], f"{spy.name} has been caught.")


def _rule_on(turn: Turn, mission: Mission) -> None:
    lead, sector = mission.ring[0], mission.sector
    nation, where = lead.nation, sector.label(turn)
    rivals = [spy for spy in turn.all(Spy) if spy.place == sector.key and spy.nation != nation]
    troops = appraisal.foreigners(turn, nation, [sector.key])
    seen, points = sightings.rough_idea(turn, troops)
    answer = turn.ask(
        MissionResult,
        nation,
        mission.key,
        f"How does {turn.name(Nation, nation)}'s cell {lead.name} fare in {where}?",
        _facts(turn, mission, rivals),
        {"detection": Detection.UNSEEN.value, "points": points, "report": seen, "unmasks": False},
    )
    if answer is None:
        return
    foreign = sector.nation if is_foreign(turn, nation, sector) else ""
    if answer.report or answer.points:
        text = f"{lead.name} reports: {answer.report or f'about {figure(answer.points)} points.'}"
        sightings.report(turn, nation, sector.key, Source.SPY, text, foreign, answer.points)
    else:
        turn.tell([nation], f"{lead.name} has nothing to report from {where}.")
    if answer.unmasks and rivals:
        turn.tell([nation], f"{lead.name} has caught {counted(len(rivals), 'cell')} in {where}.")
        _catch(turn, rivals)
    if answer.detection == Detection.NOTICED and foreign:
        turn.tell([foreign], f"Foreign spies have been at work in {where}.")
    if answer.detection in (Detection.CAUGHT, Detection.RING_FALLS):
        caught = mission.ring if answer.detection == Detection.RING_FALLS else [lead]
        _catch(turn, caught)
        if foreign:
            cells = counted(len(caught), "foreign spy cell")
            turn.tell([foreign], f"Spying in {where} has led you to {cells}, now caught.")


@rule("spy-missions")
def rule_on_missions(turn: Turn) -> None:
    """All take place together, so a cell that is caught this turn has still had its chance."""
    for mission in turn.scratch(Missions):
        _rule_on(turn, mission)
