"""A city changes hands: limbo, liberation, and the manpower that goes and returns with it."""

from collections import Counter
from fractions import Fraction

from django.db import models

from campaign.engine.inputs import Count, Maybe, OneOf, Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from campaign.figures import storable
from diplomacy.wars import war_between
from rulesets.grand_strategy.choices import holder
from rulesets.grand_strategy.conquest.atomic_sites import take_site
from rulesets.grand_strategy.conquest.bombing import fix_opening_population
from rulesets.grand_strategy.conquest.exile import liberate
from rulesets.grand_strategy.conquest.guerrillas import require_turn
from rulesets.grand_strategy.conquest.morale_events import befall
from rulesets.grand_strategy.conquest.occupation import close_records, open_records
from rulesets.grand_strategy.conquest.spoils import take_spoils
from rulesets.grand_strategy.economics.costs import Crew, add_manpower, pools
from rulesets.grand_strategy.models import AtomicProject, City, Nation
from rulesets.grand_strategy.models.conquest import LostManpower
from rulesets.grand_strategy.territory import home_of, is_occupied
from rulesets.grand_strategy.works.scuttling import take_slips


class Captures(Counter[str]):
    """How often each city has changed hands this month."""


def _lose_manpower(turn: Turn, city: City) -> None:
    nation = city.nation
    people = sum(held.population for held in turn.of(City, nation) if not is_occupied(turn, held))
    share = Fraction(city.population, people or 1)
    lost = Crew(*(storable(pool.amount * share) for pool in pools(turn, nation)))
    working = f"Lost with {city.name}: {city.population:,} of {people:,} people at home"
    add_manpower(turn, nation, lost.times(-1), working)
    if old := turn.find(LostManpower, f"{nation}:{city.key}"):
        turn.remove(old)
    turn.add(
        LostManpower(nation=nation, place=city.key, ordinary=lost.ordinary, educated=lost.educated)
    )


def _regain_manpower(turn: Turn, city: City) -> None:
    if lost := turn.find(LostManpower, f"{city.nation}:{city.key}"):
        crew = Crew(lost.ordinary, lost.educated)
        add_manpower(turn, city.nation, crew, f"Regained with {city.name}")
        turn.remove(lost)


def _change_holder(turn: Turn, city: City, nation: str) -> None:
    """One that is retaken in limbo never joined its captor, so goes straight back to work."""
    retaken = city.limbo and city.taken_from == nation
    # A city that passes from captor to captor in limbo is still its first loser's to retake.
    loser = city.taken_from if city.limbo and not retaken else city.nation
    close_records(turn, city)
    city.nation, city.taken, city.taken_from, city.limbo = nation, turn.now, loser, not retaken
    city.cut_off = False


@rule("captured-cities")
def change_hands(turn: Turn, city: City, nation: str, fell_in: int, liberator: str = "") -> None:
    """Give a city to a nation, with all that follows. `liberator` took it on its behalf."""
    loser, home = city.nation, home_of(turn, city)
    if turn.forecast_for:
        _change_holder(turn, city, nation)
        return
    fix_opening_population(turn, home)
    if loser == home:
        _lose_manpower(turn, city)
    _change_holder(turn, city, nation)
    _regain_manpower(turn, city)

    deed = (
        f"frees {city.name} for {turn.name(Nation, nation)}" if liberator else f"takes {city.name}"
    )
    news = f"{turn.name(Nation, liberator or nation)} {deed}, from {turn.name(Nation, loser)}."
    limbo = f" It is in limbo until the end of {turn.date(turn.now + 1)}." if city.limbo else ""
    turn.tell(None, news + limbo)

    captures = turn.scratch(Captures)
    captures[city.key] += 1
    take_spoils(turn, city, loser, fell_in, f"{city.key}:{captures[city.key]}")
    take_slips(turn, city, nation, fell_in)
    for project in turn.of(AtomicProject, loser):
        if project.place == city.key:
            take_site(turn, project, liberator or nation)
    if nation == home:
        liberate(turn, nation, liberator)
    else:
        open_records(turn, city)


class Aim(models.TextChoices):
    OCCUPY = "occupy", "To keep it"
    LIBERATE = "liberate", "To hand it back to its own nation"


class CityTaken(Order):
    """Enter a city that changed hands, in the order in which they fell. You are then asked about
    the spoils. It spends next month in limbo, and joins its captor as that month ends."""

    title = "A city is taken"
    rule = "captured-cities"
    wording = ("{captor} takes {city} in turn {fell_in}", ", {aim}")
    by_gm = True

    city = Pick("City", City, detail=holder)
    captor = Pick("Taken by", Nation)
    fell_in = Count("Half-week turn", default=1)
    aim = Maybe(
        OneOf(
            "For a third nation's city",
            Aim,
            help="Empty: it goes back to its own nation if that is overrun or fights the loser, "
            "and is at peace with the captor.",
        )
    )

    def check(self, world: World) -> None:
        require_turn(world, self.fell_in, "fell_in")

    def _liberates(self, world: World, home: str) -> bool:
        if home in (self.captor.key, self.city.nation):
            if self.aim == Aim.LIBERATE and home == self.city.nation:
                raise Refusal(f"{self.city.name} is not occupied, so it cannot be handed back.")
            return False
        if self.aim:
            return self.aim == Aim.LIBERATE
        wronged = world.get(Nation, home).defeated is not None or war_between(
            world, home, self.city.nation
        )
        return bool(wronged) and not war_between(world, home, self.captor.key)

    def carry_out(self, turn: Turn) -> None:
        city, captor, loser = self.city, self.captor.key, self.city.nation
        if captor == loser:
            raise Refusal(f"{self.captor.name} already holds {city.name}.")
        home = home_of(turn, city)
        frees = self._liberates(turn, home)
        if not war_between(turn, captor, loser):
            turn.warn(f"{self.captor.name} is not at war with {turn.name(Nation, loser)}.")
        turn.doubt("You will be asked about the spoils.")
        change_hands(turn, city, home if frees else captor, self.fell_in, captor if frees else "")
        lost = "city-lost" if loser == home else "conquest-lost"
        befall(turn, loser, lost, f"{city.name} was lost")
        if captor != home:
            befall(turn, captor, "city-taken", f"{city.name} was taken")
        if city.nation == home:
            befall(turn, home, "city-regained", f"{city.name} was regained")


@rule("captured-cities")
def end_limbo(turn: Turn) -> None:
    for city in turn.all(City):
        if city.limbo and (city.taken is None or city.taken < turn.now):
            city.limbo = False
            turn.tell(None, f"{city.name} leaves limbo, held by {turn.name(Nation, city.nation)}.")
