from datetime import date

import pytest
from django.core.exceptions import ValidationError

from campaign.engine.calendar import Monthly, Weekly
from campaign.importing.files import read_texts
from campaign.importing.positions import read_position
from campaign.stages import start_campaign
from rulesets.grand_strategy.ruleset import GRAND_STRATEGY

WEEKS = Weekly(date(1941, 6, 22))


def test_weeks_run_on_over_the_end_of_a_year():
    assert [WEEKS.date(turn) for turn in (1, 2, 29)] == [
        "22 June 1941",
        "29 June 1941",
        "4 January 1942",
    ]
    assert (WEEKS.year(28), WEEKS.year(29)) == (1941, 1942)
    assert all(WEEKS.read(WEEKS.date(turn)) == turn for turn in range(-5, 220))


@pytest.mark.parametrize(
    ("text", "turn"),
    [
        ("1941-06-29", 2),
        ("29/6/41", 2),
        ("June 29, 1941", 2),
        ("23 June 1941", 1),
        ("24 June 1941", 2),
        ("1941-07-06", 3),
        ("6/7/1941", 3),
        ("7/6/1941", 3),
    ],
)
def test_a_day_is_read_as_the_week_that_covers_it(text, turn):
    assert WEEKS.read(text) == turn


@pytest.mark.parametrize("text", ["June 1941", "29 June", "8/7/1941", "31 June 1941", "3", "soon"])
def test_a_text_that_names_no_one_day_is_refused(text):
    with pytest.raises(ValidationError, match="does not name one day"):
        WEEKS.read(text)


def test_a_calendar_can_start_on_another_date():
    assert WEEKS.starting("15 May 1941").date(2) == "22 May 1941"
    assert Monthly(date(1939, 5, 1)).starting("1940-12").date(2) == "January 1941"
    with pytest.raises(ValidationError, match="does not name one day"):
        WEEKS.starting("5/6/1941")


def test_a_campaign_keeps_the_first_date_that_its_position_gave(db):
    texts = read_texts(GRAND_STRATEGY.opening().folder)
    texts["campaign"] = "ruleset,turn 1,turn\ngrand_strategy,March 1939,May 1939\n"
    campaign = start_campaign(read_position(texts), None, slug="early", name="Early")
    campaign.refresh_from_db()
    assert (campaign.stage.turn, campaign.date) == (3, "May 1939")
    assert GRAND_STRATEGY.calendar.date(1) == "May 1939"
