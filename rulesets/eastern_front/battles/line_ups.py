"""Which of a side's divisions fight in a battle, and which are its reserves."""

from campaign.engine.decisions import put_to
from campaign.engine.inputs import Many
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted
from military.models.battles import Battle
from rulesets.eastern_front.battles.garrisons import battlefields
from rulesets.eastern_front.choices import location, own_force, within_a_move
from rulesets.eastern_front.models.forces import GROUND, Force
from rulesets.eastern_front.models.map import Location
from rulesets.eastern_front.models.week import Attack, Journey, March, Selection
from rulesets.eastern_front.moves.roads import bound_for
from rulesets.eastern_front.roster import fighters, named
from rulesets.eastern_front.settings import book
from rulesets.eastern_front.sides import SIDES
from rulesets.eastern_front.strength import afv_count, fit


def _select(turn: Turn, nation: str, place: str, forces: list[Force]) -> None:
    selection = Selection.make(nation=nation, place=place)
    selection = turn.find(Selection, selection.own_key()) or turn.add(selection)
    selection.forces = [force.key for force in forces]


class LineUp(Order):
    """Choose the divisions that fight if there is a battle in a location. Any others there are
    reserves. With no line-up, the {battle_divisions} with the most fit AFVs fight."""

    title = "Battle line-up"
    rule = "battle-size"
    wording = ("Line up {divisions} in {place}",)

    place = location("Location", likely=within_a_move)
    divisions = Many(own_force("Divisions", GROUND))

    def check(self, world: World) -> None:
        if len(self.divisions) > (most := book(world).battle_divisions):
            reason = f"A side has at most {counted(most, 'division')} in a battle."
            raise Refusal(reason, field="divisions")

    def carry_out(self, turn: Turn) -> None:
        revealed = bool(turn.rows(Attack))
        for division in self.divisions:
            if turn.find(Journey, division.key):
                reason = f"{division.name} travels by train this week, and does not fight."
                raise Refusal(reason, "train-meets-attack")
            if (division.place if revealed else bound_for(turn, division)) != self.place.key:
                raise Refusal(f"{division.name} does not end its move in {self.place.name}.")
        _select(turn, self.nation, self.place.key, self.divisions)


def _line_up(world: World, nation: str, place: str) -> list[Force]:
    """As chosen for this place or, for an attack that was met head-on, for where it was going."""
    present = fighters(world, nation, place)
    targets = (march.end for force in present if (march := world.find(March, force.key)))
    for meant in (place, *targets):
        selection = world.find(Selection, f"{nation}:{meant}")
        if selection and (chosen := [force for force in present if force.key in selection.forces]):
            return chosen
    strongest = sorted(present, key=lambda force: (-afv_count(world, fit(world, force)), force.key))
    return strongest[: book(world).battle_divisions]


def ask_for_line_ups(turn: Turn) -> None:
    for attack in battlefields(turn):
        for nation in SIDES:
            present = fighters(turn, nation, attack.place)
            if len(present) > book(turn).battle_divisions:
                place = turn.name(Location, attack.place)
                text = f"{named(present)} are in the battle at {place}. Which of them fight?"
                otherwise = f"the line-up is {named(_line_up(turn, nation, attack.place))}"
                put_to(turn, nation, LineUp, text, otherwise, place=attack.place)


def settle_line_ups(turn: Turn) -> None:
    settled = [
        (nation, attack.place, _line_up(turn, nation, attack.place))
        for attack in turn.all(Attack)
        for nation in SIDES
    ]
    for nation, place, forces in settled:
        _select(turn, nation, place, forces)


def lined_up(world: World, nation: str, place: str) -> list[Force]:
    selection = world.find(Selection, f"{nation}:{place}")
    return [world.get(Force, key) for key in selection.forces] if selection else []


def as_fielded(world: World, attack: Attack, force: Force) -> Force:
    """A copy with just what is in the battle: damaged AFVs miss an attack, but not a defence."""
    fielded = force.clone()
    if attack.head_on or attack.nation == force.nation:
        fielded.equipment = fit(world, force)
    return fielded


def units_in(world: World, battle: Battle) -> list[Force]:
    attack = world.find(Attack, battle.place)
    if battle.over or attack is None:
        return []
    forces = (force for side in battle.owners() for force in lined_up(world, side, battle.place))
    return [as_fielded(world, attack, force) for force in forces]
