"""The report's lines on armies: losses, moves, demoralization and supply."""

from campaign.engine.inputs import Count, Hundredths, Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from economy.models import Supply
from rulesets.weltkrieg import roster
from rulesets.weltkrieg.board.changes import Change, Upheavals, last_month
from rulesets.weltkrieg.choices import at_war_first, supply_dump
from rulesets.weltkrieg.clocks import TurnOfMonth
from rulesets.weltkrieg.engineering.works import whereabouts
from rulesets.weltkrieg.models.economy import Demoralization
from rulesets.weltkrieg.models.forces import Arm, Unit, Whereabouts
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import at_war

EQUIVALENTS, REPORT = "division-equivalents", "site-control"


def is_dead(world: World, nation: str, unit: Unit) -> Refusal | None:
    dead = unit.status == Whereabouts.DEAD
    return Refusal(f"{unit.name} is in the dead pile.") if dead else None


class LivingUnit(Pick[Unit]):
    """Of any nation. Most have a 1st Division, so a line says whose it is."""

    def __init__(self) -> None:
        super().__init__("Unit", Unit, is_dead, detail=whereabouts, likely=self._at_war)

    @staticmethod
    def _at_war(world: World, nation: str, unit: Unit) -> bool:
        return at_war(world, unit.nation)

    def show(self, world: World, stored: str | None) -> str:
        name, unit = super().show(world, stored), world.find(Unit, stored or "")
        return f"{name} of {world.name(Power, unit.nation)}" if unit else name


def _disturb(turn: Turn, unit: Unit, number: int) -> None:
    disturbed, when = turn.scratch(Upheavals).disturbed, last_month(turn, number)
    disturbed[unit.key] = min(when, disturbed.get(unit.key, when))


def _count_fort(turn: Turn, power: Power, points: int) -> None:
    power.forts_lost += points >= book(turn).large_fort


class UnitEliminated(Change):
    """It goes to the dead pile, from which it can be rebuilt."""

    title = "Unit eliminated"
    rule = EQUIVALENTS
    wording = ("{unit} was eliminated on turn {turn}",)
    surrenders = False

    unit = LivingUnit()
    turn = TurnOfMonth()

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, "strength", (unit := self.unit).key)
        power = turn.get(Power, unit.nation)
        if self.surrenders:
            power.surrendered += roster.equivalents(turn, unit)
        if unit.arm == Arm.FORTRESS:
            _count_fort(turn, power, unit.full)
        fate = "has surrendered" if self.surrenders else "is eliminated"
        turn.tell(None, f"{unit.name} of {power.name} {fate}.")
        _disturb(turn, unit, self.turn)
        roster.eliminate(turn, unit)


class UnitSurrendered(UnitEliminated):
    """It goes to the dead pile, and its DE count towards Ottoman entry."""

    title = "Unit surrendered"
    wording = ("{unit} surrendered on turn {turn}",)
    surrenders = True


class UnitStrength(Change):
    """What a unit has left after losses and replacements, or an RPL unit after points are spent."""

    title = "Unit strength"
    rule = EQUIVALENTS
    wording = ("{unit} now has {strength} SP",)

    unit = LivingUnit()
    strength = Count("SP", least=0)

    def check(self, world: World) -> None:
        if self.strength > self.unit.full:
            raise Refusal(f"{self.unit.name} has {self.unit.full} SP at most.", field="strength")
        if not self.strength and self.unit.arm != Arm.RPL:
            raise Refusal("Report it as eliminated or surrendered.", field="strength")

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, "strength", self.unit.key)
        self.unit.losses = 0
        roster.weaken(turn, self.unit, self.unit.full - self.strength)


class HexesAway(Count):
    def show(self, world: World, stored: int | None) -> str:
        return "1 hex" if stored == 1 else f"{stored} hexes" if stored else ""


class UnitMoved(Change):
    """It matters for engineers, HQs, units abroad and those that are to be shipped."""

    title = "Unit moved"
    rule = REPORT
    wording = ("{unit} set out on turn {turn} for {place}", ", and is {hexes} away")

    unit = LivingUnit()
    place = Pick("Nearest site", Site)
    hexes = HexesAway("Hexes", least=0, most=999, default=0, help="To its railway, port or beach.")
    turn = TurnOfMonth()

    def carry_out(self, turn: Turn) -> None:
        if not (unit := self.unit).on_map:
            raise Refusal(f"{unit.name} is still embarked.")
        self.settle(turn, "place", unit.key)
        unit.place, unit.hexes, unit.hex = self.place.key, self.hexes, ""
        _disturb(turn, unit, self.turn)


