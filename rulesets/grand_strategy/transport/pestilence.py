"""What befalls idle units that go without supply (`supply-release`)."""

from campaign.engine.inputs import Count
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import counted, figure
from military.models.battles import Battle
from military.models.map import Theatre
from military.units import equip
from rulesets.grand_strategy.models import Category, Equipment, Nation
from rulesets.grand_strategy.models.forces import Duty, Unit
from rulesets.grand_strategy.models.transport import ForceSupply
from rulesets.grand_strategy.settings import book

SQUADS = {Category.SQUAD, Category.ENGINEERS, Category.SUPPORT, Category.IRREGULARS}


class Pestilence(Question):
    """Idle units have gone a month without supply. The book gives no figures for pestilence, so
    the suggestion is ours. Units that fought are left out: their scenario has dealt with them."""

    rule = "supply-release"

    losses = Count("Percentage of squads lost", least=0, most=100)
    readiness = Count("Readiness lost", least=0, most=100)


def _idle_units(turn: Turn, given: ForceSupply) -> list[Unit]:
    fought = any(
        (battle.kind, battle.fought, battle.theatre) == ("theatre", turn.now, given.theatre)
        and given.nation in battle.owners()
        for battle in turn.all(Battle)
    )
    return [
        unit
        for unit in turn.of(Unit, given.nation)
        if unit.theatre == given.theatre
        and unit.duty != Duty.AT_SEA
        and not (fought and unit.committed)
    ]


@rule("supply-release")
def spread_pestilence(turn: Turn) -> None:
    figures = book(turn)
    for given in turn.all(ForceSupply):
        if given.level >= figures.idle_supply or not (units := _idle_units(turn, given)):
            continue
        theatre = turn.name(Theatre, given.theatre)
        turn.doubt(f"The GM rules on pestilence in {theatre}.")
        if turn.forecast_for:
            continue
        facts = {
            "Force supply": str(given.level),
            "Idle units": figure(len(units)),
            "Consumption": figure(given.consumption, 0),
        }
        text = f"What does pestilence do to {turn.name(Nation, given.nation)} in {theatre}?"
        usual = {"losses": figures.pestilence_losses, "readiness": figures.pestilence_readiness}
        suggestion = {name: min(100, percent) for name, percent in usual.items()}
        if ruling := turn.ask(Pestilence, given.nation, given.key, text, facts, suggestion):
            _strike(turn, units, ruling, theatre)


def _strike(turn: Turn, units: list[Unit], ruling: Pestilence, theatre: str) -> None:
    squads = {item.key for item in turn.all(Equipment) if item.category in SQUADS}
    losses = [
        (unit, {k: -(n * ruling.losses // 100) for k, n in unit.equipment.items() if k in squads})
        for unit in units
    ]
    equip(turn, losses, f"Pestilence in {theatre}, at {ruling.losses}%")
    for unit in units:
        unit.readiness = max(0, unit.readiness - ruling.readiness)
    lost = -sum(sum(change.values()) for _, change in losses)
    turn.tell(
        [ruling.nation],
        f"Pestilence in {theatre} struck {counted(len(units), 'unit')}: "
        f"{counted(lost, 'squad')} lost, and {ruling.readiness} readiness each.",
    )
