from campaign.engine.settings import Choices, Origin, Settings, Switch

OURS = Origin.OURS


class BattleFigures(Settings):
    supply_sources = Choices(
        ("capital", "city", "port", "base"),
        "Terrain that is a source of supply",
        "supply-trace",
        OURS,
        among=("capital", "city", "port", "base", "town", "village"),
    )
    captured_sources = Switch(True, "A captured source gives supply", "supply-trace", OURS)
