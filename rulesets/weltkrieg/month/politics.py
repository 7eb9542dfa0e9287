"""The board report, politics and the month's briefings, with every step in its order."""

from campaign.engine.phases import Orders, Phase
from rulesets.weltkrieg.board import facts, ground, losses
from rulesets.weltkrieg.dealings import break_treaties_by_entry
from rulesets.weltkrieg.politics import entry, greece, neutrals, rulings, submarines

REPORT = Orders(
    ground.Control,
    ground.RailCut,
    ground.RailRestored,
    ground.ZocEntered,
    ground.ZocCleared,
    losses.BoardDm,
    losses.UnitEliminated,
    losses.UnitSurrendered,
    losses.UnitStrength,
    losses.UnitMoved,
    losses.UnitDisturbed,
    losses.Surrenders,
    losses.FortsDestroyed,
    losses.SupplySpent,
    losses.SupplyMoved,
    facts.NeutralEntered,
    facts.NextToNish,
    facts.GermansNearSerbia,
    facts.CentralPowersInGreece,
    facts.CentralPowersOutOfGreece,
    facts.SalonikaEntered,
    facts.Camp,
)
RULINGS = Orders(
    rulings.AddModifier,
    rulings.RemoveModifier,
    rulings.PostRestriction,
    rulings.LiftRestriction,
    rulings.BringIntoTheWar,
    rulings.EndTheWar,
)

BOARD_REPORT = Phase(
    "Board report",
    [rulings.open_the_month, REPORT, lambda turn: greece.watch_salonika(turn, turn.now - 1)],
)
POLITICS = Phase(
    "Politics",
    [
        RULINGS,
        rulings.recall_restrictions,
        greece.release_the_greeks,
        entry.fix_chances,
        Orders(entry.AttemptWarEntry, greece.ForceGreekEntry),
        submarines.roll_for_submarines,
        submarines.roll_for_america,
        submarines.take_the_toll,
        neutrals.reinforce_the_dutch,
        break_treaties_by_entry,
    ],
)
NEUTRALS = Phase("Neutrals on the board", [greece.brief_on_greece, neutrals.list_set_ups])
