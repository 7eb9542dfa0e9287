"""Offering a trade or a loan, and answering an offer."""

from typing import Any

from django.db import models

from campaign.engine.inputs import Count, Input, Maybe, OneOf, Pick, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import figure
from campaign.models import Nation, Place
from diplomacy.choices import other_nation
from diplomacy.models import Deal, Progress
from diplomacy.settings import figures
from diplomacy.settling import doubt, settle
from diplomacy.wares import TRANSFERS, Ware, has_wares, ware_named, wares_of

MOST_INSTALMENTS = 120


class AnyWare(Input[Ware]):
    control = "select"

    def load(self, world: World, nation: str, stored: str) -> Ware:
        return ware_named(world, stored)

    def show(self, world: World, stored: str) -> str:
        ware = wares_of(world).get(stored)
        return ware.name if ware else stored

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {key: ware.name for key, ware in wares_of(world).items()}


class OwnWare(AnyWare):
    """It takes any ware, since a nation may promise what it will have by then."""

    def options(self, world: World, nation: str) -> dict[str, str]:
        held = ((ware, ware.held(world, nation)) for ware in wares_of(world).values())
        return {w.key: f"{w.name} · you have {figure(n, 2)}" for w, n in held if n or w.lent}


class LentWare(AnyWare):
    def options(self, world: World, nation: str) -> dict[str, str]:
        return {key: ware.name for key, ware in wares_of(world).items() if ware.lent}


class Destination(Pick[Place]):
    def __init__(self, label: str, *, own: bool) -> None:
        def objection(world: World, nation: str, place: Place) -> Refusal | None:
            fits = place.nation and (place.nation == nation) == own
            return None if fits else Refusal(f"The receiver does not hold {place.name}.")

        def holder(world: World, nation: str, place: Place) -> str:
            return "" if own else world.name(Nation, place.nation)

        help = "For goods that must be carried."
        super().__init__(label, Place, objection, detail=holder, help=help)

    def options(self, world: World, nation: str) -> dict[str, str]:
        carried = any(ware.carried for ware in wares_of(world).values())
        return super().options(world, nation) if carried else {}


def not_open(world: World, nation: str, deal: Deal) -> Refusal | None:
    return None if deal.standing == Progress.OFFERED else Refusal("That offer is no longer open.")


def not_to_accept(world: World, nation: str, deal: Deal) -> Refusal | None:
    if deal.offered_by == nation:
        return Refusal("That is your own offer. It waits for the other party.")
    return not_open(world, nation, deal)


def open_offers(world: World) -> list[Deal]:
    return [deal for deal in world.all(Deal) if deal.standing == Progress.OFFERED]


class CalledOff(dict[str, set[str]]):
    """Who ends each offer. It goes once all sheets are read, so their order makes no odds."""


def call_off(turn: Turn, nation: str, deal: Deal) -> None:
    turn.scratch(CalledOff).setdefault(deal.key, set()).add(nation)


class Offer(Order):
    rule = TRANSFERS
    incidental = True

    note = Maybe(Words("Other terms", help="On record with it. Nothing enforces them."))
    instead_of = Maybe(
        Pick("In place of", Deal, not_open, help="That offer ends, and this one needs accepting.")
    )

    other: Pick[Nation]

    def drawn_up(self) -> dict[str, Any]:
        """The columns of the deal that depend on its kind."""
        raise NotImplementedError

    def deal(self, world: World) -> Deal:
        note = self.note or ""
        deal = Deal.make(offered_by=self.nation, made=world.now, note=note, **self.drawn_up())
        deal.key, deal.open_for = deal.own_key(), figures(world).offer_turns
        return deal

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return has_wares(world)

    def check(self, world: World) -> None:
        self.deal(world).check_terms(world)

    def carry_out(self, turn: Turn) -> None:
        deal, replaced = self.deal(turn), self.instead_of
        ending = {*turn.scratch(CalledOff), replaced.key if replaced else ""}
        others = (one for one in open_offers(turn) if one.key not in ending)
        twin = turn.find(Deal, deal.key) or next((o for o in others if o.terms == deal.terms), None)
        if twin is None:
            turn.add(deal)
        elif twin.offered_by == self.nation:
            raise Refusal("You have already made this offer.")
        elif twin.made == turn.now:
            settle(turn, twin, self.nation)
        else:
            raise Refusal(f"{self.other.name} has offered just these terms. Accept that offer.")
        if replaced:
            call_off(turn, self.nation, replaced)


