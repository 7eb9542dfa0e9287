"""Enemy forces that meet in a sea zone, and their getting away."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from campaign.engine.inputs import Maybe, Pick
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World
from military.models.map import SeaZone
from military.sea_routes import lane_between, routes_from
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.sea import TaskForce
from rulesets.grand_strategy.sea import task_forces as forces
from rulesets.grand_strategy.sea.courses import Course, is_open, nearest_port, own_port
from rulesets.grand_strategy.sea.gunnery import Party, Round, fight
from rulesets.grand_strategy.sea.hours import Hostilities
from rulesets.grand_strategy.sea.losses import capture
from rulesets.grand_strategy.sea.stances import Stances
from rulesets.grand_strategy.settings import book


def _in_contact(world: World, zone: str, wars: Hostilities, hour: int) -> list[Party]:
    """Two convoys with no warships between them do not fight."""
    here = (force for force in forces.under_way(world) if force.zone == zone)
    parties = [Party.of(world, force) for force in here if force.arrived <= hour]
    armed = {party.nation for party in parties if party.size}
    for party in parties:
        party.foes = tuple(
            other
            for other in parties
            if wars.between(party.nation, other.nation, hour)
            and armed & {party.nation, other.nation}
        )
    return [party for party in parties if party.foes]


def _take_unescorted(turn: Turn, zone: str, wars: Hostilities, hour: int) -> None:
    parties = _in_contact(turn, zone, wars, hour)
    for party in parties:
        hunters = [foe for foe in party.foes if foe.size]
        escorted = any(
            other.size and other not in party.foes and set(hunters) & set(other.foes)
            for other in parties
        )
        if party.force and hunters and not escorted:
            captors = {
                foe.nation: sum(one.size for one in hunters if one.nation == foe.nation)
                for foe in hunters
            }
            capture(turn, party.force, captors, turn.name(SeaZone, zone))


@rule("naval-encounters")
def find_battles(turn: Turn, wars: Hostilities, hour: int) -> list[tuple[Round, list[Party]]]:
    present = {(force.zone, force.nation) for force in forces.under_way(turn) if force.zone}
    battles = []
    for zone, nations in sorted(Counter(zone for zone, _ in present).items()):
        if nations > 1:
            _take_unescorted(turn, zone, wars, hour)
            if parties := _in_contact(turn, zone, wars, hour):
                number = max(1, *(party.force.round for party in parties if party.force))
                battles.append((Round(number, hour, turn.name(SeaZone, zone), zone), parties))
    return battles


class Refuge(Question):
    """This force began in the zone, or can no longer go back to where it came from. Give one of
    its ports on the zone, or a neighbouring zone."""

    rule = "naval-withdrawal"

    port = Maybe(own_port("Port"))
    zone = Maybe(Pick("Sea zone", SeaZone))

    def check(self, world: World) -> None:
        if bool(self.port) == bool(self.zone):
            raise Refusal("Give either a port or a sea zone.", field="zone")


def _refuge(turn: Turn, force: TaskForce, hour: int) -> tuple[str, str]:
    if force.from_zone:
        return force.from_zone, ""
    if force.from_port and is_open(turn, force.nation, turn.get(City, force.from_port)):
        return "", force.from_port
    port, routes = nearest_port(turn, force.nation, force.zone), routes_from(turn, force.zone)
    beside = [zone for zone in routes if lane_between(turn, force.zone, zone)]
    if port and port.zone == force.zone:
        suggestion = {"port": port.key, "zone": None}
    else:
        way = routes[port.zone] if port else [*beside, force.zone]
        suggestion = {"port": None, "zone": way[0]}
    facts = {
        "Nation": turn.name(Nation, force.nation),
        "Leaving": turn.name(SeaZone, force.zone),
        "Neighbouring zones": ", ".join(turn.name(SeaZone, zone) for zone in beside),
    }
    text = f"Where does {force.name} withdraw to?"
    ruled = turn.ask(Refuge, force.nation, f"{force.key}-{hour}", text, facts, suggestion)
    assert ruled
    return ruled.zone.key if ruled.zone else "", ruled.port.key if ruled.port else ""


def count_down(world: World, force: TaskForce) -> tuple[bool, bool]:
    """After a round: whether its warships, and whether its shipping, are now away."""
    warships, shipping = force.warships_leave == 1, force.shipping_leaves == 1
    force.shipping_leaves = max(0, force.shipping_leaves - 1)
    # A force's cargo is one load, so warships that carry part of it stay with the rest.
    if force.laden and forces.shipping_of(world, force):
        return shipping, shipping
    force.warships_leave = max(0, force.warships_leave - 1)
    return warships, shipping


def _detach_warships(turn: Turn, force: TaskForce, hour: int) -> TaskForce:
    escort = force.clone()
    escort.key, escort.name = f"{force.key}-{turn.now}-{hour}", f"Escort of {force.name}"
    escort.units, escort.quay, escort.slow, force.groups = [], "", False, []
    return turn.add(escort)


def _retire(turn: Turn, force: TaskForce, hour: int) -> None:
    zone, port = _refuge(turn, force, hour)
    forces.call_off_sequels(turn, force)
    forces.clear_quay(turn, force)
    forces.set_legs(turn, force, ())
    forces.break_off(force)
    forces.move(turn, force, zone, port, hour)
    forces.log(turn, force, hour, f"withdrew to {forces.where(turn, zone, port)}")
    haven = nearest_port(turn, force.nation, zone) if zone else None
    if haven and turn.scratch(Stances)[force.nation].go_home:
        slow = bool(forces.shipping_of(turn, force))
        course = Course(turn, force.nation, zone, "", slow=slow)
        # Nobody has given a route through any strait, so one on the way keeps the force here.
        with suppress(Refusal):
            course.to_port(haven)
            forces.set_legs(turn, force, course.legs)


@rule("naval-withdrawal")
def _withdraw(turn: Turn, parties: Sequence[Party], hour: int) -> None:
    for party in parties:
        force = party.force
        assert force
        warships, shipping = count_down(turn, force)
        stays = (party.size and not warships, party.shipping(turn) and not shipping)
        if not any(stays):
            _retire(turn, force, hour)
        elif party.size and warships:
            _retire(turn, _detach_warships(turn, force, hour), hour)
        elif party.shipping(turn) and shipping:
            _detach_warships(turn, force, hour)
            _retire(turn, force, hour)
        else:
            continue
        text = f"Enemy ships of {turn.name(Nation, party.nation)} have withdrawn from the battle."
        turn.tell([foe.nation for foe in party.foes], text)


@rule("naval-encounters")
def fight_at_sea(turn: Turn, round: Round, parties: Sequence[Party], wars: Hostilities) -> None:
    zone, hour = round.key, round.hour
    fight(turn, round, parties)
    _take_unescorted(turn, zone, wars, hour)
    _withdraw(turn, _in_contact(turn, zone, wars, hour), hour + book(turn).naval_round_hours)
    _take_unescorted(turn, zone, wars, hour)
    still = {party.force.key for party in _in_contact(turn, zone, wars, hour) if party.force}
    for force in forces.under_way(turn):
        if force.key in still:
            force.round = round.number + 1
        elif force.zone == zone and any(party.force is force for party in parties):
            forces.break_off(force)
