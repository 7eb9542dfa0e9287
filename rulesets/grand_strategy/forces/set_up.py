"""What a position's units may leave out."""

from collections import Counter

from campaign.engine.turn import Turn, rule
from military.units import count_fielded
from rulesets.grand_strategy.forces.depots import standing_army
from rulesets.grand_strategy.forces.span import accept_strains
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import PeacetimeArmy, Unit, code_letter


@rule("campaign-setup")
def fill_in_units(turn: Turn) -> None:
    letters, numbers = {key: code_letter(turn, key) for key in turn.rows(Nation)}, Counter[str]()
    taken = {unit.code for unit in turn.all(Unit)}
    for unit in turn.all(Unit):
        numbers[unit.nation] += 1
        if not unit.code and (code := f"{letters[unit.nation]}{numbers[unit.nation]}") not in taken:
            unit.code = code
        unit.fill_in(turn, taken)
    count_fielded(turn)
    for nation in turn.rows(Nation):
        if not turn.find(PeacetimeArmy, nation) and (manpower := standing_army(turn, nation)):
            turn.add(PeacetimeArmy(nation=nation, manpower=manpower))
    accept_strains(turn)
