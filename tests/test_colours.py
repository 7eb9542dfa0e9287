from campaign.colours import dark_enough


def test_only_a_colour_too_light_for_white_text_is_darkened():
    assert dark_enough("#1F4E8C") == "#1f4e8c"
    assert dark_enough("#767676") == "#767676"  # The lightest grey with a contrast of 4.5.
    assert dark_enough("#777777") == "#717171"
    assert dark_enough("#ffff00") == "#777700"
