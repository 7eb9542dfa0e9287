"""Shelling a coast, which puts warships into a theatre's scenario."""

from campaign.engine.inputs import Count, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from military.battles import brief, open_battles
from military.models.fleets import GroupKind
from military.shares import nearest
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.sea import Bombardment, Leg, Task, TaskForce
from rulesets.grand_strategy.sea.courses import Hexes, inland, own_port
from rulesets.grand_strategy.sea.hours import (
    DAY,
    day_input,
    day_of,
    month_hours,
    require_day,
    whole_rounds,
)
from rulesets.grand_strategy.sea.sailing import Planned, Sailing, own_groups, ready_at, ships_for
from rulesets.grand_strategy.sea.task_forces import groups_of, set_legs


class BombardCoast(Sailing):
    """Send warships to shell a coast, and then home. They sail in time for the first day if they
    can, and appear in that theatre's scenario, in the hexes that you give."""

    title = "Bombard coast"
    rule = "bombardment-ships"
    wording = ("Bombard {hexes} near {coast} with {groups}, from day {day}; days: {days}",)

    port = own_port("From")
    groups = own_groups(required=True)
    coast = Pick("Coast near", City, inland, detail=holder)
    hexes = Hexes("Target hexes", help="Such as 611,152; 612,152.")
    day = day_input("First day", 1)
    days = Count("Days", most=999)

    def check(self, world: World) -> None:
        require_day(world, self.day, "day")

    def carry_out(self, turn: Turn) -> None:
        after = ships_for(turn, self.port, self.groups, {})
        course = self.plot(turn, "", self.port.key, 0, slow=False)
        self.follow_path(course)
        course.to_zone(self.coast.zone)
        start = ready_at(
            turn, after, whole_rounds(turn, max(0, (self.day - 1) * DAY - course.hour))
        )
        course.hour += start
        if course.hour >= month_hours(turn):
            raise Refusal("They cannot reach that coast this month.", "naval-movement")
        if (first := day_of(course.hour)) > self.day:
            turn.warn(f"They cannot be there before day {first}, and begin then.")
        course.stay(Task.BOMBARD, self.days * DAY, self.coast.key, self.hexes)
        course.to_port(self.port)
        force = TaskForce(
            key=self.key,
            nation=self.nation,
            name=self.groups[0].name,
            home=self.port.key,
            port=self.port.key,
            groups=[group.key for group in self.groups],
            pending=True,
            start=start,
            after=after,
        )
        set_legs(turn, turn.add(force), course.legs)
        turn.scratch(Planned)[force.key] = course.hour
        self.report(turn, course)


def record_bombardment(turn: Turn, force: TaskForce, leg: Leg, hour: int) -> None:
    shoot = turn.find(Bombardment, force.key) or turn.add(
        Bombardment(
            key=force.key,
            nation=force.nation,
            name=force.name,
            theatre=turn.get(City, leg.place).theatre,
            hexes=leg.hexes,
            first_day=day_of(hour),
        )
    )
    shoot.last_day, groups = day_of(hour), groups_of(turn, force)
    shoot.battle, shoot.carrier, shoot.raider = (
        sum(group.amount for group in groups if group.kind == kind)
        for kind in (GroupKind.BATTLE, GroupKind.CARRIER, GroupKind.RAIDER)
    )


@rule("bombardment-ships")
def brief_bombardments(turn: Turn) -> None:
    """Call this once the theatres' battles are open."""
    for shoot in turn.all(Bombardment):
        strengths = {
            "battleship": shoot.battle,
            "heavy cruiser": shoot.raider,
            "light cruiser": shoot.carrier,
        }
        ships = [counted(n, ship) for ship, size in strengths.items() if (n := nearest(size, 1))]
        text = (
            f"{shoot.name} puts {listed(ships) or 'no whole ship'} on the map from day "
            f"{shoot.first_day} to day {shoot.last_day}, confined to {shoot.hexes}. Any fight "
            "with ships or batteries has been settled already."
        )
        battles = [
            battle
            for battle in open_battles(turn, "theatre")
            if battle.theatre == shoot.theatre and shoot.nation in battle.owners()
        ]
        for battle in battles:
            brief(turn, battle, [shoot.nation], "Bombarding ships", text)
        idle = f"{shoot.name} shelled a coast where you have no scenario."
        turn.tell([shoot.nation], text if battles else idle)
