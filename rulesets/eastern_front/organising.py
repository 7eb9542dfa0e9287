"""Merging and reinforcing divisions. Both come before the week's moves."""

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from economy.paying import FromAllowance, pay_in_full
from military.counts import less
from military.salvage import in_words
from rulesets.eastern_front.choices import (
    by_key,
    own_force,
    require_among,
    require_together,
    unit_counts,
)
from rulesets.eastern_front.models.forces import (
    DIVISIONS,
    GROUND,
    HOLDS,
    Arm,
    Force,
    UnitType,
)
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.moves.breakdowns import pass_damage_on
from rulesets.eastern_front.roster import transfer
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.strength import Units, afv_count, cap, fitting, of_classes, room

CAP = "division-size-cap"


def _absorb(turn: Turn, part: Force, whole: Force) -> None:
    require_together(turn, part, whole)
    if (joining := afv_count(turn, part.equipment)) > room(turn, whole):
        size = joining + afv_count(turn, whole.equipment)
        raise Refusal(f"{whole.name} would have {size} AFVs, and may have {cap(turn, whole)}.", CAP)
    key, most = (whole.nation, "merges"), book(turn).weekly_merges
    pay_in_full("", [FromAllowance(turn, 1, turn.rule, key, "Merges this week", most)])
    pass_damage_on(turn, part, whole)
    transfer(turn, part, whole, part.equipment)
    turn.note(f"{whole.name} now has {in_words(turn, whole.equipment)}.")
    turn.tell(None, f"{part.name} joins {whole.name} in {turn.name(Location, whole.place)}.")


def _weakest_first(world: World, nation: str, force: Force) -> int:
    return force.kind == Arm.TANK and afv_count(world, force.equipment) < book(world).merge_below


class Merge(Order):
    """A tank division that has fewer than {merge_below} AFVs joins another in the same location. A
    side has {weekly_merges:merge} a week, attachments included, and they take no fuel."""

    title = "Merge divisions"
    rule = "merge-divisions"
    wording = ("Merge {division} into {into}",)

    division = own_force("Weak division", DIVISIONS, likely=_weakest_first)
    into = own_force("Receiving division", DIVISIONS)

    def check(self, world: World) -> None:
        if self.division is self.into:
            raise Refusal("Choose two different divisions.", field="into")

    def carry_out(self, turn: Turn) -> None:
        weak, strong, below = self.division, self.into, book(turn).merge_below
        if Arm.ARMY in (weak.kind, strong.kind):
            raise Refusal("An army never merges. Both must be tank divisions.")
        if (left := afv_count(turn, weak.equipment)) >= below:
            raise Refusal(f"{weak.name} has {left} AFVs, and must have fewer than {below}.")
        if weak.anti_tank and strong.anti_tank:
            reason = "Each has an anti-tank battalion, and a division may have only one."
            raise Refusal(reason, "attach-anti-tank")
        _absorb(turn, weak, strong)
        strong.anti_tank = strong.anti_tank or weak.anti_tank


class Attach(Order):
    """An anti-tank battalion becomes part of a tank division or an army in the same location, if
    that has none yet. This counts as a merge."""

    title = "Attach an anti-tank battalion"
    rule = "attach-anti-tank"
    wording = ("Attach {battalion} to {to}",)

    battalion = own_force("Battalion", ["anti-tank"])
    to = own_force("Division or army", DIVISIONS)

    def carry_out(self, turn: Turn) -> None:
        if self.to.anti_tank:
            raise Refusal(f"{self.to.name} already has {self.to.anti_tank}, and may have only one.")
        _absorb(turn, self.battalion, self.to)
        self.to.anti_tank = self.battalion.name


def units_for(world: World, division: Force, wanted: Units, held: Units, holder: str) -> Units:
    """The units named, or else all that a shipment has which the division could use."""
    require_among(world, wanted, held, f"{holder} has")
    usable = of_classes(world, wanted or held, HOLDS[division.kind])
    if unusable := less(wanted, usable) or (not usable and held):
        item = world.name(UnitType, min(unusable))
        raise Refusal(f"{division.name} has no use for the {item}.", field="units")
    return usable


def over_the_cap(world: World, division: Force, surplus: Units) -> str:
    most, left = cap(world, division), in_words(world, surplus)
    return f"{division.name} may have {most} AFVs, so {left} will stay as a shipment."


class Reinforce(Order):
    """Hand units from a shipment to a division in the same location. It takes no fuel, and they
    can fight this week."""

    title = "Reinforce on the spot"
    rule = "reinforcement-delivery"
    wording = ("Reinforce {division} from {shipment}", ", with {units}")

    shipment = own_force("Shipment", ["shipment"])
    division = own_force("Division", GROUND | {"air"})
    units = unit_counts("shipment", "Leave this empty for all that it can use.")

    def carry_out(self, turn: Turn) -> None:
        shipment, division = self.shipment, self.division
        require_together(turn, shipment, division)
        units = units_for(turn, division, by_key(self.units), shipment.equipment, shipment.name)
        taken = fitting(turn, division, units)
        if not taken:
            raise Refusal(f"{division.name} is full, at {cap(turn, division)} AFVs.", CAP)
        if surplus := less(units, taken):
            turn.cut(over_the_cap(turn, division, surplus), CAP)
        transfer(turn, shipment, division, taken)
        turn.note(f"{division.name} now has {in_words(turn, division.equipment)}.")
