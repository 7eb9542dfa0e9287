"""A nation is overrun, or makes peace on its enemy's terms."""

from collections import Counter
from math import floor

from campaign.engine.inputs import Count, Many, Maybe, Pick, Tick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import counted, figure, listed
from diplomacy.choices import other_nation
from diplomacy.wars import enemies, war_between
from economy.models import EconomyPoints, Stock
from military.models.fleets import NavalGroup
from military.models.forces import Replacements
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.conquest import exile, plunder
from rulesets.grand_strategy.conquest.capture import change_hands
from rulesets.grand_strategy.conquest.morale_events import befall
from rulesets.grand_strategy.conquest.occupation import join_resistance
from rulesets.grand_strategy.conquest.spoils import percent
from rulesets.grand_strategy.forces.hierarchy import disband
from rulesets.grand_strategy.forces.units import Units
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.models.nations import Fate, TotalWar
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_cities, home_of, is_occupied, nearest
from rulesets.grand_strategy.victory import judge_victory


def custodian_choice() -> Many[Nation]:
    return Many(
        Pick("Custodians, if it has named none", Nation, exile.no_custodian), required=False
    )


class Defeat(Question):
    """Units that are neither loyal nor guerrillas are interned, and leave the books. Loyal units,
    and the transport and warships that are not captured, go to the haven; with no haven they are
    interned too. The percentages suggested are ours."""

    rule = "national-defeat"

    overrun = Tick("It is defeated")
    conqueror = other_nation("Conqueror")
    custodians = custodian_choice()
    loyal = Units("Units loyal to the exiles", required=False)
    guerrillas = Units("Units that take to the hills", required=False)
    shipping = percent("Shipping and other transport captured")
    warships = percent("Warships captured")
    haven = Maybe(Pick("Haven of the exiles", City, detail=holder))

    def check(self, world: World) -> None:
        if {unit.key for unit in self.loyal} & {unit.key for unit in self.guerrillas}:
            raise Refusal("A unit cannot be both loyal and a guerrilla.", field="guerrillas")
        if self.loyal and not self.haven:
            raise Refusal("Loyal units need a haven.", field="haven")
        if self.haven and war_between(world, self.nation, self.haven.nation):
            raise Refusal(f"{self.haven.name} is in enemy hands.", field="haven")


def _settle_units(turn: Turn, nation: Nation, terms: Defeat) -> None:
    lost = [city for city in home_cities(turn, nation.key) if is_occupied(turn, city)]
    hills: dict[str, list[Unit]] = {}
    for unit in terms.guerrillas:
        base = turn.get(City, unit.place)
        city = base if is_occupied(turn, base) else nearest(lost, base) or base
        hills.setdefault(city.key, []).append(unit)
    for key, units in hills.items():
        join_resistance(turn, turn.get(City, key), units)
    loyal = {unit.key for unit in terms.loyal}
    interned = [unit for unit in turn.of(Unit, nation.key) if unit.key not in loyal]
    disband(turn, interned, "Interned")
    if terms.haven:
        plunder.rebase(terms.loyal, terms.haven)
    for account in turn.of(Replacements, nation.key):
        turn.post(account, -account.amount, "Lost in the defeat")
    fates = f"{len(loyal)} loyal, {len(terms.guerrillas)} in the hills, {len(interned)} interned"
    turn.tell([nation.key], f"Your units: {fates}.")


def _caught(world: World, nation: str, place: str) -> bool:
    """What has already got away to friendly ground is out of the conqueror's reach."""
    city = world.get(City, place)
    return home_of(world, city) == nation or bool(war_between(world, nation, city.nation))


def _port_of(world: World, haven: City | None) -> City | None:
    if haven and not plunder.ports([haven]):
        return nearest(plunder.ports(world.of(City, haven.nation)), haven)
    return haven


def _recall_forces(turn: Turn, nation: str, haven: City | None) -> None:
    """Ships at sea reach the haven whole. With none, they go home and are settled with the rest."""
    for force in turn.of(TaskForce, nation):
        port = _port_of(turn, haven) if _caught(turn, nation, force.home) else None
        plunder.dock(turn, force, port or turn.get(City, force.home))


