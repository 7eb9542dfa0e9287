"""What follows from the battles: locations change hands, with all that is in them."""

from campaign.engine.turn import Turn, rule
from military.counts import negated
from military.salvage import in_words
from military.units import equip
from rulesets.eastern_front.battles.line_ups import lined_up
from rulesets.eastern_front.battles.results import Fought, Outcomes
from rulesets.eastern_front.battles.retreats import must_retreat
from rulesets.eastern_front.battles.spoils import capture_from, give_up, take_spoils
from rulesets.eastern_front.geography import by_any_link, held, rail_cities, supplied
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Attack, Journey, March, Selection
from rulesets.eastern_front.roster import fighters, named, standing, strike_off
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import ENEMY, SIDES, troops
from rulesets.eastern_front.strength import capturable, percent, share
from rulesets.eastern_front.ties import NearestStation, nearest_of


def _outcome(turn: Turn, attack: Attack) -> Fought:
    """An attack that met nobody is won."""
    return turn.scratch(Outcomes).get(attack.place) or Fought(attack.nation)


@rule("battle-victory")
def remove_the_destroyed(turn: Turn) -> None:
    for attack in turn.all(Attack):
        for side in SIDES:
            for force in lined_up(turn, side, attack.place):
                if not force.equipment:
                    strike_off(turn, force, "")
                    turn.tell(None, f"{force.name} is destroyed.")
    for selection in turn.all(Selection):
        selection.forces = [key for key in selection.forces if turn.find(Force, key)]


@rule("location-capture")
def capture_locations(turn: Turn) -> None:
    for attack in turn.all(Attack):
        place = turn.get(Location, attack.place)
        if _outcome(turn, attack).winner != attack.nation:
            continue
        beaten = {force.key for force in lined_up(turn, place.nation, place.key)}
        if reserves := [f for f in fighters(turn, place.nation, place.key) if f.key not in beaten]:
            turn.tell(None, f"{place.name} is still held by the reserves: {named(reserves)}.")
        else:
            place.nation = attack.nation
            turn.tell(None, f"The {troops(attack.nation)} take {place.name}.")


@rule("repair-and-capture")
def capture_wrecks(turn: Turn) -> None:
    part = book(turn).capture_share
    for place, fought in turn.scratch(Outcomes).items():
        if winner := fought.winner:
            spoils = share(turn, capturable(turn, fought.lost[ENEMY[winner]]), part)
            where = turn.name(Location, place)
            working = f"Captured in {where}: {percent(part)} of the enemy's capturable losses"
            take_spoils(turn, winner, place, lined_up(turn, winner, place), spoils, working)


@rule("train-meets-attack")
def capture_trains(turn: Turn) -> None:
    """A shipment that unloaded is like one that stood there, so it is left to its own rule."""
    for attack in turn.all(Attack):
        if _outcome(turn, attack).winner != attack.nation:
            continue
        fate = f"is lost with its train in {turn.name(Location, attack.place)}"
        for force in standing(turn, ENEMY[attack.nation], attack.place):
            if turn.find(Journey, force.key) and not force.is_shipment:
                takers = lined_up(turn, attack.nation, attack.place)
                give_up(turn, [(force, fate)], book(turn).lost_train_share, takers)


@rule("air-base-overrun")
def overrun_air_bases(turn: Turn) -> None:
    for air in turn.all(Force):
        if air.kind == "air" and (base := turn.get(Location, air.place)).nation != air.nation:
            text = f"{air.name} is destroyed on the ground in {base.name}"
            strike_off(turn, air, text)
            turn.tell(None, f"{text}.")


def _intercept(turn: Turn, shipment: Force, attack: Attack) -> None:
    figures, nation, here = book(turn), shipment.nation, turn.name(Location, attack.place)
    takers = lined_up(turn, attack.nation, attack.place)
    stations = rail_cities(turn, nation) & supplied(turn, nation) - {attack.place}
    routes = by_any_link(turn, attack.place, held(turn, nation))
    text = f"Where does the rest of {shipment.name} go from {here}?"
    refuge = nearest_of(turn, NearestStation, nation, shipment.key, text, routes, stations)
    if not refuge:
        give_up(turn, [(shipment, f"is trapped and lost in {here}")], figures.trapped_share, takers)
        return
    part = figures.intercepted_share
    spoils = share(turn, capturable(turn, shipment.equipment), part)
    equip(turn, [(shipment, negated(spoils))], f"Taken from {shipment.name} in {here}")
    there = turn.name(Location, refuge)
    turn.tell(None, f"{shipment.name} is caught in {here}, and goes back to {there}.")
    if spoils:
        turn.tell([nation], f"The enemy takes {in_words(turn, spoils)} from {shipment.name}.")
    capture_from(turn, shipment, spoils, part, takers)
    shipment.place = refuge
    if not shipment.equipment:
        strike_off(turn, shipment, "")


@rule("shipment-intercepted")
def intercept_shipments(turn: Turn) -> None:
    """A garrison is no protection, even one that wins. A division is, until the location falls."""
    caught = [
        (force, attack)
        for attack in turn.all(Attack)
        if not attack.defended or turn.get(Location, attack.place).nation == attack.nation
        for force in standing(turn, ENEMY[attack.nation], attack.place)
        if force.is_shipment
    ]
    for shipment, attack in caught:
        _intercept(turn, shipment, attack)


@rule("location-capture")
def leave_the_field(turn: Turn) -> None:
    """The beaten must retreat. Other attackers go back, unless they have taken the place."""
    for attack in turn.all(Attack):
        place, winner = turn.get(Location, attack.place), _outcome(turn, attack).winner
        beaten = lined_up(turn, ENEMY[winner], place.key) if winner else []
        for force in beaten:
            must_retreat(turn, force)
        for force in fighters(turn, attack.nation, place.key):
            if place.nation == attack.nation or any(force is other for other in beaten):
                continue
            march = turn.find(March, force.key)
            if march and (start := turn.get(Location, march.start)).nation == force.nation:
                force.place = start.key
                turn.tell(None, f"{force.name} goes back from {place.name} to {start.name}.")
            else:
                must_retreat(turn, force)


def presume_success(turn: Turn) -> None:
    """In a forecast, so that next week's drafts can go on from where an attack is aimed."""

    for force in turn.of(Force, turn.forecast_for) if turn.forecast_for else ():
        if force.fights and force.place:
            turn.get(Location, force.place).nation = force.nation
