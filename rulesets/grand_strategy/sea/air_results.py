"""The GM's result of an air attack on ships."""

from collections.abc import Sequence
from fractions import Fraction

from campaign.engine.inputs import Count, Pick, Quantities, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed
from military.battles import open_battles
from military.models.battles import Battle
from military.shares import apportion
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.sea import AirAttack
from rulesets.grand_strategy.sea import losses
from rulesets.grand_strategy.sea.air_attacks import (
    AIR_SEA,
    destroyers_for,
    flown_by,
    forces_in,
    groups_in,
)
from rulesets.grand_strategy.sea.task_forces import shipping_of
from rulesets.grand_strategy.settings import book

Losses = list[tuple[Unit, dict[str, int]]]


def settled(world: World, nation: str, attack: AirAttack) -> Refusal | None:
    battle = world.find(Battle, attack.battle)
    return None if battle and not battle.over else Refusal("That attack already has its result.")


def not_aircraft(world: World, nation: str, item: Equipment) -> Refusal | None:
    return None if item.category in AIRCRAFT else Refusal(f"{item.name} is not an aircraft.")


def _shot_down(units: Sequence[Unit], lost: Sequence[tuple[Equipment, int]], field: str) -> Losses:
    changes: Losses = []
    for item, count in lost:
        held = [unit.equipment.get(item.key, 0) for unit in units]
        if count > sum(held):
            raise Refusal(f"That side flew only {sum(held):,} {item.name}.", field=field)
        parts = zip(units, apportion(count, held), strict=True)
        changes += [(unit, {item.key: -part}) for unit, part in parts if part]
    return changes


class AirAttackResult(Order):
    """What an air attack on ships came to. The war at sea goes on once every attack has its
    result. Leave out the carriers' own fighters, which are on nobody's books."""

    title = "Air attack result"
    rule = "air-attack-on-ships"
    wording = (
        "{attack}. Destroyers lost: {lost}; sent to replacements: {replaced}",
        "; shipping sunk: {shipping}",
        "; attackers lost: {attackers_lost}",
        "; defenders lost: {defenders_lost}",
        "; {again}",
    )
    by_gm = True

    attack = Pick("Attack", AirAttack, settled)
    lost = Count("Destroyers lost", 0, default=0)
    replaced = Count("Destroyers sent to replacements", 0, default=0)
    shipping = Count("Points of shipping sunk", 0, default=0)
    attackers_lost = Quantities(Pick("Attackers lost", Equipment, not_aircraft), required=False)
    defenders_lost = Quantities(Pick("Defenders lost", Equipment, not_aircraft), required=False)
    again = Tick("They can be found again next day")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(open_battles(world, AIR_SEA))

    def aircraft(self, world: World) -> Losses:
        return [
            *_shot_down(
                flown_by(world, self.attack.strikes), self.attackers_lost, "attackers_lost"
            ),
            *_shot_down(flown_by(world, self.attack.cover), self.defenders_lost, "defenders_lost"),
        ]

    def check(self, world: World) -> None:
        if self.lost + self.replaced > (
            most := destroyers_for(world, groups_in(world, self.attack))
        ):
            raise Refusal(f"The attack had only {counted(most, 'destroyer')}.", field="lost")
        points = sum(sum(shipping_of(world, one).values()) for one in forces_in(world, self.attack))
        if self.shipping > points:
            raise Refusal(f"The attack found only {points:,} shipping.", field="shipping")
        self.aircraft(world)

    def carry_out(self, turn: Turn) -> None:
        attack, aircraft = self.attack, self.aircraft(turn)
        battle = turn.get(Battle, attack.battle)
        groups = [group for group in groups_in(turn, attack) if group.amount]
        afloat = [(force, losses.lift_of(turn, force)) for force in forces_in(turn, attack)]
        damage = Fraction(self.lost, book(turn).destroyers_per_unit)
        shares = losses.share_losses(turn, damage, groups, [False] * len(groups))
        sunk = losses.share_shipping(turn, self.shipping, [force for force, _ in afloat])
        for group, share in zip(groups, shares, strict=True):
            losses.lose_warships(turn, group, share, battle.name)
        for force, lift in afloat:
            losses.lose_shipping(turn, force, sunk[force.key], battle.name)
            losses.lose_cargo(turn, force, lift, battle.name)
        losses.lose_equipment(turn, aircraft, battle.name)
        battle.over, attack.again = True, self.again
        for nation in battle.owners():
            ships = sum(
                n for group, n in zip(groups, shares, strict=True) if group.nation == nation
            )
            points = sum(sum(sunk[one.key].values()) for one, _ in afloat if one.nation == nation)
            planes = -sum(sum(lost.values()) for unit, lost in aircraft if unit.nation == nation)
            own = [
                counted(ships, "naval unit") if ships else "",
                f"{points:,} shipping" if points else "",
                f"{planes:,} aircraft" if planes else "",
            ]
            text = f"{battle.name}: you lost {listed(filter(None, own)) or 'nothing'}."
            if nation in battle.first_side:
                text += f" Your crews claim {counted(self.lost + self.replaced, 'destroyer')}."
            turn.tell([nation], text)
