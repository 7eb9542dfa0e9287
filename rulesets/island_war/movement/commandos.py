"""`commando-movement`: slipping between supplied sectors, and missions."""

from collections.abc import Sequence

from campaign.engine.inputs import Pick, Prose, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from rulesets.island_war import sightings
from rulesets.island_war.choices import any_sector
from rulesets.island_war.forces.roster import disband, put, require_free, units_of
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Activity, Force, Service, Unit
from rulesets.island_war.models.intelligence import Source
from rulesets.island_war.models.map import Sector
from rulesets.island_war.movement.plans import Courses, bound_for
from rulesets.island_war.settings import book
from rulesets.island_war.supply import not_cut_off
from rulesets.island_war.territory import friends


def are_commandos(units: Sequence[Unit]) -> bool:
    return all(unit.service == Service.COMMANDO for unit in units)


def live_off_the_land(world: World, units: Sequence[Unit]) -> bool:
    if not are_commandos(units):
        return False
    strength = Strength(world, units)
    return strength.platoons <= 1 and strength.points <= book(world).commando_points


def havens(world: World, nation: str) -> set[str]:
    ours = friends(world, nation)
    return {key for key in not_cut_off(world, nation) if world.get(Sector, key).nation in ours}


def _not_commandos(world: World, nation: str, force: Force) -> Refusal | None:
    if are_commandos(units_of(world, force)):
        return None
    return Refusal(f"{force.name} is not a force of commandos alone.")


class CommandoOrder(Order):
    rule = "commando-movement"

    force = Pick("Commandos", Force, _not_commandos)
    sector = any_sector()

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(unit.service == Service.COMMANDO for unit in world.of(Unit, nation))


class MoveCommandos(CommandoOrder):
    """Go any distance at once, between friendly sectors that are in supply. Anywhere else,
    commandos take an ordinary move."""

    title = "Move commandos at once"
    wording = ("Move {force} at once to {sector}",)

    def carry_out(self, turn: Turn) -> None:
        units, safe = units_of(turn, self.force), havens(turn, self.nation)
        require_free(turn, units)
        for key in (self.force.place, self.sector.key):
            if key not in safe:
                name = turn.name(Sector, key)
                raise Refusal(f"{name} is not a friendly sector in supply. Use an ordinary move.")
        turn.scratch(Courses)[self.key] = [self.force.place, self.sector.key]
        put(self.force, units, self.sector.key)
        for unit in units:
            unit.activity = Activity.MARCHING.value


class CommandoMission(CommandoOrder):
    """A task in the sector where the group ends its move. The GM rules on it."""

    title = "Commando mission"
    wording = ("Send {force} on a mission in {sector}: “{text}”",)

    text = Prose("Mission")

    def carry_out(self, turn: Turn) -> None:
        if (end := bound_for(turn, self.force)) != self.sector.key:
            raise Refusal(f"The group ends its move in {turn.name(Sector, end)}. Move it there.")
        if self.force.key in (missions := turn.scratch(Missions)):
            raise Refusal(f"An earlier line gives {self.force.name} its mission.")
        missions[self.force.key] = self


class Missions(dict[str, CommandoMission]):
    """By force."""


class MissionResult(Question):
    """Say what the team is told. Enter any damage that was done as a correction."""

    rule = "commando-movement"

    report = Prose("Report")
    lost = Tick("The group is lost")


@rule("commando-movement")
def judge_missions(turn: Turn) -> None:
    for mission in turn.scratch(Missions).values():
        force, units = mission.force, units_of(turn, mission.force)
        others = (u for u in turn.all(Unit) if u.place == force.place and u.nation != force.nation)
        facts = {
            "Mission": mission.text,
            "Group": str(Strength(turn, units)),
            "Other troops there": str(Strength(turn, others)),
        }
        text = f"What comes of the mission of {force.name} in {turn.name(Sector, force.place)}?"
        if ruled := turn.ask(MissionResult, force.nation, force.key, text, facts):
            sightings.report(turn, force.nation, force.place, Source.COMMANDOS, ruled.report)
            if ruled.lost:
                turn.tell([force.nation], f"{force.name} is lost.")
                disband(turn, units, "Lost on a mission")
