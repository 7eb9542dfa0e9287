"""For a JSON column that every save of a line reads and writes. orjson takes half the time."""

import json
from typing import Any

import orjson


class Encoder(json.JSONEncoder):
    def encode(self, value: Any) -> str:
        return orjson.dumps(value).decode()


class Decoder(json.JSONDecoder):
    def decode(self, text: str, *_: Any) -> Any:
        return orjson.loads(text)
