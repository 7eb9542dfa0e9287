"""`bridge-building`: what a battle wrecks, and the work of mending it."""

from math import ceil

from campaign.engine.inputs import Count
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.figures import listed
from rulesets.island_war.models.map import Bridge, Link, Nation, Sector
from rulesets.island_war.models.works import Airfield, Dock
from rulesets.island_war.pioneers.trades import Trade


class RepairWork(Question):
    """The book leaves this to you. We suggest a share of the time that it would take to build."""

    rule = "bridge-building"

    work = Count("Turns of one pioneer company", 1, 99)


class Repairing(Trade):
    """It mends all that is broken on one link or, with no link, in the sector."""

    rule = "bridge-building"

    def _wrecks(self) -> list[Airfield | Dock]:
        works = (self.world.find(Airfield, self.site), self.world.find(Dock, self.site))
        return [work for work in works if work and work.damaged]

    def _damage(self) -> dict[str, int]:
        """Each thing that is broken, with the company-turns that a new one would take."""
        figures, found = self.figures, {}
        if not self.job.towards:
            work = {Airfield: figures.airfield_work, Dock: figures.dock_work}
            return {f"the {one.table().noun}": work[type(one)] for one in self._wrecks()}
        if fallen := _fallen(self.link):
            found[f"the {fallen} bridge"] = figures.bridge_work[fallen]
        if self.link.cut:
            found["the track"] = figures.rail_turns[self.sector.terrain]
        return found

    def survey(self) -> int:
        if damage := self._damage():
            return max(1, ceil(sum(damage.values()) * self.figures.repair_share))
        if self.job.towards:
            raise Refusal("That link has no fallen bridge and no cut track to repair.")
        raise Refusal(
            f"No airfield or dock is damaged in {self.where}. For a bridge or a railway, say "
            "which sector it leads to."
        )

    def estimate(self, turn: Turn) -> int:
        job, suggested = self.job, self.survey()
        turn.doubt("The GM sets the work that a repair takes.")
        text = f"{turn.name(Nation, job.nation)} starts a repair in {self.where}. How long is it?"
        facts = {"Damaged": listed(self._damage())}
        if job.towards:
            facts["Towards"] = turn.name(Sector, job.towards)
        ruled = turn.ask(RepairWork, job.nation, job.key, text, facts, {"work": suggested})
        return ruled.work if ruled else suggested

    def finish(self, turn: Turn) -> list[str] | None:
        if self.job.towards:
            link = self.link
            link.bridge, link.fallen, link.cut = _fallen(link) or link.bridge, "", False
            return None
        for wreck in self._wrecks():
            wreck.damaged = False
        return [self.job.nation]


def _fallen(link: Link) -> str:
    return "" if link.bridged or link.fallen == Bridge.DOWN else link.fallen
