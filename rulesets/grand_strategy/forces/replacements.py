"""The replacements that airborne and special forces absorb in a scenario (`special-training`)."""

from collections import Counter
from fractions import Fraction

from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import figure
from military.results import Forces, Reconciliation
from military.salvage import in_words
from rulesets.grand_strategy.forces.composition import equipment_list
from rulesets.grand_strategy.forces.courses import elite_pool
from rulesets.grand_strategy.forces.depots import Crews
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import TrainedReplacements, Unit


class EliteReplacements(Question):
    """The game gives replacements to any unit, but this one may keep only those with its training.
    The rest go back to the theatre's replacements. A result shows only net changes, so we suggest
    what it gained or, if that is more, its share of what its nation drew."""

    rule = "special-training"

    absorbed = equipment_list("Replacements that it absorbed")


def _likely_intake(unit: Unit, found: Reconciliation[Unit]) -> dict[str, int]:
    intake = {}
    for key, left in found.closing[unit.key].items():
        line = found.balances[unit.nation, key]
        share = (line.replacements - line.pool) * left // (line.in_units or 1)
        if (count := min(left, max(left - unit.equipment.get(key, 0), share))) > 0:
            intake[key] = count
    return intake


def _ask(
    turn: Turn, battle: str, unit: Unit, pool: TrainedReplacements, likely: dict[str, int]
) -> Counter[str]:
    text = f"{turn.name(Nation, unit.nation)}: What replacements did {unit.label(turn)} absorb?"
    facts = {pool.label(turn): f"{figure(pool.amount)} manpower"}
    subject = f"{battle}:{unit.key}"
    answer = turn.ask(EliteReplacements, unit.nation, subject, text, facts, {"absorbed": likely})
    return Counter({item.key: count for item, count in answer.absorbed} if answer else likely)


@rule("special-training")
def vet_replacements(turn: Turn, forces: Forces[Unit], found: Reconciliation[Unit]) -> None:
    """Use up trained replacements, and amend a result so that the untrained stay in the pool."""
    crews = Crews(turn)
    # All are estimated first, since what one unit sends back changes the pool.
    intakes = [(unit, _likely_intake(unit, found)) for unit in forces.units if unit.skills]
    for unit, likely in intakes:
        if not likely or (pool := elite_pool(turn, unit)) is None:
            continue
        closing = found.closing[unit.key]
        absorbed = _ask(turn, forces.battle.key, unit, pool, likely) & Counter(closing)
        heads = crews.heads(absorbed)
        share = Fraction(pool.amount) / heads if heads > pool.amount else 1
        kept = Counter({key: count * share // 1 for key, count in absorbed.items()})
        turn.post(pool, -crews.heads(kept), f"Joined {unit.label(turn)} in {forces.battle.name}")
        if untrained := absorbed - kept:
            for key, count in untrained.items():
                line = found.balances[unit.nation, key]
                closing[key] -= count
                line.in_units, line.pool = line.in_units - count, line.pool + count
            text = f"{unit.label(turn)} sends back {in_words(turn, untrained)}"
            turn.tell([unit.nation], f"{text}: those replacements lack its special training.")
