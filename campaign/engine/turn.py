"""A world that is being changed by the rules, with the ledger, the news, the dice and the GM."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from campaign.engine.dice import Seeds, throw
from campaign.engine.questions import Question
from campaign.engine.refusals import Refusal, RuleFault
from campaign.engine.results import (
    Asked,
    News,
    Outcome,
    Posting,
    Result,
    Ruled,
    Status,
    TableChange,
    Thrown,
    pack,
    world_after,
)
from campaign.engine.world import A, R, World
from campaign.figures import Number, figure, millionths, storable
from campaign.models.stages import Line
from campaign.models.state import Account, Audience, Nation, Project, Row

T = TypeVar("T")
Q = TypeVar("Q", bound=Question)
P = ParamSpec("P")


def roll_key(rule: str, subject: str) -> str:
    return f"roll:{rule}:{subject}"


def result_key(subject: str) -> str:
    return f"result:{subject}"


def unaccepted_key(subject: str) -> str:
    return f"unaccepted:{subject}"


def keys_named(line: Line) -> list[str]:
    given = (one if isinstance(one, list) else [one] for one in line["values"].values())
    return [key for keys in given for key in keys if isinstance(key, str)]


class Turn(World):
    """With `forecast_for`, only that nation acts, `before` is its view, and no die is thrown."""

    def __init__(
        self,
        before: World,
        sheets: Mapping[str, Sequence[Line]] | None = None,
        rulings: Mapping[str, Ruled] | None = None,
        seeds: Seeds | None = None,
        *,
        forecast_for: str = "",
    ) -> None:
        super().__init__(before.ruleset, before.now, self._copies)
        self.before = before
        self.sheets = sheets or {}
        self.forecast_for = forecast_for
        self.rule = ""
        self.entries: list[Posting] = []
        self.news: list[News] = []
        self.rolls: list[Thrown] = []
        self.questions: list[Asked] = []
        self.outcomes: dict[str, list[Outcome]] = {}
        self.doubts: list[tuple[str, list[Account]]] = []

        self.shortages: list[News] = []
        """The news of what ran short where no order was at stake."""
        self.finished: list[Project] = []
        """The projects that the rules have ended, and not an order."""
        self.vetoed: set[tuple[str, int]] = set()
        """Lines, by nation and number."""
        self.ended: set[tuple[str, int]] = set()
        """Likewise, the standing orders that can no longer be given."""
        self.ends_campaign = False
        self.waits_in = ""
        """The stage that the turn stopped before, or nothing if it ran to its end."""
        self.earlier: Turn | None = None
        """In a forecast of drafts for the next turn, the run of this one."""
        self._rulings = rulings or {}
        self._seeds = seeds
        self._scratch: dict[type, Any] = {}
        self._giver = ""
        self._outcome: Outcome | None = None
        self._price: dict[str, Number] = {}
        self._in_doubt: dict[int, str] = {}
        """By an account's `id`, why a forecast's lines that draw on it are uncertain."""
        self._keys_in_doubt: dict[str, str] = {}
        self._rest_in_doubt = ""
        self._moved: list[Account] = []
        """What the order being carried out has changed."""

    def _copies(self, model: type[Row]) -> dict[str, Row]:
        return {key: row.clone() for key, row in self.before.rows(model).items()}

    def peek(self, model: type[R]) -> Mapping[str, R]:
        copied = self.ruleset.table_for(model) in self._tables
        return self.rows(model) if copied else self.before.peek(model)

    @property
    def acting(self) -> list[str]:
        return [key for key in self.rows(Nation) if self.knows(key)]

    def knows(self, nation: str) -> bool:
        """Whether a nation's books are here. A forecast has only its own."""
        return self.forecast_for in ("", nation)

    def scratch(self, kind: type[T]) -> T:
        """This run's one instance of a class, in which one step leaves things for a later one."""
        if kind not in self._scratch:
            self._scratch[kind] = kind()
        found: T = self._scratch[kind]
        return found

    def add(self, row: R) -> R:
        row.key = row.own_key()
        if self.find(type(row), row.key):
            raise RuleFault(f"Two {row.table().title.lower()} have the key {row.key}.")
        self._tables[type(row)][row.key] = row
        return row

    def remove(self, row: Row) -> None:
        del self._tables[type(row)][row.key]
        if isinstance(row, Project) and not self._outcome:
            self.finished.append(row)

    def account(self, model: type[A], identity: Sequence[str]) -> A:
        account = super().account(model, identity)
        self._draw_on(account)
        return account

    def _draw_on(self, account: Account) -> None:
        if self._outcome and (reason := self._in_doubt.get(id(account))):
            self._outcome["uncertain"] = self._outcome["uncertain"] or reason

    def post(
        self, account: Account, amount: Number, working: str, rule: str = "", *, secret: str = ""
    ) -> None:
        """Change an account. `secret` is any part of the working that only the GM may read."""
        amount = storable(amount)
        if not amount or not self.knows(account.nation):
            return
        balance = storable(account.amount + amount)
        if balance.numerator < 0:
            raise RuleFault(f"{account.label(self)} of {account.nation} would fall below 0.")
        if not self.find(type(account), account.key):
            self.add(account)
        account.amount = balance
        self._draw_on(account)
        self._moved.append(account)
        own_order = self._outcome if account.nation == self._giver else None
        if own_order and amount.numerator < 0 and (unit := account.unit()):
            self._price[unit] = self._price.get(unit, 0) - amount
        self.entries.append(
            Posting(
                nation=account.nation,
                ledger=account.table().name,
                account=account.key,
                label=account.label(self),
                amount=millionths(amount),
                rule=rule or self.rule,
                working=working,
                secret_working=secret,
                order=own_order["text"] if own_order else "",
            )
        )

    def tell(self, audience: Audience, text: str, rule: str = "") -> None:
        nations = None if audience is None else sorted(set(audience))
        self.news.append(News(audience=nations, rule=rule or self.rule, text=text))

    def lack(self, nation: str, text: str) -> None:
        """Tell a nation that something has run short."""
        self.tell([nation], text)
        self.shortages.append(self.news[-1])

    def roll(
        self, subject: str, label: str, count: int, sides: int, *, secret: bool
    ) -> list[int] | None:
        """The dice for this rule and subject. A forecast gets None."""
        if self._seeds is None:
            return None
        seed = self._seeds.secret if secret else self._seeds.open
        dice = throw(seed, self.now, self.rule, subject, count, sides)
        ruled = self._rulings.get(roll_key(self.rule, subject))
        typed = ruled["answer"]["dice"] if ruled else []
        if fits := len(typed) == count:
            dice = typed
        self.rolls.append(
            Thrown(
                rule=self.rule,
                subject=subject,
                label=label,
                sides=sides,
                dice=dice,
                secret=secret,
                typed=fits,
            )
        )
        return dice

    def ask(
        self,
        question: type[Q],
        nation: str,
        subject: str,
        text: str,
        facts: Mapping[str, str],
        suggestion: Mapping[str, Any] | None = None,
    ) -> Q | None:
        """The GM's answer on these facts, or else the suggestion.

        With neither it gives None: the run goes on to find its other questions, and cannot be
        published until this one is answered. Nothing is suggested about a subject, such as a
        battle, whose result the players have reported and the GM has not accepted.
        """
        if reported := self._rulings.get(unaccepted_key(subject)):
            facts, suggestion = {**facts, **reported["facts"]}, None
        key = f"{question.rule}:{subject}"
        ruled = self._rulings.get(key)
        answer = None
        if ruled and ruled["facts"] == facts:
            with suppress(Refusal):
                question(self, nation, ruled["answer"])
                answer = ruled["answer"]
        self.questions.append(
            Asked(
                key=key,
                type=question.name,
                rule=question.rule,
                nation=nation,
                text=text,
                facts=dict(facts),
                suggestion=None if suggestion is None else dict(suggestion),
                answer=answer,
            )
        )
        values = suggestion if answer is None else answer
        return None if values is None else question(self, nation, values)

    def handed_in(self, subject: str) -> dict[str, Any] | None:
        """What the GM has accepted from outside the app, such as a battle's result."""
        ruled = self._rulings.get(result_key(subject))
        return ruled["answer"] if ruled else None

    def ruled(self, prefix: str) -> dict[str, dict[str, Any]]:
        """The rulings whose keys begin so, by the rest of the key. An empty one was withdrawn."""
        return {
            key.removeprefix(prefix): ruled["answer"]
            for key, ruled in self._rulings.items()
            if key.startswith(prefix) and ruled["answer"]
        }

    def following(self) -> World:
        """The world as the next turn finds it."""
        return world_after(self.before, self.result()).on(self.now + 1)

    @contextmanager
    def carrying_out(self, nation: str, outcome: Outcome) -> Iterator[None]:
        """Book what happens in the block to one order, and a refusal as its outcome."""
        self.outcomes.setdefault(nation, []).append(outcome)
        self._giver, self._outcome, self._price, self.rule = nation, outcome, {}, outcome["rule"]
        booked, self._moved = (len(self.entries), len(self.news)), []
        declared = len(self.doubts)
        try:
            yield
        except Refusal as refusal:
            if booked != (len(self.entries), len(self.news)):
                raise RuleFault(f"“{outcome['text']}” was refused half applied.") from refusal
            outcome["status"], outcome["reason"] = Status.REFUSED, refusal.reason
            outcome["rule"] = refusal.rule or outcome["rule"]
        outcome["cost"] = " · ".join(f"{figure(n)} {unit}" for unit, n in self._price.items())
        if outcome["uncertain"] and len(self.doubts) == declared:
            # No rule has said what hangs on this line, so all that it moved does.
            self.doubt(outcome["uncertain"], *self._moved)
        self._giver, self._outcome, self.rule = "", None, ""

    @property
    def outcome(self) -> Outcome:
        """That of the order being carried out."""
        if self._outcome is None:
            raise RuleFault("No order is being carried out.")
        return self._outcome

    def carried_out(self, nation: str) -> list[tuple[Line, Outcome]]:
        """Each line whose stage has run, in the sheet's order, with how it ended."""
        by_number = {outcome["number"]: outcome for outcome in self.outcomes.get(nation, ())}
        lines = self.sheets.get(nation, ())
        return [(line, by_number[line["number"]]) for line in lines if line["number"] in by_number]

    def follow(self, rule: str) -> None:
        """Book the rest of this order under another rule than its type's own."""
        self.rule = self.outcome["rule"] = rule

    def note(self, text: str) -> None:
        self.outcome["notes"].append(text)

    def warn(self, text: str) -> None:
        self.outcome["warnings"].append(text)

    def cut(self, reason: str, rule: str = "") -> None:
        outcome = self.outcome
        outcome["status"], outcome["rule"] = Status.PARTLY, rule or outcome["rule"]
        outcome["reason"] = f"{outcome['reason']} {reason}".strip()

    def doubt(self, reason: str, *accounts: Account, spreads: bool = True) -> None:
        """Say what a forecast cannot know, and which closing figures hang on it.

        So do the later lines that draw on those, unless the rule marks them itself.
        """
        if not self.forecast_for:
            return
        if self._outcome:
            self._outcome["uncertain"] = reason
        self.doubts.append(("" if self._outcome else reason, list(accounts)))
        for account in accounts if spreads else ():
            why = f"It draws on what an earlier line leaves in doubt: {account.label(self)}."
            self._in_doubt.setdefault(id(account), why if self._outcome else reason or why)

    def doubt_later_lines(self, reason: str) -> None:
        """Where what is in doubt is no figure but forces or goods, which any line may use."""
        if self.forecast_for:
            self._rest_in_doubt = self._rest_in_doubt or reason

    def doubt_lines_naming(self, keys: Iterable[str], reason: str) -> None:
        """The same, for just the later lines that name one of these things."""
        if self.forecast_for:
            self._keys_in_doubt |= dict.fromkeys(keys, reason)

    def doubt_over(self, line: Line) -> str:
        """What a line hangs on before it has even begun."""
        named = map(self._keys_in_doubt.get, keys_named(line) if self._keys_in_doubt else ())
        return next(filter(None, named), self._rest_in_doubt)

    def unsure(self, account: Account) -> bool:
        """Whether a forecast has doubted this figure."""
        return any(account is one for _, accounts in self.doubts for one in accounts)

    def all_doubts(self) -> list[str]:
        """All that a forecast could not know, each once, but for what only follows from another."""
        following = {*self._in_doubt.values(), self._rest_in_doubt}
        marks = (one["uncertain"] for sheet in self.outcomes.values() for one in sheet)
        on_lines = (reason for reason in marks if reason not in following)
        reasons = (*on_lines, *(reason for reason, _ in self.doubts))
        return list(dict.fromkeys(filter(None, reasons)))

    def _change(self, model: type[Row]) -> TableChange:
        values, old = model.table().values, self.before.rows(model)
        new = {key: row for key, row in self.rows(model).items() if not row.spent}
        same = {key for key, row in new.items() if key in old and values(row) == values(old[key])}
        return TableChange(
            closed=[key for key in old if key not in same],
            opened=pack(model, (row for key, row in new.items() if key not in same)),
        )

    def result(self) -> Result:
        changes = {
            name: self._change(model)
            for name, model in self.ruleset.tables_by_name.items()
            if model in self._tables
        }
        return Result(
            changes={name: change for name, change in changes.items() if any(change.values())},
            entries=self.entries,
            news=self.news,
            rolls=self.rolls,
            questions=self.questions,
            outcomes=self.outcomes,
            ends_campaign=self.ends_campaign,
            waits_in=self.waits_in,
        )


def rule(
    name: str,
) -> Callable[[Callable[Concatenate[Turn, P], T]], Callable[Concatenate[Turn, P], T]]:
    """Book a function's entries, news and rolls under a rule's name."""

    def decorate(function: Callable[Concatenate[Turn, P], T]) -> Callable[Concatenate[Turn, P], T]:
        @wraps(function)
        def applied(turn: Turn, /, *args: P.args, **kwargs: P.kwargs) -> T:
            outer, turn.rule = turn.rule, name
            try:
                return function(turn, *args, **kwargs)
            finally:
                turn.rule = outer

        return applied

    return decorate
