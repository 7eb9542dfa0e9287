"""Running a sheet ahead of time."""

from collections.abc import Sequence

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.stages import Line
from campaign.models.state import GM


def foresee(
    view: World, nation: str, stage: str, lines: Sequence[Line], known: Sequence[Line] = ()
) -> Turn:
    """The real phases, run on one nation's view and the GM's `known` lines. Nothing is stored."""
    ruleset = view.ruleset
    sheets = {GM: known, nation: lines} if known else {nation: lines}
    turn = ruleset.resolve(Turn(view, sheets, forecast_for=nation), stage)
    done = turn.outcomes.get(nation, [])
    if len(done) == len(lines):
        return turn
    # The rest are drafts for the next turn, which depend on how this one ends.
    ran = {outcome["number"] for outcome in done}
    drafted = {nation: [line for line in lines if line["number"] not in ran]}
    ahead = ruleset.resolve(Turn(turn.following(), drafted, forecast_for=nation))
    doubt = f"Drafts for {turn.date(ahead.now)} depend on how {turn.date(turn.now)} ends."
    for outcome in ahead.outcomes[nation]:
        outcome["uncertain"] = outcome["uncertain"] or doubt
    ahead.doubt(doubt, *ruleset.headlines(ahead, nation))
    ahead.sheets, ahead.outcomes[nation] = {nation: lines}, done + ahead.outcomes[nation]
    ahead.earlier = turn
    return ahead
