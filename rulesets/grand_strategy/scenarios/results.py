"""`scenario-results`: putting what happened in each scenario on the books."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from typing import cast

from django.db import models

from campaign.engine.inputs import Count, Maybe, OneOf, Pick, Prose
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import counted, figure, listed, storable
from campaign.models import GM
from diplomacy.wars import enemies
from economy.models import Stock
from military.models.battles import Battle
from military.models.forces import Replacements
from military.results import BattleResult, Forces, Reconciliation, UnitResult, no_losses, reconcile
from military.salvage import in_words
from military.units import equip
from rulesets.grand_strategy.economics.costs import Crew, add_manpower, crew_of, pools
from rulesets.grand_strategy.forces.reconstitution import evaporate
from rulesets.grand_strategy.forces.replacements import vet_replacements
from rulesets.grand_strategy.models import Category, Equipment, Nation
from rulesets.grand_strategy.models.forces import Duty, Service, Unit
from rulesets.grand_strategy.models.scenarios import Contingent
from rulesets.grand_strategy.scenarios.briefings import GARRISON_DUTIES
from rulesets.grand_strategy.scenarios.fates import UnitFate
from rulesets.grand_strategy.scenarios.opening import forces_in, scenarios
from rulesets.grand_strategy.scenarios.salvage import share_salvage
from rulesets.grand_strategy.settings import book

AIR_LIFT = (Category.AIR_TRANSPORT, Category.LARGE_AIR_TRANSPORT)


class Unfought(models.TextChoices):
    NO_LOSSES = "no-losses", "Close it with no losses"


class NoResult(Question):
    """Hand in the result on the battle's page and resolve again. Answer here only if nothing
    came of the scenario."""

    rule = "scenario-results"

    outcome = OneOf("Outcome", Unfought)


def _codes(text: str | None) -> set[str]:
    return set((text or "").replace(",", " ").replace(";", " ").upper().split())


class MissingUnits(Question):
    """The result goes unit by unit, but leaves these out. Any that you do not name here stay on
    the books. Those that you name evaporate, with no supply trace."""

    rule = "scenario-results"

    destroyed = Maybe(Prose("Codes of those that were destroyed"))

    def check(self, world: World) -> None:
        known = {unit.code.upper() for unit in world.all(Unit)}
        if unknown := sorted(_codes(self.destroyed) - known):
            raise Refusal(f"No unit has the code {listed(unknown, 'or')}.", field="destroyed")


def not_air_transport(world: World, nation: str, stock: Stock) -> Refusal | None:
    if world.get(Equipment, stock.equipment).category in AIR_LIFT:
        return None
    return Refusal("That is not air transport.")


class AirTransportLost(Order):
    """Air transport that was destroyed in a scenario. It comes off its owner's stock."""

    title = "Air transport lost"
    rule = "garrisoned-units"
    wording = ("Write off {count} × {stock}",)
    by_gm = True

    stock = Pick(
        "Stock",
        Stock,
        not_air_transport,
        detail=lambda world, _, row: f"{world.name(Nation, row.nation)}, {figure(row.amount)}",
    )
    count = Count("How many")

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(scenarios(world))

    def carry_out(self, turn: Turn) -> None:
        stock, item = self.stock, turn.get(Equipment, self.stock.equipment)
        if self.count > stock.amount:
            raise Refusal(f"There are only {figure(stock.amount)}.", field="count")
        turn.post(stock, -self.count, "Lost in a scenario")
        _recover(turn, stock.nation, "", crew_of(turn, item).times(self.count), item.name)
        turn.tell([stock.nation], f"Lost in battle: {self.count:,} × {stock.label(turn)}.")


def _recover(turn: Turn, nation: str, origin: str, lost: Crew, what: str) -> None:
    share = book(turn).battle_manpower_recovered
    working = f"{figure(share * 100)}% of those lost return: {what}"
    add_manpower(turn, nation, lost.times(share), working, origin)


def _recover_manpower(turn: Turn, forces: Forces[Unit], found: Reconciliation[Unit]) -> None:
    """A type's losses are borne by each pool as its units were weakened. Static AA has no pool."""
    weakened: defaultdict[tuple[str, str], Counter[str | None]] = defaultdict(Counter)
    for unit in forces.units:
        origin = None if unit.service == Service.STATIC_AA else unit.origin
        for key, count in unit.equipment.items():
            if (fall := count - found.closing[unit.key][key]) > 0:
                weakened[unit.nation, key][origin] += fall
    lost: dict[tuple[str, str], Crew] = {}
    for (nation, key), line in found.balances.items():
        falls = weakened[nation, key]
        falls[""] += max(0, line.lost - falls.total())
        for origin, fall in falls.items():
            if origin is not None and fall:
                part = Fraction(line.lost * fall, falls.total())
                crew = crew_of(turn, turn.get(Equipment, key)).times(part)
                before = lost.get((nation, origin), Crew(0, 0))
                lost[nation, origin] = Crew(before[0] + crew[0], before[1] + crew[1])
    for (nation, origin), crew in lost.items():
        _recover(turn, nation, origin, crew, forces.battle.name)


