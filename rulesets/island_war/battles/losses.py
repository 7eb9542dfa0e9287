"""What a fight costs: losses by share, the wounded, and prisoners."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import floor

from campaign.engine.inputs import Count, Hundredths, Maybe, Prose
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import Number, plain
from economy.deliveries import deliver
from military.results import apportion_among
from military.salvage import in_words, share_of
from military.shares import nearest
from rulesets.island_war import sightings
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.intelligence import Prisoners, Source
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.settings import book

Losses = list[tuple[Unit, Mapping[str, int]]]


def total(losses: Losses) -> Counter[str]:
    return sum((Counter(lost) for _, lost in losses), Counter[str]())


def spread(units: Sequence[Unit], counts: Mapping[str, int]) -> Losses:
    """So many of each item, taken from units in proportion to what they hold."""
    lost: dict[str, dict[str, int]] = {unit.key: {} for unit in units}
    for item, count in counts.items():
        held = {unit.key: unit.equipment.get(item, 0) for unit in units}
        for key, part in apportion_among(count, held).items():
            if part:
                lost[key][item] = part
    return [(unit, lost[unit.key]) for unit in units if lost[unit.key]]


def share_of_losses(units: Sequence[Unit], share: Number) -> Losses:
    held = total([(unit, unit.equipment) for unit in units])
    return spread(units, share_of(held, share, lambda exact: int(nearest(exact, 1))))


def men_in(world: World, counts: Mapping[str, int]) -> int:
    return sum(world.get(Item, key).men * count for key, count in counts.items())


def take_prisoners(turn: Turn, captor: str, of: str, place: str, men: int, hq: bool) -> None:
    if men or hq:
        taken = Prisoners.make(nation=captor, of=of, place=place, taken=turn.now, men=0)
        taken = turn.find(Prisoners, taken.own_key()) or turn.add(taken)
        taken.men, taken.battalion_hq = taken.men + men, taken.battalion_hq or hq
        among = ", a battalion HQ among them" if hq else ""
        turn.tell([captor], f"You took {men:,} prisoners in {turn.name(Sector, place)}{among}.")


class AfterAction(Question):
    """Up to {wounded_thirds} in 3 casualties are wounded, and fewer as conditions worsen. Fine
    troops bring back more points. The team is told of the enemy only what you leave here."""

    rule = "wounded-return"

    wounded = Count("Wounded men", 0)
    each = Hundredths("Points for each", 100, default="1")
    turns = Count("Turns until they can be spent", default=2)
    seen = Maybe(Prose("What it saw of the enemy"))
    points = Count("Enemy reckoned at, points", 0, default=0)


@dataclass(frozen=True)
class Fight:
    key: str
    name: str
    place: str


@rule("wounded-return")
def count_the_cost(
    turn: Turn, fight: Fight, nation: str, lost: Mapping[str, int], men: int, enemy: Sequence[Unit]
) -> None:
    """`men` are its casualties, and `enemy` what is left of those whom it fought."""
    figures, (seen, points) = book(turn), sightings.rough_idea(turn, enemy)
    most = min(men, men * figures.wounded_thirds // 3)
    facts = {"Lost": in_words(turn, lost) or "Nothing", "Casualties": f"{men:,}"}
    suggestion = {
        "wounded": most,
        "each": plain(figures.wounded_points),
        "turns": figures.wounded_turns,
        "seen": f"The enemy ended with {seen[0].lower()}{seen[1:]}"
        if enemy
        else "No enemy was left.",
        "points": points,
    }
    text = f"How many of the casualties of {names_of(turn, [nation])} in the {fight.name} recover?"
    facts["Most wounded"] = f"{most:,}"
    ruled = turn.ask(AfterAction, nation, f"{fight.key}:{nation}", text, facts, suggestion)
    assert ruled
    told, wounded = (
        f"{fight.name}: you lost {facts['Lost'] if lost else 'nothing'}.",
        min(most, ruled.wounded),
    )
    if men:
        told += f" {wounded:,} men are wounded and {men - wounded:,} dead."
    if back := floor(wounded * ruled.each):
        due = deliver(turn, Treasury.of(turn, nation), back, ruled.turns)
        told += f" {back:,} points can be spent in {due}."
    turn.tell([nation], told)
    if ruled.seen:
        about = sightings.suspect(turn, nation, enemy, ruled.points)
        sightings.report(turn, nation, fight.place, Source.BATTLE, ruled.seen, about, ruled.points)
