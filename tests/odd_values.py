"""What people and programs may give for an order's inputs: mostly possible, often strange."""

import os

from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st

from campaign.engine.inputs import MOST

FUZZ = int(os.environ.get("FUZZ", "1"))
"""How many times the usual examples to try. Each value has its own seed."""

ODD_WORDS = (
    *(
        "",
        " ",
        "0",
        "-1",
        "1.5",
        "1e9",
        "1e999",
        "nan",
        "inf",
        "9" * 5000,
        "²",
        "\uff11\uff12",
        "٣",
        "1/0",
    ),
    *("\0", "a\nb", "=1+1", "<b>", "{0}", "%s", "gm", ":", "a:b", "a/b/c", "|", ",", ";", "-", "."),
    *("0,0", "1,1 1,1", "1,1; 1,2; 1,3", "99999,99999", "-1,-1", "²,²", "1,", "0101", "İß😀"),
    *("May 1939", "May 9999", "January 0001", "31 December 9999", "22 June 1941", "#REF!"),
)
texts = st.sampled_from(ODD_WORDS) | st.text(max_size=8)
anything = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | texts,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(texts, inner, max_size=2),
    max_leaves=3,
)


def _likely(declared, view, nation):
    options = list(declared.options(view, nation))
    one = st.sampled_from(options) if options else texts
    if declared.control == "number":
        field = declared.field()
        least, most = field.min_value or 0, field.max_value or MOST
        return st.sampled_from([str(x) for x in (least, most, 1, 2, 7, 100) if least <= x <= most])
    return {
        "boolean": st.booleans(),
        "array": st.lists(one, min_size=1, max_size=3),
        "object": st.dictionaries(
            one, st.sampled_from([1, 2, MOST, -MOST]), min_size=1, max_size=2
        ),
    }.get(declared.json_type, one)


def _near_miss(likely):
    """A real key with one of its parts cut off or changed."""

    def spoil(value, word, at):
        if isinstance(value, list):
            return [spoil(one, word, at) for one in value]
        if isinstance(value, dict):
            return {spoil(key, word, at): count for key, count in value.items()}
        return f"{str(value)[:-at]}{word}"

    return st.builds(spoil, likely, texts, st.integers(1, 12))


def values_of(kind, view, nation):
    """Likely values, of which at most one is then made strange."""
    likely = {name: _likely(one, view, nation) for name, one in kind.inputs.items()}
    needed = {name: one for name, one in likely.items() if kind.inputs[name].required}
    optional = {name: one for name, one in likely.items() if name not in needed}
    strange = (
        st.fixed_dictionaries({name: anything | _near_miss(one)}) for name, one in likely.items()
    )
    changes = st.one_of(st.just({}), *strange)
    return st.builds(
        lambda usual, change: usual | change,
        st.fixed_dictionaries(needed, optional=optional),
        st.booleans().flatmap(lambda odd: changes if odd else st.just({})),
    )


def fuzzed(examples, *strategies):
    quick = settings(
        max_examples=examples * FUZZ,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    return lambda test: seed(FUZZ)(quick(given(*strategies)(test)))


def drawn(examples, strategy):
    """Without the first, which is always the plainest."""
    found = []
    fuzzed(examples + 1, strategy)(lambda value: found.append(value))()
    return found[1:] or found
