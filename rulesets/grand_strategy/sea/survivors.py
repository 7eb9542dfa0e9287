"""The crews of lost ships and cargo, of whom a share returns to the pool."""

from campaign.engine.turn import Turn, rule
from rulesets.grand_strategy.economics.costs import NO_CREW, Crew, add_manpower
from rulesets.grand_strategy.settings import book


class Lost(dict[tuple[str, str], Crew]):
    """By nation and pool, in this run of the naval clock."""


def count_crews(turn: Turn, nation: str, crew: Crew, origin: str = "") -> None:
    lost = turn.scratch(Lost)
    so_far = lost.get((nation, origin), NO_CREW)
    lost[nation, origin] = Crew(so_far.ordinary + crew.ordinary, so_far.educated + crew.educated)


@rule("scenario-results")
def recover_crews(turn: Turn) -> None:
    for (nation, origin), crew in sorted(turn.scratch(Lost).items()):
        saved = crew.times(book(turn).battle_manpower_recovered)
        add_manpower(turn, nation, saved, "Survivors of the losses at sea", origin)
