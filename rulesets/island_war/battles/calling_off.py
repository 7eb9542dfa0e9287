"""`recon-decision`: whether an attack goes in."""

from django.db import models

from campaign.engine.decisions import put_to
from campaign.engine.inputs import OneOf, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.models.state import Decision
from military.battles import open_battles
from military.models.battles import Battle
from rulesets.island_war.battles.sides import engagements, fighters
from rulesets.island_war.forces.roster import put, units_of
from rulesets.island_war.models.battles import Battlefield, Course, Engagement, Part
from rulesets.island_war.models.forces import Force
from rulesets.island_war.models.intelligence import Sighting, Source
from rulesets.island_war.settings import book


class Choice(models.TextChoices):
    PRESS_ON = "press-on", "Press on"
    STOP = "stop"


def _not_asked(world: World, nation: str, battle: Battle) -> Refusal | None:
    if world.find(Decision, f"{nation}:{ReconDecision.name}:{battle.key}"):
        return None
    return Refusal(f"The {battle.name} does not wait for your decision.")


class Choices(dict[tuple[str, str], str]):
    """By battle and nation."""


class ReconDecision(Order):
    """Say whether an attack goes in, now that you have its recon briefing. Forces that stop go
    back to the sector that they came from."""

    title = "Decide after recon"
    rule = "recon-decision"
    wording = ("{battle}: {choice}",)

    battle = Pick("Battle", Battle, _not_asked)
    choice = OneOf("Decision", Choice)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return any(decision.order == cls.name for decision in world.of(Decision, nation))

    def carry_out(self, turn: Turn) -> None:
        if (key := (self.battle.key, self.nation)) in turn.scratch(Choices):
            raise Refusal(f"An earlier line decides the {self.battle.name}.")
        turn.scratch(Choices)[key] = self.choice


class CallOff(Question):
    """The team has given no decision, so its orders apply. Judge by what it knows."""

    rule = "recon-decision"

    stop = Tick("The attack is called off")


def _attackers(world: World, battle: Battle) -> dict[str, list[Engagement]]:
    """The nations that can still draw back, with their forces. None can from a landing."""
    meeting = world.get(Battlefield, battle.key).meeting
    return {
        nation: [one for one in engagements(world, battle) if one.nation == nation]
        for nation in (battle.owners() if meeting else battle.first_side)
        if all(unit.landed != world.now for unit in fighters(world, battle, [nation]))
    }


def _limit(forces: list[Engagement]) -> int:
    return min((one.call_off for one in forces if one.call_off), default=0)


@rule("recon-decision")
def ask_attackers(turn: Turn) -> None:
    for battle in open_battles(turn):
        for nation, forces in _attackers(turn, battle).items():
            if any(one.asks for one in forces):
                otherwise = "your call-off condition applies" if _limit(forces) else "it goes in"
                otherwise = "it is called off" if book(turn).silence_stops else otherwise
                text = f"{battle.name}: does the attack go in?"
                put_to(turn, nation, ReconDecision, text, otherwise, battle=battle.key)


def _stops(turn: Turn, battle: Battle, nation: str, forces: list[Engagement]) -> bool:
    if choice := turn.scratch(Choices).get((battle.key, nation)):
        return choice == Choice.STOP
    if book(turn).silence_stops and any(one.asks for one in forces):
        return True
    limit, notes = _limit(forces), " ".join(dict.fromkeys(one.notes for one in forces)).strip()
    if not (limit or notes):
        return False
    seen = turn.find(Sighting, f"{nation}:{battle.place}:{turn.now}:{Source.RECON}")
    facts = {
        "Call off above": f"{limit:,} points" if limit else "No figure",
        "Orders": notes or "None",
        "Its recon": seen.text if seen else "Nothing was seen",
    }
    text = f"Does {names_of(turn, [nation])} call off its attack in the {battle.name}?"
    stop = bool(limit and seen and seen.points > limit)
    ruled = turn.ask(CallOff, nation, f"{battle.key}:{nation}", text, facts, {"stop": stop})
    return bool(ruled and ruled.stop)


@rule("recon-decision")
def call_off_attacks(turn: Turn) -> None:
    for battle in open_battles(turn):
        for nation, forces in _attackers(turn, battle).items():
            if not _stops(turn, battle, nation, forces):
                continue
            for one in forces:
                force = turn.get(Force, one.force)
                put(force, units_of(turn, force), one.came_from or force.place)
                turn.remove(one)
            text = f"{battle.name}: {names_of(turn, [nation])} calls off its attack."
            turn.tell(battle.owners(), text)
        fighting = {one.nation for one in engagements(turn, battle, Part.FIGHTS)}
        sides = [
            [key for key in side if key in fighting]
            for side in (battle.first_side, battle.second_side)
        ]
        if not all(sides):
            battle.kind, battle.over = Course.CALLED_OFF.value, True
            continue
        left = {one.nation for one in engagements(turn, battle)}
        battle.first_side = [key for key in battle.first_side if key in left]
        battle.second_side = [key for key in battle.second_side if key in left]
