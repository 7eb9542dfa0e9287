from military.atlas import Spot
from military.maps.layout import Layout
from military.maps.projection import Projection


def square(key, x):
    return Spot(key, key, (x + 5, 5), "none", outline=[(x, 0), (x + 10, 0), (x + 10, 10), (x, 10)])


def test_provinces_share_a_border_only_where_their_outlines_do():
    layout = Layout.of([square("a", 0), square("b", 10), square("c", 20)], {}, geographic=False)
    assert layout.border("b", "a") == "M10000 -10000 10000 0"
    assert {pair for pair in layout.borders if pair[0]} == {("a", "b"), ("b", "c")}


def test_ground_is_parted_half_way_between_places():
    spots = [Spot("a", "A", (0, 0), "city"), Spot("b", "B", (2, 0), "city")]
    border = Layout.of(spots, {}, geographic=True).border("a", "b")
    assert border[1:].split()[::2] == ["100", "100"]


def test_a_map_with_no_places_or_all_in_one_point_can_be_laid_out():
    for keys in ("", "a", "ab"):
        spots = [Spot(key, key, (0, 0), "city") for key in keys]
        for geographic in (True, False):
            assert list(Layout.of(spots, {}, geographic=geographic).areas) == list(keys)


def test_a_line_over_the_date_line_leaves_by_one_edge_and_returns_by_the_other():
    line = Projection(geographic=True).line([(17_000, 0), (-17_000, 100)])
    assert line == "M17000 0 18000 50M-18000 50 -17000 100"
