"""What follows a battle at once: withdrawals and breakthroughs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from campaign.engine.inputs import Maybe, Prose, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import Number, figure, listed
from diplomacy.wars import enemies
from military.models.battles import Battle
from rulesets.island_war.battles.forms import Winner
from rulesets.island_war.battles.losses import Fight, count_the_cost, men_in, total
from rulesets.island_war.battles.odds import decide
from rulesets.island_war.battles.results import Outcomes
from rulesets.island_war.battles.sides import engagements, fought
from rulesets.island_war.choices import any_sector, near_the_force, own_force
from rulesets.island_war.forces.roster import lose, put, units_of
from rulesets.island_war.front.surrender import surrender
from rulesets.island_war.models.battles import Engagement, Part
from rulesets.island_war.models.forces import Force, Service, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.movement.ground import Ground
from rulesets.island_war.territory import friends, links


def _require_way_back(world: World, force: Force, in_hand: Number, sector: Sector) -> None:
    units = units_of(world, force)
    if any(unit.service == Service.MILITIA for unit in units):
        raise Refusal("Militia never leaves its sector.", "militia-purchase")
    if sector.nation not in friends(world, force.nation):
        raise Refusal(f"{sector.label(world)} is not a friendly sector.")
    ground = Ground(world, units)
    spent = max(0, ground.allowance - in_hand)
    ground.leg(force.place, sector.key).take(world, spent, ground.allowance)


def _ways_back(world: World, force: Force, in_hand: Number) -> Iterator[Sector]:
    for sector in (world.get(Sector, key) for key in links(world)[force.place]):
        with suppress(Refusal):
            _require_way_back(world, force, in_hand, sector)
            yield sector


class PostBattleOrder(Order):
    """Say what a force means to do when its battle ends. It can withdraw to a neighbouring friendly
    sector if it had {entry_share:%} of the cost of that step in hand when it met the enemy."""

    title = "Post-battle order"
    rule = "post-battle-orders"
    wording = ("After its battle, {force}", " withdraws to {sector}", " {if_beaten}", ": “{text}”")

    force = own_force(
        first=lambda world, _, sector: any(one.place == sector.key for one in fought(world))
    )
    sector = Maybe(near_the_force("Withdraw to"))
    if_beaten = Tick("Only if the enemy holds the field", reads="if beaten")
    text = Maybe(Prose("Intent"))

    def check(self, world: World) -> None:
        if not (self.sector or self.text):
            raise Refusal("Name a sector to withdraw to, or say what you intend.")

    def carry_out(self, turn: Turn) -> None:
        part = next((one for one in turn.all(Engagement) if one.force == self.force.key), None)
        if part is None and turn.forecast_for and not turn.before.all(Engagement):
            turn.doubt("It counts only if the force is in a battle.")
            return
        if part is None or turn.get(Battle, part.battle).over:
            raise Refusal(f"{self.force.name} is in no battle.")
        if self.force.key in (intents := turn.scratch(Intents)):
            raise Refusal(f"An earlier line gives {self.force.name} its post-battle order.")
        if self.sector:
            _require_way_back(turn, self.force, part.in_hand, self.sector)
        intents[self.force.key] = self


class Intents(dict[str, PostBattleOrder]):
    """By force."""


class FollowUp(Question):
    """Apply a small follow-up, never a second battle. A force that stays keeps the sector
    contested. For one that is beaten and has no orders, the suggestion is ours: it falls back if
    its MP allow, and stays if not. Militia cannot leave, and surrenders."""

    rule = "post-battle-orders"

    sector = Maybe(any_sector("It goes to"))
    surrenders = Tick("It surrenders")
    report = Maybe(Prose("What the team is told"))


@rule("post-battle-orders")
def _follow_up(turn: Turn, force: Force, in_hand: Number, came_from: str, beaten: bool) -> None:
    order, units = turn.scratch(Intents).get(force.key), units_of(turn, force)
    ordered = order.sector if order and (beaten or not order.if_beaten) else None
    if not (beaten or ordered or (order and order.text)):
        return
    ways = list(_ways_back(turn, force, in_hand))
    hostile = enemies(turn, force.nation)
    taken = {unit.place for unit in turn.all(Unit) if unit.nation in hostile}
    ways.sort(key=lambda sector: (sector.key in taken, sector.key != came_from, sector.number))
    to = ordered or (ways[0] if beaten and ways and not order else None)
    trapped = beaten and units[0].service == Service.MILITIA
    facts = {
        "Beaten": "Yes" if beaten else "No",
        "Withdrawal ordered": ordered.label(turn) if ordered else "None",
        "Intent": (order.text if order else "") or "None given",
        "MP in hand": figure(in_hand, 2),
        "Can withdraw to": listed(sector.label(turn) for sector in ways) or "Nowhere",
    }
    text = f"What does {force.name} do after the fight in {turn.name(Sector, force.place)}?"
    suggestion = {"sector": to.key if to else None, "surrenders": trapped, "report": None}
    ruled = turn.ask(FollowUp, force.nation, f"{force.key}:{force.place}", text, facts, suggestion)
    assert ruled
    if ruled.report:
        turn.tell([force.nation], f"{force.name}: {ruled.report}")
    if ruled.surrenders:
        surrender(turn, units, "after its defeat")
    elif ruled.sector and ruled.sector.key != force.place:
        put(force, units, ruled.sector.key)
        turn.tell([force.nation], f"{force.name} withdraws to {ruled.sector.label(turn)}.")
    elif beaten:
        turn.tell([force.nation], f"{force.name} is still in {turn.name(Sector, force.place)}.")


def withdraw(turn: Turn) -> None:
    for outcome in turn.scratch(Outcomes):
        for one in engagements(turn, outcome.battle):
            force, beaten = turn.get(Force, one.force), one.nation not in outcome.holders
            _follow_up(turn, force, one.in_hand, one.came_from, beaten)


def _alive(world: World, units: Sequence[Unit]) -> list[Unit]:
    return [unit for unit in units if world.find(Unit, unit.key)]


def _fights_through(turn: Turn, force: Force, sector: Sector) -> bool:
    """Whether it gets in, against whoever is there."""
    hostile, attack = enemies(turn, force.nation), units_of(turn, force)
    there = (unit for unit in turn.all(Unit) if unit.place == sector.key)
    defence = [u for u in there if u.nation in hostile and u.service != Service.COMMANDO]
    if not defence:
        return True
    fight = Fight(f"{force.key}:{sector.key}", f"Breakthrough into {sector}", sector.key)
    text = f"{force.name} breaks through into {sector.label(turn)} and meets the enemy. Who wins?"
    decided = decide(turn, fight.key, text, attack, defence)
    assert decided
    (ruled, losses), nations = decided, sorted({unit.nation for unit in defence})
    held = f"{names_of(turn, nations)} stops it"
    ending = {Winner.ATTACKER.value: "it succeeds", Winner.DRAW.value: "a draw"}.get(
        ruled.winner, held
    )
    turn.tell([force.nation, *nations], f"{fight.name}: {ending}. {ruled.report or ''}".strip())
    lose(turn, losses, f"Lost in the {fight.name}")
    for nation in (force.nation, *nations):
        lost = total([loss for loss in losses if loss[0].nation == nation])
        enemy = _alive(turn, defence if nation == force.nation else attack)
        count_the_cost(turn, fight, nation, lost, men_in(turn, lost), enemy)
    for key in sorted({unit.force for unit in _alive(turn, defence)}):
        if ruled.winner == Winner.ATTACKER:
            other = turn.get(Force, key)
            _follow_up(turn, other, Ground(turn, units_of(turn, other)).allowance, "", True)
    return ruled.winner != Winner.DEFENDER and bool(_alive(turn, attack))


@rule("breakthrough")
def break_through(turn: Turn) -> None:
    for outcome in turn.scratch(Outcomes):
        for one in engagements(turn, outcome.battle, Part.SET_ASIDE):
            force, sector = turn.find(Force, one.force), turn.get(Sector, one.onward)
            if force is None or force.place != outcome.battle.place:
                continue
            if one.nation not in outcome.winners:
                turn.tell([one.nation], f"With no win, {force.name} does not break through.")
            elif _fights_through(turn, force, sector):
                put(force, units_of(turn, force), sector.key)
                turn.tell([one.nation], f"{force.name} breaks through to {sector.label(turn)}.")