class UnitDisturbed(Change):
    """An engineer's work was broken off, though it has not moved."""

    title = "Unit disturbed"
    rule = REPORT
    wording = ("{unit} was disturbed on turn {turn}",)

    unit = LivingUnit()
    turn = TurnOfMonth()

    def carry_out(self, turn: Turn) -> None:
        _disturb(turn, self.unit, self.turn)


class Surrenders(Change):
    """The month's total for units that the app does not list. A brigade is {equivalents[brigade]},
    and a smaller unit {equivalents[regiment]}."""

    title = "DE surrendered"
    rule = EQUIVALENTS
    wording = ("{equivalents} DE of {power} surrendered",)

    power = Pick("Nation", Power, likely=at_war_first)
    equivalents = Hundredths("DE", most=999)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name, self.power.key)
        self.power.surrendered += self.equivalents
        turn.tell(None, f"{turn.outcome['text']}.")


class FortsDestroyed(Change):
    """The month's total of large forts that the app does not list. Report a listed one as an
    eliminated unit."""

    title = "Large forts destroyed"
    rule = "italian-entry"
    wording = ("Large forts of {power} destroyed: {count}",)

    power = Pick("Nation", Power, likely=at_war_first)
    count = Count("Forts", most=99)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name, self.power.key)
        self.power.forts_lost += self.count


class BoardDm(Change):
    """The month's total of DM that a nation took on the board."""

    title = "DM"
    rule = REPORT
    wording = ("{power} took {points} DM",)

    power = Pick("Nation", Power, likely=at_war_first)
    points = Count("DM", most=9999)

    def carry_out(self, turn: Turn) -> None:
        if not self.power.at_war:
            raise Refusal(f"{self.power.name} is neutral, and takes no DM.", "neutral-economies")
        self.settle(turn, self.name, self.power.key)
        working = f"On the board in {turn.date(turn.now - 1)}"
        turn.post(Demoralization.of(turn, self.power.key), self.points, working)


class Dumps(dict[str, dict[str, Number]]):
    """Supply by site and nation as the report goes on. The GM's forecast posts no entries."""

    def at(self, world: World, site: str) -> dict[str, Number]:
        if site not in self:
            self[site] = {s.nation: s.amount for s in world.all(Supply) if s.place == site}
        return self[site]


class SupplySpent(Change):
    """The month's total of supply points that were used or lost at a site."""

    title = "Supply spent"
    rule = REPORT
    wording = ("{points} supply points", " of {owner}", " were spent at {site}")

    site = supply_dump("Site")
    points = Count("Supply points")
    owner = Maybe(Pick("Whose", Power, help="Needed only if several nations have supply there."))

    def draw(self, turn: Turn, working: str, *topic: str) -> str:
        """Take the points from the site, and give the nation whose they are."""
        held, name = turn.scratch(Dumps).at(turn, self.site.key), self.site.name
        owners = [self.owner.key] if self.owner else [key for key, n in held.items() if n]
        if len(owners) > 1:
            names = listed(turn.name(Power, key) for key in owners)
            raise Refusal(f"{names} have supply at {name}. Say whose it was.")
        if (there := sum(held.get(key, 0) for key in owners)) < self.points:
            raise Refusal(f"{name} has {figure(there)} supply points, not {self.points}.")
        self.settle(turn, self.name, self.site.key, owners[0], *topic)
        held[owners[0]] -= self.points
        turn.post(Supply.of(turn, owners[0], self.site.key), -self.points, working)
        return owners[0]

    def carry_out(self, turn: Turn) -> None:
        self.draw(turn, f"Spent on the board in {turn.date(turn.now - 1)}")


class SupplyMoved(SupplySpent):
    """Supply points went overland, such as to an HQ that is to pay for work or a landing."""

    title = "Supply moved"
    wording = ("{points} supply points", " of {owner}", " went from {site} to {to}")

    site = supply_dump("From")
    points = Count("Supply points")
    to = Pick("To", Site)

    def carry_out(self, turn: Turn) -> None:
        held = turn.scratch(Dumps).at(turn, self.to.key)
        owner = self.draw(turn, f"Moved to {self.to.name}", self.to.key)
        held[owner] = held.get(owner, 0) + self.points
        turn.post(Supply.of(turn, owner, self.to.key), self.points, f"Moved from {self.site.name}")
