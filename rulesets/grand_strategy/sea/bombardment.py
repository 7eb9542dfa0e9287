"""Warships in a theatre's scenario."""

from campaign.engine.turn import Turn, rule
from campaign.figures import counted, listed
from military.battles import brief, open_battles
from military.losses_at_sea import nearest
from rulesets.grand_strategy.models.sea import Bombardment


@rule("bombardment-ships")
def brief_bombardments(turn: Turn) -> None:
    """Call this once the theatres' battles are open."""
    for shoot in turn.all(Bombardment):
        strengths = {
            "battleship": shoot.battle,
            "heavy cruiser": shoot.raider,
            "light cruiser": shoot.carrier,
        }
        ships = [counted(n, ship) for ship, size in strengths.items() if (n := nearest(size, 1))]
        text = (
            f"{shoot.name} puts {listed(ships) or 'no whole ship'} on the map from day "
            f"{shoot.first_day} to day {shoot.last_day}, confined to {shoot.hexes}. Any fight "
            "with ships or batteries has been settled already."
        )
        battles = [
            battle
            for battle in open_battles(turn, "theatre")
            if battle.theatre == shoot.theatre and shoot.nation in battle.owners()
        ]
        for battle in battles:
            brief(turn, battle, [shoot.nation], "Bombarding ships", text)
        if not battles:
            turn.tell([shoot.nation], f"{shoot.name} shelled a coast where you have no scenario.")
