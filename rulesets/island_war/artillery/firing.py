"""What batteries do once the battles are known."""

from collections import defaultdict
from collections.abc import Container

from campaign.engine.inputs import Count, Maybe, Pick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, figure
from military.battles import brief
from military.models.battles import Battle
from rulesets.island_war.artillery.missions import pieces_of, reach
from rulesets.island_war.battles.sides import fought, units_in
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.price_list import ARMOUR, Item, Sort
from rulesets.island_war.models.support import FireMission
from rulesets.island_war.price_list import list_price
from rulesets.island_war.settings import book
from rulesets.island_war.support.sides import battles_of, side_of
from rulesets.island_war.territory import distances


def caught(world: World) -> dict[str, Battle]:
    """The battle that each battery stands in, for those that do."""
    return {
        unit.key: battle
        for battle in fought(world)
        for unit in units_in(world, battle)
        if pieces_of(world, unit)
    }


def in_reach(world: World, mission: FireMission, pinned: Container[str]) -> list[str]:
    """From where the battery has really got to. One that is in a battle fires only there."""
    battery = world.get(Unit, mission.battery)
    near = distances(world, battery.place, 0 if battery.key in pinned else reach(world, battery))
    return [target for target in mission.targets if target in near]


def _describe(world: World, battery: Unit) -> str:
    where, spotter = world.name(Sector, battery.place), "radio " * bool(battery.radios) + "spotter"
    return f"{battery.label(world)}, {battery.experience}, fires from {where}. One {spotter}."


@rule("artillery-targets")
def give_support(turn: Turn) -> None:
    pinned, most = caught(turn), book(turn).battles_supported
    battles = {nation: battles_of(turn, nation) for nation in turn.rows(Nation)}
    joined: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for mission in sorted(turn.all(FireMission), key=lambda one: one.key):
        if mission.counter:
            continue
        battery, own = turn.get(Unit, mission.battery), battles[mission.nation]
        called = [place for place in mission.targets[: battery.spotters] if place in own]
        reached = in_reach(turn, mission, pinned)
        mission.targets = [place for place in called if place in reached][:most]
        if mission.direct and battery.key in pinned:
            mission.targets = []
        for place in mission.targets:
            joined[mission.nation, place].append(_describe(turn, battery))
            turn.tell([mission.nation], f"{battery.label(turn)} supports {own[place].name}.")
        if called and not mission.targets and not (mission.direct and battery.key in pinned):
            why = "is in a battle itself" if battery.key in pinned else "stopped out of reach"
            text = f"{battery.label(turn)} {why}, and cannot support {own[called[0]].name}."
            turn.tell([mission.nation], text)
    for (nation, place), lines in joined.items():
        battle = battles[nation][place]
        brief(turn, battle, side_of(turn, battle, nation), "Artillery support", "\n".join(lines))


def _no_piece(world: World, nation: str, item: Item) -> Refusal | None:
    fits = item.kind in (Sort.GUN, Sort.TEAM, *ARMOUR)
    return None if fits else Refusal(f"{item.name} cannot stand in for a battery's pieces.")


class Downgrade(Question):
    """Its pieces would cost more on the map than the battery did. We suggest as many of them as its
    price would buy, but you may give it a lesser unit instead."""

    rule = "artillery-on-map"

    pieces = Count("Pieces on the map", 0, 99)
    instead = Maybe(Pick("As another unit", Item, _no_piece))


def _appearance(turn: Turn, battle: Battle, battery: Unit, item: Item) -> str:
    piece, mission = turn.find(Item, item.on_map), turn.find(FireMission, battery.key)
    full = f"{item.pieces} × {piece.name}" if piece else f"its {counted(item.pieces, 'piece')}"
    if battery.direct_fire:
        if mission and mission.direct:
            return f"appears as {full}, firing directly"
        return f"appears as {full}. It had no order for direct fire, and serves only as artillery"
    if piece is None:
        return f"appears as the nearest unit to {full}, worth at most {figure(battery.paid, 0)}"
    each = list_price(turn, piece, battery.experience)
    if each * item.pieces <= battery.paid:
        return f"appears as {full}"
    text = f"{battle.name}: how does {battery.label(turn)} appear on the map?"
    facts = {
        "Paid for the battery": figure(battery.paid, 0),
        "In full": f"{full}, for {figure(each * item.pieces, 0)}",
    }
    suggestion = {"pieces": max(1, battery.paid // each), "instead": None}
    ruled = turn.ask(Downgrade, battery.nation, battery.key, text, facts, suggestion)
    shown = f"{ruled.pieces} × {(ruled.instead or piece).name}" if ruled else full
    return f"appears downgraded, as {shown}"


@rule("artillery-on-map")
def brief_caught(turn: Turn, battle: Battle) -> None:
    lines: defaultdict[str, list[str]] = defaultdict(list)
    for unit in units_in(turn, battle):
        if item := pieces_of(turn, unit):
            lines[unit.nation].append(
                f"{unit.label(turn)} {_appearance(turn, battle, unit, item)}."
            )
    for nation, own in lines.items():
        brief(turn, battle, [nation], "Artillery on the map", "\n".join(own))
