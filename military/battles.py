"""Opening a battle, and briefing its sides."""

from collections.abc import Collection

from campaign.engine.turn import Turn
from campaign.engine.world import World
from military.models.battles import Battle, Briefing


def open_battles(world: World, kind: str = "") -> list[Battle]:
    return [battle for battle in world.all(Battle) if not battle.over and kind in ("", battle.kind)]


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
