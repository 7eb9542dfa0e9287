"""A campaign under way, with the people who use it signed in."""

from dataclasses import dataclass
from random import Random
from typing import Any, Self

from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse

from campaign import simulating, store
from campaign.models import Campaign, Draft, Nation, Seat
from campaign.sheets import Pen
from campaign.stages import usual_deadline


def ok(response: Any, status: int = 200) -> None:
    assert response.status_code == status, (response.status_code, response.content[:300])


def signed_in(name: str) -> tuple[User, Client]:
    user, _ = User.objects.get_or_create(username=name, email=f"{name}@example.invalid")
    client = Client()
    client.force_login(user)
    return user, client


@dataclass
class Table:
    campaign: Campaign
    nation: str
    scale: int
    gm: Client
    player: Client
    program: Client

    @classmethod
    def around(cls, campaign: Campaign, nation: str, scale: int) -> Self:
        """Seat a GM and a player for each nation. The timed player is that of `nation`."""

        def player(key: str) -> tuple[User, Client]:
            return signed_in(f"{key}-of-{campaign.slug}")

        gm, desk = signed_in("gm")
        Seat.objects.create(campaign=campaign, user=gm, role=Seat.Role.GM)
        seats = {
            key: Seat.objects.create(campaign=campaign, user=player(key)[0], nations=[key])
            for key in store.current_world(campaign).rows(Nation)
        }
        program = Client(headers={"Authorization": f"Bearer {seats[nation].issue_token()}"})
        return cls(campaign, nation, scale, desk, player(nation)[1], program)

    def pen(self, nation: str) -> Pen:
        self.campaign = store.fetch(self.campaign.pk)
        return Pen(self.campaign, nation, self.campaign.stage.code)

    def fight_battles(self) -> None:
        simulating.umpire(self.campaign, Random(self.campaign.stage.turn))

    def finish_the_turn(self) -> None:
        self.campaign = store.fetch(self.campaign.pk)
        while self.campaign.stage.part > 1:
            self.fight_battles()
            self.campaign, _ = simulating.resolve_and_publish(self.campaign)

    def resolve_and_publish(self) -> None:
        """As the GM does it, with the worker's task run in this process."""
        slug, stage = self.campaign.slug, self.campaign.stage
        deadline = usual_deadline(self.campaign)
        ok(self.gm.post(reverse("admin:resolve", args=[slug]), {"stage": stage.code}), 302)
        draft = Draft.objects.only("pk").get(stage=stage, status=Draft.Status.READY)
        url = reverse("admin:publish", args=[slug, draft.pk])
        ok(self.gm.post(url, {"deadline": deadline.isoformat()}), 302)
