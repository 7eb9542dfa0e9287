"""Units that evaporate, and forming them again (`reconstitution`)."""

from campaign.engine.turn import Turn, rule
from campaign.figures import Number, storable
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.models.forces import LostUnit, Unit


@rule("reconstitution")
def evaporate(turn: Turn, unit: Unit, strength_share: Number, had_supply: bool) -> None:
    """Remove a unit that is gone. `strength_share`, from 0 to 1, is what it had at the end."""
    last = turn.before.find(Unit, unit.key) or unit
    lost = LostUnit(
        key=unit.key,
        nation=unit.nation,
        name=unit.name,
        code=unit.code,
        icon=unit.icon,
        size=unit.size,
        service=unit.service,
        origin=unit.origin,
        template=unit.template,
        equipment=last.equipment,
        formation=unit.formation,
        training=unit.training,
        strength=storable(max(0, min(1, strength_share))),
    )
    fate = "You may reconstitute it" if had_supply else "It was cut off, so it is gone for good"
    turn.tell([unit.nation], f"{unit.label(turn)} has evaporated. {fate}.")
    disband(turn, [unit], f"{unit.label(turn)} evaporated")
    if had_supply:
        turn.add(lost)
