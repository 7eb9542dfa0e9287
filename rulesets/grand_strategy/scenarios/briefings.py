"""What each side is told before a scenario."""

from campaign.engine.turn import Turn, rule
from campaign.engine.world import names_of
from campaign.figures import figure, listed
from economy.models import Supply
from military.battles import brief
from military.models.battles import Battle
from rulesets.grand_strategy.forces.proficiency import force_proficiency
from rulesets.grand_strategy.forces.units import count_of
from rulesets.grand_strategy.models import City, Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT
from rulesets.grand_strategy.models.forces import Duty, Unit
from rulesets.grand_strategy.models.transport import AirbornePlan, ForceSupply
from rulesets.grand_strategy.scenarios.air_war import brief_raids
from rulesets.grand_strategy.scenarios.control import brief_control
from rulesets.grand_strategy.scenarios.opening import THEATRE, scenarios, units_in
from rulesets.grand_strategy.scenarios.weather import set_conditions
from rulesets.grand_strategy.settings import book

GARRISON_DUTIES = (Duty.TRAINING, Duty.WORKS, Duty.REFIT, Duty.SECURITY)


@rule("scenario-settings")
def _brief_settings(turn: Turn, battle: Battle) -> None:
    figures = book(turn)
    forces = " against ".join(names_of(turn, s) for s in (battle.first_side, battle.second_side))
    turn.tell(battle.owners(), f"{battle.name}: {forces}. It is played from the Battles page.")
    text = (
        f"{figures.month_turns} half-week turns, {figures.scenario_hex_km} km hexes, supply radius "
        f"{figures.supply_radius}. Attrition divider: default. Every unit: veteran. "
        "Reconstitution: off. Replacements: the month's are on hand from turn 1, with no rates, "
        "and your priorities must average normal. Tactical nuclear strikes: by the game, at a size "
        "that the GM may alter."
    )
    brief(turn, battle, battle.owners(), "Settings", text)
    for nation in battle.owners():
        supply = turn.find(ForceSupply, f"{nation}:{battle.theatre}")
        text = (
            f"Force proficiency {force_proficiency(turn, nation)}%, and force supply "
            f"{supply.level if supply else 0}."
        )
        stocked = (turn.get(City, one.place) for one in turn.of(Supply, nation) if one.amount)
        if points := [city.name for city in stocked if city.theatre == battle.theatre]:
            text += f" Supply is stocked at {listed(points)}."
        if supply and supply.priorities:
            text += f" Replacement priorities: {supply.priorities}"
        brief(turn, battle, [nation], f"The force of {names_of(turn, [nation])}", text)


@rule("garrisoned-units")
def _brief_garrisons(turn: Turn, battle: Battle, nation: str, release: bool) -> None:
    units = units_in(turn, battle, [nation])
    duties = [
        f"{duty.label}: {listed(unit.label(turn) for unit in busy)}."
        for duty in GARRISON_DUTIES
        if (busy := [unit for unit in units if unit.duty == duty])
    ]
    if duties:
        option = "A theatre option frees them, but on any turn it costs the whole month's work."
        duties.append(option if release else "No theatre option frees them this month.")
        brief(turn, battle, [nation], "In garrison", " ".join(duties))
    plans = (plan for plan in turn.of(AirbornePlan, nation) if plan.month == turn.now)
    if lift := sum(plan.lift for plan in plans if plan.theatre == battle.theatre):
        text = (
            f"{lift:,} air transport is in use. It is on the map as air units that take up room "
            "at their airfields, and what they lose comes off your stock."
        )
        brief(turn, battle, [nation], "Air transport", text)


@rule("honour-rules")
def _brief_honour(turn: Turn, battle: Battle, nation: str, units: list[Unit]) -> None:
    figures, rules = book(turn), []
    held = (turn.get(Equipment, key) for key in {key for unit in units for key in unit.equipment})
    if heavy := sorted(item.name for item in held if item.calibre > figures.super_heavy_calibre):
        rules.append(f"In any one turn your {listed(heavy)} may move or fire, never both.")
    if count_of(turn, units, AIRCRAFT):
        rules.append(
            f"Keep each hop of an air unit within {figure(figures.air_hop)} × its combat radius. "
            "It may hop again that turn, but a wider gap takes strategic transport."
        )
    if battle.kind == THEATRE:
        rules.append(
            "Before you attack an encircled unit, look at each hex of the ring. One that holds no "
            "infantry, cavalry or armour of regiment size or more must send a unit into the "
            "attack. If any cannot, call the attack off."
        )
    if rules:
        brief(turn, battle, [nation], "On your honour", " ".join(rules))


def brief_scenarios(turn: Turn) -> None:
    for battle in scenarios(turn):
        _brief_settings(turn, battle)
        conditions = set_conditions(turn, battle)
        brief_control(turn, battle)
        brief_raids(turn, battle)
        for nation in battle.owners():
            _brief_garrisons(turn, battle, nation, conditions.release)
            _brief_honour(turn, battle, nation, units_in(turn, battle, [nation]))
