"""Trades and loans, from the offer to the last instalment."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.engine.refusals import Refusal
from campaign.figures import counted
from campaign.models import Nation, Place, Row
from campaign.models.columns import Kind, Ref, Text, When, WhenIfEver, Whole, in_column
from campaign.spelling import Names
from diplomacy.settings import DiplomacyFigures
from diplomacy.wares import Leg, ware_named, wares_of

if TYPE_CHECKING:
    from campaign.engine.world import World


class Progress(models.TextChoices):
    OFFERED = "offered"
    DONE = "done"
    REPAYING = "repaying", "Being repaid"
    REPAID = "repaid"
    DEFAULTED = "defaulted", "In default"


class Goods(Text):
    """The key of one of the ruleset's wares."""

    holds = "The name of goods that can be traded"

    def show(self, value: str, world: World) -> str:
        ware = wares_of(world).get(value)
        return ware.name if ware else value


class Deal(Row):
    """The giver hands over goods. The taker pays at once or, in a loan, by instalments."""

    giver = Ref(Nation, "seller or lender")
    taker = Ref(Nation, "buyer or borrower")
    goods = Goods()
    amount = Whole(least=1)
    goods_to = Ref(Place, "delivered to", blank=True)
    payment = Goods("paid in", blank=True)
    price = Whole(default=0)
    payment_to = Ref(Place, "paid at", blank=True)
    instalments = Whole(default=0, help_text="0 for a trade.")
    grace = Whole("turns to the first instalment", default=0)
    note = Text("other terms", blank=True)
    offered_by = Ref(Nation, blank=True, help_text="If empty, the seller or lender.")
    made = When("offered")
    open_for = Whole("turns to accept it", least=1, default=DiplomacyFigures.offer_turns)
    standing = Kind(Progress, default=Progress.OFFERED.value)
    paid = Whole("instalments paid", default=0)
    due = WhenIfEver("next instalment")

    in_brief = True

    def owners(self) -> Collection[str]:
        return (self.giver, self.taker)

    def other_than(self, nation: str) -> str:
        return self.taker if nation == self.giver else self.giver

    @property
    def terms(self) -> str:
        """The same for a trade whichever of its parties wrote it down."""
        given = (self.giver, self.goods, self.amount, self.goods_to)
        paid = (self.taker, self.payment, self.price, self.payment_to)
        sides = [given, paid] if self.instalments else sorted([given, paid])
        return repr([sides, self.instalments, self.grace, self.note])

    def own_key(self) -> str:
        """An acceptance names the key, so it cannot outlive a change of terms, even the GM's."""
        content = f"{self.offered_by}\n{self.terms}"
        return f"{self.made}-{hashlib.sha256(content.encode()).hexdigest()[:12]}"

    @property
    def lapses(self) -> int:
        return self.made + self.open_for

    @property
    def noun(self) -> str:
        return "loan" if self.instalments else "trade"

    def in_words(self, world: World, key: str, amount: int, place: str = "") -> str:
        ware = wares_of(world).get(key)
        words = ware.in_words(amount) if ware else f"{amount:,} {key}"
        return f"{words} at {world.mention(Place, place)}" if place else words

    def label(self, world: World) -> str:
        giver, taker = (world.name(Nation, key) for key in self.owners())
        goods = self.in_words(world, self.goods, self.amount, self.goods_to)
        price = self.in_words(world, self.payment, self.price, self.payment_to)
        note = f" ({self.note})" if self.note else ""
        if not self.instalments:
            return f"{giver} gives {taker} {goods}{f' for {price}' if self.price else ''}{note}"
        first = counted(self.grace, world.ruleset.calendar.unit)
        plan = f"{counted(self.instalments, 'instalment')}, starting after {first}"
        return f"{giver} lends {taker} {goods}, against {price} in {plan}{note}"

    def legs(self, world: World) -> list[Leg]:
        """What moves as it is accepted."""
        why = f"in a {self.noun}"
        sides = [(self.giver, self.taker, self.goods, self.amount, self.goods_to)]
        if self.price and not self.instalments:
            sides.append((self.taker, self.giver, self.payment, self.price, self.payment_to))
        return [
            Leg(giver, to, ware_named(world, key), amount, place, why, f"{self.key}:{giver}")
            for giver, to, key, amount, place in sides
        ]

    def instalment(self, number: int) -> int:
        """Counted from 1. What does not divide evenly is paid with the first ones."""
        each, rest = divmod(self.price, self.instalments)
        return each + (number <= rest)

    def next_instalment(self, world: World) -> Leg:
        number, ware = self.paid + 1, ware_named(world, self.payment)
        why = f"instalment {number} of {self.instalments} of a loan"
        return Leg(self.taker, self.giver, ware, self.instalment(number), "", why, self.key)

    @property
    def owed(self) -> int:
        return sum(map(self.instalment, range(self.paid + 1, self.instalments + 1)))

    def complete(self, world: World) -> None:
        wares = Names("kind of goods", {key: ware.name for key, ware in wares_of(world).items()})
        for name in ("goods", "payment"):
            with in_column(name):
                setattr(self, name, (text := getattr(self, name)) and wares.find(text))
        self.offered_by = self.offered_by or self.giver

    def check_in(self, world: World) -> None:
        try:
            self.check_terms(world)
        except Refusal as refusal:
            raise ValidationError(refusal.reason) from refusal
        if self.offered_by not in self.owners():
            raise ValidationError({"offered_by": "Name one of its two parties."})
        running = self.standing in (Progress.REPAYING, Progress.DEFAULTED)
        if running and (self.due is None or self.paid >= self.instalments):
            raise ValidationError({"due": "A running loan has an instalment to come, and a date."})

    def check_terms(self, world: World) -> None:
        if self.giver == self.taker:
            raise Refusal("A deal is between two nations.")
        if self.instalments > self.price:
            raise Refusal("Each instalment must be at least 1. Choose fewer, or repay more.")
        legs = self.legs(world)
        for leg in [*legs, self.next_instalment(world)] if self.instalments else legs:
            if self.instalments and not leg.ware.lent:
                raise Refusal(f"{leg.ware.name} cannot be lent. Offer a trade instead.")
            place = world.find(Place, leg.place)
            if leg.ware.carried and not (place and place.nation == leg.receiver):
                whose = world.name(Nation, leg.receiver)
                raise Refusal(f"Choose a place that {whose} holds, to deliver {leg} to.")
            leg.ware.check(world, leg)
