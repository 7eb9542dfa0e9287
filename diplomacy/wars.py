"""Who is at war with whom, and the public acts that change it."""

from collections import defaultdict
from collections.abc import Collection, Mapping

from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import Nation
from diplomacy.models import Act, Declaration, War


def war_between(world: World, one: str, other: str) -> War | None:
    return world.find(War, f"{one}:{other}") or world.find(War, f"{other}:{one}")


def _foes(wars: Collection[War]) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for war in wars:
        found[war.attacker].append(war.defender)
        found[war.defender].append(war.attacker)
    return found


def enemies(world: World, nation: str) -> list[str]:
    return sorted(world.derive(War, _foes).get(nation, ()))


def declarations(world: World) -> list[Declaration]:
    """This turn's, in the order in which they take effect."""
    made = (act for act in world.all(Declaration) if act.made == world.now)
    return sorted(made, key=lambda act: (act.day, act.number))


def announce(
    turn: Turn, nation: str, act: Act, day: int, other: str = "", terms: str = ""
) -> Declaration:
    """Put an act on record. It cannot come before an earlier one between the same two nations."""
    earlier = declarations(turn)
    day = max([day, *(act.day for act in earlier if {act.nation, act.other} == {nation, other})])
    declaration = Declaration(
        nation=nation,
        act=act.value,
        other=other,
        made=turn.now,
        day=day,
        number=max((act.number for act in earlier), default=0) + 1,
        terms=terms,
    )
    turn.add(declaration)
    turn.tell(None, f"{declaration.label(turn)}." + (f" Terms: {terms}" if terms else ""))
    return declaration


def declare_war(turn: Turn, nation: str, other: str, day: int, terms: str) -> None:
    if war_between(turn, nation, other):
        raise Refusal(f"You are already at war with {turn.name(Nation, other)}.")
    declaration = announce(turn, nation, Act.WAR, day, other, terms)
    turn.add(War(attacker=nation, defender=other, began=turn.now, day=declaration.day))


def declare_peace(turn: Turn, nation: str, other: str, day: int, terms: str) -> None:
    """The first declaration is an offer. The war ends with the other side's."""
    war, name = war_between(turn, nation, other), turn.name(Nation, other)
    if war is None:
        raise Refusal(f"You are not at war with {name}.")
    if war.peace_offered_by == nation:
        raise Refusal(f"Your offer already stands. The war ends when {name} declares for peace.")
    announce(turn, nation, Act.PEACE, day, other, terms)
    if war.peace_offered_by == other:
        turn.remove(war)
        turn.tell(None, f"{turn.name(Nation, nation)} and {name} are at peace.")
    else:
        war.peace_offered_by = nation


def lapse_peace_offers(turn: Turn) -> None:
    """An offer stands for the turn in which it is made and the next."""
    fresh = {(act.nation, act.other) for act in declarations(turn) if act.act == Act.PEACE}
    for war in turn.all(War):
        offerer = war.peace_offered_by
        if offerer and not any((offerer, party) in fresh for party in war.owners()):
            war.peace_offered_by = ""
            other = next(party for party in war.owners() if party != offerer)
            between = f"from {turn.name(Nation, offerer)} to {turn.name(Nation, other)}"
            turn.tell(None, f"The offer of peace {between} has lapsed.")
