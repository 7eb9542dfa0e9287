"""What a position's units may leave out."""

from collections import Counter

from campaign.engine.turn import Turn, rule
from military.models.forces import Fielded
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Icon, Size, Template, Unit


@rule("campaign-setup")
def fill_in_units(turn: Turn) -> None:
    held: Counter[tuple[str, str]] = Counter()
    numbers: Counter[str] = Counter()
    letters = {
        key: chr(ord("A") + index % 26) for index, key in enumerate(sorted(turn.rows(Nation)))
    }
    for unit in turn.all(Unit):
        template = turn.find(Template, unit.template)
        unit.equipment = unit.equipment or (template.equipment if template else {})
        unit.icon = unit.icon or (template.icon if template else Icon.INFANTRY.value)
        unit.size = unit.size or (template.size if template else Size.DIVISION.value)
        unit.theatre = unit.theatre or turn.get(City, unit.place).theatre
        numbers[unit.nation] += 1
        unit.code = unit.code or f"{letters[unit.nation]}{numbers[unit.nation]}"
        for equipment, count in unit.equipment.items():
            held[unit.nation, equipment] += count
    for (nation, equipment), count in held.items():
        account = Fielded.of(turn, nation, equipment)
        turn.post(account, count - account.amount, "Opening position")
