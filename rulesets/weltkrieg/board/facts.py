"""The report's lines on what sways the neutrals."""

from campaign.engine.inputs import Count, Pick, Tick
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from rulesets.weltkrieg.board.changes import Change
from rulesets.weltkrieg.choices import at_war_first
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import BULGARIA
from rulesets.weltkrieg.politics.chances import may_join
from rulesets.weltkrieg.politics.greece import enter_salonika
from rulesets.weltkrieg.politics.joining import enter_neutral, facts_of, join
from rulesets.weltkrieg.sides import CENTRAL


class NeutralEntered(Change):
    """Troops have entered a neutral without taking any listed site. You are then asked to rule."""

    title = "Neutral entered"
    rule = "neutrality-violation"
    wording = ("{invader} entered {neutral}",)

    neutral = Pick("Neutral", Power, likely=lambda _, __, power: not power.at_war)
    invader = Pick("Entered by", Power, likely=at_war_first)

    def carry_out(self, turn: Turn) -> None:
        if self.neutral.at_war and self.neutral.joined != turn.now:
            raise Refusal(f"{self.neutral.name} is already at war.")
        if not self.invader.at_war:
            raise Refusal(f"{self.invader.name} is not at war.")
        enter_neutral(turn, self.neutral, self.invader)


@rule("bulgaria-nish-trigger")
def reach_nish(turn: Turn) -> None:
    if (bulgaria := turn.find(Power, BULGARIA)) and may_join(bulgaria):
        join(turn, bulgaria, CENTRAL, "their troops have reached Nish")


class NextToNish(Change):
    """A unit of the Central Powers has stood next to Nish, hex 2413 of map 6-5. A neutral Bulgaria
    joins them, on the board from the very next turn."""

    title = "Next to Nish"
    rule = "bulgaria-nish-trigger"
    wording = ("The Central Powers came next to Nish",)

    def carry_out(self, turn: Turn) -> None:
        reach_nish(turn)


class GermansNearSerbia(Change):
    """German DE in Serbia or within 2 hexes of it. The figure stands until you give another."""

    title = "Germans near Serbia"
    rule = "bulgarian-entry"
    wording = ("German DE in or near Serbia: {equivalents}",)

    equivalents = Count("DE, rounded down", least=0, most=999)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name)
        facts_of(turn).near_serbia = self.equivalents


class CentralPowersInGreece(Change):
    """Their units are in northern Greece. It stands until you report that they have left."""

    title = "Central Powers in Greece"
    rule = "greek-entry"
    wording = ("The Central Powers are in northern Greece",)
    present = True

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, "in greece")
        facts_of(turn).in_greece = self.present


class CentralPowersOutOfGreece(CentralPowersInGreece):
    """None of their units is left in northern Greece."""

    title = "Central Powers out of Greece"
    wording = ("The Central Powers have left northern Greece",)
    present = False


class SalonikaEntered(Change):
    """Entente units have entered Salonika. The first such month starts the clock for Athens."""

    title = "Salonika entered"
    rule = "salonika-access"
    wording = ("The Entente entered Salonika",)

    def carry_out(self, turn: Turn) -> None:
        enter_salonika(turn, turn.now - 1)


class Camp(Change):
    """The state of the entrenched camp at Salonika."""

    title = "Entrenched camp"
    rule = "entrenched-camp"
    wording = ("The camp holds {garrison} SP", ", and is {entrenched}")

    garrison = Count("SP in the camp", least=0, most=999)
    entrenched = Tick("All five hexes are entrenched", reads="entrenched")

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name)
        facts = facts_of(turn)
        facts.garrison, facts.entrenched = self.garrison, self.entrenched
