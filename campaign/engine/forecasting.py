"""Running a sheet ahead of time."""

from collections.abc import Sequence

from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.stages import Line
from campaign.models.state import GM


def forecast_turn(
    view: World, nation: str, stage: str, lines: Sequence[Line], known: Sequence[Line] = ()
) -> Turn:
    """The real phases, run on one nation's view and the GM's `known` lines. Nothing is stored."""
    sheets = {GM: known, nation: lines} if known else {nation: lines}
    return view.ruleset.resolve(Turn(view, sheets, forecast_for=nation), stage)


def doubt_everything(turn: Turn, reason: str) -> None:
    """Mark every line and key figure of a forecast as uncertain."""
    nation = turn.forecast_for
    for outcome in turn.outcomes.get(nation, ()):
        outcome["uncertain"] = outcome["uncertain"] or reason
    turn.doubt(reason, *turn.ruleset.headlines(turn, nation))


def foresee(
    view: World, nation: str, stage: str, lines: Sequence[Line], known: Sequence[Line] = ()
) -> Turn:
    """This turn's forecast or, if the sheet has drafts for the next, that one's."""
    turn = forecast_turn(view, nation, stage, lines, known)
    view.ruleset.assumptions.doubt_them(turn, stage)
    done = turn.outcomes.get(nation, [])
    if len(done) == len(lines):
        return turn
    # The rest are drafts for the next turn, which depend on how this one ends.
    ran = {outcome["number"] for outcome in done}
    drafted = [line for line in lines if line["number"] not in ran]
    ahead = forecast_turn(turn.following(), nation, "", drafted)
    doubt = f"Drafts for {turn.date(ahead.now)} depend on how {turn.date(turn.now)} ends."
    doubt_everything(ahead, doubt)
    ahead.sheets, ahead.outcomes[nation] = {nation: lines}, done + ahead.outcomes[nation]
    ahead.earlier = turn
    return ahead
