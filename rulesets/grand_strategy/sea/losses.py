"""Ships that are sunk or taken, and what goes with them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor

from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, listed
from campaign.models import Account
from economy.deliveries import deliver
from military.counts import negated
from military.models.fleets import GroupKind, NavalGroup
from military.shares import HUNDREDTH, apportion, evenly, nearest
from military.units import equip
from rulesets.grand_strategy.economics.costs import crew_of, crew_row
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.sea import Cargo, Convoy, Goods, TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.courses import nearest_port
from rulesets.grand_strategy.sea.lift import Hold, Lot
from rulesets.grand_strategy.sea.survivors import count_crews
from rulesets.grand_strategy.settings import book


def share_losses(
    world: World, damage: Number, ships: Sequence[Account], exposed: Sequence[bool]
) -> list[Number]:
    """`naval-loss-sharing`: each ship's loss. An exposed raider takes more than its share."""
    figures = book(world)
    kinds = [ship.kind if isinstance(ship, NavalGroup) else "battery" for ship in ships]
    held = {
        kind: sum(ship.amount for ship, own in zip(ships, kinds, strict=True) if own == kind)
        for kind in kinds
    }
    afloat = sum(held.values())
    damage = min(damage, afloat)
    shares = evenly(damage, held)
    if figures.naval_losses_pro_rata:
        shares = {kind: Fraction(damage * size, afloat) for kind, size in held.items()}
    losses: list[Number] = [0] * len(ships)
    for kind, share in shares.items():
        members = [index for index, own in enumerate(kinds) if own == kind]
        exact = []
        for index in members:
            factor = figures.raider_losses if kind == GroupKind.RAIDER and exposed[index] else 1
            size = ships[index].amount
            exact.append(min(size, Fraction(share * size * factor, held[kind])))
        parts = apportion(int(nearest(sum(exact), HUNDREDTH) / HUNDREDTH), exact)
        for index, part, due in zip(members, parts, exact, strict=True):
            size = ships[index].amount
            losses[index] = size if due == size else min(size, part * HUNDREDTH)
    return losses


def share_shipping(
    world: World, points: int, among: Sequence[TaskForce]
) -> dict[str, dict[str, int]]:
    """Sunk shipping by force and by kind, pro rata."""
    held = [(one.key, *lot) for one in among for lot in forces.shipping_of(world, one).items()]
    sizes = [size for _, _, size in held]
    shares: dict[str, dict[str, int]] = {one.key: {} for one in among}
    for (force, key, _), part in zip(held, apportion(min(points, sum(sizes)), sizes), strict=True):
        shares[force][key] = part
    return shares


def lift_of(world: World, force: TaskForce) -> Number:
    warships = forces.warships_of(world, force) if force.laden else 0
    return Hold(world, forces.shipping_of(world, force), warships).room[0]


def lose_warships(turn: Turn, group: Account, loss: Number, working: str, secret: str = "") -> None:
    turn.post(group, -loss, working, secret=secret)
    count_crews(turn, group.nation, crew_row(turn, "naval-unit").times(loss))


def count_lost(turn: Turn, nation: str, equipment: Mapping[str, Number], origin: str = "") -> None:
    for key, count in equipment.items():
        count_crews(turn, nation, crew_of(turn, turn.get(Equipment, key)).times(count), origin)


def lose_equipment(
    turn: Turn, cuts: Sequence[tuple[Unit, Mapping[str, int]]], working: str
) -> None:
    """The counts are below 0. Each unit's survivors go back to the pool that it was raised from."""
    equip(turn, cuts, working)
    for unit, cut in cuts:
        count_lost(turn, unit.nation, negated(cut), unit.origin)


def lose_shipping(
    turn: Turn, force: TaskForce, points: Mapping[str, int], working: str, secret: str = ""
) -> None:
    for key, count in points.items():
        turn.post(Convoy.of(turn, force.nation, force.key, key), -count, working, secret=secret)
    count_lost(turn, force.nation, points)


def lose_cargo(turn: Turn, force: TaskForce, lift_before: Number, working: str) -> Counter[Lot]:
    """Cargo goes in step with the lift that carried it. A force with no ships left is gone."""
    lost: Counter[Lot] = Counter()
    share = 1 - Fraction(lift_of(turn, force), lift_before) if lift_before else 1
    if share and not force.quay:
        for lot, count in forces.cargo_of(turn, force).items():
            gone = count if share == 1 else floor(count * share)
            turn.post(Cargo.of(turn, force.nation, force.key, *lot), -gone, working)
            lost[lot] += floor(gone)
        crewed = {lot.equipment: n for lot, n in lost.items() if lot.kind == Goods.READY}
        count_lost(turn, force.nation, crewed)
        units = forces.units_of(turn, force)
        cuts = [(u, {k: -floor(n * share) for k, n in u.equipment.items()}) for u in units]
        lose_equipment(turn, cuts, working)
        for _, cut in cuts:
            lost.subtract({Lot(Goods.READY.value, key): count for key, count in cut.items()})
        if share == 1:
            disband(turn, units, working)
            force.units = []
        if lost := +lost:
            what = forces.describe_load(turn, [], lost)
            turn.tell([force.nation], f"{force.name} lost cargo: {what}.")
    force.groups = [group.key for group in forces.groups_of(turn, force)]
    if not force.groups and not forces.shipping_of(turn, force):
        turn.tell([force.nation], f"{force.name} has no ships left.")
        forces.call_off_sequels(turn, force)
        forces.stand_down(turn, force)
    return lost


@rule("shipping-fire")
def capture(turn: Turn, force: TaskForce, captors: Mapping[str, Number], at: str) -> None:
    """Part of a convoy is taken and the rest sunk. Captors share the prizes by their strength."""
    shipping, zone, share = (
        forces.shipping_of(turn, force),
        force.zone,
        book(turn).shipping_captured,
    )
    total, lift = sum(shipping.values()), lift_of(turn, force)
    taken = min(total, floor(total * share))
    parts = apportion(taken, list(shipping.values()))
    prizes = {Lot(Goods.READY.value, key): part for key, part in zip(shipping, parts, strict=True)}
    text = f"{total - taken:,} shipping was sunk and {taken:,} captured"
    turn.tell([force.nation], f"{force.name} had no escort in {at}: {text}.")
    lose_shipping(turn, force, shipping, f"Sunk or captured in {at}")
    for lot, count in lose_cargo(turn, force, lift, f"Sunk or captured in {at}").items():
        if lot.kind != Goods.MANPOWER:
            prizes[lot] = count * taken // total
    splits = {lot: apportion(count, list(captors.values())) for lot, count in prizes.items()}
    for index, nation in enumerate(captors):
        own = {lot: split[index] for lot, split in splits.items() if split[index]}
        port = nearest_port(turn, nation, zone)
        if not own:
            continue
        what = listed(lot.words(turn, count) for lot, count in own.items())
        if port is None:
            turn.tell([nation], f"You took {what} in {at}, and with no port had to scuttle it.")
            continue
        for lot, count in own.items():
            prize = lot._replace(kind=Goods.UNCREWED.value) if lot.kind == Goods.READY else lot
            deliver(turn, prize.ashore(turn, nation, port.key), count, 1)
        due = f"They are at {port.name} from {turn.date(turn.now + 1)}, without crews."
        turn.tell([nation], f"Prizes taken from a convoy in {at}: {what}. {due}")
