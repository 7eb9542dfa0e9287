"""Short names for what was written, by which a request says what its author had seen."""

import hashlib

import orjson


def digest(written: object) -> str:
    return hashlib.sha256(orjson.dumps(written, option=orjson.OPT_SORT_KEYS)).hexdigest()[:12]
