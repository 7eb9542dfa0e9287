class Refusal(Exception):
    """An order cannot be carried out. Raise it before anything has been changed.

    `rule` defaults to the order's own. `field` names the input that the message belongs beside.
    """

    def __init__(self, reason: str, rule: str = "", *, field: str = "") -> None:
        super().__init__(reason)
        self.reason, self.rule, self.field = reason, rule, field


class Unlisted(Refusal):
    """An input holds a key that the nation does not have. `noun` says what kind of thing."""

    def __init__(self, reason: str, noun: str) -> None:
        super().__init__(reason)
        self.noun = noun


class NotYours(Refusal):
    """A member of a team has tried what only its leader, or another member, may do."""


class RuleFault(Exception):
    """A rule broke one of the engine's promises. Nothing of its turn may be published."""


CAPITALS = {
    word.lower(): word
    for word in ("AA", "GM", "HQ", "US", "Britain", "Moscow", "Nish", "Romania", "Salonika")
}
"""The words of rules' names that are not written in small letters."""


def rule_title(name: str) -> str:
    words = " ".join(CAPITALS.get(word, word) for word in name.split("-"))
    return words[:1].upper() + words[1:]
