"""The way by which resources go from one nation to another."""

from dataclasses import dataclass

from django.db import models

from campaign.engine.refusals import Refusal
from rulesets.weltkrieg.economy.land import MEDITERRANEAN
from rulesets.weltkrieg.economy.survey import Survey
from rulesets.weltkrieg.models.map import Port, Waters
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import BELGIUM, BRITAIN, FRANCE, GERMANY, SWEDEN
from rulesets.weltkrieg.settings import book
from rulesets.weltkrieg.sides import at_war

AMERICAS = "americas"
"""Stands where a source nation's key would."""


class Channel(models.TextChoices):
    ATLANTIC = "atlantic", "Americas to Britain, France and Belgium"
    MEDITERRANEAN = "mediterranean", "Americas to the Mediterranean"
    ALLIED = "allied", "Britain or France to the Mediterranean"
    OTHER = "other", "Other sea routes"


@dataclass(frozen=True)
class Crossing:
    channel: Channel
    port: Port
    """Where it lands."""
    loaded_in: frozenset[str]
    """The display hexes of the source."""


def _no_route(reason: str) -> Refusal:
    return Refusal(reason, "import-route")


def _loading_hexes(survey: Survey, source: str) -> list[Waters]:
    if source == AMERICAS:
        return [waters for waters in survey.world.all(Waters) if waters.americas]
    return [survey.waters(port) for port in survey[source].ports]


def find_way(survey: Survey, source: str, receiver: str, port: Port | None) -> Crossing | None:
    """None is by rail, or Germany's own trade with Sweden. Refuses if there is no way."""
    world, country = survey.world, survey[receiver]
    if (source, receiver) == (SWEDEN, GERMANY) and country.heartland:
        return None
    if source != AMERICAS and survey[source].heartland & country.overland:
        return None
    name, least = world.name(Power, receiver), book(world).resource_port_level
    no_rail = ""
    if source != AMERICAS:
        no_rail = f"No friendly or neutral railway joins {world.name(Power, source)} to {name}. "
    fit = f"working port of level {least} or more on the Atlantic, North Sea or Mediterranean"
    if not country.western:
        served = f"Britain, France, Italy and lesser Entente nations that have a {fit}"
        raise _no_route(f"{no_rail}The sea channels serve only {served}.")
    if not country.ports:
        raise _no_route(f"{no_rail}{name} has no railway to a friendly {fit}.")
    if port and port.key not in {one.key for one in country.ports}:
        ports = ", ".join(one.label(world) for one in country.ports)
        raise _no_route(f"Resources cannot reach {name} through {port.label(world)}. Use {ports}.")
    hexes = _loading_hexes(survey, source)
    american = source == AMERICAS or any(waters.americas for waters in hexes)
    if source != AMERICAS and not hexes:
        raise _no_route(f"{no_rail}{world.name(Power, source)} has no {fit}.")
    if source != AMERICAS and at_war(world, source) and not (american or survey[source].western):
        raise _no_route(f"{no_rail}The sea channels do not serve {world.name(Power, source)}.")
    if american:
        hexes = _loading_hexes(survey, AMERICAS)
    landing = port or _usual_port(survey, receiver, american)
    southern = survey.waters(landing).sea in MEDITERRANEAN
    if american:
        # These three share the Atlantic quota whatever their port, unless they name one.
        named = receiver in (BRITAIN, FRANCE, BELGIUM) and not port
        channel = Channel.MEDITERRANEAN if southern and not named else Channel.ATLANTIC
    else:
        channel = Channel.ALLIED if southern and source in (BRITAIN, FRANCE) else Channel.OTHER
    return Crossing(channel, landing, frozenset(waters.key for waters in hexes))


def _usual_port(survey: Survey, receiver: str, american: bool) -> Port:
    """Its best on the coast that its quota serves, and one of its own before an ally's."""
    country = survey[receiver]
    own = {site.key for site in country.sites}
    southern = not (american and receiver in (BRITAIN, FRANCE, BELGIUM))

    def rank(port: Port) -> tuple[bool, bool]:
        return port.place in own, (survey.waters(port).sea in MEDITERRANEAN) == southern

    return max(country.ports, key=rank)
