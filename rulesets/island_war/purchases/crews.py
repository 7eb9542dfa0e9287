"""Moving crews between vehicles, or between guns."""

from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from rulesets.island_war.choices import size
from rulesets.island_war.forces.roster import split
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import GUNS, VEHICLES, Item, Sort
from rulesets.island_war.purchases.paying import InPlay
from rulesets.island_war.purchases.sites import require_supply


def _no_crews(world: World, nation: str, unit: Unit) -> Refusal | None:
    reason = f"{unit.label(world)} has no vehicles or guns. A machine gun does not count as a gun."
    return None if Strength(world, [unit]).count(*VEHICLES, *GUNS) else Refusal(reason)


def _detail(world: World, nation: str, unit: Unit) -> str:
    return f"{unit.experience} · {size(world, [unit])} · {world.name(Sector, unit.place)}"


class TransferCrews(InPlay):
    """The crews of two units change places, and take their experience with them. Vehicle crews can
    man any vehicle, and gun crews any gun. The vehicles and guns stay where they are."""

    title = "Transfer crews"
    rule = "crew-transfer"
    wording = ("Exchange ", "{crews} ", "crews between {source} and {target}")

    source = Pick("From", Unit, _no_crews, detail=_detail)
    target = Pick("To", Unit, _no_crews, detail=_detail)
    crews = Maybe(Count("How many crews", help="If empty, as many as both have."))

    def check(self, world: World) -> None:
        super().check(world)
        if self.source is self.target:
            raise Refusal("Choose two different units.", field="target")

    def carry_out(self, turn: Turn) -> None:
        units = (self.source, self.target)
        for unit in units:
            require_supply(turn, unit)
        if self.source.experience == self.target.experience:
            raise Refusal(f"Both are {self.source.experience}, so nothing would change.")
        pairs = (
            [list(Strength(turn, [u]).items(*sorts)) for u in units] for sorts in (VEHICLES, GUNS)
        )
        sides = next(filter(all, pairs), None)
        if sides is None:
            raise Refusal("Vehicle crews man only vehicles, and gun crews only guns.")
        whole = all(item.kind == Sort.BATTERY for side in sides for item, _ in side)
        most = min(sum(n * item.pieces for item, n in side) for side in sides)
        crews = self.crews or most
        if crews > most:
            raise Refusal(f"One of the two has only {most} such crews.")
        shares = [dict(u.equipment) for u in units] if whole else [_take(s, crews) for s in sides]
        one, other = (split(turn, unit, share) for unit, share in zip(units, shares, strict=True))
        one.experience, other.experience = other.experience, one.experience
        for unit in (one, other):
            turn.note(f"{unit.label(turn)}, {Strength(turn, [unit])}, is now {unit.experience}.")


def _take(side: list[tuple[Item, int]], crews: int) -> dict[str, int]:
    """The vehicles or guns that so many crews man."""
    taken = {}
    for item, held in side:
        if count := min(held, crews // item.pieces):
            taken[item.key] = count
            crews -= count * item.pieces
    if crews:
        raise Refusal("A battery's crews move together, one for each of its guns.")
    return taken
