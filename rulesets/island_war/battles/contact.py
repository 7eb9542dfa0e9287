"""Opening a battle wherever the clock has left enemies facing each other."""

from collections.abc import Sequence
from fractions import Fraction

from campaign.engine.turn import Turn, rule
from campaign.engine.world import names_of
from campaign.figures import listed, storable
from military.models.battles import Battle, Briefing
from rulesets.island_war.battles.recon import Scouting
from rulesets.island_war.battles.sides import against
from rulesets.island_war.forces.organising import standing_orders
from rulesets.island_war.models.battles import Battlefield, Course, Engagement, Part
from rulesets.island_war.models.map import Sector
from rulesets.island_war.movement.meetings import BEFORE, Meetings, Mover
from rulesets.island_war.movement.mobility import Mobility


def clear_old_papers(turn: Turn) -> None:
    """Briefings are kept until the next movement orders, and then only as history."""
    for briefing in turn.all(Briefing):
        turn.remove(briefing)


def _part(turn: Turn, mover: Mover) -> Part:
    fought_at = turn.scratch(Meetings).fought_at.get(mover.place, 1)
    if mover.arrived > fought_at:
        return Part.LATE
    if mover.force.key in turn.scratch(Scouting):
        return Part.SCOUTS
    return Part.SET_ASIDE if mover.plan.onward and mover.at_its_goal else Part.FIGHTS


def _engage(turn: Turn, battle: Battle, mover: Mover, part: Part) -> None:
    plan, nation = mover.plan, mover.nation
    unspent = 1 - Fraction(mover.spent, plan.allowance)
    standing = standing_orders(turn, nation, mover.force.key)
    turn.add(
        Engagement.make(
            nation=nation,
            battle=battle.key,
            force=mover.force.key,
            part=part.value,
            came_from=mover.came_from,
            in_hand=storable(Mobility(turn, mover.units).allowance * unspent),
            onward=plan.onward if part == Part.SET_ASIDE else "",
            call_off=plan.intent.call_off or standing.call_off,
            asks=plan.intent.asks,
            notes=" ".join(filter(None, (plan.intent.notes, standing.text))),
        )
    )


def _open(turn: Turn, sector: Sector, movers: Sequence[Mover]) -> None:
    """Whoever was there first defends. Failing that, the side that did not attack, or that brought
    in no troops, or that holds the sector."""
    meetings = turn.scratch(Meetings)

    def claim_to_defend(mover: Mover) -> tuple[Fraction, bool, bool, bool]:
        side = [one for one in movers if one.nation not in meetings.hostile[mover.nation]]
        attacks = any(one.plan.renews for one in side)
        brings_more = any(one.arrived != BEFORE for one in side)
        return mover.arrived, attacks, brings_more, mover.nation != sector.nation

    movers = sorted(movers, key=claim_to_defend)
    first, foes = movers[0], meetings.hostile[movers[0].nation]
    second = next(mover for mover in movers if mover.nation in foes)
    friends = set(meetings.hostile[second.nation]) - set(foes)
    present = {mover.nation for mover in movers}
    battle = turn.add(
        Battle.make(
            key=f"{turn.now}-{sector.key}",
            name=f"Battle of {sector}",
            kind=Course.CONTACT.value,
            fought=turn.now,
            place=sector.key,
            first_side=sorted(
                present.intersection(foes).difference(meetings.hostile[second.nation])
            ),
            second_side=sorted(present & friends),
        )
    )
    turn.add(Battlefield.make(battle=battle.key, meeting=first.arrived == second.arrived >= 0))
    for side in (battle.first_side, battle.second_side):
        parts = {mover: _part(turn, mover) for mover in movers if mover.nation in side}
        for mover, part in parts.items():
            # Scouts and reserves with nobody to screen them have to fight.
            caught = Part.FIGHTS not in parts.values() and part != Part.LATE
            _engage(turn, battle, mover, Part.FIGHTS if caught else part)
    for nation in battle.owners():
        ours = [mover for mover in movers if mover.nation == nation]
        text = f"Contact with {names_of(turn, against(battle, nation))} in {sector.label(turn)}."
        if stopped := [mover.force.name for mover in ours if mover.barred]:
            text += f" It ends the move of {listed(stopped)}."
        if late := [mover.force.name for mover in ours if _part(turn, mover) == Part.LATE]:
            text += f" Too late for the battle: {listed(late)}."
        turn.tell([nation], text)


@rule("movement-timeline")
def open_battles(turn: Turn) -> None:
    meetings = turn.scratch(Meetings)
    for place in sorted(meetings.contacts):
        there = meetings.standing.get(place, ())
        if movers := [mover for mover in there if meetings.facing(mover)]:
            _open(turn, turn.get(Sector, place), movers)
    engaged = {one.force for one in turn.all(Engagement)}
    for mover in meetings.movers:
        if mover.barred and mover.force.key not in engaged:
            where = turn.name(Sector, mover.place)
            turn.tell([mover.nation], f"The enemy stops {mover.force.name} in {where}.")
