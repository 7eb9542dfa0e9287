"""What a ruleset puts in a nation's order of battle. Each method is given that nation's view."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from campaign.engine.inputs import Input, Pick, Wrapped
from campaign.engine.ruleset import Feature
from campaign.engine.tabs import Section, Tab
from campaign.engine.world import World
from campaign.links import query_of
from campaign.models import Row
from campaign.pictures.parts import Heading, Shortcut


@dataclass(slots=True)
class Entry:
    """A unit, or with `leads` what the deeper entries after it make up."""

    depth: int
    name: str
    key: str = ""
    """By which orders name it, if they can."""
    leads: bool = False
    about: str = ""
    flags: Sequence[str] = ()
    cells: Sequence[str] = ()
    """One for each heading, or none."""
    place: str = ""
    spot: str = ""
    piece: str = ""
    """Its keys on the map."""
    state: str = ""
    detail: str = ""
    """It opens under the name."""

    @property
    def on_map(self) -> str:
        return query_of({"piece": self.piece} if self.piece else {"spot": self.spot})


class OrderOfBattle(Feature):
    pages = (Tab(Section.FORCES, "Order of battle", "forces"),)

    headings: Sequence[Heading]
    ordered: type[Row]
    """The table whose rows are ticked, to begin an order for them."""
    shortcuts: Sequence[Shortcut] = ()
    related: Sequence[type[Row]] = ()
    """Tables that the page links to."""

    def entries(self, view: World, nation: str) -> Iterable[Entry]:
        raise NotImplementedError

    def note(self, view: World, nation: str) -> str:
        return ""

    def picker(self) -> Input[Any]:
        """Its options are the entries that can be ticked."""
        return Pick("Units", self.ordered)

    def takes_ticks(self, declared: Input[Any]) -> bool:
        """Whether an order's input is one that ticked entries can fill."""
        inner = declared.inner if isinstance(declared, Wrapped) else declared
        picks = isinstance(inner, Pick) and inner.model is self.ordered
        return picks and not inner.only_mentions
