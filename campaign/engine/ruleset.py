"""All that the host knows of a rulebook."""

from __future__ import annotations

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NotRequired, TypedDict, TypeVar

from django.core.exceptions import ValidationError

from campaign.engine import house_rules, recurring
from campaign.engine.assuming import NO_BATTLES, Assumptions
from campaign.engine.calendar import Calendar
from campaign.engine.cautions import Caution
from campaign.engine.effects import as_far_as_it_goes
from campaign.engine.last_word import is_skipped, last_word, skip
from campaign.engine.meters import Limit, Meter
from campaign.engine.orders import Intent, Order
from campaign.engine.phases import Phase, StagePlan
from campaign.engine.settings import Settings
from campaign.engine.standing import end_dead_lines
from campaign.engine.tabs import Tab
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, listed
from campaign.models.house import HouseAccount, HouseResource, Recurring, TableRule
from campaign.models.state import Account, Commanded, Commander, Decision, HouseRule, Project, Row
from campaign.spelling import folded

if TYPE_CHECKING:
    from campaign.models import Campaign

T = TypeVar("T")

HOUSE_TABLES = (HouseRule, TableRule, HouseResource, HouseAccount, Recurring)


class Summary(TypedDict):
    """One with no rows is not shown. All columns but the first hold figures."""

    title: str
    columns: list[str]
    rows: list[list[str]]
    rule: str
    ledgers: NotRequired[dict[str, str]]
    """By column, the ledger whose entries make up its figures."""
    rules: NotRequired[dict[str, str]]
    """By column, the rule that works its figures out."""
    source: NotRequired[str]
    """The table whose rows the other columns sum up. With none, `rule` explains them."""


class Passage(TypedDict):
    heading: str
    text: str


class Paper(TypedDict):
    """Something to read that goes out with a report, such as a briefing."""

    title: str
    parts: list[Passage]


@dataclass(frozen=True)
class Call:
    """Something that a nation must do away from its sheet, with the link that leads there."""

    text: str
    action: str
    address: str


class Feature:
    """What a ruleset tells an app above the host, and what that app then adds to the site."""

    pages: ClassVar[Sequence[Tab]] = ()
    tables: ClassVar[Sequence[type[Row]]] = ()
    desk_panels: ClassVar[Sequence[str]] = ()
    """Templates that the GM's desk includes. Each is given it as `feature`."""
    world_panels: ClassVar[Sequence[str]] = ()
    """The same for the World page, which every seat has."""
    nation_panels: ClassVar[Sequence[str]] = ()
    """The same for the top of a nation's overview."""

    def papers(self, before: World, view: World, nation: str) -> Iterable[Paper]:
        """For a nation's report, from its view as the stage began and as it ends."""
        return ()

    def calls(self, campaign: Campaign, world: World, nation: str) -> Iterable[Call]:
        """Shown to a nation's players wherever their open questions are."""
        return ()

    def unaccepted(self, campaign: Campaign, world: World) -> Iterable[str]:
        """The subjects whose result the players have reported and the GM has not accepted."""
        return ()

    def owed_by_gm(self, campaign: Campaign) -> Iterable[str]:
        """What the open stage lacks that no phase asks for. It holds up publishing unreviewed."""
        return ()

    def made_up_results(self, world: World, chance: Random) -> dict[str, dict[str, Any]]:
        """For simulations: a result to hand in for each subject that waits for one."""
        return {}


@dataclass(frozen=True)
class Opening:
    """A starting position that comes with a ruleset, as a folder of tables."""

    folder: Path
    title: str

    @property
    def name(self) -> str:
        return self.folder.name


