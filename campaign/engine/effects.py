"""What a ruling or an event gives and takes: a change to each of some accounts, in any ledger."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

from campaign.engine.inputs import MOST, Input, Quantities
from campaign.engine.refusals import Unlisted
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import Number, figure, listed, signed
from campaign.models.columns import Kind, Ref
from campaign.models.state import GM, Account, Nation


def as_far_as_it_goes(turn: Turn, account: Account, change: int, working: str) -> Number:
    moved = max(change, -account.amount)
    turn.post(account, moved, working)
    return moved


def title(world: World, account: Account) -> str:
    return f"{world.name(Nation, account.nation)}: {account.label(world)}"


def _is_known(world: World, model: type[Account], name: str, value: str) -> bool:
    column = model._meta.get_field(name)
    if isinstance(column, Ref):
        return world.find(column.to, value) is not None
    return isinstance(column, Kind) and value in column.labels


def find_account(world: World, stored: str) -> Account | None:
    """An account that has been emptied has no row, and is still there to be paid into."""
    ledger, _, key = stored.partition(":")
    model, parts = world.ruleset.ledgers.get(ledger), key.split(":")
    if model is None or model.follows:
        return None
    if (account := world.find(model, key)) or len(parts) != len(model.identity):
        return account
    named = zip(model.identity, parts, strict=True)
    return model.of(world, *parts) if all(_is_known(world, model, *one) for one in named) else None


def address(account: Account) -> str:
    """Its ledger's name and its key: "economy_points:germany"."""
    return f"{account.table().name}:{account.key}"


def on_offer(world: World, nation: str) -> Iterator[Account]:
    """All that the nation in question holds comes first, and then the others' key figures."""
    ledgers = [model for model in world.ruleset.ledgers.values() if not model.follows]
    for key in sorted(world.rows(Nation), key=lambda key: key != nation):
        yield from world.ruleset.headlines(world, key)
        if nation in (key, GM):
            yield from (account for model in ledgers for account in world.of(model, key))


class _AnyAccount(Input[Account]):
    def load(self, world: World, nation: str, stored: str) -> Account:
        if account := find_account(world, stored):
            return account
        raise Unlisted(f"There is no account “{stored}”. Choose one from the list.", "account")

    def show(self, world: World, stored: str) -> str:
        account = find_account(world, stored)
        return title(world, account) if account else "[account no longer listed]"

    def options(self, world: World, nation: str) -> dict[str, str]:
        return {
            address(one): f"{title(world, one)} (has {figure(one.amount, 2)})"
            for one in on_offer(world, nation)
        }


class Effects(Quantities[Account]):
    least = -MOST

    def __init__(self) -> None:
        help = "Below 0 to take. A nation that has less loses what it has."
        super().__init__(_AnyAccount("Costs and effects", help=help), required=False)

    def show(self, world: World, stored: dict[str, int]) -> str:
        return listed(f"{self.inner.show(world, key)} {signed(stored[key])}" for key in stored)


def take_effect(
    turn: Turn, effects: Iterable[tuple[Account, int]], working: Callable[[str], str]
) -> Iterator[tuple[str, str]]:
    """Book each, with the working that its nation may read. Gives the nation, and what moved."""
    for account, change in effects:
        moved = turn.ruleset.adjust(turn, account, change, working(account.nation))
        limit = "" if moved == change else f", which is all that it could move of {signed(change)}"
        yield account.nation, f"{account.label(turn)}: {signed(moved)}{limit}."