def _settle_transport(turn: Turn, nation: str, terms: Defeat) -> None:
    conqueror, haven, port = terms.conqueror.key, terms.haven, _port_of(turn, terms.haven)
    for stock in turn.of(Stock, nation):
        if _caught(turn, nation, stock.place):
            prize = plunder.as_captured(turn, stock, conqueror)
            count = plunder.part_of(stock.amount, terms.shipping)
            plunder.move(turn, stock, prize, count, "Captured in the defeat")
            if to := port if plunder.is_shipping(turn, stock) else haven:
                safe = plunder.twin(turn, stock, place=to.key)
                plunder.move(turn, stock, safe, stock.amount, f"Gone into exile at {to.name}")
            else:
                turn.post(stock, -stock.amount, "Interned")
    for group in turn.of(NavalGroup, nation):
        if _caught(turn, nation, group.place):
            taken = plunder.strength_part(group.amount, terms.warships)
            working = "Captured in the defeat"
            plunder.hand_over_ships(turn, group, taken, conqueror, group.place, working)
            if port:
                group.place = port.key
            else:
                turn.post(group, -group.amount, "Interned")


def _fall(turn: Turn, nation: Nation, terms: Defeat) -> None:
    key, conqueror = nation.key, terms.conqueror
    nation.defeated = turn.now
    if nation.fate == Fate.PLAYING:
        nation.fate = Fate.DEFEATED.value
    if nation.total_war in (TotalWar.LAUNCHED, TotalWar.OFFERED):
        launched = nation.total_war == TotalWar.LAUNCHED
        nation.total_war = (TotalWar.ENDED if launched else TotalWar.NO).value
    turn.tell(None, f"{nation.name} is overrun by {conqueror.name}, and defeated.")
    reserves = EconomyPoints.of(turn, key)
    seized = floor(reserves.amount * min(1, book(turn).conqueror_share))
    working = f"The conqueror's share of the reserves of {nation.name}"
    plunder.move(turn, reserves, EconomyPoints.of(turn, conqueror.key), seized, working)
    _recall_forces(turn, key, terms.haven)
    _settle_units(turn, nation, terms)
    _settle_transport(turn, key, terms)
    shares = exile.named_custodians(turn, key) or {one.key: 1 for one in terms.custodians}
    if not exile.custodies(turn, key):
        if shares:
            exile.appoint_custodians(turn, key, shares)
        else:
            turn.tell([key], "You may still name custodians, and go into exile.")
    exile.settle_leadership(turn, nation)


def _ask_of_defeat(turn: Turn, nation: Nation, cities: list[City]) -> Defeat | None:
    key, people = nation.key, Counter[str]()
    for city in cities:
        people[city.nation] += city.population
    conqueror = people.most_common(1)[0][0]
    named = exile.named_custodians(turn, key)
    foes = [turn.get(Nation, foe) for foe in enemies(turn, conqueror)] if nation.neutral else []
    friends = [f.key for f in foes if not (f.neutral or exile.no_custodian(turn, key, f))]
    havens = [city for friend in named or friends for city in turn.of(City, friend)]
    haven = nearest(plunder.ports(havens) or havens, cities[0])
    units = turn.of(Unit, key)
    aboard = {unit for one in turn.of(TaskForce, key) if not one.quay for unit in one.units}
    abroad = [u for u in units if u.key in aboard or home_of(turn, turn.get(City, u.place)) != key]
    facts = {
        "Its people are under": names_of(turn, people),
        "Cities still held abroad": listed(city.name for city in turn.of(City, key)) or "None",
        "Reserves": f"{figure(EconomyPoints.of(turn, key).amount)} EP",
        "Custodians named": names_of(turn, named) or "None",
        "Units": f"{len(units):,}, of which {len(abroad):,} are abroad or at sea",
        "Naval units": figure(sum(group.amount for group in turn.of(NavalGroup, key))),
    }
    suggestion = {
        "overrun": not turn.of(City, key),
        "conqueror": conqueror,
        "custodians": [] if named else friends,
        "loyal": [unit.key for unit in abroad] if haven else [],
        "guerrillas": [],
        "shipping": min(100, book(turn).lift_taken),
        "warships": 0,
        "haven": haven.key if haven else None,
    }
    text = f"{nation.name} holds no home city. Is it defeated, and what becomes of its forces?"
    return turn.ask(Defeat, key, key, text, facts, suggestion)


