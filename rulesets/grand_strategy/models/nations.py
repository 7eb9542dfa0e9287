"""The nation files: nations, their regions and their cities."""

from django.db import models

from campaign.models import state
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Text, WhenIfEver, Whole
from economy.models import LocalAccount
from military.models.map import SeaZone, Theatre

OWNER = SeenBy.OWNER


class TotalWar(models.TextChoices):
    NO = "no", "Not offered"
    OFFERED = "offered"
    LAUNCHED = "launched"
    ENDED = "ended"


class Fate(models.TextChoices):
    PLAYING = "playing", "In play"
    CONCEDED = "conceded"
    DEFEATED = "defeated"
    VICTOR = "victor"


class Nation(state.Nation):
    fate = Kind(Fate, "standing", default=Fate.PLAYING.value)
    defeated = WhenIfEver("overrun in", help_text="Empty: it is not overrun.")
    proficiency = Whole("national proficiency", most=25, default=15)
    mobilised = WhenIfEver()
    mobilised_day = Whole("on day", least=1, most=31, default=1)
    tools_industry = Whole(seen_by=OWNER, help_text="Tool points that it can make in a month.")
    opening_manpower = Exact(
        seen_by=OWNER, default=0, help_text="What Total War grants again. Empty: the stock it has."
    )
    total_war = Kind(TotalWar, "Total War", seen_by=OWNER, default=TotalWar.NO.value)
    atomic = Flag("has tested the bomb", seen_by=OWNER)
    bombs_built = Whole(seen_by=OWNER, default=0)
    atomic_start = Whole(
        "atomic head start", seen_by=OWNER, default=0, help_text="Months off its next project."
    )
    opening_population = Whole(
        seen_by=OWNER, default=0, help_text="For bombing. Empty: the people of its home cities."
    )
    tools_bombed = Exact("tool points bombed", seen_by=OWNER, default=0)


class Region(state.Row):
    """Cities that pay domestic spending together. Any other nation holds them as an occupier."""

    name = Text()
    nation = Ref(Nation, "home of")
    occupied_morale = Whole("morale when occupied", most=200, default=50)

    seen_by = SeenBy.ALL


class City(state.Place):
    region = Ref(Region)
    theatre = Ref(Theatre, blank=True)
    zone = Ref(SeaZone, "sea zone", blank=True, help_text="For a port.")
    population = Whole(seen_by=OWNER)
    income = Whole(seen_by=OWNER)
    spending_cap = Whole(seen_by=OWNER)
    port = Whole("port capacity", seen_by=OWNER, default=0, help_text="Weight unloaded in a day.")
    wrecked = Exact("port points wrecked", seen_by=OWNER, default=0)
    shipyard = Whole(seen_by=OWNER, default=0, help_text="Points of hulls that it can hold.")
    cut_off = Flag(seen_by=OWNER, help_text="No supply trace or safe sea route brings funds here.")
    taken = WhenIfEver("taken in", help_text="When it last changed hands.")
    taken_from = Ref(Nation, blank=True)
    limbo = Flag("in limbo", help_text="Newly taken: nobody earns, builds or pays here.")
    seized = Flag("port seized by guerrillas")

    class Meta(state.Row.Meta):
        verbose_name_plural = "cities"


class Munitions(LocalAccount):
    """The supply units that a city can make in a month."""

    whole = True

    class Meta(state.Row.Meta):
        verbose_name = verbose_name_plural = "munitions industry"


class SurrenderedIncome(LocalAccount):
    """Income that this nation traded for manpower. Any other holder gets the city's full value."""

    whole = True

    class Meta(state.Row.Meta):
        verbose_name = verbose_name_plural = "surrendered income"


class ShipCredit(LocalAccount):
    """Points from scrapped hulls, which go towards new ships at that port."""

    class Meta(state.Row.Meta):
        verbose_name = verbose_name_plural = "ship credit"

    def unit(self) -> str:
        return "ship credit"
