"""The choices of a naval battle: standing ones, and those for one round.

Both orders run each time the naval clock starts, so neither needs a table.
"""

from dataclasses import dataclass

from django.db import models

from campaign.engine.inputs import Count, Hundredths, Maybe, OneOf, Pick, Tick, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.sea.task_forces import groups_of, shipping_of
from rulesets.grand_strategy.settings import book

ABANDONED = "The escort would get away first, and any shipping left behind is sunk or captured."


class Target(models.TextChoices):
    FLEET = "fleet", "The fleet"
    SHIPPING = "shipping", "The shipping"


@dataclass(frozen=True)
class Stance:
    target: str = Target.FLEET.value
    warships_after: int | None = None
    shipping_after: int | None = None
    odds: Number | None = None
    go_home: bool = False
    engage_batteries: bool = False
    hold_fire: bool = False
    battery_odds: Number | None = None
    battery_rounds: int | None = None


class Stances(dict[str, Stance]):
    def __missing__(self, nation: str) -> Stance:
        return Stance()


class NavalStance(Order):
    """How your ships and batteries fight when you are not asked. Without this they fire on the
    enemy fleet and stay. Withdrawing takes warships {withdrawal_rounds[warships]:more round} and
    shipping {withdrawal_rounds[shipping]}, so allow for the slower."""

    title = "Naval stance"
    rule = "naval-withdrawal"
    wording = (
        "At sea, fire on {target}",
        "; warships withdraw after round {warships_after}",
        "; shipping withdraws after round {shipping_after}",
        "; withdraw from odds of {odds} to 1",
        "; {go_home}",
        "; {engage_batteries}",
        "; {hold_fire}",
        "; batteries keep silent at odds of {battery_odds} to 1",
        "; batteries cease fire after round {battery_rounds}",
    )
    standing = single = True

    target = OneOf("Fire on", Target, default=Target.FLEET.value)
    warships_after = Maybe(Count("Warships withdraw after round", most=99))
    shipping_after = Maybe(Count("Shipping withdraws after round", most=99))
    odds = Maybe(
        Hundredths(
            "Withdraw at odds of",
            100,
            help="When the enemy seems this many times as strong. Escorts wait for their shipping.",
        )
    )
    go_home = Tick("After withdrawing, make for port")
    engage_batteries = Tick("Ships attack any battery in range")
    hold_fire = Tick("Batteries fire only if attacked")
    battery_odds = Maybe(Hundredths("Batteries keep silent at odds of", 100))
    battery_rounds = Maybe(Count("Batteries cease fire after round", most=99))

    def carry_out(self, turn: Turn) -> None:
        stance = Stance(**{name: getattr(self, name) for name in self.inputs})
        turn.scratch(Stances)[self.nation] = stance
        rounds = book(turn).withdrawal_rounds
        if self.warships_after and (
            not self.shipping_after
            or self.warships_after + rounds["warships"] < self.shipping_after + rounds["shipping"]
        ):
            turn.warn(ABANDONED)


def not_in_battle(world: World, nation: str, force: TaskForce) -> Refusal | None:
    idle = None if force.round else Refusal(f"{force.name} is not in battle.")
    return not_owned(world, nation, force) or idle


class NavalRoundChoice(Order):
    """Decide one force's next round, in place of your stance. Nobody can withdraw before the first
    round has been fought, and a withdrawal cannot be called back."""

    title = "Naval round choice"
    rule = "naval-encounters"
    wording = ("{force} fires on {target}", "; {warships_withdraw}", "; {shipping_withdraws}")

    force = Pick("Task force", TaskForce, not_in_battle)
    target = OneOf("Fire on", Target, default=Target.FLEET.value)
    warships_withdraw = Tick("Warships withdraw")
    shipping_withdraws = Tick("Shipping withdraws")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(force.round for force in world.of(TaskForce, nation))

    def carry_out(self, turn: Turn) -> None:
        force, choices = self.force, turn.scratch(Choices)
        if force.key in choices:
            raise Refusal(f"An earlier line already decides this round for {force.name}.")
        if force.round == 1 and (self.warships_withdraw or self.shipping_withdraws):
            raise Refusal("The first round must be fought before withdrawing.", "naval-withdrawal")
        choices[force.key] = self.target
        withdraw(turn, force, warships=self.warships_withdraw, shipping=self.shipping_withdraws)
        covered = 0 < force.shipping_leaves <= force.warships_leave
        if force.warships_leave and shipping_of(turn, force) and not covered:
            turn.warn(ABANDONED)


class Choices(dict[str, str]):
    """The target of each force whose owner has decided its next round."""


def withdraw(world: World, force: TaskForce, *, warships: bool, shipping: bool) -> None:
    rounds = book(world).withdrawal_rounds
    if warships and not force.warships_leave and groups_of(world, force):
        force.warships_leave = rounds["warships"]
    if shipping and not force.shipping_leaves and shipping_of(world, force):
        force.shipping_leaves = rounds["shipping"]


def decide(turn: Turn, force: TaskForce, side_strength: Number) -> str:
    """Start any withdrawal that is due, and give the target for the coming round."""
    if target := turn.scratch(Choices).pop(force.key, ""):
        return target
    stance, fought = turn.scratch(Stances)[force.nation], force.round - 1
    outmatched = bool(fought and stance.odds and force.estimate >= stance.odds * side_strength)
    due = bool(stance.shipping_after and fought >= stance.shipping_after)
    withdraw(turn, force, warships=False, shipping=due or outmatched)
    covered = force.shipping_leaves <= book(turn).withdrawal_rounds["warships"]
    due = bool(stance.warships_after and fought >= stance.warships_after)
    withdraw(turn, force, warships=due or (outmatched and covered), shipping=False)
    return stance.target
