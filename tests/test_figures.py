import pytest

from campaign.figures import rounded


@pytest.mark.parametrize(
    ("written", "shown"),
    [("6,452.458334", "6,452.46"), ("+92.958334", "+92.96"), ("−0.004", "−0.004"), ("", "")],
)
def test_a_figure_is_rounded_for_a_page_and_never_to_nothing(written, shown):
    assert rounded(written) == shown