class OfferTrade(Offer):
    """The other nation sees it with its report. Once it accepts, both sides move in full or
    neither does. If you both write the same terms now, it goes through without that wait. Leave
    one side empty for a gift or a demand."""

    title = "Offer a trade"
    wording = (
        "Offer {other} a trade",
        ", giving {give_amount} {give}",
        " at {give_to}",
        ", for {get_amount} {get}",
        " at {get_at}",
        " ({note})",
        ", in place of “{instead_of}”",
    )

    other = other_nation("With")
    give = Maybe(OwnWare("You give"))
    give_amount = Maybe(Count("How much you give"))
    give_to = Maybe(Destination("Yours goes to", own=False))
    get = Maybe(AnyWare("You get"))
    get_amount = Maybe(Count("How much you get"))
    get_at = Maybe(Destination("Theirs comes to", own=True))

    def check(self, world: World) -> None:
        for name, ware, amount in (
            ("give", self.give, self.give_amount),
            ("get", self.get, self.get_amount),
        ):
            if bool(ware) != bool(amount):
                field = f"{name}_amount" if ware else name
                raise Refusal(f"Say both what you {name}, and how much.", field=field)
        if not (self.give or self.get):
            raise Refusal("Choose something to give, or to get, or both.", field="give")
        super().check(world)

    def drawn_up(self) -> dict[str, Any]:
        def side(nation: str, ware: Ware | None, amount: int | None, to: Place | None) -> list[Any]:
            place = to.key if to and ware and ware.carried else ""
            return [nation, ware.key if ware else "", amount or 0, place]

        own = side(self.nation, self.give, self.give_amount, self.give_to)
        theirs = side(self.other.key, self.get, self.get_amount, self.get_at)
        names = ["giver", "goods", "amount", "goods_to", "taker", "payment", "price", "payment_to"]
        return dict(zip(names, own + theirs if self.give else theirs + own, strict=True))


class Role(models.TextChoices):
    LEND = "lend"
    BORROW = "borrow"


class OfferLoan(Offer):
    """The sum moves when the other nation accepts, or at once if you both write the same terms.
    Instalments then leave the borrower each turn by themselves, unless it chooses to default."""

    title = "Offer or ask for a loan"
    wording = (
        "Offer {other} a loan: you {role} {amount} {goods}, against {repaid} in {instalments} "
        "instalments",
        " ({note})",
        ", in place of “{instead_of}”",
    )

    other = other_nation("With")
    role = OneOf("You", Role)
    goods = LentWare("What")
    amount = Count("How much")
    repaid = Count("Repaid in all", help="With any interest.")
    instalments = Count("Instalments", most=MOST_INSTALMENTS, help="One each turn.")
    grace = Count("Turns until the first", most=MOST_INSTALMENTS, default=1)

    def drawn_up(self) -> dict[str, Any]:
        parties = [self.nation, self.other.key]
        giver, taker = parties if self.role == Role.LEND else reversed(parties)
        return {
            "giver": giver,
            "taker": taker,
            "goods": self.goods.key,
            "amount": self.amount,
            "payment": self.goods.key,
            "price": self.repaid,
            "instalments": self.instalments,
            "grace": self.grace,
        }


def other_terms(nation: str, deal: Deal) -> dict[str, Any]:
    """The type and values with which a counter-offer begins."""
    values: dict[str, Any] = {"other": deal.other_than(nation), "instead_of": deal.key}
    if deal.instalments:
        values |= {
            "type": OfferLoan.name,
            "role": Role.LEND if nation == deal.giver else Role.BORROW,
        }
        values |= {"goods": deal.goods, "amount": deal.amount, "repaid": deal.price}
        values |= {"instalments": deal.instalments, "grace": deal.grace}
    else:
        sold = [deal.goods, deal.amount, deal.goods_to]
        paid = [deal.payment, deal.price, deal.payment_to]
        names = ("give", "give_amount", "give_to", "get", "get_amount", "get_at")
        values |= zip(names, sold + paid if nation == deal.giver else paid + sold, strict=True)
        values["type"] = OfferTrade.name
    return {name: value for name, value in (values | {"note": deal.note}).items() if value}


class AcceptOffer(Order):
    """Agree to a trade or a loan on just these terms. Both sides move in full, or neither does."""

    title = "Accept an offer"
    rule = TRANSFERS
    incidental = True
    wording = ("Accept the offer “{deal}”",)

    deal = Pick("Offer", Deal, not_to_accept)

    def carry_out(self, turn: Turn) -> None:
        if self.deal.key in turn.scratch(CalledOff):
            raise Refusal("That offer is called off. Any new terms need a fresh acceptance.")
        settle(turn, self.deal, self.nation)


class DeclineOffer(Order):
    """Turn an offer down, or withdraw your own. It counts ahead of any acceptance this turn."""

    title = "Decline or withdraw an offer"
    rule = TRANSFERS
    incidental = True
    wording = ("Call off the offer “{deal}”",)

    deal = Pick("Offer", Deal, not_open)

    def carry_out(self, turn: Turn) -> None:
        call_off(turn, self.nation, self.deal)


@rule(TRANSFERS)
def close_offers(turn: Turn) -> None:
    """Tell of the new ones, and end those that are called off or too old."""
    for deal in open_offers(turn):
        terms, name = deal.label(turn), turn.name(Nation, deal.offered_by)
        if nations := turn.scratch(CalledOff).get(deal.key):
            turn.tell(deal.owners(), f"Called off by {names_of(turn, sorted(nations))}: {terms}.")
            turn.remove(deal)
            continue
        if deal.made == turn.now:
            until = f"It can be accepted up to {turn.date(deal.lapses)}."
            turn.tell(deal.owners(), f"{name} offers a {deal.noun}: {terms}. {until}")
        elif deal.offered_by == turn.forecast_for:
            other = turn.name(Nation, deal.other_than(deal.offered_by))
            doubt(turn, f"{other} may accept your offer: {terms}.")
        if deal.lapses <= turn.now:
            turn.tell(deal.owners(), f"An offer has lapsed: {terms}.")
            turn.remove(deal)
