"""Opening a battle, and briefing its sides."""

from collections.abc import Collection

from campaign.engine.turn import Turn
from campaign.engine.world import World
from military.models.battles import Battle, Briefing


def open_battles(world: World, kind: str = "") -> list[Battle]:
    return [battle for battle in world.all(Battle) if not battle.over and kind in ("", battle.kind)]


def dated(world: World, battle: Battle) -> str:
    date = world.date(battle.fought)
    return battle.name if date in battle.name else f"{battle.name}, {date}"


def briefings(world: World, battle: Battle, nation: str = "") -> list[Briefing]:
    """All of them, or one nation's. What is told to most comes first."""
    parts = [part for part in world.all(Briefing) if part.battle == battle.key]
    parts = [part for part in parts if not nation or nation in part.nations]
    return sorted(parts, key=lambda part: -len(part.nations))


def brief(
    turn: Turn, battle: Battle, nations: Collection[str], heading: str, text: str, rule: str = ""
) -> None:
    # Numbered for each audience apart, so that a key tells no side how much another was told.
    stem = f"{battle.key}-{'-'.join(sorted(nations))}-"
    number = 1 + sum(
        key.startswith(stem) and key[len(stem) :].isdecimal() for key in turn.rows(Briefing)
    )
    turn.add(
        Briefing(
            key=f"{stem}{number:02}",
            battle=battle.key,
            nations=sorted(nations),
            name=heading,
            rule=rule or turn.rule,
            text=text,
        )
    )
