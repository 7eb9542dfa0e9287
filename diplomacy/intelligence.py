"""Questions about other nations. The GM has the truth, and a blurred draft of the answer."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from campaign.engine.inputs import Input, Maybe, Prose, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed
from campaign.models import Nation
from diplomacy.choices import other_nation
from diplomacy.models import Intelligence
from diplomacy.settings import ASKING, figures
from diplomacy.wars import enemies

RULE = ASKING

SIDES = 201


class Finding(NamedTuple):
    amount: Number
    what: str
    detail: str = ""
    """For the GM alone. No draft has it."""


@dataclass(frozen=True, kw_only=True)
class Agents:
    """What can be found out in a ruleset."""

    topics: Mapping[str, Callable[[World, str], Iterable[Finding]]]
    """By title, a nation's true figures."""
    enemies: Callable[[World, str], Iterable[str]] = enemies
    forthcoming: bool = True
    """If not, the book sells such knowledge, and no draft goes out unless the GM says so."""


def agents_of(world: World) -> Agents:
    agents = world.ruleset.feature(Agents)
    assert agents, "A ruleset that takes these questions lists its agents."
    return agents


class Topic(Input[str]):
    control = "select"

    def load(self, world: World, nation: str, stored: str) -> str:
        if stored not in (topics := self.options(world, nation)):
            raise Refusal(f"“{stored}” is not a choice here. Use {listed(topics, 'or')}.")
        return topics[stored]

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {title.lower(): title for title in agents_of(world).topics}


def in_full(findings: Iterable[Finding]) -> str:
    parts = (
        f"{figure(amount, 2)} {what}" + (f" ({detail})" if detail else "")
        for amount, what, detail in findings
    )
    return listed(parts) or "Nothing"


def blurred(amount: Number, die: int, blur: Number) -> int:
    """To two significant figures. The die's middle face leaves it true."""
    middle = (SIDES + 1) // 2
    guess = round(amount * (1 + blur * Fraction(die - middle, middle - 1)))
    return round(guess, min(0, 2 - len(str(guess))))


def draft(findings: Sequence[Finding], dice: Sequence[int], blur: Number) -> str:
    guesses = (
        (blurred(one.amount, die, blur), one.what) for one, die in zip(findings, dice, strict=False)
    )
    parts = [f"about {figure(guess)} {what}" for guess, what in guesses if guess]
    return f"Our agents report {listed(parts) or 'nothing of note'}."


def _blur(world: World, asked: int, at_war: bool) -> Number:
    """Never above the whole, which could make a figure negative."""
    book = figures(world)
    more = max(0, min(asked, book.answers_each_turn) - 1)
    usual = book.blur_in_war if at_war else book.blur_in_peace
    return min(1, usual + book.blur_for_each_more * more)


class AnswerIntelligence(Question):
    """Answer more fully in peace, and for a nation that asks few and narrow questions. Any draft
    is the truth, blurred by secret dice. The nation sees only the answer."""

    rule = RULE

    answer = Prose("What its agents report", default="")
    withheld = Tick("Withhold it, and say that they learnt nothing")

    def check(self, world: World) -> None:
        if not (self.answer or self.withheld):
            raise Refusal("Write an answer, or tick that they learn nothing.", field="answer")

    @property
    def report(self) -> str:
        return "Our agents have learnt nothing." if self.withheld else self.answer


class AskIntelligence(Order):
    """Ask about another nation. Answers are fuller in peace, and when you ask few and narrow
    questions. They may be wrong, and are kept with their date in your dossier."""

    title = "Ask intelligence"
    rule = RULE
    wording = ("Ask about", " the {topic} of", " {target}", ": “{question}”")

    target = other_nation("About")
    question = Prose("Question", default="")
    topic = Maybe(Topic("Topic", help="Choose a topic, write a question, or both."))

    def check(self, world: World) -> None:
        if not (self.topic or self.question):
            raise Refusal("Choose a topic, or write a question.", field="question")

    def carry_out(self, turn: Turn) -> None:
        if turn.forecast_for:
            turn.doubt("The GM will answer.")
            return
        target, agents = self.target, agents_of(turn)
        asked = sum(line["type"] == self.name for line in turn.sheets[self.nation])
        earlier = len(turn.before.of(Intelligence, self.nation))
        at_war = target.key in agents.enemies(turn, self.nation)
        truth = {name: list(find(turn.before, target.key)) for name, find in agents.topics.items()}
        question = ": ".join(filter(None, (self.topic, self.question)))
        facts = {
            "Question": question,
            "The two are": "At war" if at_war else "At peace",
            "Questions asked": f"{asked} this {turn.ruleset.calendar.unit}, {earlier} before",
            **{name: in_full(findings) for name, findings in truth.items()},
        }
        text, suggestion = f"{turn.name(Nation, self.nation)} asks about {target.name}.", None
        if self.topic:
            blur = _blur(turn, asked, at_war)
            facts["The draft is out by"] = f"Up to {figure(blur * 100)}% either way"
            suggestion = self._suggestion(turn, truth[self.topic], blur, text)
        if found := turn.ask(AnswerIntelligence, self.nation, self.key, text, facts, suggestion):
            turn.note(f"Answer: {found.report}")
            turn.add(
                Intelligence(
                    key=self.key,
                    nation=self.nation,
                    target=target.key,
                    asked=turn.now,
                    question=question,
                    answer=found.report,
                )
            )

    def _suggestion(
        self, turn: Turn, findings: Sequence[Finding], blur: Number, text: str
    ) -> dict[str, object]:
        """Only a turn's first few drafts stand, or asking often would average the blur away."""
        dice = turn.roll(self.key, f"Blur: {text}", max(1, len(findings)), SIDES, secret=True)
        so_far = sum(outcome["type"] == self.name for outcome in turn.outcomes[self.nation])
        return {
            "answer": draft(findings, dice or (), blur),
            "withheld": so_far > figures(turn).answers_each_turn or not agents_of(turn).forthcoming,
        }
