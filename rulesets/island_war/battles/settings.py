from fractions import Fraction

from campaign.engine.settings import (
    Choices,
    Count,
    Figure,
    Figures,
    Origin,
    Settings,
    Size,
    Sizes,
    Switch,
)

OURS = Origin.OURS


class BattleFigures(Settings):
    recon_platoons = Sizes[str](
        {"steppe": 1, "farm": 2, "other": 3}, "Platoons for an offensive recon", "recon-cover"
    )
    defensive_recon = Figure(Fraction(1, 2), "Share of those for a defensive one", "recon-cover")
    recon_hours = Size(24, "Hours to decide after a recon briefing", "recon-decision")
    silence_stops = Switch(
        False, "No answer to a recon briefing calls the attack off", "recon-decision", OURS
    )
    sighting_turns = Size(6, "Turns that a report stays on a team's map", "enemy-reports", OURS)
    abstract_odds = Figure(6, "Odds to 1 from which the GM decides a battle", "battle-odds")
    decided_losses = Figures[str](
        {"winner": 5, "loser": 50},
        "Suggested losses in a fight that the GM decides, %",
        "battle-odds",
        OURS,
    )
    game_turns = Size(30, "Least game turns in a battle", "battle-conduct")

    wounded_thirds = Count(2, "Most wounded in every three casualties", "wounded-return")
    wounded_points = Figure(1, "Points for a wounded man", "wounded-return")
    wounded_turns = Size(2, "Turns until those can be spent", "wounded-return")
    prize_turns = Size(2, "Turns until captured vehicles and guns are usable", "equipment-recovery")

    garrisons = Sizes[str](
        {"city": 2, "port": 2, "capital": 2, "other": 1},
        "Companies that hold a conquered sector",
        "sector-control",
    )
    reversion_turns = Count(1, "Turns until an empty conquest reverts", "empty-sector-reversion")
    supply_sources = Choices(
        ("capital", "city", "port", "base"),
        "Terrain that is a source of supply",
        "supply-trace",
        OURS,
        among=("capital", "city", "port", "base", "town", "village"),
    )
    captured_sources = Switch(True, "A captured source gives supply", "supply-trace", OURS)
    surrender_turns = Count(2, "Whole turns cut off before surrender", "out-of-supply-surrender")
    landing_turns = Count(2, "Whole turns isolated after a landing", "landing-isolation")
    last_turn = Count(0, "The campaign's last turn, or 0 for none", "victory", OURS)
