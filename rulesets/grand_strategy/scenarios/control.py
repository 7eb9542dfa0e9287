"""`multinational-control`: who moves a force's units, and in what order the file goes round."""

from fractions import Fraction

from django.db import models

from campaign.engine.inputs import OneOf
from campaign.engine.orders import Order
from campaign.engine.turn import Turn, rule
from campaign.figures import figure
from military.battles import brief
from military.models.battles import Battle
from rulesets.grand_strategy.choices import any_theatre
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.scenarios import ControlClaim
from rulesets.grand_strategy.scenarios.opening import sides_of, units_in
from rulesets.grand_strategy.settings import book


class Control(models.TextChoices):
    CLAIM = "claim"
    WAIVE = "waive"


class ClaimControl(Order):
    """Where you fight beside allies, the largest contingent moves the whole force unless others
    claim their own units. A claim binds when over {control_share:%} of the force's units are yours.
    Your choice holds until you change it."""

    title = "Claim or waive control"
    rule = "multinational-control"
    wording = ("In {theatre}, {choice} control of your own units",)

    theatre = any_theatre()
    choice = OneOf("Choice", Control, default=Control.CLAIM.value)

    def carry_out(self, turn: Turn) -> None:
        claim = ControlClaim(nation=self.nation, theatre=self.theatre.key)
        claim = turn.find(ControlClaim, claim.own_key()) or turn.add(claim)
        claim.waived = self.choice == Control.WAIVE
        turn.note("This holds until you change it.")


def _players(turn: Turn, battle: Battle, side: list[str]) -> list[str]:
    """Those who move this force, the largest first. Its nations are told why."""
    counts = {nation: len(units_in(turn, battle, [nation])) for nation in side}
    ranked, total = sorted(side, key=lambda nation: -counts[nation]), sum(counts.values())
    claims = {key: turn.find(ControlClaim, f"{key}:{battle.theatre}") for key in side}
    willing = [key for key in ranked if not ((claim := claims[key]) and claim.waived)]
    leader, least = (willing or ranked)[0], book(turn).control_share
    players, lines = [leader], []
    for nation in ranked:
        share = Fraction(counts[nation], total or 1)
        if nation == leader:
            standing = "moves all that no other player does"
        elif nation not in willing:
            standing = "waives control"
        elif share <= least:
            standing = f"cannot demand control, which takes over {figure(least * 100)}%"
        elif claims[nation]:
            standing = "moves its own"
            players.append(nation)
        else:
            standing = "may demand control, but has not"
        size = f"{counts[nation]:,} of {total:,} units ({figure(share * 100, 1)}%)"
        lines.append(f"{turn.name(Nation, nation)} has {size} and {standing}.")
    if len(side) > 1:
        brief(turn, battle, side, "Control", " ".join(lines))
        turn.tell(side, f"{battle.name}: {' '.join(lines)}")
    return players


@rule("multinational-control")
def brief_control(turn: Turn, battle: Battle) -> None:
    players = {force: _players(turn, battle, side) for force, side in sides_of(battle).items()}
    text = " ".join(
        f"{force}: {', then '.join(turn.name(Nation, key) for key in keys)}."
        for force, keys in players.items()
    )
    if any(len(keys) > 1 for keys in players.values()):
        text += (
            " Move, plan your attacks and hand on the .SAL or .SAV file. Only the last player of a "
            "force resolves combat, and he goes first in the next round."
        )
    brief(turn, battle, battle.owners(), "Order of play", text)
