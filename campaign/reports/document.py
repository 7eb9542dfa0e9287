"""A nation's report as data. It is stored as it was reviewed; pages and mail only lay it out."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NotRequired, TypedDict

from campaign.engine.last_word import WORDS
from campaign.engine.results import News, Outcome, Posting
from campaign.engine.ruleset import Paper, Summary
from campaign.engine.turn import Turn
from campaign.engine.windows import Window
from campaign.engine.world import World
from campaign.figures import figure, from_millionths, millionths, signed
from campaign.models import Account, Nation
from campaign.models.state import Decision, Project
from campaign.sight import Sight


class Movement(TypedDict):
    amount: str
    working: str
    rule: str


class Balance(TypedDict):
    ledger: str
    account: str
    label: str
    opening: str
    change: str
    closing: str
    entries: list[Movement]


class Ledger(TypedDict):
    title: str
    accounts: list[Balance]


class Arrivals(TypedDict):
    when: str
    what: list[str]


class Put(TypedDict):
    """A question to players. An order of this type answers it, with the subject in that field."""

    text: str
    otherwise: str
    type: str
    field: str
    subject: str


class Document(TypedDict):
    campaign: str
    nation: str
    colour: str
    date: str
    part: str
    """Which of its turn's reports it is, if the turn has several: "before the battles"."""
    due: str
    """What comes next, in a sentence that the deadline ends. Empty if the campaign is over."""
    questions: list[Put]
    words: list[str]
    """The GM's own paragraphs."""
    figures: list[Balance]
    news: list[str]
    papers: list[Paper]
    orders: list[Outcome]
    arrivals: list[Arrivals]
    summaries: list[Summary]
    ledgers: list[Ledger]
    changes_only: NotRequired[bool]
    """The arrivals, summaries and accounts that did not change are left out."""


class Books:
    """One nation's accounts as they close, with the entries that brought them there."""

    def __init__(self, view: World, nation: str, entries: Iterable[Posting]) -> None:
        self.view, self.nation = view, nation
        self.entries: dict[str, dict[str, list[Posting]]] = defaultdict(lambda: defaultdict(list))
        for entry in entries:
            if entry["nation"] == nation:
                self.entries[entry["ledger"]][entry["account"]].append(entry)

    def balance(self, account: Account) -> Balance:
        ledger, label = account.table().name, account.label(self.view)
        entries = self.entries[ledger].get(account.key, [])
        return _balance(ledger, account.key, label, millionths(account.amount), entries)

    def ledger(self, model: type[Account]) -> Ledger:
        held = {row.key: row for row in self.view.of(model, self.nation)}
        entries = self.entries[model.table().name]
        gone = [
            _balance(model.table().name, key, found[0]["label"], 0, found)
            for key, found in entries.items()
            if key not in held
        ]
        accounts = [*map(self.balance, held.values()), *gone]
        accounts.sort(key=lambda account: (not account["entries"], account["label"]))
        return Ledger(title=model.table().title, accounts=accounts)


def _balance(
    ledger: str, account: str, label: str, closing: int, entries: Sequence[Posting]
) -> Balance:
    change = sum(entry["amount"] for entry in entries)
    return Balance(
        ledger=ledger,
        account=account,
        label=label,
        opening=figure(from_millionths(closing - change)),
        change=signed(from_millionths(change)) if entries else "",
        closing=figure(from_millionths(closing)),
        entries=[
            Movement(
                amount=signed(from_millionths(entry["amount"])),
                working=entry["working"],
                rule=entry["rule"],
            )
            for entry in entries
        ],
    )


def under_way(view: World, *nations: str) -> list[Project]:
    models = view.ruleset.projects
    return [one for model in models for nation in nations for one in view.of(model, nation)]


def arrivals(view: World, *nations: str) -> list[Arrivals]:
    """What these nations have under way, soonest first."""
    return by_date(view, ((one.expected(), one.label(view)) for one in under_way(view, *nations)))


def by_name(labels: Iterable[str]) -> list[str]:
    return sorted(labels, key=lambda label: label.rpartition("× ")[2])


def by_date(view: World, coming: Iterable[tuple[tuple[int, int] | None, str]]) -> list[Arrivals]:
    by_dates = defaultdict(list)
    for dates, label in coming:
        if dates:
            earliest, latest = dates
            by_dates[min(max(earliest, view.now), latest), latest].append(label)
    return [
        Arrivals(
            when=" to ".join(map(view.date, dict.fromkeys(dates))),
            what=by_name(labels),
        )
        for dates, labels in sorted(by_dates.items())
    ]


def summaries(view: World, nation: str) -> list[Summary]:
    made = (summarise(view, nation) for summarise in view.ruleset.summaries)
    return [summary for summary in made if summary["rows"]]


def put_as_data(decision: Decision) -> Put:
    return Put(
        text=decision.text,
        otherwise=decision.otherwise,
        type=decision.order,
        field=decision.field,
        subject=decision.subject,
    )


def _part(turn: Turn, part: int) -> str:
    if not turn.waits_in:
        return f"end of the {turn.ruleset.calendar.unit}" if part > 1 else ""
    plan = turn.ruleset.stage(turn.waits_in)
    # A stage that repeats would give several reports one title.
    return (f"part {part}, " if plan.repeats and part > 1 else "") + f"before {plan.title}"


def _abridged(whole: Document, before: World, nation: str) -> Document:
    """For a wait, in which nobody needs the whole position to write orders from."""
    known, short = summaries(before, nation), whole.copy()
    short["changes_only"] = True
    short["summaries"] = [one for one in whole["summaries"] if one not in known]
    short["arrivals"] = [] if whole["arrivals"] == arrivals(before, nation) else whole["arrivals"]
    short["ledgers"] = [
        Ledger(title=ledger["title"], accounts=moved)
        for ledger in whole["ledgers"]
        if (moved := [account for account in ledger["accounts"] if account["entries"]])
    ]
    return short


def write_report(
    turn: Turn,
    after: World,
    key: str,
    campaign: str,
    entries: Iterable[Posting],
    news: Iterable[News],
    part: int = 1,
) -> Document:
    """`entries` and `news` are all since the stage opened, the GM's corrections included."""
    sight = Sight.of_nation(key)
    before, view = sight.view(turn.before), sight.view(after)
    nation, books = view.get(Nation, key), Books(view, key, entries)
    figures = (books.balance(account) for account in view.ruleset.headlines(view, key))
    ledgers = (books.ledger(model) for model in view.ruleset.ledgers.values())
    told = [item for item in news if sight.sees(item["audience"])]
    window = Window.after(turn.ruleset, turn.now, turn.waits_in)
    whole = Document(
        campaign=campaign,
        nation=nation.name,
        colour=nation.colour,
        date=turn.date(turn.now),
        part=_part(turn, part),
        due="" if turn.ends_campaign else window.due,
        questions=[put_as_data(one) for one in view.of(Decision, key) if not turn.ends_campaign],
        summaries=summaries(view, key),
        figures=[{**balance, "entries": []} for balance in figures],
        words=[item["text"] for item in told if item["rule"] == WORDS],
        news=[item["text"] for item in told if item["rule"] != WORDS],
        papers=[paper for one in view.ruleset.features for paper in one.papers(before, view, key)],
        orders=[outcome for _, outcome in turn.carried_out(key)],
        arrivals=arrivals(view, key),
        ledgers=[ledger for ledger in ledgers if ledger["accounts"]],
    )
    return whole if window.for_orders else _abridged(whole, before, key)
