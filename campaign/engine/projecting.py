"""Running one nation's orders many turns ahead, by the real phases and on its own view."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from campaign.engine.assuming import LooseEnd
from campaign.engine.forecasting import doubt_everything, forecast_turn
from campaign.engine.phases import carry_out
from campaign.engine.results import Outcome, world_after
from campaign.engine.standing import carried_over
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models.stages import Line
from campaign.models.state import Account, Project

MOST_TURNS = 24


@dataclass(frozen=True)
class Projected:
    """One turn of a projection."""

    turn: Turn
    outcomes: Sequence[Outcome]
    """Of its declarations, and then of the lines that ran."""
    after: World
    """The view as the next turn finds it."""
    arrivals: Sequence[Project]
    """What is usable by the next turn at the latest, and was in no earlier turn's list."""
    doubts: Sequence[str]
    """What this turn adds to the things that cannot be known."""
    loose_ends: Sequence[LooseEnd]
    """What it passes over that only later turns hang on. None is sought once all is uncertain."""
    hangs_on: str
    """The earlier doubt that makes all of this turn uncertain, if there is one."""

    @property
    def figures(self) -> list[tuple[Account, bool]]:
        """The key figures as the turn closes, each with whether it is uncertain."""
        turn = self.turn
        return [(one, turn.unsure(one)) for one in turn.ruleset.headlines(turn, turn.forecast_for)]


def project(
    view: World,
    nation: str,
    stage: str,
    given: Mapping[int, Sequence[Line]],
    turns: int = MOST_TURNS,
    known: Sequence[Line] = (),
    ends: Mapping[int, int] | None = None,
) -> Iterator[Projected]:
    """So many turns from `stage` of this one, if nobody else gives orders. Nothing is stored.

    `given` has the lines that are added in each turn, by its number, and they may be declarations.
    `known` is the GM's lines that this turn's forecast takes in. `ends` has, by a line's number,
    the last turn for which it stands.
    """
    standing: list[Line] = []
    listed: set[object] = set()
    left_open: list[tuple[int, LooseEnd]] = []
    hangs_on, stage = "", "" if stage == view.ruleset.stages[0].name else stage
    for _ in range(turns):
        if ends:
            standing = [line for line in standing if ends.get(line["number"], view.now) >= view.now]
        declared = _declare(view, nation, new := given.get(view.now, ()))
        view = world_after(view, declared.result()) if declared.outcomes else view
        turn = forecast_turn(view, nation, stage, sheet_with(view, standing, new), known)
        unsure = filter(turn.unsure, turn.ruleset.headlines(turn, nation))
        doubts = turn.all_doubts() or [f"{one.label(turn)} cannot be foreseen." for one in unsure]
        outcomes = [*declared.outcomes.get(nation, ()), *turn.outcomes.get(nation, ())]
        if hangs_on := hangs_on or _hangs_on(turn, left_open, ordered=bool(outcomes)):
            doubt_everything(declared, hangs_on)
            doubt_everything(turn, hangs_on)
        loose = [] if hangs_on else list(turn.ruleset.assumptions.loose_ends(turn, stage))
        standing, view, stage, known = carried_over(turn, nation), turn.following(), "", ()
        yield Projected(
            turn, outcomes, view, list(_arrivals(turn, listed)), doubts, loose, hangs_on
        )
        if turn.ends_campaign:
            return
        # Any rule may read what was in doubt, so no later line or figure is vouched for.
        in_doubt = (LooseEnd(doubt, moves_figures=True) for doubt in doubts[:1])
        left_open += ((turn.now, one) for one in (*in_doubt, *loose))


def _hangs_on(turn: Turn, left_open: Sequence[tuple[int, LooseEnd]], *, ordered: bool) -> str:
    for since, one in left_open:
        if turn.now > since + one.wait and (one.moves_figures or ordered):
            return f"It depends on what {turn.date(since)} leaves open: “{one.reason}”"
    return ""


def _declare(view: World, nation: str, lines: Sequence[Line]) -> Turn:
    """Declarations take effect before their turn's phases."""
    turn = Turn(view, forecast_for=nation)
    for line in lines:
        if kind := view.ruleset.declarations.get(line["type"]):
            carry_out(turn, kind, nation, line)
    return turn


def sheet_with(world: World, standing: Sequence[Line], new: Sequence[Line]) -> list[Line]:
    """New lines go last. One of a type that a sheet holds once takes the standing one's place."""
    waiting, kinds = {line["number"] for line in standing}, world.ruleset.orders
    new = [line for line in new if line["type"] in kinds and line["number"] not in waiting]
    replaced = {line["type"] for line in new if kinds[line["type"]].single}
    return [*(line for line in standing if line["type"] not in replaced), *new]


def _arrivals(turn: Turn, listed: set[object]) -> Iterator[Project]:
    nation = turn.forecast_for
    under_way = (one for model in turn.ruleset.projects for one in turn.of(model, nation))
    for one in (*turn.finished, *under_way):
        dates = one.expected()
        mark = type(one), one.key, dates
        if one.nation == nation and dates and dates[1] <= turn.now + 1 and mark not in listed:
            listed.add(mark)
            yield one
