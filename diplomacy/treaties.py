"""Treaties and contracts: proposed by one party, and in force once all have signed."""

import hashlib
from collections.abc import Sequence

from campaign.engine.inputs import Many, Pick, Prose, Tick, Words
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.turn import Turn, rule
from campaign.engine.world import World, names_of
from campaign.models import Nation
from diplomacy.choices import other_nation
from diplomacy.models import Act, Standing, Treaty
from diplomacy.wars import declarations

RULE = "broken-treaties"


def party_names(turn: Turn, treaty: Treaty) -> str:
    return names_of(turn, treaty.parties)


def propose(turn: Turn, nation: str, treaty: Treaty) -> None:
    # Others see this key, so it comes from the treaty itself. A line number or a count of
    # treaties would tell them how many orders or secret pacts there are.
    content = "\n".join([nation, treaty.name, *treaty.parties])
    treaty.key = f"{turn.now}-{hashlib.sha256(content.encode()).hexdigest()[:10]}"
    if turn.find(Treaty, treaty.key):
        raise Refusal(f"An earlier line already proposes “{treaty.name}” to the same parties.")
    treaty.made, treaty.standing, treaty.signed_by = turn.now, Standing.PROPOSED.value, [nation]
    turn.add(treaty)
    proposer = turn.name(Nation, nation)
    turn.tell(treaty.parties, f"{proposer} proposes “{treaty.name}”: {treaty.text}")


def sign(turn: Turn, nation: str, treaty: Treaty) -> None:
    treaty.signed_by = sorted({*treaty.signed_by, nation})
    if set(treaty.signed_by) >= set(treaty.parties):
        treaty.standing = Standing.IN_FORCE.value
        news = f"“{treaty.name}” is in force between {party_names(turn, treaty)}."
    else:
        news = f"{turn.name(Nation, nation)} signs “{treaty.name}”."
    turn.tell(treaty.audience(), news)


def withdraw(turn: Turn, nations: Sequence[str], treaty: Treaty) -> None:
    """End a proposal. It never bound anyone, so only its parties hear of it."""
    names = names_of(turn, nations)
    turn.tell(treaty.parties, f"The proposal of “{treaty.name}” is turned down by {names}.")
    turn.remove(treaty)


class ProposeTreaty(Order):
    """Put a treaty or contract on record. The other parties see it with their next report, and it
    is in force once all have signed. Nothing enforces it."""

    title = "Propose a treaty or contract"
    rule = RULE
    incidental = True
    wording = ("Propose “{treaty_name}” to {parties}", ", {public}")

    treaty_name = Words("Name")
    parties = Many(other_nation("Other parties"))
    text = Prose("Text")
    payments = Prose("Payments due", default="")
    public = Tick("Public once signed", reads="in public")

    def carry_out(self, turn: Turn) -> None:
        treaty = Treaty(
            name=self.treaty_name,
            parties=sorted([self.nation, *(party.key for party in self.parties)]),
            text=self.text,
            payments=self.payments,
            public=self.public,
        )
        propose(turn, self.nation, treaty)


def not_to_sign(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    waiting = treaty.standing == Standing.PROPOSED and nation not in treaty.signed_by
    if waiting and nation in treaty.parties:
        return None
    return Refusal(f"“{treaty.name}” does not wait for your signature.")


def not_binding(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    if treaty.standing == Standing.IN_FORCE and nation in treaty.parties:
        return None
    return Refusal(f"“{treaty.name}” is not a treaty of yours in force.")


def not_renounceable(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    if treaty.standing == Standing.PROPOSED and nation in treaty.parties:
        return None
    return not_binding(world, nation, treaty)


class Renunciations(dict[str, list[str]]):
    """Who renounces each treaty. They take effect together, whichever sheet is read first."""


class SignTreaty(Order):
    """Agree to a treaty or contract that another nation has proposed."""

    title = "Sign a treaty"
    rule = RULE
    incidental = True
    wording = ("Sign “{treaty}”",)

    treaty = Pick("Treaty", Treaty, not_to_sign)

    def carry_out(self, turn: Turn) -> None:
        if self.treaty.key in turn.scratch(Renunciations):
            raise Refusal(f"A party has withdrawn from “{self.treaty.name}”.")
        sign(turn, self.nation, self.treaty)


class Breaches(list[tuple[str, Treaty]]):
    """Who has broken which treaty this turn."""


def record_breach(turn: Turn, nation: str, treaty: Treaty) -> None:
    treaty.standing, treaty.broken_by = Standing.BROKEN.value, treaty.broken_by or nation
    turn.tell(treaty.audience(), f"{turn.name(Nation, nation)} has broken “{treaty.name}”.")
    turn.scratch(Breaches).append((nation, treaty))


class RenounceTreaty(Order):
    """Break a treaty. If it is public, every nation hears of it, and the GM may rule on what that
    costs you. One that is only proposed is withdrawn or turned down, at no cost."""

    title = "Renounce a treaty"
    rule = RULE
    incidental = True
    wording = ("Renounce “{treaty}”",)

    treaty = Pick("Treaty", Treaty, not_renounceable)

    def carry_out(self, turn: Turn) -> None:
        nations = turn.scratch(Renunciations).setdefault(self.treaty.key, [])
        if self.nation in nations:
            raise Refusal(f"An earlier line already renounces “{self.treaty.name}”.")
        nations.append(self.nation)


@rule(RULE)
def end_renounced_treaties(turn: Turn) -> None:
    for key, nations in turn.scratch(Renunciations).items():
        treaty = turn.get(Treaty, key)
        if treaty.standing == Standing.PROPOSED:
            withdraw(turn, nations, treaty)
            continue
        for nation in nations:
            record_breach(turn, nation, treaty)


@rule(RULE)
def break_by_war(turn: Turn, nation: str, other: str) -> None:
    for treaty in turn.all(Treaty):
        binds_both = {nation, other} <= set(treaty.parties)
        if treaty.public and binds_both and treaty.standing == Standing.IN_FORCE:
            record_breach(turn, nation, treaty)


def break_by_declarations(turn: Turn) -> None:
    for act in declarations(turn):
        if act.act == Act.WAR:
            break_by_war(turn, act.nation, act.other)


def not_in_force(world: World, nation: str, treaty: Treaty) -> Refusal | None:
    return None if treaty.standing == Standing.IN_FORCE else Refusal("It is not in force.")


class FindBreach(Order):
    """Rule that a nation has broken a treaty by its deeds. All who know of it are told."""

    title = "Find a treaty broken"
    rule = RULE
    wording = ("Rule that {breaker} has broken “{treaty}”",)
    by_gm = True

    treaty = Pick("Treaty", Treaty, not_in_force)
    breaker = Pick("Broken by", Nation)

    def check(self, world: World) -> None:
        if self.breaker.key not in self.treaty.parties:
            raise Refusal(f"{self.breaker.name} is not a party to it.", field="breaker")

    def carry_out(self, turn: Turn) -> None:
        record_breach(turn, self.breaker.key, self.treaty)