@rule("national-defeat")
def judge_defeats(turn: Turn) -> None:
    if turn.forecast_for:
        return
    at_home = {city.nation for city in turn.all(City) if not is_occupied(turn, city)}
    power_fell = False
    for nation in turn.all(Nation):
        if nation.key in at_home or nation.defeated is not None:
            continue
        cities = home_cities(turn, nation.key)
        if cities and (terms := _ask_of_defeat(turn, nation, cities)) and terms.overrun:
            _fall(turn, nation, terms)
            power_fell |= not nation.neutral
    if power_fell:
        judge_victory(turn)


class PeaceTerms(Question):
    """Disarmed units leave the books. With a lawful government at home, any exiles get less than
    those of a nation that is overrun: so much of the usual manpower."""

    rule = "national-defeat"

    disarmed = Units("Units disarmed", required=False)
    custodians = custodian_choice()
    exiles = Count("Exiles' manpower, in per cent of the usual", 0, 100, default=0)


class NegotiatedPeace(Order):
    """A nation gives up the war on its enemy's terms. This ends that war and hands over the cities
    named. You are then asked about disarmament and exiles."""

    title = "Negotiated peace"
    rule = "national-defeat"
    wording = ("{loser} yields to {victor}", ", giving up {cities}", ", and {out}")
    by_gm = True

    loser = Pick("Nation that yields", Nation)
    victor = Pick("Victor", Nation)
    cities = Many(Pick("Cities to be occupied", City, detail=holder), required=False)
    out = Tick("It gives up its claim to victory", reads="is out of the game")

    def check(self, world: World) -> None:
        if self.loser.key == self.victor.key:
            raise Refusal("Choose two different nations.", field="victor")

    def carry_out(self, turn: Turn) -> None:
        loser, victor = self.loser, self.victor
        if others := [city.name for city in self.cities if city.nation != loser.key]:
            raise Refusal(f"{loser.name} does not hold {listed(others)}.")
        turn.doubt("You will be asked about the terms.")
        if war := war_between(turn, loser.key, victor.key):
            turn.remove(war)
        turn.tell(None, f"{loser.name} makes peace on the terms of {victor.name}.")
        if self.out and loser.fate == Fate.PLAYING and not loser.neutral:
            loser.fate = Fate.CONCEDED.value
        for city in self.cities:
            change_hands(turn, city, victor.key, book(turn).month_turns)
            befall(turn, loser.key, "city-lost", f"{city.name} was given up")
        if not turn.forecast_for:
            self._impose_terms(turn)

    def _impose_terms(self, turn: Turn) -> None:
        key, named = self.loser.key, exile.named_custodians(turn, self.loser.key)
        named.pop(self.victor.key, 0)
        facts = {
            "Units": figure(len(turn.of(Unit, key))),
            "Custodians named": names_of(turn, named) or "None",
        }
        exiles = min(100, book(turn).peace_exiles) if named else 0
        suggestion = {"disarmed": [], "custodians": [], "exiles": exiles}
        text = f"What else does the peace with {self.victor.name} cost {self.loser.name}?"
        terms = turn.ask(PeaceTerms, key, self.key, text, facts, suggestion)
        if terms is None:
            return
        if terms.disarmed:
            turn.tell([key, self.victor.key], f"Disarmed: {counted(len(terms.disarmed), 'unit')}.")
            disband(turn, terms.disarmed, "Disarmed under the peace")
        shares = named or {one.key: 1 for one in terms.custodians}
        if shares and terms.exiles and not exile.custodies(turn, key):
            exile.appoint_custodians(turn, key, shares, terms.exiles)
