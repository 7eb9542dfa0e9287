"""Hands in a case's battle results, as the GM would paste them."""

from tests.runner.reading import Malformed


def hand_in(campaign, results):
    if results:
        raise Malformed("No battle waits for a result.")
