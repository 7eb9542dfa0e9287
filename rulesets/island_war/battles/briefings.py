"""What each side is told of a battle, and who plays it."""

from collections.abc import Iterator, Sequence

from campaign.engine.inputs import Pick
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.figures import figure
from campaign.models.state import Commander
from campaign.spelling import in_order
from military.battles import brief
from military.models.battles import Battle
from rulesets.island_war.battles.sides import engagements, fighters, fought, played
from rulesets.island_war.forces.organising import standing_orders
from rulesets.island_war.forces.roster import units_of
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.battles import Battlefield, Course, Engagement, MapSize, Part
from rulesets.island_war.models.forces import Force, Scouts, Traction, Unit
from rulesets.island_war.models.map import Sector, Terrain, Weather
from rulesets.island_war.settings import book


def _situation(world: World, battle: Battle) -> str:
    sector, field = world.get(Sector, battle.place), world.get(Battlefield, battle.key)
    first, second = names_of(world, battle.first_side), names_of(world, battle.second_side)
    sides = f"{first} attacks {second}" + (" from the rear" if field.rear else "")
    sides = (
        f"A meeting engagement, with {first} as attacker and {second} as defender,"
        if field.meeting
        else sides
    )
    return (
        f"{sides} in {sector.label(world)}, in {world.date(world.now)}. "
        f"Terrain: {Terrain(sector.terrain).label.lower()}. "
        f"Weather: {Weather(sector.weather).label.lower()}. "
        f"The map is {MapSize(field.size).label} across. {field.direction}"
    ).strip()


def _state(world: World, unit: Unit) -> str:
    traction = unit.traction and Traction(unit.traction).label.lower()
    kinds = ", ".join(filter(None, (unit.experience, unit.role, traction)))
    led = f", under a {unit.hq_experience} HQ" if unit.hq_experience else ""
    short = " Supplied through a dock: half ammunition." if unit.half_supply else ""
    short = " Out of supply." if unit.cut_off is not None else short
    return f"{kinds}{led}: {Strength(world, [unit])}.{short}"


def _units(world: World, units: Sequence[Unit]) -> Iterator[str]:
    """Those that are alike share a line, as they are bought together in the outside game."""
    alike: dict[tuple[str, str], list[str]] = {}
    for unit in units:
        alike.setdefault((unit.name, _state(world, unit)), []).append(unit.code)
    for (name, state), codes in alike.items():
        count, each = (f"{len(codes)} × ", "each ") if codes[1:] else ("", "")
        yield f"– {count}{name} [{', '.join(sorted(codes, key=in_order))}], {each}{state}"


def _force(world: World, one: Engagement) -> str:
    force = world.get(Force, one.force)
    if one.part != Part.FIGHTS:
        return f"{force.name} takes no part ({Part(one.part).label.lower()})."
    units, orders = units_of(world, force), standing_orders(world, one.nation, force.key)
    head = f"{force.name}, {figure(Strength(world, units).points, 0)} points"
    head += ", entrenched." if force.entrenched else "."
    head += f" {Scouts(orders.scouts).label}." if orders.scouts else ""
    return "\n".join([head, *_units(world, units)])


def _player(world: World, battle: Battle, nation: str) -> str:
    """The commander of its strongest unit there."""
    units = fighters(world, battle, [nation])
    first = max(units, key=lambda unit: Strength(world, [unit]).points, default=None)
    return (
        world.mention(Commander, first.commanded_by(world) if first else "") or "The team's leader"
    )


@rule("battle-conduct")
def brief_battles(turn: Turn) -> None:
    for battle in fought(turn):
        brief(turn, battle, battle.owners(), "Situation", _situation(turn, battle))
        for nation in battle.owners():
            ours = [one for one in engagements(turn, battle) if one.nation == nation]
            ours.sort(key=lambda one: one.part != Part.FIGHTS)
            text = "\n".join(_force(turn, one) for one in ours)
            brief(turn, battle, [nation], "Your forces", text)
            if battle.kind == Course.PLAYED:
                text = (
                    f"{_player(turn, battle, nation)} plays, unless the team assigns another. "
                    f"The battle lasts at least {book(turn).game_turns} game turns, and stops when "
                    "orders for the last are due. Aim for a turn a day. Pass the file on through "
                    "the Battles page, where both commanders and the GM can fetch it, and put up "
                    "the final one with your report. To withdraw a force afterwards, put a "
                    "“Post-battle order” on your sheet."
                )
                brief(turn, battle, [nation], "Conduct", text)


def _not_played(world: World, nation: str, battle: Battle) -> Refusal | None:
    if battle.over or battle.kind != Course.PLAYED:
        return Refusal(f"The {battle.name} is not being played.")
    return None


class AssignBattle(Order):
    """Name who plays a battle. It shows at once above the briefing, on the Battles page, and the
    after-action report records it."""

    title = "Assign a battle"
    rule = "battle-conduct"
    wording = ("{player} plays the {battle}",)

    battle = Pick("Battle", Battle, _not_played)
    player = Pick("Player", Commander)

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return bool(played(world) and world.of(Commander, nation))

    def carry_out(self, turn: Turn) -> None:
        turn.tell([self.nation], f"{self.player.name} played the {self.battle.name}.")
