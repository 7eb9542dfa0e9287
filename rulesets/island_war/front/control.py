"""Who holds each sector as the turn ends, and which empty conquests go back."""

from collections.abc import Collection, Sequence

from campaign.engine.inputs import Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import listed
from campaign.models import GM
from diplomacy.wars import enemies, war_between
from military.tracing import traced
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.front.surrender import surrender
from rulesets.island_war.models.forces import Service, Unit
from rulesets.island_war.models.map import SETTLEMENTS, Nation, Sector, Terrain
from rulesets.island_war.settings import book
from rulesets.island_war.territory import at_peace, besieged, friends, is_occupied, links, ways


def troops(world: World) -> dict[str, list[Unit]]:
    """By sector, the units that can hold or contest it."""
    found: dict[str, list[Unit]] = {}
    for unit in world.all(Unit):
        if unit.service != Service.COMMANDO:
            found.setdefault(unit.place, []).append(unit)
    return found


def garrison(world: World, sector: Sector) -> int:
    """The companies that it takes to hold a sector that is not one's own."""
    table = book(world).garrisons
    return table.get(sector.terrain, table["other"])


def _companies(world: World, units: Sequence[Unit], nations: Collection[str]) -> int:
    return Strength(world, (unit for unit in units if unit.nation in nations)).companies


def exposed(world: World, nation: str) -> set[str]:
    """Where an enemy could come from his own ground without meeting a company."""
    ours, hostile, shut = friends(world, nation), enemies(world, nation), at_peace(world, nation)
    barred = {key for key, units in troops(world).items() if _companies(world, units, ours)}
    sectors = world.all(Sector)
    passable = {sector.key for sector in sectors if sector.nation not in shut} - barred
    return traced(ways(world), (s.key for s in sectors if s.nation in hostile), passable)


def _hand_to(turn: Turn, sector: Sector, nation: str) -> None:
    sector.nation, sector.taken, sector.empty, sector.contested = nation, turn.now, None, False


def _claimant(world: World, sector: Sector, units: Sequence[Unit]) -> str:
    """The strongest of those who would take it, if their side has the troops to hold it."""
    present = sorted({unit.nation for unit in units})
    rivals = [n for n in present if not sector.nation or war_between(world, n, sector.nation)]
    points = {n: Strength(world, (u for u in units if u.nation == n)).points for n in rivals}
    first = max(rivals, key=points.__getitem__, default="")
    strong = first and _companies(world, units, friends(world, first)) >= garrison(world, sector)
    return first if strong else ""


def _at_war(world: World, nations: Collection[str]) -> bool:
    return any(war_between(world, one, other) for one in nations for other in nations)


class Siege(Question):
    """A site is under siege while it is contested or has only the enemy around it. If it falls,
    its garrison surrenders."""

    rule = "sector-control"

    falls = Tick("It falls")


def _judge_siege(turn: Turn, sector: Sector, units: Sequence[Unit]) -> None:
    near = [turn.get(Sector, key).nation for key in links(turn)[sector.key]]
    besieger = _claimant(turn, sector, units) if sector.contested else max(near, key=near.count)
    if not besieger:
        return
    hostile = enemies(turn, besieger)
    inside = [unit for unit in units if unit.nation in hostile]
    facts = {
        "Garrison": str(Strength(turn, inside)),
        "Besiegers in the sector": str(Strength(turn, (u for u in units if u.nation == besieger))),
    }
    text = f"Does {sector.label(turn)} fall to the siege by {names_of(turn, [besieger])}?"
    ruled = turn.ask(Siege, GM, sector.key, text, facts, {"falls": False})
    if ruled and ruled.falls:
        for nation in sorted({unit.nation for unit in inside}):
            surrender(turn, [unit for unit in inside if unit.nation == nation], "to the siege")
        _hand_to(turn, sector, besieger)
        turn.tell(None, f"{sector.label(turn)} falls to a siege by {names_of(turn, [besieger])}.")


def _mark(world: World, sector: Sector, units: Sequence[Unit]) -> None:
    present = {unit.nation for unit in units}
    sector.contested = bool(present) and (
        not sector.nation or _at_war(world, {sector.nation, *present})
    )


def _say_why_contested(turn: Turn, sector: Sector, units: Sequence[Unit]) -> None:
    present = sorted({unit.nation for unit in units})
    why = "the enemy has troops there too"
    if not _at_war(turn, present):
        needed = garrison(turn, sector)
        why = f"holding it takes {'a company' if needed == 1 else f'{needed} companies'}"
    # Each is told apart, since a shared item would say who else is there.
    for nation in present:
        turn.tell([nation], f"{sector.label(turn)} is contested: {why}.", "sector-control")


@rule("sector-control")
def settle_control(turn: Turn) -> None:
    present, gains = troops(turn), dict[str, list[str]]()
    for sector in turn.all(Sector):
        units = present.get(sector.key, [])
        peaceful = units and not _at_war(turn, {unit.nation for unit in units})
        if peaceful and (claimant := _claimant(turn, sector, units)):
            gains.setdefault(claimant, []).append(sector.label(turn))
            _hand_to(turn, sector, claimant)
        _mark(turn, sector, units)
    for nation, names in sorted(gains.items()):
        turn.tell(None, f"{names_of(turn, [nation])} takes {listed(names)}.")
    for sector in turn.all(Sector):
        site = sector.terrain in (*SETTLEMENTS, Terrain.BASE)
        if site and sector.nation and besieged(turn, sector):
            _judge_siege(turn, sector, present.get(sector.key, []))
        if sector.contested:
            _say_why_contested(turn, sector, present.get(sector.key, []))


class Reversion(Question):
    """The sector was left empty last turn, and the enemy can still reach it without meeting a
    company. It stays if you judge the front to be continuous."""

    rule = "empty-sector-reversion"

    reverts = Tick("It reverts")


def _reverts(turn: Turn, sector: Sector, since: int) -> None:
    former = next((key for key in reversed(sector.earners) if key != sector.nation), "")
    to = names_of(turn, [former]) if former else "neutral ground"
    facts = {"Held by": names_of(turn, [sector.nation]), "Empty since": turn.date(since)}
    text = f"Does {sector.label(turn)} revert to {to}?"
    ruled = turn.ask(Reversion, GM, sector.key, text, facts, {"reverts": True})
    if ruled and ruled.reverts:
        # The claim is spent, or ground that nobody guards would pass to and fro for ever.
        sector.earners = [key for key in sector.earners if key != sector.nation]
        _hand_to(turn, sector, former)
        turn.tell(None, f"{sector.label(turn)} was left empty, and reverts to {to}.")


@rule("empty-sector-reversion")
def watch_conquests(turn: Turn) -> None:
    """Behind a continuous front a conquest needs no garrison."""
    present, turns = troops(turn), book(turn).reversion_turns
    fronts = {
        n: (turn.of(Sector, n), exposed(turn, n), friends(turn, n)) for n in turn.rows(Nation)
    }
    for sectors, open_to_enemy, ours in fronts.values():
        for sector in sectors:
            units = present.get(sector.key, [])
            at_risk = is_occupied(sector) and sector.key in open_to_enemy
            if not at_risk or any(unit.nation in ours for unit in units):
                sector.empty = None
                thin = at_risk and _companies(turn, units, ours) < garrison(turn, sector)
                if thin and not sector.contested:
                    sector.contested = True
                    _say_why_contested(turn, sector, units)
                continue
            sector.empty = turn.now if sector.empty is None else sector.empty
            if turn.now - sector.empty >= turns:
                _reverts(turn, sector, sector.empty)
                _mark(turn, sector, units)
