"""The two sides. The book treats them differently, so a position must use these keys."""

GERMANY, SOVIETS = SIDES = ("germany", "soviet-union")

ENEMY = {GERMANY: SOVIETS, SOVIETS: GERMANY}
ADJECTIVE = {GERMANY: "German", SOVIETS: "Soviet"}


def troops(nation: str) -> str:
    """The side in a sentence, after "the"."""
    return f"{ADJECTIVE[nation]}s"