@dataclass(frozen=True)
class Ruleset:
    name: str
    title: str
    calendar: Calendar
    stages: Sequence[StagePlan]
    settings: type[Settings]
    tables: Sequence[type[Row]]
    openings: Sequence[Opening]
    """What a new campaign can start from. The first is the default."""
    key_figures: Callable[[World, str], Sequence[Account]]
    """The book's part of a nation's `headlines`."""
    set_up: Callable[[Turn], None] = lambda turn: None
    """Fills in what an imported position may leave out."""
    check_opening: Callable[[World], Iterable[str]] = lambda world: ()
    """Names each sanity bound that a starting position breaks."""
    enlarge: Callable[[Turn, int], None] | None = None
    """Makes a position so many times its size, for simulations."""
    estimate: Callable[[World, Project], None] = lambda world, project: None
    """Fills in, by the book, what a GM leaves out of work under way."""
    reconcile: Callable[[Turn], None] = lambda turn: None
    """Stands for `set_up` in an exported position. It changes only what the GM's edits call for."""
    adjust: Callable[[Turn, Account, int, str], Number] = as_far_as_it_goes
    """Books what the GM gives or takes, with its working, and gives the change that it made."""
    umpire: Callable[[World, Random], Iterable[Intent]] = lambda world, chance: ()
    """For simulations: the GM's own orders, with what outside games would decide made up."""
    summaries: Sequence[Callable[[World, str], Summary]] = ()
    """Short tables for a nation's page and its report, made from its own view."""
    meters: Sequence[Callable[[Turn, str], Iterable[Meter]]] = ()
    """Its own for a sheet, beyond the key figures and the limits that lines draw on."""
    limits: Callable[[Turn, str], Iterable[Limit]] = lambda forecast, nation: ()
    """Those that a sheet lists even while no line draws on them."""
    outlooks: Sequence[Callable[[Turn, str], Summary]] = ()
    """Short tables beside a sheet, made from its forecast."""
    warnings: Sequence[Callable[[Turn, str], Iterable[Caution]]] = ()
    """What is worth acting on, found in a nation's forecast."""
    assumptions: Assumptions = NO_BATTLES
    pages: Sequence[Tab] = ()
    """Its own, beyond those that its features bring."""
    features: Sequence[Feature] = ()
    shared: Sequence[type[Row]] = ()
    """Tables whose rows are seen by their owner's allies too."""
    allies: Callable[[World, str], Iterable[str]] = lambda world, nation: ()
    """Whose rows of those tables a nation sees. It must follow from public tables alone."""
    _restarted: dict[Calendar, Ruleset] = field(default_factory=dict, init=False, compare=False)

    def opening(self, name: str = "") -> Opening:
        """The one of this name, or the default."""
        for opening in self.openings:
            if not name or folded(name) == folded(opening.name):
                return opening
        names = listed((f"“{opening.name}”" for opening in self.openings), "or")
        raise ValidationError(f"{self.title} has no opening “{name}”. Write {names}.")

    def headlines(self, world: World, nation: str) -> list[Account]:
        """A nation's key figures: the book's, and each resource that the GM has added."""
        added = (HouseAccount.of(world, nation, key) for key in world.rows(HouseResource))
        return [*self.key_figures(world, nation), *added]

    def feature(self, kind: type[T]) -> T | None:
        return next((found for found in self.features if isinstance(found, kind)), None)

    def made_up_results(self, world: World, chance: Random) -> dict[str, dict[str, Any]]:
        each = (feature.made_up_results(world, chance) for feature in self.features)
        return {subject: result for results in each for subject, result in results.items()}

    @property
    def tabs(self) -> list[Tab]:
        return [*(page for feature in self.features for page in feature.pages), *self.pages]

    def starting(self, first: datetime.date) -> Ruleset:
        """The ruleset of a campaign whose turn 1 has this date."""
        if first == self.calendar.first:
            return self
        if (calendar := replace(self.calendar, first=first)) not in self._restarted:
            self._restarted[calendar] = replace(self, calendar=calendar)
        return self._restarted[calendar]

    @cached_property
    def tables_by_name(self) -> dict[str, type[Row]]:
        brought = (table for feature in self.features for table in feature.tables)
        tables: list[type[Row]] = [*self.tables, *brought, Commander, Decision, *HOUSE_TABLES]
        return {model.table().name: model for model in tables}

    @cached_property
    def book_tables(self) -> dict[str, type[Row]]:
        return {name: model for name, model in self.tables_by_name.items() if model.in_the_book}

    @cached_property
    def ledgers(self) -> dict[str, type[Account]]:
        tables = self.tables_by_name.items()
        return {name: model for name, model in tables if issubclass(model, Account)}

    @cached_property
    def projects(self) -> list[type[Project]]:
        return [model for model in self.tables if issubclass(model, Project)]

    @cached_property
    def commanded(self) -> list[type[Commanded]]:
        return [model for model in self.tables if issubclass(model, Commanded)]

    def table_for(self, model: type[Row]) -> type[Row]:
        """The model itself or, for an abstract one such as Place, this ruleset's kind of it."""
        return self._kinds[model] if model._meta.abstract else model

    @cached_property
    def _kinds(self) -> dict[type, type[Row]]:
        return {base: table for table in reversed(self.tables) for base in table.__mro__}

    def stage(self, name: str) -> StagePlan:
        return next(stage for stage in self.stages if stage.name == name)

    @cached_property
    def orders(self) -> dict[str, type[Order]]:
        return {name: kind for stage in self.stages for name, kind in stage.orders.items()}

    @cached_property
    def declarations(self) -> dict[str, type[Order]]:
        return {name: kind for stage in self.stages for name, kind in stage.declarations.items()}

    def _stages_from(self, name: str) -> Sequence[StagePlan]:
        return self.stages[self.stages.index(self.stage(name)) :] if name else self.stages

    def phases_from(self, name: str = "") -> list[Phase]:
        return [phase for stage in self._stages_from(name) for phase in stage.phases]

    def resolve(
        self, turn: Turn, start: str = "", progress: Callable[[int], None] = lambda done: None
    ) -> Turn:
        """Run a stage, and each after it until one has something to wait for.

        No query, clock or mail: the same inputs give the same turn. A forecast never waits.
        """
        stages = self._stages_from(start)
        with last_word(turn, opening=(opening := stages[0] is self.stages[0])):
            if opening:
                recurring.book_what_is_due(turn)
            turn.waits_in = _run(turn, stages, progress)
            if not (turn.waits_in or turn.ends_campaign):
                recurring.collect_what_is_owed(turn)
                house_rules.bring_in(turn)
        end_dead_lines(turn)
        return turn


def _waits(turn: Turn, stage: StagePlan) -> bool:
    if turn.forecast_for or turn.ends_campaign:
        return False
    return stage.waits(turn) and not all(is_skipped(turn, phase) for phase in stage.phases)


def _run(turn: Turn, stages: Sequence[StagePlan], progress: Callable[[int], None]) -> str:
    """Gives the stage that the turn must wait in, if any."""
    done = 0
    for stage, following in zip_longest(stages, stages[1:]):
        for phase in stage.phases:
            if phase.held(turn):
                for step in (
                    [partial(skip, phase=phase)] if is_skipped(turn, phase) else phase.steps
                ):
                    step(turn)
            progress(done := done + 1)
        for waiter in (stage if stage.repeats else None, following):
            if waiter and _waits(turn, waiter):
                return waiter.name
    return ""
