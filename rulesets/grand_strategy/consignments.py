"""Goods on their way to another nation, whether sent outright or traded."""

from dataclasses import dataclass
from functools import cached_property, partial
from math import ceil

from django.db import models

from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.figures import Number, figure
from diplomacy.wares import TRANSFERS, Receipts
from diplomacy.wars import war_between
from economy.deliveries import deliver
from economy.models import Condition, LocalAccount, Stock
from economy.paying import FromAccount, Need
from military.models.map import Link
from rulesets.grand_strategy.economics.costs import NO_CREW, Crew, add_manpower, crew_of, pools
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.transport.hauls import lift_for_one, lift_in_words
from rulesets.grand_strategy.transport.shipments import shipment_needs


class Route(models.TextChoices):
    RAIL = "rail"
    ROAD = "road"
    SEA = "sea"
    AIR = "air"


class AllowShipment(Question):
    """The route and the lift have been found, unless the campaign has no map. Say whether
    anything else stops the goods, such as a blockade. Equipment also takes its crews from the
    receiver's manpower, so there is a suggestion only where the receiver has shown that it wants
    them: by a signed deal, or by sending something back this month."""

    rule = TRANSFERS

    allowed = Tick("The goods get through, and are accepted")


@dataclass
class TheirManpower(FromAccount):
    def shortfall(self, wanted: Number) -> Refusal:
        receiver = self.turn.name(Nation, self.account.nation)
        return Refusal(f"{receiver} cannot man any more.", self.rule)


@rule("arms-sale-manpower")
def _take_crews(turn: Turn, nation: str, crew: Crew, working: str) -> None:
    add_manpower(turn, nation, crew, working)


@dataclass
class Consignment:
    turn: Turn
    goods: LocalAccount
    city: City
    route: str

    @property
    def receiver(self) -> str:
        return self.turn.name(Nation, self.city.nation)

    @property
    def working(self) -> str:
        giver = self.turn.name(Nation, self.goods.nation)
        return f"{self.goods.what(self.turn)}, from {giver} to {self.receiver}"

    @cached_property
    def crew(self) -> Crew:
        if isinstance(self.goods, Stock) and self.goods.kind == Condition.READY:
            return crew_of(self.turn, self.turn.get(Equipment, self.goods.equipment))
        return NO_CREW

    def lift(self, count: int) -> Number:
        return count * lift_for_one(self.turn, self.goods, self.route)

    def needs(self, count: int) -> list[Need]:
        """What it takes of the giver."""
        needs: list[Need] = [FromAccount(self.turn, 1, "", self.goods)]
        if self.turn.rows(Link):
            needs += shipment_needs(self.turn, self.goods, count, self.route, self.city)
        return needs

    def manning(self) -> list[Need]:
        """What it takes of the receiver."""
        turn, to = self.turn, self.city.nation
        shares = zip(self.crew, pools(turn, to), strict=True) if turn.knows(to) else ()
        return [TheirManpower(turn, each, "arms-sale-manpower", pool) for each, pool in shares]

    def require_leave(self, count: int, subject: str, deal: str, *, paid: bool = False) -> None:
        turn, giver = self.turn, self.goods.nation
        if turn.forecast_for:
            return
        at_war = war_between(turn, giver, self.city.nation) is not None
        facts = {
            "Goods": f"{figure(count)} × {self.goods.label(turn)}",
            "Route": f"By {self.route} to {self.city.name}",
            "Lift needed": f"{ceil(self.lift(count)):,}",
            "Deal": deal or "None",
            "Sends something back": "Yes" if paid else "No",
        }
        wanted = deal or paid or not any(self.crew)
        suggestion = {"allowed": not at_war} if wanted or at_war else None
        goods = self.goods.what(turn)
        text = f"Does {turn.name(Nation, giver)}'s shipment reach {self.receiver}? ({goods})"
        answer = turn.ask(AllowShipment, giver, subject, text, facts, suggestion)
        if answer and not answer.allowed:
            raise Refusal("The GM rules that the goods do not get through.")

    def dispatch(self, count: int, sender: str) -> None:
        """Once its needs are taken."""
        turn, goods, to = self.turn, self.goods, self.city.nation
        identity = {name: getattr(goods, name) for name in goods.identity}
        theirs = type(goods).of(turn, *(identity | {"nation": to, "place": self.city.key}).values())
        date = deliver(turn, theirs, count, 1) if turn.knows(to) else turn.date(turn.now + 1)
        working = f"From {self.receiver}, for the crews of {figure(count)} × {goods.what(turn)}"
        turn.scratch(Receipts).append(
            partial(_take_crews, turn, goods.nation, self.crew.times(count), working)
        )
        if turn.knows(goods.nation):
            turn.note(lift_in_words(self.lift(count), self.route))
        turn.tell(
            [to], f"{count:,} × {theirs.label(turn)} came from {sender}, for use from {date}."
        )
