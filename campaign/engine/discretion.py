"""What no rulebook covers, and every ruleset has: requests to the GM, and the GM's own events."""

from __future__ import annotations

from django.core.exceptions import ValidationError

from campaign.engine.amending import RULE
from campaign.engine.effects import Effects, take_effect
from campaign.engine.forms import Values
from campaign.engine.inputs import Input, Many, Maybe, Pick, Prose, Tick
from campaign.engine.orders import Order
from campaign.engine.phases import Orders, Phase
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.state import Nation

TURNS_OFFERED = 200
UNEXPLAINED = "By the GM's ruling"


class AnswerRequest(Question):
    """The nation reads your reply in its report. Any other that you give to or take from sees only
    the amount, as your ruling."""

    rule = RULE

    reply = Prose("Your reply")
    refused = Tick("Turn it down")
    effects = Effects()

    def check(self, world: World) -> None:
        if self.refused and self.effects:
            raise Refusal("A request that is turned down has no effects.", field="refused")


class Request(Order):
    """Anything that the rules do not cover: a scheme of your own, a loose order for the GM to put
    into figures, or an objection. The reply comes with your report."""

    title = "Request to the GM"
    rule = RULE
    wording = ("Ask the GM: “{text}”",)

    text = Prose("Request")

    def carry_out(self, turn: Turn) -> None:
        turn.doubt("The GM will answer.", *turn.ruleset.headlines(turn, self.nation))
        text = f"{turn.name(Nation, self.nation)} has a request."
        answer = turn.ask(AnswerRequest, self.nation, self.key, text, {"Request": self.text})
        if answer is None:
            return
        if answer.refused:
            raise Refusal(f"The GM: {answer.reply}")
        turn.note(f"The GM: {answer.reply}")
        for nation, moved in take_effect(turn, answer.effects, self._working):
            if nation == self.nation:
                turn.note(moved)

    def _working(self, nation: str) -> str:
        return "The GM's ruling on a request" if nation == self.nation else UNEXPLAINED


class ComingTurn(Input[int]):
    """Stored as its date."""

    control = "select"

    def load(self, world: World, nation: str, stored: str) -> int:
        try:
            turn = world.ruleset.calendar.read(stored)
        except ValidationError as error:
            raise Refusal(error.messages[0]) from error
        if turn < world.now:
            raise Refusal(f"{world.date(turn)} is past. It is now {world.date(world.now)}.")
        return turn

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {(date := world.date(world.now + n + 1)): date for n in range(TURNS_OFFERED)}


class AnnounceEvent(Order):
    """Put a piece of news in some nations' reports, or in all, and give or take with it. Nobody
    knows of it until its turn is published."""

    title = "Announce an event"
    rule = RULE
    wording = ("Announce “{text}”", " to {nations}", " in {when}", ", with {effects}")
    by_gm = True

    text = Prose("What happens")
    nations = Many(Pick("Who hears of it", Nation, help="Tick none for everyone."), required=False)
    effects = Effects()
    when = Maybe(ComingTurn("When", help="With none, it happens with the next orders."))

    def carry_out(self, turn: Turn) -> None:
        if self.when and self.when > turn.now:
            turn.note(f"It waits for {turn.date(self.when)}.")
            return
        turn.tell([nation.key for nation in self.nations] or None, self.text)
        for nation, moved in take_effect(turn, self.effects, self._working):
            turn.note(f"{turn.name(Nation, nation)}: {moved}")

    def _working(self, nation: str) -> str:
        hears = not self.nations or any(one.key == nation for one in self.nations)
        return f"The GM: {self.text}" if hears else UNEXPLAINED

    @staticmethod
    def due(world: World, values: Values) -> int:
        return world.ruleset.calendar.read(values["when"]) if values.get("when") else world.now

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        return values if cls.due(world, values) > world.now else None


GM_EVENTS = Phase("GM events", [Orders(AnnounceEvent), Orders(Request)])
"""A ruleset lists this in each window for orders, or its two types in a phase of its own."""
