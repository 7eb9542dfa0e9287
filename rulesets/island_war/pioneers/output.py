"""The jobs that are counted by the squad, and yield something every turn."""

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.figures import counted
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.works import AssaultBoats, Fortification
from rulesets.island_war.pioneers.fortifications import level, points_in
from rulesets.island_war.pioneers.trades import Trade


class Fortifying(Trade):
    rule = "fortification-work"

    def survey(self) -> int:
        points, most = self.progress()
        if points >= most:
            raise Refusal(f"{self.where} has all the {most} points that a sector can take.")
        return 0

    @property
    def most_squads(self) -> int:
        return self.figures.fortifying_squads

    @property
    def least(self) -> str:
        return "a pioneer squad"

    def pace(self, crew: Strength) -> int:
        return self.squads(crew) * self.figures.squad_points

    def progress(self) -> tuple[int, int]:
        return points_in(self.world, self.job.nation, self.job.place), self.figures.most_points

    def work(self, turn: Turn, pace: int) -> bool:
        job, (points, most) = self.job, self.progress()
        works = turn.find(Fortification, self.site) or turn.add(
            Fortification.make(nation=job.nation, place=job.place)
        )
        works.points = min(most, points + pace)
        text = f"{job.label(turn)}: {counted(works.points - points, 'point')} added,"
        turn.tell([job.nation], f"{text} making {works.points}, level {level(turn, works.points)}.")
        return works.points == most


class BoatBuilding(Trade):
    rule = "bridge-building"

    def survey(self) -> int:
        return 0

    @property
    def most_squads(self) -> None:
        return None

    @property
    def least(self) -> str:
        return counted(self.figures.boat_squads, "pioneer squad")

    def pace(self, crew: Strength) -> int:
        return crew.pioneer_squads // self.figures.boat_squads

    def work(self, turn: Turn, pace: int) -> bool:
        boats = AssaultBoats.of(turn, self.job.nation, self.job.place)
        turn.post(boats, pace, f"Built, one by every {self.least}")
        return False
