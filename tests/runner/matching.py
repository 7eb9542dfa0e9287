"""Compares what a case says with what happened, and words the difference."""

from django.core.exceptions import ValidationError

from campaign.spelling import read_flag, read_number
from tests.runner.reading import CaseFailed, Malformed
from tests.runner.shape import TEXT, require


def _read(reader, text):
    try:
        return reader(require(text, TEXT, f"“{text}”"))
    except ValidationError as error:
        raise Malformed(" ".join(error.messages)) from None


def number(text):
    return _read(read_number, text)


def flag(text):
    return _read(read_flag, text)


def says(text, words):
    """Whether a text holds these words. A keyboard's signs stand for the printer's."""
    plain = str.maketrans("−×“”’", '-x""\'')
    return words.translate(plain) in text.translate(plain)


def expect_equal(what, found, wanted):
    if found != wanted:
        raise CaseFailed(f"{what}: expected {wanted}, but found {found}.")


def expect_words(what, found, wanted):
    """Each wanted phrase is in one of the texts. Wanting none means that there are none."""
    if found and not wanted:
        raise CaseFailed(f"{what}: expected none, but found {found}.")
    for words in wanted:
        if not require(words, TEXT, what):
            raise Malformed(f"{what}: an empty text would match anything.")
        if not any(says(text, words) for text in found):
            raise CaseFailed(f"{what}: expected “{words}”, but found {found}.")
