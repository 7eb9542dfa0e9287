"""Moving what a deal promises: both sides as it is accepted, and then a loan's instalments."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

from campaign.engine.inputs import Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.models import Nation
from diplomacy.models import Deal, Progress
from diplomacy.wares import TRANSFERS, Leg, Move, Plain, Receipts
from economy.paying import Used


class Undeliverable(Refusal):
    def __init__(self, leg: Leg, refusal: Refusal) -> None:
        super().__init__(refusal.reason, refusal.rule)
        self.leg, self.plain = leg, isinstance(refusal, Plain)

    def as_told_to(self, world: World, nation: str) -> str:
        """The reason may quote the giver's books, and is then for the giver alone."""
        fact = f"{world.name(Nation, self.leg.giver)} cannot deliver {self.leg}."
        return f"{fact} {self.reason}" if self.plain or nation == self.leg.giver else fact


def doubt(turn: Turn, reason: str) -> None:
    """What comes from another nation can change any key figure, by what it is spent on."""
    if turn.forecast_for:
        turn.doubt(reason, *turn.ruleset.headlines(turn, turn.forecast_for))


def _prepared(turn: Turn, legs: Sequence[Leg]) -> list[Move]:
    """All of them, or else the turn's allowances are left as they were."""
    used, moves = turn.scratch(Used), []
    before = dict(used)
    for leg in legs:
        try:
            leg.ware.check(turn, leg)
            moves.append(leg.ware.prepare(turn, leg))
        except Refusal as refusal:
            used.clear()
            used.update(before)
            raise Undeliverable(leg, refusal) from refusal
    return moves


@contextmanager
def _notes_for(turn: Turn, nation: str) -> Iterator[None]:
    """Keep the other party's ships and lift out of the notes on this nation's line."""
    notes = turn.outcome["notes"]
    own = len(notes)
    yield
    while notes[own:]:
        turn.tell([nation], notes.pop(own))


def settle(turn: Turn, deal: Deal, nation: str) -> None:
    """As part of the order by which `nation` accepts."""
    deal.check_terms(turn)
    doubt(turn, "It goes through only if the offer still stands, and both can deliver.")
    other, terms = deal.other_than(nation), deal.label(turn)
    legs = sorted(deal.legs(turn), key=lambda leg: leg.giver != nation)
    try:
        moves = _prepared(turn, legs)
    except Undeliverable as failure:
        told = f"Accepted, but nothing moved: {terms}. {failure.as_told_to(turn, other)}"
        # A refused order may tell no news itself.
        turn.scratch(Receipts).append(lambda: turn.tell([other], told))
        open_rule = failure.rule if failure.plain or failure.leg.giver == nation else ""
        raise Refusal(f"Nothing moved. {failure.as_told_to(turn, nation)}", open_rule) from failure
    for leg, move in zip(legs, moves, strict=True):
        with _notes_for(turn, other) if leg.giver == other else nullcontext():
            move()
    deal.standing = Progress.DONE.value
    if deal.instalments:
        deal.standing, deal.due = Progress.REPAYING.value, turn.now + deal.grace
    turn.tell(deal.owners(), f"The {deal.noun} went through: {terms}.")


def _tell_each(turn: Turn, deal: Deal, text: str) -> None:
    """One by one, since a forecast shows the news that is for its nation alone."""
    for nation in deal.owners():
        turn.tell([nation], text)


def _collect(turn: Turn, loan: Deal) -> None:
    leg = loan.next_instalment(turn)
    borrower, lender = turn.name(Nation, leg.giver), turn.name(Nation, leg.receiver)
    loan.due = turn.now + 1
    try:
        [move] = _prepared(turn, [leg])
    except Undeliverable as failure:
        missed = f"Missed: {leg.why} from {lender}, now due {turn.during(loan.due)}."
        for nation in loan.owners():
            turn.tell([nation], f"{missed} {failure.as_told_to(turn, nation)}")
        return
    move()
    loan.paid += 1
    if not loan.owed:
        loan.standing, loan.due = Progress.REPAID.value, None
    left = f"{leg.ware.in_words(loan.owed)} to go." if loan.owed else "It is now repaid."
    _tell_each(turn, loan, f"{borrower} pays {lender} {leg}, {leg.why}. {left}")
    if turn.forecast_for == leg.receiver:
        doubt(turn, f"{borrower} may not pay its instalment of {leg}.")


@rule(TRANSFERS)
def collect_instalments(turn: Turn) -> None:
    """The oldest loan first. Each is paid in full, or the rest of its schedule moves back."""
    for loan in sorted(turn.all(Deal), key=lambda deal: deal.made):
        if loan.standing == Progress.REPAYING and (loan.due or 0) <= turn.now:
            _collect(turn, loan)


def not_being_repaid(world: World, nation: str, deal: Deal) -> Refusal | None:
    if deal.standing == Progress.REPAYING and deal.taker == nation:
        return None
    return Refusal("That is no loan which you are repaying.")


def not_in_default(world: World, nation: str, deal: Deal) -> Refusal | None:
    if deal.standing == Progress.DEFAULTED and deal.taker == nation:
        return None
    return Refusal("That is no loan on which you are in default.")


class DefaultOnLoan(Order):
    """Stop paying, from this turn's instalment on. The lender is told, and nobody else. The debt
    stays on record, and you can take it up again."""

    title = "Default on a loan"
    rule = TRANSFERS
    incidental = True
    wording = ("Default on the loan “{deal}”",)

    deal = Pick("Loan", Deal, not_being_repaid)

    def carry_out(self, turn: Turn) -> None:
        loan = self.deal
        loan.standing = Progress.DEFAULTED.value
        owed, name = loan.in_words(turn, loan.payment, loan.owed), turn.name(Nation, self.nation)
        turn.tell(loan.owners(), f"{name} defaults, owing {owed}: {loan.label(turn)}.")


class ResumeLoan(Order):
    """Pay the instalments of a loan again, from where you stopped."""

    title = "Resume a loan"
    rule = TRANSFERS
    incidental = True
    wording = ("Resume paying the loan “{deal}”",)

    deal = Pick("Loan", Deal, not_in_default)

    def carry_out(self, turn: Turn) -> None:
        self.deal.standing = Progress.REPAYING.value
        name = turn.name(Nation, self.nation)
        turn.tell(self.deal.owners(), f"{name} resumes its payments: {self.deal.label(turn)}.")
