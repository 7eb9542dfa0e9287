"""The months that the demo's first campaign has behind it, played through real turns."""

from collections.abc import Mapping
from datetime import timedelta
from random import Random
from typing import Any

from django.contrib.auth.models import User

from campaign import store
from campaign.access import Access
from campaign.caretaker import fill_sheet
from campaign.deadlines import set_deadline
from campaign.engine.forms import read_values
from campaign.models import Campaign, Nation
from campaign.overruling import Gavel
from campaign.sheets import Pen
from campaign.simulating import resolve_and_publish, umpire
from campaign.teams import players
from campaign.trials import Trials
from diplomacy.messages import NewThread, Postbox
from diplomacy.models import Treaty

MONTHS = 6
VISITOR = "germany"
"""The nation whose month is left for the visitor to finish."""
PLAN = "Spend more at home"

PACT = {
    "treaty_name": "Pact of Steel",
    "parties": ["italy"],
    "text": "Each will consult the other before it makes war, and neither will make peace alone.",
    "public": True,
}
LOAN = {"role": "borrow", "goods": "ep", "amount": 20, "repaid": 24, "instalments": 4}
ORDERS: Mapping[int, list[tuple[str, str, dict[str, Any]]]] = {
    1: [("germany", "propose-treaty", PACT)],
    3: [("germany", "ask-intelligence", {"target": "france", "topic": "morale"})],
    5: [
        ("germany", "declare-war", {"other": "poland"}),
        ("france", "declare-war", {"other": "germany", "day": 3}),
        ("united-kingdom", "declare-war", {"other": "germany", "day": 3}),
        *((key, "mobilise", {"day": 3}) for key in ("germany", "poland", "france")),
    ],
    6: [("italy", "offer-loan", {"other": "germany", **LOAN})],
}
"""By month, what is ordered besides the caretaker's choices."""
GAZETTE = {
    1: "This is a demo. The caretaker has played every nation so far, and the results of its "
    "battles are made up.",
    5: "Europe is at war. Nobody played this month's battles: their results are made up.",
}
MESSAGE = {
    "to": [VISITOR],
    "subject": "A loan for the fleet",
    "text": "Our yards need 20 EP this winter, and we would repay 24 by the spring. The offer "
    "is among your deals. May we count on you?",
}


class Story:
    def __init__(self, campaign: Campaign, gm: User) -> None:
        self.campaign, self.gm, self.chance = campaign, gm, Random(1939)
        self.players = {key: seat.user for seat in players(campaign) for key in seat.nations}

    def play(self, months: int) -> None:
        """Leave the next month open, with every power but the visitor's ready."""
        for month in range(1, months + 1):
            self._give_orders(month)
            self._pen(VISITOR).set_ready(True)
            if text := GAZETTE.get(month):
                Gavel(self.campaign.pk, self.campaign.stage.code, self.gm).write_paragraph("", text)
            while self.campaign.stage.turn == month:
                umpire(store.fetch(self.campaign.pk), self.chance)
                self.campaign, _ = resolve_and_publish(store.fetch(self.campaign.pk))
        stage = self.campaign.stage
        # Home lists the soonest deadline first.
        set_deadline(self.campaign.pk, stage.code, stage.deadline - timedelta(days=1), self.gm)
        self._give_orders(months + 1)
        self._plan_ahead()
        if months >= MONTHS:
            self._write("italy", MESSAGE)
        self.campaign.letters.all().delete()

    def _pen(self, nation: str) -> Pen:
        campaign = store.fetch(self.campaign.pk)
        return Pen(campaign, nation, campaign.stage.code, self.players.get(nation))

    def _order(self, nation: str, name: str, typed: dict[str, Any]) -> None:
        pen = self._pen(nation)
        kind = (pen.order_types | pen.declaration_types)[name]
        pen.give(kind, read_values(kind, pen.view, nation, typed))

    def _give_orders(self, month: int) -> None:
        orders, world = ORDERS.get(month, []), store.current_world(self.campaign)
        if month == 2:
            orders = [("italy", "sign-treaty", {"treaty": next(iter(world.rows(Treaty)))})]
        declarations = self.campaign.plan.declarations
        for order in (order for order in orders if order[1] in declarations):
            self._order(*order)
        for nation in world.rows(Nation):
            pen = self._pen(nation)
            pen.clear()
            fill_sheet(pen)
        for order in (order for order in orders if order[1] not in declarations):
            self._order(*order)
        for nation in self.players.keys() - {VISITOR}:
            self._pen(nation).set_ready(True)

    def _plan_ahead(self) -> None:
        trials = Trials(self._pen(VISITOR))
        lines = list(trials.from_sheet())
        for line in lines:
            if line["type"] == "domestic-spending":
                line["values"] = {**line["values"], "rate": line["values"]["rate"] + 1}
        trials.start(PLAN, lines)

    def _write(self, nation: str, typed: dict[str, Any]) -> None:
        access = Access.of(self.players[nation], self.campaign.slug)
        values = read_values(NewThread, access.world, nation, typed)
        Postbox(access, nation).start(NewThread(access.world, nation, values))
