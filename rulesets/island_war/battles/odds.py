"""`battle-odds`: whether a battle is played and on what map, or how the GM decides it."""

from collections.abc import Sequence
from fractions import Fraction

from campaign.engine.inputs import Count, Maybe, OneOf, Prose, Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import Number, figure, listed
from campaign.models import GM
from military.battles import open_battles
from military.models.battles import Battle
from rulesets.island_war.battles.forms import Winner
from rulesets.island_war.battles.losses import Losses, share_of_losses
from rulesets.island_war.battles.sides import engagements, fighters, units_in
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.battles import Battlefield, Course, MapSize, Part
from rulesets.island_war.models.forces import Activity, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Sort
from rulesets.island_war.price_list import list_price
from rulesets.island_war.settings import book

SIZES = ((1500, MapSize.SMALL), (4000, MapSize.USUAL))
"""The suggested map for a battle of up to so many points in all."""


def worth_in_battle(world: World, units: Sequence[Unit]) -> Number:
    return sum(
        count * list_price(world, item, unit.experience)
        for unit in units
        for item, count in Strength(world, [unit]).items()
        if item.kind != Sort.BATTERY
    )


def _facts(world: World, attack: Sequence[Unit], defence: Sequence[Unit]) -> dict[str, str]:
    points = [worth_in_battle(world, side) for side in (attack, defence)]
    odds = figure(Fraction(max(points), min(points)), 2) if min(points) else ""
    return {
        "Attackers": f"{Strength(world, attack)}: {figure(points[0], 0)} points",
        "Defenders": f"{Strength(world, defence)}: {figure(points[1], 0)} points",
        "Odds, without artillery": f"{odds} to 1" if odds else "One side has nothing else",
    }


class SetUp(Question):
    """Below {abstract_odds} to 1 the players fight the battle. From there on you decide it. The
    suggested map is ours, and goes by the points on both sides."""

    rule = "battle-odds"

    abstracted = Tick("The GM decides it")
    size = OneOf("Map", MapSize, default=MapSize.USUAL.value)
    rear = Tick("The attack comes from the rear")
    direction = Maybe(Prose("Direction of attack, and set-up zones", help="Both sides read this."))


def _set_up(turn: Turn, battle: Battle) -> None:
    attack, defence = (fighters(turn, battle, s) for s in (battle.first_side, battle.second_side))
    weaker, stronger = sorted(worth_in_battle(turn, side) for side in (attack, defence))
    forces = engagements(turn, battle, Part.FIGHTS)
    starts = {one.came_from for one in forces if one.came_from and one.nation in battle.first_side}
    whence = listed(turn.name(Sector, key) for key in sorted(starts))
    facts = _facts(turn, attack, defence)
    if notes := [f"{names_of(turn, [one.nation])}: {one.notes}" for one in forces if one.notes]:
        facts["Notes"] = " ".join(dict.fromkeys(notes))
    size = next((size for most, size in SIZES if weaker + stronger <= most), MapSize.LARGE)
    suggestion = {
        "abstracted": stronger >= weaker * book(turn).abstract_odds,
        "size": size.value,
        "rear": False,
        "direction": f"The attack comes from {whence}." if whence else None,
    }
    text = f"How is the {battle.name} set up?"
    ruled, field = (
        turn.ask(SetUp, GM, battle.key, text, facts, suggestion),
        turn.get(Battlefield, battle.key),
    )
    assert ruled
    field.size, field.rear, field.direction = ruled.size, ruled.rear, ruled.direction or ""
    battle.kind = (Course.ABSTRACTED if ruled.abstracted else Course.PLAYED).value
    for unit in units_in(turn, battle):
        unit.activity = Activity.FIGHTING.value


@rule("battle-odds")
def set_up_battles(turn: Turn) -> None:
    for battle in open_battles(turn):
        _set_up(turn, battle)


class Decide(Question):
    """Nobody plays this fight. The suggestion is ours: the stronger side wins."""

    rule = "battle-odds"

    winner = OneOf("Winner", Winner)
    attackers = Count("Attackers' losses, %", 0, 100, default=0)
    defenders = Count("Defenders' losses, %", 0, 100, default=0)
    report = Maybe(Prose("Report", help="Both sides read this."))


def decide(
    turn: Turn,
    key: str,
    text: str,
    attack: Sequence[Unit],
    defence: Sequence[Unit],
    *,
    suggest: bool = True,
) -> tuple[Decide, Losses] | None:
    won = worth_in_battle(turn, attack) > worth_in_battle(turn, defence)
    usual = {side: min(100, int(share)) for side, share in book(turn).decided_losses.items()}
    suggestion = {
        "winner": (Winner.ATTACKER if won else Winner.DEFENDER).value,
        "attackers": usual["winner" if won else "loser"],
        "defenders": usual["loser" if won else "winner"],
        "report": None,
    }
    facts = _facts(turn, attack, defence)
    ruled = turn.ask(Decide, GM, f"{key}:decided", text, facts, suggestion if suggest else None)
    if ruled is None:
        return None
    shares = ((attack, ruled.attackers), (defence, ruled.defenders))
    return ruled, [loss for units, n in shares for loss in share_of_losses(units, Fraction(n, 100))]
