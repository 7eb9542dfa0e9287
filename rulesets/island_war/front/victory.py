"""The end of the campaign, which the book leaves to the GM."""

from collections.abc import Sequence

from campaign.engine.inputs import Many, Maybe, Pick, Prose, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import counted, listed
from campaign.models import GM
from rulesets.island_war.models.map import Nation, Sector, Terrain
from rulesets.island_war.settings import book


def _end(turn: Turn, winners: Sequence[Nation], words: str | None) -> None:
    ending = f"won by {listed(one.name for one in winners)}" if winners else "with no winner"
    turn.tell(None, f"The campaign is over, {ending}. {words or ''}".strip())
    turn.ends_campaign = True


class EndCampaign(Order):
    """Once this turn is published there is no next one."""

    title = "End the campaign"
    rule = "victory"
    wording = ("End the campaign", ", won by {winners}")
    by_gm = True
    single = True

    winners = Many(Pick("Winners", Nation), required=False)
    words = Maybe(Prose("Last words"))

    def carry_out(self, turn: Turn) -> None:
        _end(turn, self.winners, self.words)


class Victory(Question):
    """The book has no terms of victory. If the campaign ends, there is no next turn."""

    rule = "victory"

    end = Tick("End the campaign")
    winners = Many(Pick("Winners", Nation), required=False)


@rule("victory")
def judge_victory(turn: Turn) -> None:
    capitals = (sector for sector in turn.all(Sector) if sector.terrain == Terrain.CAPITAL)
    fallen = [s for s in capitals if s.taken == turn.now and s.home not in ("", s.nation)]
    causes = [f"The capital of {turn.name(Nation, sector.home)} has fallen." for sector in fallen]
    last = turn.now == book(turn).last_turn
    if turn.ends_campaign or not (causes or last):
        return
    text = " ".join([*causes, *["This is the last turn."] * last, "Does the campaign end?"])
    facts = {one.name: counted(len(turn.of(Sector, one.key)), "sector") for one in turn.all(Nation)}
    ruled = turn.ask(Victory, GM, "end", text, facts, {"end": last, "winners": []})
    if ruled and ruled.end:
        _end(turn, ruled.winners, None)
