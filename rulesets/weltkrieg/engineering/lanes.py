"""Ports' lanes to the open sea, and the board report's lines about the coast."""

from campaign.engine.inputs import Maybe, Pick, Tick
from campaign.engine.questions import Question
from campaign.engine.turn import Turn, rule
from campaign.figures import listed
from campaign.models import Nation
from campaign.models.state import GM
from rulesets.weltkrieg.board.changes import Change
from rulesets.weltkrieg.engineering.ports import port_detail
from rulesets.weltkrieg.models.landings import CoastHex, Lane, Strait
from rulesets.weltkrieg.models.map import Port, Site
from rulesets.weltkrieg.sides import enemies
from rulesets.weltkrieg.territory import friendly_sites


class CoastHeld(Change):
    """A hex on file for a lane or a landing has changed hands."""

    title = "Coastal hex changes hands"
    rule = "port-open-lane"
    wording = ("{hex} is held by {holder}",)

    hex = Pick("Coastal hex", CoastHex)
    holder = Pick("Now held by", Nation)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name, self.hex.key)
        self.hex.holder = self.holder.key


class CoastOccupied(Change):
    """Land combat units have entered a coastal hex or a river bank. Name nobody once they leave."""

    title = "Troops in a coastal hex"
    rule = "port-open-lane"
    wording = ("Troops in {hex} have changed", ", to those of {troops}")

    hex = Pick("Coastal hex", CoastHex)
    troops = Maybe(Pick("Now occupied by", Nation))

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name, self.hex.key)
        self.hex.troops = self.troops.key if self.troops else ""
        self.hex.holder = self.hex.troops or self.hex.holder


class StraitHeld(Change):
    """Name the nation that holds both sides of any hex of the strait, or nobody if none does."""

    title = "Strait changes hands"
    rule = "landing-sites"
    wording = ("Control of {strait} has changed", ": {holder} holds both sides")

    strait = Pick("Strait", Strait)
    holder = Maybe(Pick("Both sides held by", Nation))

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, self.name, self.strait.key)
        self.strait.holder = self.holder.key if self.holder else ""


def _set(turn: Turn, port: Port, shut: bool) -> None:
    if port.shut != shut:
        port.shut = shut
        state = "has no lane to the sea, and cannot work" if shut else "has a lane to the sea again"
        turn.tell(None, f"The port of {port.label(turn)} {state}.")


class LaneShut(Change):
    """The port has lost its last lane to the open sea, or the enemy stands on its river."""

    title = "Port's lane shut"
    rule = "port-open-lane"
    wording = ("The lane to {port} is shut",)
    shuts = True

    port = Pick("Port", Port, detail=port_detail)

    def carry_out(self, turn: Turn) -> None:
        self.settle(turn, Lane, self.port.key)
        _set(turn, self.port, self.shuts)


class LaneOpened(LaneShut):
    """The port has a lane to the open sea again."""

    title = "Port's lane opened"
    wording = ("The lane to {port} is open",)
    shuts = False

    port = Pick("Port", Port, detail=port_detail, likely=lambda _, __, port: port.shut)


class LaneOpen(Question):
    """One whole lane is enough. You are asked again when the hexes on file change."""

    rule = "port-open-lane"

    open = Tick("The port has a lane to the open sea")


def _obstacles(turn: Turn, lane: Lane) -> list[str]:
    hostile = enemies(turn, turn.get(Site, lane.port).nation)
    hexes, banks = ([turn.get(CoastHex, key) for key in keys] for keys in (lane.hexes, lane.banks))
    return [
        *(
            f"{turn.name(Nation, one.holder)} holds {one.name}"
            for one in hexes
            if one.holder and lane.port not in friendly_sites(turn, one.holder)
        ),
        *(f"the enemy is on the bank in {one.name}" for one in banks if one.troops in hostile),
    ]


@rule("port-open-lane")
def judge_lanes(turn: Turn) -> None:
    found: dict[str, dict[str, str]] = {}
    for lane in turn.all(Lane):
        found.setdefault(lane.port, {})[lane.name] = listed(_obstacles(turn, lane)) or "Clear"
    for key, facts in found.items():
        port, clear = turn.get(Port, key), "Clear" in facts.values()
        before, port.lanes_seen = port.lanes_seen, "; ".join(facts.values())
        if before == port.lanes_seen or (not before and clear != port.shut):
            continue
        text = f"Has the port of {port.label(turn)} a lane to the open sea?"
        turn.doubt(f"The GM has yet to rule on the lane to {port.label(turn)}.")
        if answer := turn.ask(LaneOpen, GM, key, text, facts, {"open": clear}):
            _set(turn, port, shut=not answer.open)
