"""Several Europes in place of one, for simulations."""

from campaign.engine.turn import Turn, rule
from campaign.enlarging import add_twin, multiply_settings
from campaign.models import Account, Row
from economy.models import Supply
from rulesets.weltkrieg.models.economy import Manpower, ProductionPoints, Stockpile
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Centre, Factory, Port, Railway, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.models.shipping import Lift, Pipeline, Ships
from rulesets.weltkrieg.territory import network

REPEATED: dict[type[Row], tuple[str, ...]] = {
    Railway: ("start", "end"),
    Centre: ("place", "railhead"),
    Factory: ("place",),
    Port: ("place",),
    Unit: ("place",),
    Supply: ("place",),
}
MULTIPLIED: tuple[type[Account], ...] = (Stockpile, ProductionPoints, Manpower, Ships, Lift)
SCALED_TABLES = ("import_quotas", "shaken_at")


def _repeat_the_map(turn: Turn, times: int) -> None:
    sites = turn.all(Site)
    rows = [(row, columns) for model, columns in REPEATED.items() for row in turn.all(model)]
    hubs = [factory.place for nation in turn.rows(Power) for factory in network(turn, nation)[:1]]
    for copy in range(2, times + 1):
        for site in sites:
            add_twin(turn, site, copy).landmarks = []
        for row, columns in rows:
            add_twin(turn, row, copy, *columns)
        for hub in hubs:
            turn.add(Railway.make(start=hub, end=f"{hub}-{copy}"))


@rule("campaign-setup")
def enlarge(turn: Turn, times: int) -> None:
    """Repeat the land with all that is on it. A railway joins each network to its copies.

    The seas stay as they are. Pools, shipping, quotas and the DM that a nation can bear all grow.
    """
    if times == 1:
        return
    _repeat_the_map(turn, times)
    for model in MULTIPLIED:
        for account in turn.all(model):
            turn.post(account, account.amount * (times - 1), "Opening position")
    for pipeline in turn.all(Pipeline):
        pipeline.points *= times
    multiply_settings(turn, SCALED_TABLES, times)
