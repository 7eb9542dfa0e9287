"""A campaign some months in, with its largest nation at war and every sheet at full size."""

from dataclasses import dataclass
from itertools import cycle, islice
from random import Random

from django.contrib.auth.models import User
from django.test import Client

from campaign import simulating, store
from campaign.engine.forms import read_values
from campaign.engine.registry import RULESETS
from campaign.models import Campaign, Nation, Place, Seat
from campaign.sheets import Pen
from rulesets.grand_strategy.models import City

MONTHS_PLAYED = 6
ORDERS = 400
LINES_OF_THE_LARGEST = 40


@dataclass
class Table:
    campaign: Campaign
    nation: str
    scale: int
    gm: Client
    player: Client
    program: Client

    def pen(self, nation: str) -> Pen:
        self.campaign = store.fetch(self.campaign.pk)
        return Pen(self.campaign, nation, self.campaign.stage.code)

    def fight_battles(self) -> None:
        simulating.umpire(self.campaign, Random(self.campaign.stage.turn))

    def reach_the_battles(self) -> None:
        self.fill_sheets()
        self.campaign, _ = simulating.resolve_and_publish(self.campaign)
        self.fight_battles()

    def fill_sheets(self) -> None:
        """The caretaker's orders, each sheet cut to its size or filled up by repeating them."""
        self.campaign = store.fetch(self.campaign.pk)
        while self.campaign.stage.part > 1:
            self.fight_battles()
            self.campaign, _ = simulating.resolve_and_publish(self.campaign)
        self.campaign = simulating.give_all_orders(self.campaign, None)
        nations = list(store.current_world(self.campaign).rows(Nation))
        others = (ORDERS - LINES_OF_THE_LARGEST) // (len(nations) - 1)
        for nation in nations:
            pen = self.pen(nation)
            orders = [(pen.order_types[line["type"]], line["values"]) for line in pen.sheet.lines]
            size = (LINES_OF_THE_LARGEST if nation == self.nation else others) * self.scale
            repeated = cycle(order for order in orders if not order[0].single)
            pen.clear()
            pen.add_all([*orders, *islice(repeated, size)][:size])


def _client(user: User) -> Client:
    client = Client()
    client.force_login(user)
    return client


def set_table(seed: int, scale: int) -> Table:
    gm = User.objects.create_user(f"gm-{scale}")
    campaign = simulating.start_simulation(RULESETS["grand_strategy"], seed, scale, gm)
    world = store.current_world(campaign)
    largest = max(world.rows(Nation), key=lambda key: len(world.of(Place, key)))
    fronts = {city.theatre for city in world.of(City, largest)}
    neighbours = {city.nation for city in world.all(City) if city.theatre in fronts}
    enemy = Random(seed).choice(sorted(neighbours - {largest}))
    pen = Pen(campaign, largest, campaign.stage.code)
    for name, values in (("declare-war", {"other": enemy}), ("mobilise", {})):
        kind = pen.declaration_types[name]
        pen.declare(kind, read_values(kind, pen.view, largest, values))
    campaign, _ = simulating.play(pen.campaign, MONTHS_PLAYED, seed)

    seats = {}
    for key in world.rows(Nation):
        user = User.objects.create_user(f"{key}-{scale}", f"{key}@example.invalid")
        seats[key] = Seat.objects.create(campaign=campaign, user=user, nations=[key])
    program = Client(headers={"Authorization": f"Bearer {seats[largest].issue_token()}"})
    table = Table(campaign, largest, scale, _client(gm), _client(seats[largest].user), program)
    table.fill_sheets()
    return table
