"""The keys that a case may have. Any other is refused, so that a slip cannot pass unchecked."""

from campaign.figures import listed
from campaign.spelling import near
from tests.runner.reading import Malformed

TEXT, LIST, MAP = "text", "a list", "a mapping"
KINDS = {TEXT: str, LIST: list, MAP: dict}

CASE = {
    "name": TEXT,
    "rules": LIST,
    "source": TEXT,
    "working": TEXT,
    "base": TEXT,
    "start": TEXT,
    "turn_1": TEXT,
    "position": MAP,
    "opening": MAP,
    "turns": LIST,
}
BASE = {"base": TEXT, "ruleset": TEXT, "position": MAP}
FOLLOWS = dict.fromkeys(
    ("tables", "entries", "news", "not_told", "summaries", "briefed", "asked", "standing"), MAP
)
TURN = {
    "date": TEXT,
    "wait": TEXT,
    "stage": TEXT,
    "results": MAP,
    "corrections": MAP,
    "declarations": LIST,
    "orders": MAP,
    "dice": MAP,
    "questions": LIST,
    "came_between": LIST,
    "campaign_ends": TEXT,
    **FOLLOWS,
}
OUTCOME = {
    "status": TEXT,
    "rule": TEXT,
    "cost": MAP,
    "reason": TEXT,
    "notes": LIST,
    "warnings": LIST,
    "uncertain": TEXT,
    "rejected": MAP,
}
DECLARED = {"by": TEXT, "refused": TEXT, "rejected": MAP}
QUESTION = {"rule": TEXT, "about": TEXT, "facts": MAP, "suggests": MAP, "answer": MAP}


def require_known(name, known, noun):
    if name not in known:
        offer = near(name, known) or f" Use {listed(sorted(known), 'or')}."
        raise Malformed(f"There is no {noun} “{name}”.{offer}")


def require(value, kind, what):
    if not isinstance(value, KINDS[kind]):
        raise Malformed(f"{what} must be {kind}.")
    return value


def texts(value, what):
    for text in require(value, LIST, what):
        if not require(text, TEXT, f"Each of {what}"):
            raise Malformed(f"{what} holds an empty text, which would match anything.")
    return value


def check_keys(data, allowed, what, required=()):
    for key, value in require(data, MAP, what).items():
        require_known(key, allowed, f"key in {what} called")
        require(value, allowed[key], f"“{key}” in {what}")
    for key in required:
        if not data.get(key):
            raise Malformed(f"“{key}” is missing from {what}.")


def split_line(line, allowed):
    """An order as its type, its values, and what the case says of it."""
    others = [key for key in require(line, MAP, "An order") if key not in allowed]
    if len(others) != 1:
        raise Malformed(
            f"An order has its type and any of {listed(allowed, 'or')}, "
            f"but this has {listed(others) or 'no type'}."
        )
    name = others[0]
    said = {key: value for key, value in line.items() if key != name}
    check_keys(said, allowed, f"the order {name}")
    if "rejected" in said and (not said["rejected"] or set(said) - {"rejected", "by"}):
        raise Malformed("A rejected order gives a field and its message, and has no outcome.")
    return name, line[name], said


def sheet_lines(turn):
    for nation, lines in turn.get("orders", {}).items():
        for line in require(lines, LIST, f"The orders of {nation}"):
            yield nation, *split_line(line, OUTCOME)


def declarations(turn):
    for line in turn.get("declarations", ()):
        name, values, said = split_line(line, DECLARED)
        check_keys(said, DECLARED, f"the declaration {name}", ["by"])
        yield said["by"], name, values, said


def carried_out(turns):
    """The types of order that these turns give and do not expect to be refused."""
    lines = [line for turn in turns for line in (*sheet_lines(turn), *declarations(turn))]
    return {
        kind
        for _, kind, _, said in lines
        if said.get("status") != "refused" and not {"rejected", "refused"} & set(said)
    }


def _expects_something(turn):
    check_keys(turn, TURN, "a turn")
    for question in turn.get("questions", ()):
        check_keys(question, QUESTION, "a question", ["rule"])
    lines = [*sheet_lines(turn), *declarations(turn)]
    return (
        any(turn.get(key) for key in (*FOLLOWS, "campaign_ends"))
        or "questions" in turn
        or any(set(said) - {"by"} for *_, said in lines)
    )


def check_shape(data):
    check_keys(data, CASE, "a case", ["name", "rules", "base"])
    texts(data["rules"], "“rules”")
    expecting = [_expects_something(turn) for turn in data.get("turns", ())]
    if not any(expecting) and not data.get("opening"):
        raise Malformed("The case expects nothing. Say what must follow.")
