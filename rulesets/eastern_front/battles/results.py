"""Putting each battle's result on the books: losses, and the winner's repairs."""

from dataclasses import dataclass, field
from typing import cast

from django.db import models

from campaign.engine.forms import Filled
from campaign.engine.inputs import OneOf
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from military.battles import open_battles
from military.counts import less, negated, total
from military.models.battles import Battle
from military.results import BattleResult, Forces, apportion_among, no_losses, reconcile
from military.salvage import in_words
from military.units import equip
from rulesets.eastern_front.battles.line_ups import units_in
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.moves.breakdowns import write_off_damaged
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ADJECTIVE, GERMANY, SIDES, SOVIETS, troops
from rulesets.eastern_front.strength import Units, afvs, percent, share

NEITHER = "neither"


class Winner(models.TextChoices):
    GERMAN = GERMANY, "Germany"
    SOVIET = SOVIETS, "The Soviet Union"
    DRAW = NEITHER, "Neither side"


class Verdict(Filled):
    name = "verdict"

    winner = OneOf("Who won", Winner)


class Undecided(Question):
    """The battle was drawn, or has no result. If it has been played, accept its result and
    resolve again. With no winner the attacker goes back, and nothing is repaired or captured."""

    rule = "battle-victory"

    winner = OneOf("Treat it as won by", Winner)


@dataclass
class Fought:
    winner: str
    """Empty if neither side won."""
    lost: dict[str, Units] = field(default_factory=dict)
    """By side."""


class Outcomes(dict[str, Fought]):
    """This week's battles, by location."""


def _winner(turn: Turn, battle: Battle, result: BattleResult | None, problems: list[str]) -> str:
    winner = result.get("verdict", {}).get("winner", NEITHER) if result else NEITHER
    if winner == NEITHER:
        state = "It was drawn." if result else " ".join(problems) or "None has been accepted."
        text = f"Who wins the battle in {turn.name(Location, battle.place)}?"
        facts, suggestion = {"Result": state}, None if problems else {"winner": NEITHER}
        answer = turn.ask(Undecided, battle.first_side[0], battle.key, text, facts, suggestion)
        winner = answer.winner if answer else NEITHER
    return "" if winner == NEITHER else str(winner)


@rule("repair-and-capture")
def _repair(turn: Turn, place: str, losses: list[tuple[Force, Units]]) -> None:
    """Each type is rounded once for the side, and goes back to the divisions that lost it."""
    part, lost = book(turn).repair_share, total(*(units for _, units in losses))
    repaired = share(turn, afvs(turn, lost), part)
    for key, count in repaired.items():
        shares = apportion_among(count, {force.key: units.get(key, 0) for force, units in losses})
        working = f"Repaired after the battle in {place}: {percent(part)} of {lost[key]} lost"
        equip(turn, [(force, {key: shares[force.key]}) for force, _ in losses], working)
    if repaired:
        text = f"After the battle in {place} you repair {in_words(turn, repaired)}."
        turn.tell([losses[0][0].nation], text)


def _book(turn: Turn, battle: Battle) -> Fought:
    fielded, place = units_in(turn, battle), turn.name(Location, battle.place)
    result = cast(BattleResult | None, turn.handed_in(battle.key))
    found = reconcile(Forces(turn, battle, fielded), result or no_losses())
    # A correction since the result was accepted can leave it at odds with the forces.
    if problems := [f"It no longer adds up. {text}" for _, text in found.problems]:
        result, found = None, reconcile(Forces(turn, battle, fielded), no_losses())
    fought = Fought(_winner(turn, battle, result, problems))
    losses = [
        (turn.get(Force, unit.key), less(unit.equipment, found.closing[unit.key]))
        for unit in fielded
    ]
    text = f"The {troops(fought.winner)} win" if fought.winner else "Neither side wins"
    text += f" the battle in {place}{' (a made-up result)' * bool(result and result['made_up'])}."
    equip(turn, [(f, negated(lost)) for f, lost in losses], f"Lost in the battle in {place}")
    for force, _ in losses:
        write_off_damaged(turn, force)
    for side in SIDES:
        fought.lost[side] = found.lost_by(side)
        if armour := afvs(turn, fought.lost[side]):
            text += f" {ADJECTIVE[side]} AFVs lost: {in_words(turn, armour)}."
    turn.tell(None, text)
    if fought.winner:
        _repair(turn, place, [(f, lost) for f, lost in losses if f.nation == fought.winner])
    return fought


@rule("battle-victory")
def book_results(turn: Turn) -> None:
    for battle in open_battles(turn):
        turn.scratch(Outcomes)[battle.place] = _book(turn, battle)
        battle.over = True
