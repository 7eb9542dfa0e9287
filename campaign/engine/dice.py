"""Keyed dice: a roll depends on its seed, turn, rule and subject, and on nothing else."""

import hashlib
import hmac
from dataclasses import dataclass


def _keyed(key: str, message: str) -> str:
    return hmac.new(key.encode(), message.encode(), "sha256").hexdigest()


def fingerprint(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def throw(seed: str, turn: int, rule: str, subject: str, count: int, sides: int) -> list[int]:
    return [
        int(_keyed(seed, f"{turn}|{rule}|{subject}|{die}"), 16) % sides + 1 for die in range(count)
    ]


@dataclass(frozen=True)
class Seeds:
    open: str
    """Revealed when the turn is published."""
    secret: str
    """For rolls that would give a secret away."""

    @classmethod
    def of_turn(cls, campaign_secret: str, turn: int, seeding: int = 0) -> "Seeds":
        """Each change of seed has a `seeding` of its own."""
        which = f"{turn}.{seeding}" if seeding else turn
        return cls(*(_keyed(campaign_secret, f"{which}|{use}") for use in ("open", "secret")))
