"""The monthly guerrilla effect, cadre strength and risings. The figures are for the GM alone."""

from fractions import Fraction
from math import ceil, floor, trunc

from django import forms

from campaign.engine.inputs import Count, Hundredths, Many, Pick
from campaign.engine.orders import Order
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import Number, counted, figure, listed, plain, signed, storable
from campaign.models import GM
from diplomacy.wars import war_between
from military.battles import brief, open_battles
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.conquest.occupation import change_cadre, not_under_occupation
from rulesets.grand_strategy.economics.domestic_spending import PaidRegions, effect
from rulesets.grand_strategy.models import City, Equipment, Nation
from rulesets.grand_strategy.models.conquest import (
    NO_REGULARS,
    Custody,
    Occupation,
    Resistance,
    Rising,
)
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import home_of, in_limbo, occupied_cities

MOST_X = 1000


class SixPlaces(Hundredths):
    def field(self) -> forms.Field:
        return forms.DecimalField(min_value=-self.most, max_value=self.most, decimal_places=6)


class GuerrillaEffect(Question):
    """The suggestion adds up the four parts below. Each month the cadre changes by x for every ten
    million people or part of that, and with x above 0 it may rise."""

    rule = "guerrilla-effect"

    x = SixPlaces("x", MOST_X)


def _parts(turn: Turn, area: list[City]) -> dict[str, tuple[Number, str]]:
    """Each term of x, with its working. Cities that are taken together are weighed by people."""
    figures, paid = book(turn), turn.scratch(PaidRegions)
    held = [turn.get(Occupation, city.key) for city in area]
    normal = figures.normal_rate  # Nothing is paid if the GM does the economics by hand.
    rates = [(paid.get((city.nation, city.region), normal), city.population or 1) for city in area]
    spending = Fraction(
        sum(effect(turn, figures.resistance_by_rate, rate) * people for rate, people in rates),
        sum(people for _, people in rates),
    )
    months = max(0, turn.now - min(one.began for one in held))
    years = Fraction(months, 12) if figures.part_years_count else months // 12
    squads, hexes = sum(one.effective for one in held), sum(one.hexes for one in held)
    off = min(turn.get(Resistance, city.key).regulars for city in area)
    rate = listed(map(str, sorted({rate for rate, _ in rates})))
    return {
        "Spending": (spending, f"rate {rate}"),
        "Time occupied": (years, counted(months, "month")),
        "Security": (-Fraction(squads, hexes), f"{figure(squads)} squads on {hexes:,} hexes"),
        "Friendly regulars": (
            -min(figures.regulars_most, off // figures.regulars_step),
            "none" if off >= NO_REGULARS else f"{off:,} hexes off",
        ),
    }


def make_up(world: World, resistance: Resistance) -> str:
    """What a cadre consists of."""
    figures, own = book(world), resistance.cadre - sum(resistance.arms.values())
    late = world.ruleset.calendar.year(world.now) >= figures.cadre_at_year
    anti_tank = min(own, floor(resistance.cadre * figures.cadre_at_share)) if late else 0
    parts = [("irregular squads", own - anti_tank), ("Light Rifle AT- squads", anti_tank)]
    parts += [(world.name(Equipment, key), count) for key, count in resistance.arms.items()]
    return listed(f"{count:,} {name}" for name, count in parts if count) or "Nothing"


@rule("cadre-strength")
def _grow(turn: Turn, area: list[City], x: Number) -> None:
    people = sum(city.population for city in area)
    left = trunc(x * ceil(Fraction(people, book(turn).people_per_x)))
    for city in area:
        share = trunc(Fraction(left * city.population, people)) if people else 0
        left, people = left - share, people - city.population
        resistance = turn.get(Resistance, city.key)
        resistance.x = x
        change_cadre(resistance, share)


@rule("guerrilla-effect")
def judge_resistance(turn: Turn, nation: str) -> None:
    if turn.forecast_for:
        return
    by_nation = book(turn).guerrillas_by_nation
    areas: dict[str, list[City]] = {}
    for city in occupied_cities(turn, nation):
        areas.setdefault(home_of(turn, city) if by_nation else city.key, []).append(city)
    for key, area in areas.items():
        parts = _parts(turn, area)
        x = storable(max(-MOST_X, min(MOST_X, sum(term for term, _ in parts.values()))))
        facts = {name: f"{signed(term)} ({why})" for name, (term, why) in parts.items()}
        facts["Cadre strength"] = figure(sum(turn.get(Resistance, c.key).cadre for c in area))
        where = listed(city.name for city in area)
        text = f"What is the guerrilla effect, x, at {where}, under {turn.name(Nation, nation)}?"
        answer = turn.ask(GuerrillaEffect, nation, f"{nation}:{key}", text, facts, {"x": plain(x)})
        _grow(turn, area, answer.x if answer else x)


class Uprising(Question):
    """Decide from x and the state of the war whether guerrillas appear in a scenario. A rising
    that a player calls is weaker than one of their own, and hangs on how the people see that
    nation, the movement's age and the aid that it has had."""

    rule = "guerrilla-uprisings"

    strength = Count("Strength that rises", 0, default=0, help="0 for none. At most the cadre.")


def _ask_of_rising(
    turn: Turn, city: City, text: str, more: dict[str, str], share: Number, caller: str = ""
) -> Rising | None:
    resistance, held = turn.get(Resistance, city.key), turn.get(Occupation, city.key)
    facts = {
        "x": figure(resistance.x),
        "Cadre strength": figure(resistance.cadre),
        "Made up of": make_up(turn, resistance),
        "Occupied for": counted(max(0, turn.now - held.began), "month"),
        "Security": counted(held.squads, "combat squad"),
        **more,
    }
    strong = resistance.cadre >= book(turn).rising_cadre
    suggestion = {"strength": floor(resistance.cadre * min(1, share)) if strong else 0}
    subject = f"{city.key}:{caller}"
    answer = turn.ask(Uprising, caller or city.nation, subject, text, facts, suggestion)
    if not answer or not (strength := min(answer.strength, resistance.cadre)):
        return None
    return Rising(place=city.key, strength=strength, caller=caller)


@rule("guerrilla-uprisings")
def judge_risings(turn: Turn, nation: str) -> None:
    for city in () if turn.forecast_for else occupied_cities(turn, nation):
        if turn.get(Resistance, city.key).x > 0 and not turn.find(Rising, city.key):
            text = f"Do guerrillas rise at {city.name} against {turn.name(Nation, nation)}?"
            if rising := _ask_of_rising(turn, city, text, {}, 1):
                turn.add(rising)


def no_friend(world: World, nation: str, city: City) -> Refusal | None:
    """The guerrillas' allies are their own nation, its custodians and the occupier's enemies."""
    if refusal := not_under_occupation(world, nation, city):
        return refusal
    if city.nation == nation:
        return Refusal(f"You are the occupier of {city.name}.")
    home = home_of(world, city)
    if nation == home or world.find(Custody, f"{nation}:{home}"):
        return None
    if war_between(world, nation, city.nation):
        return None
    occupier = world.name(Nation, city.nation)
    return Refusal(f"You are no ally of the resistance at {city.name}: {occupier} is not your foe.")


def has_friends(world: World, nation: str) -> bool:
    return any(not no_friend(world, nation, city) for city in world.all(City))


class Calls(dict[str, dict[str, int]]):
    """For each city, the nations that call on it to rise, and the turn that each names."""


class CallRising(Order):
    """Call on the resistance in occupied cities to rise. It is weaker than a rising of their own.
    The GM weighs how they see you, how old the movement is and what aid you have sent."""

    title = "Call a rising"
    rule = "guerrilla-uprisings"
    wording = ("Call a rising at {cities} in turn {from_turn}",)

    cities = Many(Pick("Cities", City, no_friend, detail=holder))
    from_turn = Count("Half-week turn", default=1)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return has_friends(world, nation)

    def check(self, world: World) -> None:
        require_turn(world, self.from_turn, "from_turn")

    def carry_out(self, turn: Turn) -> None:
        calls = turn.scratch(Calls)
        for city in self.cities:
            if refusal := in_limbo(city):
                raise refusal
            if self.nation in calls.get(city.key, ()):
                raise Refusal(f"An earlier line already calls on {city.name}.")
        for city in self.cities:
            calls.setdefault(city.key, {})[self.nation] = self.from_turn
        turn.doubt("The GM rules on who answers.")


def require_turn(world: World, number: int, field: str) -> None:
    if number > (last := book(world).month_turns):
        raise Refusal(f"A month has turns 1 to {last}.", "game-calendar", field=field)


def _standing_of(world: World, nation: str, city: City) -> str:
    home, aid = home_of(world, city), world.get(Resistance, city.key).aid.get(nation, 0)
    tie = "their custodian" if world.find(Custody, f"{nation}:{home}") else "the occupier's enemy"
    tie = "their own nation" if nation == home else tie
    return f"{world.name(Nation, nation)} ({tie}; aid of {counted(aid, 'item')})"


@rule("guerrilla-uprisings")
def answer_calls(turn: Turn) -> None:
    """All who call on one city are put to the GM together. The earliest turn named holds."""
    for key, callers in () if turn.forecast_for else sorted(turn.scratch(Calls).items()):
        city, first = turn.get(City, key), min(callers, key=callers.__getitem__)
        if not turn.find(Rising, key):
            facts = {"Called by": listed(_standing_of(turn, nation, city) for nation in callers)}
            text = f"Does {city.name} answer the call to rise?"
            if rising := _ask_of_rising(turn, city, text, facts, book(turn).called_rising, first):
                rising.from_turn = callers[first]
                turn.add(rising)
        rises = turn.find(Rising, key)
        reply = f"rises in turn {rises.from_turn}" if rises else "does not answer your call"
        turn.tell(callers, f"The resistance at {city.name} {reply}.")


@rule("guerrilla-uprisings")
def brief_risings(turn: Turn) -> None:
    """Put each rising into its theatre's scenario. With none there, the GM plays it apart."""
    for rising in turn.all(Rising):
        city, resistance = turn.get(City, rising.place), turn.find(Resistance, rising.place)
        force = f"Strength {rising.strength:,} rises at {city.name} in turn {rising.from_turn}"
        force += f", out of {make_up(turn, resistance)}." if resistance else "."
        force += " Enter its losses as “Stranded units and guerrilla losses”."
        security = (
            f"Guerrillas are rising at {city.name}. Your security units there may fight them, and "
            f"meet any other attack at {book(turn).security_readiness}% readiness."
        )
        turn.tell([city.nation], security)
        turn.tell([GM], force)
        for battle in open_battles(turn, "theatre"):
            if battle.theatre == city.theatre and city.nation in battle.owners():
                brief(turn, battle, [], f"Rising at {city.name}", force)
                brief(turn, battle, [city.nation], f"Rising at {city.name}", security)


def end_risings(turn: Turn) -> None:
    for rising in turn.all(Rising):
        turn.remove(rising)
