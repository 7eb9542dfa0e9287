"""A nation's colour, made fit to carry white text."""

from functools import lru_cache

LIGHTEST = 1.05 / 4.5 - 0.05
"""The luminance on which white has the contrast that WCAG asks of text."""


def _luminance(channels: list[int]) -> float:
    shares = (channel / 255 for channel in channels)
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@lru_cache(maxsize=1000)
def dark_enough(colour: str) -> str:
    channels = list(bytes.fromhex(colour.removeprefix("#")))
    while _luminance(channels) > LIGHTEST:
        channels = [channel * 19 // 20 for channel in channels]
    return f"#{bytes(channels).hex()}"
