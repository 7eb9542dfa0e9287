"""Units that evaporate, and forming them again (`reconstitution`)."""

from fractions import Fraction

from campaign.engine.inputs import Hundredths, Maybe, Pick, not_owned
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import Number, figure, plain, storable
from rulesets.grand_strategy.forces.depots import Crews
from rulesets.grand_strategy.forces.forming import Placing
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.forces.raising import Raising
from rulesets.grand_strategy.forces.rulings import ruling
from rulesets.grand_strategy.models.forces import Icon, LostUnit, Skill, TrainedReplacements, Unit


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


class KeptExperience(Question):
    """A reconstituted unit keeps some of what it knew. The suggestion is its training and
    experience times the share of its strength that it had when it evaporated."""

    rule = "reconstitution"

    training = Maybe(Hundredths("Training and experience", 30, help="Leave it empty for none."))


class Reconstitute(Placing):
    """Form again, out of stock, a unit that evaporated while it could trace supply. With no
    equipment or template it gets what it last had. The GM says how much experience it keeps."""

    title = "Reconstitute a unit"
    rule = "reconstitution"
    wording = (
        "Reconstitute {lost} at {city}",
        " to the template {template}",
        " with {equipment}",
        ", in {formation}",
        ", in {new_formation}",
        ", to fight {rush}",
    )

    lost = Pick("Unit", LostUnit, not_owned)

    def carry_out(self, turn: Turn) -> None:
        lost, unit = self.lost, self.pattern()
        unit.name, unit.code, unit.size = lost.name, lost.code, lost.size
        unit.service, unit.origin, unit.icon = lost.service, lost.origin, lost.icon
        unit.template, unit.equipment = (
            unit.template or lost.template,
            unit.equipment or lost.equipment,
        )
        trained = TrainedReplacements.of(turn, self.nation, lost.icon).amount
        untrained = lost.icon in Skill.values and trained < Crews(turn).heads(unit.equipment)
        if untrained:
            unit.icon = Icon.INFANTRY.value
        formation = self.command(turn, lost.formation)
        Raising(turn, unit, experience=lambda: self._kept(turn)).carry_out([lost.name], formation)
        turn.remove(lost)
        if untrained:
            turn.warn("It is plain infantry, as you have too few replacements with its training.")

    def _kept(self, turn: Turn) -> Number:
        lost = self.lost
        facts = {
            "Training and experience": figure(lost.training, 2),
            "Strength at the end": f"{figure(100 * lost.strength, 1)}%",
        }
        kept = Fraction(100 * lost.training * lost.strength // 1, 100)
        suggestion = {"training": plain(kept) if kept else None}
        text = f"How much experience does {lost.name} keep?"
        answer = ruling(turn, KeptExperience, self.nation, self.key, text, facts, suggestion)
        return answer.training or 0
