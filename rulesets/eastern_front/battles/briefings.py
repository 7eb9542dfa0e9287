"""Opening the week's battles, and what each side is told of them."""

from campaign.engine.turn import Turn, rule
from military.battles import brief
from military.models.battles import Battle, Briefing
from military.salvage import in_words
from rulesets.eastern_front.battles.garrisons import (
    battlefields,
    garrison_in_words,
    is_soviet_moscow,
)
from rulesets.eastern_front.battles.line_ups import as_fielded, lined_up
from rulesets.eastern_front.fuel import moscow_is_lost
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Attack
from rulesets.eastern_front.moves.air import Cover, air_cover
from rulesets.eastern_front.roster import fighters, named
from rulesets.eastern_front.seasons import season
from rulesets.eastern_front.sides import ENEMY, SIDES, SOVIETS
from rulesets.eastern_front.strength import damaged

TO_WIN = (
    "A side wins by destroying every enemy force on the map. Units that leave the map survive. "
    "The loser ends the game by selling the evacuation power plant, and does not quit, so that "
    "both players can count the winner's remaining AFVs."
)


def _role(turn: Turn, attack: Attack, nation: str) -> tuple[str, str]:
    place = turn.get(Location, attack.place)
    where = f"{place.name}, a {place.kind}, in {season(turn, turn.now).name}"
    if attack.head_on:
        text = "There is no defender, and there are no prepared anti-tank guns."
        return f"You meet the enemy head-on in {where}. {text}", "head-on-attack"
    if attack.nation == nation:
        return f"You attack {where}.", "simultaneous-moves"
    guns = " Your divisions may prepare their own anti-tank guns." * attack.defended
    return f"You defend {where}.{guns}", "simultaneous-moves"


def _division(turn: Turn, attack: Attack, force: Force) -> str:
    fielded = as_fielded(turn, attack, force).equipment
    text = f"{force.name} [{force.code}]: {in_words(turn, fielded) or 'nothing fit'}."
    if broken := in_words(turn, damaged(turn, force)):
        fate = "but on the map" if fielded == force.equipment else "and left behind"
        text += f" Damaged {fate}: {broken}."
    return text


def _brief_side(turn: Turn, battle: Battle, attack: Attack, nation: str, air: list[Cover]) -> None:
    own, enemy = (lined_up(turn, side, attack.place) for side in (nation, ENEMY[nation]))
    lines = [_division(turn, attack, force) for force in own] or ["You have no division here."]
    keys = {force.key for force in own}
    if reserves := [f for f in fighters(turn, nation, attack.place) if f.key not in keys]:
        lines.append(f"In reserve until next week: {named(reserves)}.")
    flights = [
        f"{cover.air.name}: {in_words(turn, cover.aircraft)}."
        for cover in air
        if (cover.place, cover.air.nation) == (attack.place, nation)
    ]
    for heading, text, name in (
        ("Your role", *_role(turn, attack, nation)),
        ("Your forces", "\n".join(lines), "battle-size"),
        ("Your air cover", "\n".join(flights) or "No air division covers you.", "air-support"),
        ("The enemy", f"You face {named(enemy) or 'no division'}.", "battle-size"),
        ("How it is won", TO_WIN, "battle-victory"),
    ):
        brief(turn, battle, [nation], heading, text, name)


def _brief_garrison(turn: Turn, battle: Battle, attack: Attack) -> None:
    place = turn.get(Location, attack.place)
    if garrison := garrison_in_words(turn, attack):
        halved = place.nation == SOVIETS and moscow_is_lost(turn)
        name = "moscow-defence" if halved or is_soviet_moscow(place) else "default-garrison"
        text = f"The garrison of {place.name} has {garrison}."
        text += " It is weakened by the fall of Moscow." * halved
        brief(turn, battle, SIDES, "Garrison", text, name)


@rule("simultaneous-moves")
def open_battles(turn: Turn) -> None:
    """Last week's briefings are then only history."""
    for briefing in turn.all(Briefing):
        turn.remove(briefing)
    attacks = battlefields(turn)
    air = list(air_cover(turn, {attack.place for attack in attacks}))
    for attack in attacks:
        place, holder = turn.name(Location, attack.place), ENEMY[attack.nation]
        battle = turn.add(
            Battle.make(
                key=f"{turn.now}-{attack.place}",
                name=place,
                kind="head-on" if attack.head_on else "attack",
                fought=turn.now,
                place=attack.place,
                first_side=[attack.nation],
                second_side=[holder],
                public=True,
            )
        )
        for nation in SIDES:
            _brief_side(turn, battle, attack, nation, air)
        _brief_garrison(turn, battle, attack)
        attackers, holders = (lined_up(turn, side, attack.place) for side in battle.owners())
        against = named(holders) or "the garrison"
        turn.tell(None, f"Battle in {place}: {named(attackers)} against {against}.")
