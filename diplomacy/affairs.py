"""A nation's treaties, offers and loans as they stand, for its page and its report."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from campaign.engine.orders import Order
from campaign.engine.ruleset import Passage
from campaign.engine.world import World, names_of
from campaign.models import Nation
from campaign.sight import Sight
from diplomacy.models import Deal, Progress, Standing, Treaty
from diplomacy.offers import AcceptOffer, DeclineOffer
from diplomacy.settling import DefaultOnLoan, ResumeLoan
from diplomacy.treaties import RenounceTreaty, SignTreaty

TO_ANSWER = "Waiting for your answer"
PROPOSED = "Waiting for others"
LOANS = "Loans"
IN_FORCE = "Treaties in force"
ELSEWHERE = "Other nations' public treaties"
PAST = "On record"

ANSWERS: dict[type[Order], str] = {
    SignTreaty: "treaty",
    RenounceTreaty: "treaty",
    AcceptOffer: "deal",
    DeclineOffer: "deal",
    DefaultOnLoan: "deal",
    ResumeLoan: "deal",
}
"""The orders that one click gives, each with its one input."""


@dataclass
class Affair:
    row: Treaty | Deal
    heading: str
    title: str
    state: str
    answers: dict[str, type[Order]] = field(default_factory=dict)
    """By the words on their buttons."""
    schedule: list[tuple[str, str]] = field(default_factory=list)


@dataclass
class Affairs:
    view: World
    nation: str

    def _treaty(self, treaty: Treaty) -> Affair:
        world, own = self.view, self.nation in treaty.parties
        title = f"“{treaty.name}”, between {names_of(world, treaty.parties)}"
        state = f"{'Public' if treaty.public else 'Secret'}. Proposed {world.during(treaty.made)}."
        if treaty.standing == Standing.BROKEN:
            by = world.mention(Nation, treaty.broken_by)
            return Affair(treaty, PAST, title, f"{state} Broken{by and f' by {by}'}.")
        if not own:
            return Affair(treaty, ELSEWHERE, title, state)
        if treaty.standing == Standing.IN_FORCE:
            return Affair(treaty, IN_FORCE, title, state, {"Renounce": RenounceTreaty})
        unsigned = [party for party in treaty.parties if party not in treaty.signed_by]
        state += f" Not yet signed by {names_of(world, unsigned)}."
        if self.nation in unsigned:
            answers = {"Sign": SignTreaty, "Decline": RenounceTreaty}
            return Affair(treaty, TO_ANSWER, title, state, answers)
        return Affair(treaty, PROPOSED, title, state, {"Withdraw": RenounceTreaty})

    def _deal(self, deal: Deal) -> Affair:
        world, title = self.view, deal.label(self.view)
        state = f"Offered by {world.name(Nation, deal.offered_by)} {world.during(deal.made)}."
        if deal.standing == Progress.OFFERED:
            state += f" It can be accepted up to {world.date(deal.lapses)}."
            if deal.offered_by == self.nation:
                return Affair(deal, PROPOSED, title, state, {"Withdraw": DeclineOffer})
            answers = {"Accept": AcceptOffer, "Decline": DeclineOffer}
            return Affair(deal, TO_ANSWER, title, state, answers, self._schedule(deal))
        if deal.standing in (Progress.DONE, Progress.REPAID):
            return Affair(deal, PAST, title, f"{state} {Progress(deal.standing).label}.")
        return self._loan(deal, title)

    def _loan(self, loan: Deal, title: str) -> Affair:
        borrows, owed = loan.taker == self.nation, loan.in_words(self.view, loan.payment, loan.owed)
        state = f"{'You owe' if borrows else 'You are owed'} {owed}."
        if loan.standing == Progress.DEFAULTED:
            answers: dict[str, type[Order]] = {"Resume payments": ResumeLoan} if borrows else {}
            return Affair(loan, LOANS, title, f"In default. {state}", answers)
        schedule = self._schedule(loan)
        date, amount = schedule[0]
        state += f" Next: {amount} in {date}."
        answers = {"Default": DefaultOnLoan} if borrows else {}
        return Affair(loan, LOANS, title, state, answers, schedule)

    def _schedule(self, loan: Deal) -> list[tuple[str, str]]:
        """For an offer, as it will be if it is accepted now."""
        world = self.view
        first = world.now + loan.grace if loan.due is None else max(loan.due, world.now)
        return [
            (world.date(first + ahead), loan.in_words(world, loan.payment, loan.instalment(number)))
            for ahead, number in enumerate(range(loan.paid + 1, loan.instalments + 1))
        ]

    @cached_property
    def by_heading(self) -> dict[str, list[Affair]]:
        """The newest first. The view may be a wider one than the nation's, such as the GM's."""
        sight = Sight.of_nation(self.nation)
        treaties = (one for one in self.view.all(Treaty) if sight.sees(one.audience()))
        deals = (one for one in self.view.all(Deal) if sight.sees(one.audience()))
        groups: dict[str, list[Affair]] = {
            heading: [] for heading in (TO_ANSWER, LOANS, PROPOSED, IN_FORCE, ELSEWHERE, PAST)
        }
        affairs = [*map(self._treaty, treaties), *map(self._deal, deals)]
        for affair in sorted(affairs, key=lambda affair: -affair.row.made):
            groups[affair.heading].append(affair)
        return {heading: group for heading, group in groups.items() if group}

    def passages(self) -> Iterator[Passage]:
        for heading, affairs in self.by_heading.items():
            if heading not in (ELSEWHERE, PAST):
                lines = (f"– {affair.title}. {affair.state}" for affair in affairs)
                yield Passage(heading=heading, text="\n".join(lines))
