"""The base of the board report's lines, and what the report leaves for later steps."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.ruleset import Feature
from campaign.engine.turn import Turn
from campaign.models import GM, Campaign
from rulesets.weltkrieg.calendar import moment


class BoardReport(Feature):
    desk_panels = ("weltkrieg/desk.html",)

    def is_complete(self, campaign: Campaign) -> bool:
        """Only the GM can tell: an empty report may be a quiet month, and a long one half done."""
        return campaign.stage.sheets.filter(nation=GM, ready=True).exists()

    def owed_by_gm(self, campaign: Campaign) -> Iterator[str]:
        if campaign.stage.turn > 1 and not self.is_complete(campaign):
            month = campaign.ruleset.calendar.date(campaign.stage.turn - 1)
            yield f"You have not marked the board report for {month} complete."


class Change(Order):
    """Something that happened on the board last month. Its first input is its subject."""

    by_gm = True
    foreseen = True

    def settle(self, turn: Turn, *topic: object) -> None:
        """Refuse a line on a matter that an earlier one has settled. Call it last of the checks."""
        if earlier := turn.scratch(Settled).get(topic):
            raise Refusal(f"The report already says otherwise, or the same: “{earlier}”.")
        turn.scratch(Settled)[topic] = turn.outcome["text"]


class Settled(dict[tuple[object, ...], str]):
    """The line that spoke of each matter, in words."""


def last_month(turn: Turn, number: int) -> int:
    return moment(turn.now - 1, number)


@dataclass(frozen=True)
class Capture:
    site: str
    loser: str
    when: int
    """A board turn of last month."""


@dataclass
class Upheavals:
    captures: list[Capture] = field(default_factory=list)
    """Sites that passed to another side, in order of time."""
    disturbed: dict[str, int] = field(default_factory=dict)
    """Units that moved, were disturbed or were lost, each with the first board turn of that."""
