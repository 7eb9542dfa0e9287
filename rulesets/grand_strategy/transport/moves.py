"""Moving supply, equipment and industry between friendly cities."""

from typing import Generic, TypeVar

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from economy.models import Condition, LocalAccount, MachineTools, Stock, Supply
from economy.paying import FromAccount, ration
from rulesets.grand_strategy.air_cargo import TRANSPORTS
from rulesets.grand_strategy.choices import own_goods
from rulesets.grand_strategy.forces.composition import room_on_airfield
from rulesets.grand_strategy.models import Equipment, Munitions
from rulesets.grand_strategy.transport.hauls import (
    By,
    all_days,
    carriage,
    goes_by_itself,
    lift_in_words,
    require_suitable,
)
from rulesets.grand_strategy.transport.lift import Window, traffic_of
from rulesets.grand_strategy.transport.network import friendly_city

Goods = TypeVar("Goods", bound=LocalAccount)
WHEN = (", from day {day}", ", until day {last_day}")


class Move(Order):
    rule = "transport-capacity"

    to = friendly_city("To")
    day = Maybe(Count("Start day", most=31, help="Empty: the first of the month."))
    last_day = Maybe(Count("Last day", most=31, help="Empty: it may take the rest of the month."))

    def days(self, world: World) -> Window:
        last = all_days(world).last
        return Window(self.day or 1, min(self.last_day or last, last))

    def check(self, world: World) -> None:
        if not (days := self.days(world)).slots:
            raise Refusal(f"Start on day {days.last} or before.", field="day")


class MoveGoods(Move, Generic[Goods]):
    wording = ("Move {count} × {goods} to {to} by {by}", ", {drop}", *WHEN)

    leading = ("goods", "count", "to", "by")
    goods: Pick[Goods]
    count = Count("How many")
    by = OneOf("By", By, default=By.RAIL.value)
    drop = Tick(
        "Drop it from the air",
        reads="dropped",
        help="For a place where transports cannot land. They must fly out and back in a day.",
    )

    def check(self, world: World) -> None:
        super().check(world)
        if self.goods.place == self.to.key:
            raise Refusal(f"It is in {self.to.name} already.", field="to")
        require_suitable(world, self.goods, self.by, "by")
        if self.drop and (self.by != By.AIR or goes_by_itself(world, self.goods, self.by)):
            raise Refusal("Only the cargo of air transport can be dropped.", field="drop")

    def carry_out(self, turn: Turn) -> None:
        goods, to, traffic = self.goods, self.to, traffic_of(turn, self.nation)
        lift, others = carriage(
            turn, traffic, goods, self.count, self.by, to, self.days(turn), lands=not self.drop
        )
        if isinstance(goods, Stock) and goods.kind == Condition.READY:
            flies = turn.get(Equipment, goods.equipment).category in TRANSPORTS
            others += [room_on_airfield(turn, self.nation, to.key, "", 1)] if flies else []
        what = f"{goods.what(turn)}, from {lift.haul.start.name} to {to.name} by {self.by}"
        count = ration(turn, self.count, what, [FromAccount(turn, 1, "", goods), lift, *others])
        identity = {name: getattr(goods, name) for name in goods.identity} | {"place": to.key}
        arrived = type(goods).of(turn, *identity.values())
        turn.post(arrived, count, f"{count:,} × {what}")
        traffic.bring(arrived, count, lift.arrives)
        turn.note(lift_in_words(count * lift.each, self.by))
        turn.note(f"It goes {lift.haul.way}, and is all there in turn {lift.arrives}.")


class MoveSupply(MoveGoods[Supply]):
    """Move supply to another city, where it makes a stockpile. Rail and trucks take a load each
    turn, and air transport one a day. You need not move supply that a railway can bring to the
    front: distributing it does that."""

    title = "Move supply or set up a stockpile"

    goods = own_goods("Stockpile", Supply)


class MoveEquipment(MoveGoods[Stock]):
    """Move equipment or transport from your stockpile. Trains, trucks and aircraft go under their
    own power by rail, road and air. Anything else needs lift in its city, or on its railways."""

    title = "Move equipment or transport"

    goods = own_goods("Equipment", Stock)


class MoveTools(MoveGoods[MachineTools]):
    """Move tool sets or production lines, after this month's production. They are very heavy."""

    title = "Move tools"

    goods = own_goods("Tools", MachineTools)


class MoveMunitions(MoveGoods[Munitions]):
    """Move part of a city's munitions industry, after this month's production."""

    title = "Move munitions industry"

    goods = own_goods("From", Munitions)
