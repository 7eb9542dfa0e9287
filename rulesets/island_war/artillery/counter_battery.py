"""`counter-battery`: the GM rules what it does. All such fire falls at the same moment."""

from collections import defaultdict

from django.db import models

from campaign.engine.inputs import Count, OneOf
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import counted, listed
from diplomacy.wars import enemies
from military.battles import brief
from rulesets.island_war.artillery.firing import caught, in_reach
from rulesets.island_war.artillery.missions import kill_spotters, pieces_of
from rulesets.island_war.forces.roster import disband
from rulesets.island_war.intelligence.appraisal import spare_die
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.intelligence import Sighting
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.support import FireMission


class Effect(models.TextChoices):
    NONE = "none", "No effect"
    SILENCED = "silenced", "Silenced for this turn"
    DESTROYED = "destroyed"


class Shelling(Question):
    """The book gives no odds, but says that much depends on what the firer knows. We suggest that
    the battery is silenced if the firer has had a report of its sector this turn or last."""

    rule = "counter-battery"

    effect = OneOf("Effect", Effect)
    spotters = Count("Spotters killed", 0, 9, default=0)


def _known(world: World, nation: str, place: str) -> list[Sighting]:
    """The latest comes first."""
    reports = (one for one in world.of(Sighting, nation) if one.place == place)
    return sorted(reports, key=lambda one: -one.seen)


def _ask(turn: Turn, nation: str, firers: list[Unit], target: Unit) -> Shelling | None:
    where, known = turn.name(Sector, target.place), _known(turn, nation, target.place)
    text = f"{turn.name(Nation, nation)} shells {target.label(turn)} in {where}. What does it do?"
    facts = {
        "Firing": listed(f"{unit.label(turn)} ({unit.experience})" for unit in firers),
        "Target": f"{target.experience}, {target.traction}, {counted(target.spotters, 'spotter')}",
        "The firer knows": " ".join(f"{turn.date(one.seen)}: {one.text}" for one in known[:3])
        or "Nothing of that sector.",
    }
    subject = f"{nation}-{target.key}"
    facts |= spare_die(turn, subject, f"Counter-battery fire on {target.label(turn)}")
    fresh = known and known[0].seen >= turn.now - 1
    suggestion = {"effect": (Effect.SILENCED if fresh else Effect.NONE).value, "spotters": 0}
    return turn.ask(Shelling, nation, subject, text, facts, suggestion)


def _missions(turn: Turn) -> dict[tuple[str, str], list[Unit]]:
    """The batteries that fire, by nation and target sector."""
    pinned, found = caught(turn), defaultdict(list)
    for mission in sorted(turn.all(FireMission), key=lambda one: one.key):
        if mission.counter:
            battery = turn.get(Unit, mission.battery)
            for place in (reached := in_reach(turn, mission, pinned)):
                found[mission.nation, place].append(battery)
            if not reached:
                why = "is in a battle itself" if battery.key in pinned else "stopped out of reach"
                turn.tell([mission.nation], f"{battery.label(turn)} {why}, and does not fire.")
    return found


def _suffer(turn: Turn, target: Unit, ruled: Shelling) -> None:
    effect = Effect(ruled.effect).label.lower()
    text = f"{target.label(turn)} came under counter-battery fire: {effect}."
    if ruled.spotters and ruled.effect != Effect.DESTROYED:
        text += f" {kill_spotters(turn, target, ruled.spotters)}"
    turn.tell([target.nation], text)
    if ruled.effect != Effect.NONE:
        if mission := turn.find(FireMission, target.key):
            turn.remove(mission)
        if battle := caught(turn).get(target.key):
            brief(turn, battle, [target.nation], "Counter-battery fire", text)
    if ruled.effect == Effect.DESTROYED:
        disband(turn, [target], "Destroyed by counter-battery fire")


@rule("counter-battery")
def duel(turn: Turn) -> None:
    hits = []
    for (nation, place), firers in _missions(turn).items():
        hostile = enemies(turn, nation)
        there = (unit for unit in turn.all(Unit) if unit.place == place and unit.nation in hostile)
        asked = [(one, _ask(turn, nation, firers, one)) for one in there if pieces_of(turn, one)]
        hits += (found := [(target, ruled) for target, ruled in asked if ruled])
        # A miss reads the same as an empty sector, so that firing is no way of finding guns.
        seen = [f"a battery {one.effect}" for _, one in found if one.effect != Effect.NONE]
        text = f"Counter-battery fire on {turn.name(Sector, place)}: "
        turn.tell([nation], text + f"{listed(seen) or 'no effect was seen'}.")
    for target, ruled in hits:
        if turn.find(Unit, target.key):
            _suffer(turn, target, ruled)
