"""`equipment-recovery`: who gets the vehicles and guns that are left on the field."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import floor

from campaign.engine.inputs import Maybe, Pick, Quantities
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.engine.world import names_of
from diplomacy.wars import enemies
from economy.deliveries import deliver
from military.models.battles import Battle
from military.salvage import in_words
from rulesets.island_war.battles.forms import RECOVERABLE, not_recoverable
from rulesets.island_war.forces.roster import raise_units
from rulesets.island_war.models.battles import Engagement, Prize
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.price_list import SOFT_VEHICLES, Experience, Item
from rulesets.island_war.models.treasury import Treasury
from rulesets.island_war.price_list import list_price
from rulesets.island_war.settings import book


class Recovery(Question):
    """What was abandoned goes to the side that can reach it. What was knocked out or is burning
    is usually lost."""

    rule = "equipment-recovery"

    items = Quantities(Pick("Recovered", Item, not_recoverable), required=False)
    by = Maybe(Pick("By", Nation))


def _field(turn: Turn, nation: str, place: str, item: Item, count: int) -> None:
    stem, working = f"{turn.now}-{nation}-captured", f"Captured in {turn.name(Sector, place)}"
    raise_units(turn, stem, item, count, 0, working, nation=nation, place=place)


def _capture(turn: Turn, nation: str, place: str, item: Item, count: int) -> str:
    them, they_are = ("it", "It is") if count == 1 else ("them", "They are")
    if nation not in item.captors and item.kit != turn.get(Nation, nation).kit:
        points = floor(count * list_price(turn, item, Experience.CONSCRIPT.value))
        due = deliver(turn, Treasury.of(turn, nation), points, 1)
        return f"You cannot field {them}, so {points:,} points can be spent in {due}."
    if item.kind in SOFT_VEHICLES:
        _field(turn, nation, place, item, count)
        return f"{they_are} usable at once."
    due_turn = turn.now + book(turn).prize_turns
    prize = Prize.make(nation=nation, place=place, item=item.key, due=due_turn, count=0)
    (turn.find(Prize, prize.own_key()) or turn.add(prize)).count += count
    return f"{they_are} usable from {turn.date(due_turn)}."


@rule("equipment-recovery")
def recover(
    turn: Turn,
    battle: Battle,
    owner: str,
    lost: Mapping[str, int],
    abandoned: Mapping[str, int],
    holders: Sequence[str],
) -> Counter[str]:
    """Share out one nation's lost vehicles and guns, and give those that it gets back."""
    wrecks = Counter({k: n for k, n in lost.items() if turn.get(Item, k).kind in RECOVERABLE})
    if not wrecks:
        return Counter()
    left = wrecks & Counter(abandoned)
    facts = {
        "Abandoned": in_words(turn, left) or "Nothing",
        "Knocked out or burning": in_words(turn, wrecks - left) or "Nothing",
        "Field held by": names_of(turn, holders),
    }
    by = owner if owner in holders else holders[0]
    text = f"Who recovers what {names_of(turn, [owner])} lost in the {battle.name}?"
    suggestion = {"items": dict(sorted(left.items())), "by": by if left else None}
    ruled = turn.ask(Recovery, owner, f"{battle.key}:{owner}", text, facts, suggestion)
    assert ruled
    found = wrecks & Counter({item.key: count for item, count in ruled.items})
    by = ruled.by.key if ruled.by else by
    if by == owner and found:
        turn.tell([owner], f"{battle.name}: you recovered {in_words(turn, found)}.")
        return found
    for key, count in sorted(found.items()):
        use = _capture(turn, by, battle.place, turn.get(Item, key), count)
        turn.tell([by], f"{battle.name}: you captured {in_words(turn, {key: count})}. {use}")
    return Counter()


def doubt_spoils(turn: Turn) -> None:
    """A forecast fights no battle, though what one leaves on the field may bring in points."""
    if nation := turn.forecast_for:
        places = (turn.find(Sector, unit.place) for unit in turn.of(Unit, nation))
        if turn.before.of(Engagement, nation) or any(s and s.nation != nation for s in places):
            turn.doubt("Points from any battles are not counted.", Treasury.of(turn, nation))


@rule("equipment-recovery")
def field_prizes(turn: Turn) -> None:
    """A prize is lost with its sector, unless its captor still has troops there."""
    for prize in turn.all(Prize):
        nation, place = prize.nation, prize.place
        guarded = any(unit.place == place for unit in turn.of(Unit, nation))
        if turn.get(Sector, place).nation in enemies(turn, nation) and not guarded:
            turn.tell([nation], f"Lost with its sector: {prize.label(turn)}.")
        elif prize.due <= turn.now + 1:
            _field(turn, nation, place, turn.get(Item, prize.item), prize.count)
            turn.tell([nation], f"Ready for use: {prize.label(turn)}.")
        else:
            continue
        turn.remove(prize)
