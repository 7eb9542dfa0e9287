"""The GM's changes to morale in book-keeping."""

from campaign.engine.inputs import Count, Pick, Tick, Words
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import figure, listed, signed
from economy.models import MoraleKind
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.morale import change_morale, morale_of
from rulesets.grand_strategy.settings import book

MOST = 200


class Happenings(dict[str, list[tuple[str, str]]]):
    """What has befallen each nation in this book-keeping: a row of `event_morale`, and words."""


def befall(turn: Turn, nation: str, event: str, words: str) -> None:
    turn.scratch(Happenings).setdefault(nation, []).append((event, words))


class JudgeMorale(Question):
    """The book leaves the figure to you. The suggestion adds up ours for each event. For a nation
    that is not asked about, use the order “Morale event”."""

    rule = "morale-events"

    change = Count("Morale change", -MOST, MOST, default=0)


@rule("morale-events")
def judge_morale(turn: Turn) -> None:
    if turn.forecast_for:
        return
    for key, events in sorted(turn.scratch(Happenings).items()):
        nation = turn.get(Nation, key)
        if nation.defeated is not None:
            continue
        what = listed(words for _, words in events)
        total = sum(book(turn).event_morale[event] for event, _ in events)
        facts = {"This month": what, "Morale": figure(morale_of(turn, key).amount)}
        text = f"How does the month move the morale of {nation.name}?"
        suggestion = {"change": max(-MOST, min(MOST, total))}
        answer = turn.ask(JudgeMorale, key, key, text, facts, suggestion)
        if answer and (moved := change_morale(turn, key, answer.change, f"The month: {what}")):
            turn.tell([key], f"Morale changes by {signed(moved)}: {what}.")


class MoraleEvent(Order):
    """Change a nation's morale as the month closes, for a victory, a defeat or anything else."""

    title = "Morale event"
    rule = "morale-events"
    wording = ("Change the morale of {target} by {change}", " ({on_maximum})", ": {reason}")
    by_gm = True

    target = Pick("Nation", Nation)
    change = Count("Change", -MOST, MOST, help="Below 0 to lower it.")
    reason = Words("Reason", help="The nation reads this.")
    on_maximum = Tick("Change maximum morale instead", reads="its maximum")

    def carry_out(self, turn: Turn) -> None:
        kind = MoraleKind.MAXIMUM if self.on_maximum else MoraleKind.CURRENT
        key = self.target.key
        moved = change_morale(turn, key, self.change, f"The GM: {self.reason}", kind.value)
        words = f"{morale_of(turn, key, kind.value).label(turn)} changes by {signed(moved)}"
        turn.note(f"{words}.")
        turn.tell([key], f"{words}: {self.reason}")
