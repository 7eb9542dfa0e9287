"""What a ruleset lets nations hand over, and within which limits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import ClassVar

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, once
from campaign.figures import Number, figure
from campaign.models import Account, Nation
from economy.paying import FromAccount

TRANSFERS = "transfers-between-nations"

Move = Callable[[], None]


class Plain(Refusal):
    """A leg's refusal that quotes no figure of the giver's, so that both parties may read it."""


class Receipts(list[Move]):
    """What nations receive in this phase. It is held back so that all can send only what they had
    in hand, whichever nation's sheet is read first."""


@rule(TRANSFERS)
def book_receipts(turn: Turn) -> None:
    receipts = turn.scratch(Receipts)
    while receipts:
        receipts.pop(0)()


@dataclass(frozen=True)
class Leg:
    """One nation's side of a deal."""

    giver: str
    receiver: str
    ware: Ware
    amount: int
    place: str
    """Where it is delivered, if the ware is carried."""
    why: str
    """For both ledgers: "in a trade"."""
    subject: str
    """The key for any question about it."""

    def __str__(self) -> str:
        return self.ware.in_words(self.amount)


@dataclass(frozen=True)
class Ware:
    key: str
    name: str

    lent: ClassVar[bool] = False
    """It can be lent, and paid back by instalments."""
    carried: ClassVar[bool] = False
    """It goes to one of the receiver's places, which the terms name."""

    def in_words(self, amount: int) -> str:
        return f"{figure(amount)} {self.name}"

    def held(self, world: World, nation: str) -> Number:
        raise NotImplementedError

    def check(self, world: World, leg: Leg) -> None:
        """Refuse, on what everyone knows, a leg that the book does not allow."""

    def prepare(self, turn: Turn, leg: Leg) -> Move:
        """Gives what moves the whole leg, or refuses in words for the giver. It books nothing.

        A forecast has one party's books, and takes the other's side on trust.
        """
        raise NotImplementedError


@dataclass(frozen=True)
class Points(Ware):
    """A ware that each nation keeps in one account."""

    account: Callable[[World, str], Account]

    lent = True

    def held(self, world: World, nation: str) -> Number:
        return self.account(world, nation).amount

    def prepare(self, turn: Turn, leg: Leg) -> Move:
        own, theirs = self.account(turn, leg.giver), self.account(turn, leg.receiver)
        if turn.knows(leg.giver) and own.amount < leg.amount:
            raise FromAccount(turn, 1, "", own).shortfall(leg.amount)

        def move() -> None:
            giver, receiver = turn.name(Nation, leg.giver), turn.name(Nation, leg.receiver)
            turn.post(own, -leg.amount, f"To {receiver}, {leg.why}")
            turn.scratch(Receipts).append(
                lambda: turn.post(theirs, leg.amount, f"From {giver}, {leg.why}")
            )

        return move


@dataclass(frozen=True, kw_only=True)
class Market:
    wares: Callable[[World], Iterable[Ware]]
    """They must follow from public tables alone."""


def _listed(world: World) -> Iterable[Ware]:
    market = world.ruleset.feature(Market)
    return market.wares(world) if market else ()


def has_wares(world: World) -> bool:
    """It reads no further than the first of a list that may be hundreds long."""
    return any(_listed(world))


@once
def wares_of(world: World) -> Mapping[str, Ware]:
    return {ware.key: ware for ware in _listed(world)}


def ware_named(world: World, key: str) -> Ware:
    if ware := wares_of(world).get(key):
        return ware
    raise Refusal(f"“{key}” cannot be handed over. Choose from the list.")
