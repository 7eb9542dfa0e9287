"""Putting each battle's result on the books."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, cast

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import names_of
from campaign.models import GM
from military.counts import less
from military.fates import DESTROYED, Fate
from military.models.battles import Battle
from military.results import BattleResult, Forces, reconcile
from rulesets.island_war.battles.forms import Aftermath, Report, Reports, Verdict, Winner
from rulesets.island_war.battles.losses import (
    Fight,
    Losses,
    count_the_cost,
    men_in,
    take_prisoners,
    total,
)
from rulesets.island_war.battles.odds import decide
from rulesets.island_war.battles.recovery import recover
from rulesets.island_war.battles.sides import against, fighters, fought, units_in
from rulesets.island_war.forces.roster import lose
from rulesets.island_war.models.battles import Battlefield, Course, Engagement
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.price_list import Experience, rank

PROMOTED = Fate("promoted", "Promoted", "Yes if it gains a level of experience.", by_gm=True)
FATES = (DESTROYED, PROMOTED)


@dataclass
class Outcome:
    battle: Battle
    verdict: Verdict
    losses: Losses
    aftermaths: Mapping[str, Aftermath]
    promoted: list[Unit] = field(default_factory=list)
    made_up: bool = False

    def _side(self, which: str) -> list[str]:
        sides: dict[str, list[str]] = {
            Winner.ATTACKER: self.battle.first_side,
            Winner.DEFENDER: self.battle.second_side,
        }
        return sides.get(which, [])

    @property
    def winners(self) -> list[str]:
        return self._side(self.verdict.winner)

    @property
    def holders(self) -> list[str]:
        """The nations that stay on the field."""
        return self._side(self.verdict.field or self.verdict.winner) or list(self.battle.owners())


class Outcomes(list[Outcome]):
    pass


def _aftermaths(turn: Turn, battle: Battle, said: Mapping[str, Any]) -> dict[str, Aftermath]:
    return {nation: Aftermath(turn, nation, said.get(nation, {})) for nation in battle.owners()}


def _as_played(turn: Turn, battle: Battle, result: BattleResult) -> Outcome:
    """Raises a refusal if a correction has overtaken the result since it was accepted."""
    units = units_in(turn, battle)
    found = reconcile(Forces(turn, battle, units), result)
    if found.problems:
        raise Refusal(found.problems[0][1])
    lost = ((unit, less(unit.equipment, found.closing[unit.key])) for unit in units)
    return Outcome(
        battle,
        Verdict(turn, GM, result.get("verdict", {})),
        [(unit, counts) for unit, counts in lost if counts],
        _aftermaths(turn, battle, result.get("aftermath", {})),
        [unit for unit in units if result["units"].get(unit.key, {}).get(PROMOTED.key)],
        result["made_up"],
    )


def _outcome(turn: Turn, battle: Battle) -> Outcome | None:
    text, abstracted = f"How does the {battle.name} end?", battle.kind == Course.ABSTRACTED
    if result := turn.handed_in(battle.key):
        try:
            return _as_played(turn, battle, cast(BattleResult, result))
        except Refusal as stale:
            text = (
                f"The result of the {battle.name} no longer fits. {stale.reason} How does it end?"
            )
    elif not abstracted:
        text = f"The {battle.name} has no result. Accept one and resolve again, or decide it here."
    attack, defence = (fighters(turn, battle, s) for s in (battle.first_side, battle.second_side))
    if decided := decide(turn, battle.key, text, attack, defence, suggest=abstracted):
        ruled, losses = decided
        verdict = Verdict(turn, GM, {"winner": ruled.winner, "report": ruled.report})
        return Outcome(battle, verdict, losses, _aftermaths(turn, battle, {}))
    return None


def _announce(turn: Turn, outcome: Outcome) -> None:
    battle, winners = outcome.battle, names_of(turn, outcome.winners)
    text = f"{battle.name}: {f'won by {winners}' if winners else 'a draw'}."
    if outcome.holders != (outcome.winners or list(battle.owners())):
        text += f" The field is held by {names_of(turn, outcome.holders)}."
    text += " The result is made up." if outcome.made_up else ""
    turn.tell(battle.owners(), f"{text} {outcome.verdict.report or ''}".strip())


def _apply(turn: Turn, outcome: Outcome) -> None:
    battle, costs = outcome.battle, {}
    _announce(turn, outcome)
    for unit in outcome.promoted:
        unit.experience = Experience.values[min(rank(unit.experience) + 1, rank(Experience.ELITE))]
        turn.tell([unit.nation], f"{unit.label(turn)} is now {unit.experience}.")
    for nation, said in outcome.aftermaths.items():
        ours = [(unit, Counter(lost)) for unit, lost in outcome.losses if unit.nation == nation]
        lost = total(list(ours))
        abandoned = lost & Counter({item.key: count for item, count in said.abandoned})
        back = recover(turn, battle, nation, lost, abandoned, outcome.holders)
        men = (
            men_in(turn, lost - (abandoned | back)) if said.casualties is None else said.casualties
        )
        taken = said.prisoners or 0
        costs[nation] = lost - back, max(0, men - taken)
        for _, counts in ours:
            kept = counts & back
            counts -= kept
            back -= kept
        lose(turn, list(ours), f"Lost in the {battle.name}")
        take_prisoners(turn, against(battle, nation)[0], nation, battle.place, taken, said.hq_taken)
        turn.scratch(Reports).append(Report(battle, nation, said))
    for nation, cost in costs.items():
        enemy = fighters(turn, battle, against(battle, nation))
        count_the_cost(turn, Fight(battle.key, battle.name, battle.place), nation, *cost, enemy)


@rule("battle-conduct")
def apply_results(turn: Turn) -> None:
    # All are read before any is applied, since one may name a unit that another destroys.
    outcomes = turn.scratch(Outcomes)
    outcomes += filter(None, [_outcome(turn, battle) for battle in fought(turn)])
    for outcome in outcomes:
        _apply(turn, outcome)


def close_battles(turn: Turn) -> None:
    for battle in fought(turn):
        battle.over = True
    for row in (*turn.all(Engagement), *turn.all(Battlefield)):
        turn.remove(row)
