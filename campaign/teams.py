"""A nation's team: its posts, who sits in them, and which forces each commands."""

from __future__ import annotations

import secrets
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError

from campaign import store
from campaign.engine.amending import require_unused
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.figures import counted, listed
from campaign.models import Campaign, Nation, Revision, Seat, Stage
from campaign.models.state import Commanded, Commander
from campaign.stages import log

MOST_POSTS = 50
NAMED = 5
LEADERS_ONLY = "Only a leader of the team, or the GM, can change it."


def players(campaign: Campaign) -> list[Seat]:
    seats = campaign.seats.taken().filter(role=Seat.Role.PLAYER).select_related("user")
    return sorted(seats, key=lambda seat: seat.user.username)


def forces_of(world: World, nation: str) -> Iterator[Commanded]:
    for model in world.ruleset.commanded:
        yield from (force for force in world.all(model) if nation in force.owners())


def force_code(force: Commanded) -> str:
    """Names a force in a form, since keys are unique only within a table."""
    return f"{force.table().name}:{force.key}"


def _upwards(world: World, force: Commanded | None) -> Iterator[Commanded]:
    while force:
        yield force
        force = force.part_of(world)


@dataclass(frozen=True)
class Team:
    nation: str
    seats: list[Seat]

    @classmethod
    def among(cls, seats: Iterable[Seat], nation: str) -> Team:
        return cls(nation, [seat for seat in seats if nation in seat.nations])

    def holders(self, post: str = "") -> list[str]:
        """The names of those in a post. With none, the leaders."""
        return [seat.user.username for seat in self.seats if seat.post_in(self.nation) == post]

    @property
    def posts(self) -> list[str]:
        """Those that someone sits in."""
        return list(dict.fromkeys(filter(None, (s.post_in(self.nation) for s in self.seats))))

    @property
    def leaderless(self) -> bool:
        return bool(self.seats) and not self.holders()


@dataclass
class Leadership:
    """A leader's, or the GM's, changes to a team. Each holds at once, and only it is told."""

    campaign_id: int
    nation: str
    author: User

    def add_post(self, name: str) -> str:
        with self._revising() as turn:
            if len(turn.of(Commander, self.nation)) >= MOST_POSTS:
                raise ValidationError(f"A team has at most {MOST_POSTS} posts.")
            # Never the key of an earlier post, which old lines and reports may still hold.
            key = f"{self.nation}-post-{secrets.token_hex(4)}"
            turn.add(Commander(key=key, nation=self.nation, name=self._free(turn, name)))
            return self._tell(turn, f"The post {name} is made.")

    def rename_post(self, key: str, name: str) -> str:
        with self._revising() as turn:
            post = self._post(turn, key)
            old, post.name = post.name, self._free(turn, name, key)
            return self._tell(turn, f"The post {old} is now called {name}.")

    def remove_post(self, key: str) -> str:
        with self._revising() as turn:
            post, team = self._post(turn, key), self._team(store.fetch(self.campaign_id))
            if holders := team.holders(key):
                raise ValidationError(f"First give {listed(holders)} another post.")
            for force in forces_of(turn, self.nation):
                if force.commander == key:
                    force.commander = ""
            require_unused(turn, post)
            turn.remove(post)
            return self._tell(turn, f"The post {post.name} is removed.")

    def hand_over(self, codes: Collection[str], key: str) -> str:
        """Each force goes with all that is under it. With no post, they go to the leader."""
        with self._revising() as turn:
            to = self._post(turn, key).name if key else "the leader"
            forces = [one for one in forces_of(turn, self.nation) if force_code(one) in codes]
            if len(forces) < len(set(codes)):
                raise ValidationError("Some of those forces are no longer on the books.")
            for force in forces_of(turn, self.nation):
                if any(force_code(one) in codes for one in _upwards(turn, force)):
                    force.commander = ""
            for force in sorted(forces, key=lambda one: len(list(_upwards(turn, one)))):
                if (post := force.commanded_by(turn)) != key and not key:
                    raise ValidationError(
                        f"{force.label(turn)} is under {turn.mention(Commander, post)} along with "
                        "the forces that it belongs with. Take those back, or hand it to a post."
                    )
                force.commander = "" if force.part_of(turn) and post == key else key
            names = [force.label(turn) for force in forces[:NAMED]]
            more = [counted(len(forces) - NAMED, "other force")] if forces[NAMED:] else []
            return self._tell(turn, f"Handed to {to}: {listed([*names, *more])}.")

    def seat(self, username: str, key: str) -> str:
        """With no post, the player becomes a leader."""
        with self._locked() as campaign:
            world, team = store.current_world(campaign), self._team(campaign)
            seat = next((seat for seat in team.seats if seat.user.username == username), None)
            if seat is None:
                raise ValidationError(f"“{username}” does not play this nation.")
            role = f"holds the post {self._post(world, key).name}" if key else "is a leader"
            if key and team.holders() == [username]:
                raise ValidationError(
                    f"{username} is the team's only leader. Make another player a leader first."
                )
            posts = seat.posts | {self.nation: key}
            seat.posts = {nation: post for nation, post in posts.items() if post}
            seat.save(update_fields=["posts"])
            return self._log(campaign, world, f"{username} {role}.")

    def _team(self, campaign: Campaign) -> Team:
        return Team.among(players(campaign), self.nation)

    def _post(self, world: World, key: str) -> Commander:
        post = world.find(Commander, key)
        if post is None or post.nation != self.nation:
            raise ValidationError("Your team has no such post now.")
        return post

    def _free(self, world: World, name: str, own_key: str = "") -> str:
        for post in world.of(Commander, self.nation):
            if post.key != own_key and post.name.casefold() == name.casefold():
                raise ValidationError(f"There is a post called {post.name} already.")
        return name

    def _tell(self, turn: Turn, text: str) -> str:
        turn.tell([self.nation], text, "team")
        return text

    def _log(self, campaign: Campaign, world: World, text: str) -> str:
        if campaign.seats.get(user=self.author).is_gm:
            log(campaign, self.author, f"{world.name(Nation, self.nation)}'s team. {text}")
        return text

    @contextmanager
    def _locked(self) -> Iterator[Campaign]:
        """The author's seat is read again, since two leaders may be unseating each other."""
        with store.locked(self.campaign_id) as campaign:
            seat = campaign.seats.taken().filter(user=self.author).first()
            if not (seat and seat.leads(self.nation)):
                raise ValidationError(LEADERS_ONLY)
            yield campaign

    @contextmanager
    def _revising(self) -> Iterator[Turn]:
        with self._locked() as campaign:
            if campaign.stage.published:
                raise ValidationError("This campaign is over.")
            by_gm = campaign.seats.get(user=self.author).is_gm
            # It would put the draft out of date while the GM reads it.
            if campaign.stage.status == Stage.Status.CLOSED and not by_gm:
                raise ValidationError(
                    f"The GM is resolving {campaign.date}. Do this once it is published."
                )
            turn = Turn(before := store.current_world(campaign))
            yield turn
            if (result := turn.result())["changes"]:
                reason = self._log(campaign, before, turn.news[0]["text"])
                store.commit(campaign, before, result, Revision.Kind.TEAM, self.author, reason)