def _update(turn: Turn, unit: Unit, said: UnitFate) -> None:
    unit.position = said.get("hex", unit.position)
    unit.readiness = said.get("readiness", unit.readiness)
    if "experience" in said:
        gained = unit.training + Fraction(said["experience"])
        most = book(turn).most_experience
        unit.training = storable(gained) if gained < most else most
    if said.get("released") and unit.duty in GARRISON_DUTIES:
        work = Duty(unit.duty).label.lower()
        text = f"{unit.label(turn)} was released from garrison, and forfeits its month of {work}."
        turn.tell([unit.nation], text, "garrisoned-units")
        unit.duty = ""


def _apply(
    turn: Turn, forces: Forces[Unit], result: BattleResult, found: Reconciliation[Unit]
) -> None:
    battle = forces.battle
    name = battle.name + (" (a made-up result)" if result["made_up"] else "")
    _recover_manpower(turn, forces, found)
    vet_replacements(turn, forces, found)
    changes, gone = [], []
    for unit in forces.units:
        said, closing = cast(UnitFate, result["units"].get(unit.key, {})), found.closing[unit.key]
        _update(turn, unit, said)
        if said.get("evaporated") or (unit.equipment and not any(closing.values())):
            gone.append((unit, said))
        if closing != unit.equipment:
            changes.append((unit, {k: n - unit.equipment.get(k, 0) for k, n in closing.items()}))
    equip(turn, changes, f"Net change in {name}")
    for (nation, key), line in found.balances.items():
        pool = Replacements.of(turn, nation, battle.theatre, key)
        turn.post(pool, line.pool - line.replacements, f"Drawn on or returned in {name}")
    for nation in battle.owners():
        losses = found.lost_by(nation)
        if contingent := turn.find(Contingent, f"{battle.key}:{nation}"):
            contingent.lost = losses
        turn.tell([nation], f"{name} is over. You lost {in_words(turn, losses) or 'nothing'}.")
    for unit, said in gone:
        evaporate(turn, unit, Fraction(said.get("strength", 0), 100), said.get("supplied", False))
    share_salvage(turn, battle, found)


def _ask_about_missing(
    turn: Turn, battle: Battle, result: BattleResult, missing: Sequence[Unit]
) -> BattleResult:
    text = f"The result of {battle.name} leaves out {counted(len(missing), 'unit')}. Are any lost?"
    facts = {"Left out": listed(unit.label(turn) for unit in missing)}
    ruled = turn.ask(MissingUnits, GM, f"{battle.key}:missing", text, facts, {"destroyed": None})
    codes = _codes(ruled.destroyed if ruled else None)
    gone = {unit.key: UnitResult(evaporated=True) for unit in missing if unit.code.upper() in codes}
    return {**result, "units": result["units"] | gone}


def _settle(turn: Turn, battle: Battle) -> None:
    forces = forces_in(turn, battle)
    result = cast(BattleResult | None, turn.handed_in(battle.key))
    trouble = "None has been accepted."
    if result is not None:
        found = reconcile(forces, result)
        if found.missing and not found.problems:
            result = _ask_about_missing(turn, battle, result, found.missing)
            found = reconcile(forces, result)
        if not found.problems:
            _apply(turn, forces, result, found)
            return
        trouble = f"The accepted one no longer adds up. {found.problems[0][1]}"
    facts = {"Fought by": names_of(turn, battle.owners()), "Result": trouble}
    if turn.ask(NoResult, GM, battle.key, f"{battle.name} has no result. What came of it?", facts):
        _apply(turn, forces, no_losses(), reconcile(forces, no_losses()))


@rule("scenario-results")
def apply_results(turn: Turn) -> None:
    if nation := turn.forecast_for:
        if nation != GM and enemies(turn, nation) and turn.of(Unit, nation):
            turn.doubt("Manpower recovered from any battles is not counted.", *pools(turn, nation))
        return
    for battle in scenarios(turn):
        _settle(turn, battle)
        battle.over = True
