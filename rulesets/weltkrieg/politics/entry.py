"""The monthly attempts to bring a neutral in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from campaign.engine.forms import Values
from campaign.engine.inputs import Pick, Tick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from rulesets.weltkrieg.choices import WarOrder
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.politics.chances import COURTED, Chance, all_chances, chance, may_join
from rulesets.weltkrieg.politics.joining import doubt_entry, join
from rulesets.weltkrieg.sides import at_war, side_name, side_of


@dataclass
class Attempts:
    chances: dict[tuple[str, str], Chance] = field(default_factory=dict)
    """As they stood when the phase began."""
    made: set[tuple[str, str]] = field(default_factory=set)


def fix_chances(turn: Turn) -> None:
    turn.scratch(Attempts).chances = chances = all_chances(turn)
    for neutral in [neutral for (neutral, _), odds in chances.items() if odds.percent]:
        doubt_entry(turn, turn.get(Power, neutral))


def cannot_be_courted(world: World, nation: str, power: Power) -> Refusal | None:
    if power.key not in COURTED:
        return Refusal(f"No side rolls for {power.name}. Ask the GM if you have a case.")
    courtship = COURTED[power.key]
    if at_war(world, nation) and side_of(world, nation) not in courtship.suitors:
        suitor = side_name(courtship.suitors[0])
        return Refusal(f"Only {suitor} may try for {power.name}.", courtship.rule)
    return None


class Courted(Pick[Power]):
    """One that joins earlier in the same phase still loads, so that the line can say so."""

    def options(self, world: World, nation: str) -> dict[str, str]:
        side, powers = side_of(world, nation), world.rows(Power)
        return {
            key: f"{name} · {chance(world, key, side).percent}%"
            for key, name in super().options(world, nation).items()
            if may_join(powers[key])
        }


class AttemptWarEntry(WarOrder):
    """Roll to bring a neutral to your side. A side tries once a month for each, and failure costs
    nothing. The forecast shows every modifier."""

    title = "Attempt war entry"
    rule = "war-entry-roll"
    wording = ("Try to bring {neutral} into the war", ", {monthly}")

    neutral = Courted("Neutral", Power, cannot_be_courted)
    monthly = Tick("Try again every month", reads="every month")

    def carry_out(self, turn: Turn) -> None:
        power, attempts, side = self.neutral, turn.scratch(Attempts), side_of(turn, self.nation)
        if (odds := attempts.chances.get((power.key, side))) is None:
            raise Refusal(f"{power.name} is no longer a neutral that can be won over.")
        if odds.percent:
            turn.doubt("It hangs on the roll.")
            if (power.key, side) in attempts.made:
                raise Refusal(f"Your side has already tried for {power.name} this month.")
        attempts.made.add((power.key, side))
        turn.note(f"The chance is {odds.percent}%. {odds.working}.")
        if not odds.percent or power.at_war:
            return
        label = f"{power.name} for {side_name(side)}"
        if not (dice := turn.roll(f"{power.key}:{side}", label, 1, 100, secret=False)):
            return
        rolled = f"rolled {dice[0]} against a chance of {odds.percent}%"
        text = f"The chance of {label} is {odds.percent}%. {odds.working}."
        turn.tell(None, text, COURTED[power.key].rule)
        turn.note(f"It {rolled}.")
        if dice[0] <= odds.percent:
            join(turn, power, side, f"they {rolled}")
        else:
            turn.tell(None, f"{power.name} stays neutral: {side_name(side)} {rolled}.")

    @classmethod
    def repeats(cls, values: Mapping[str, Any]) -> bool:
        return bool(values.get("monthly"))

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        power = world.find(Power, values["neutral"])
        return values if cls.repeats(values) and power and may_join(power) else None
