import re
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaign.models import Revision
from military.maps import fitting
from military.models.map import Picture, Pin
from tests.cast import words
from tests.web.maps import GERMANY, WORLD

FIT, PICTURE = f"{WORLD}fit/", f"{WORLD}picture/"
EDGES = {"west": "-10", "east": "40", "north": "60", "south": "35"}


def image(kind="PNG", size=(40, 20), **options):
    Image.new("RGB", size, "tan").save(saved := BytesIO(), kind, **options)
    return saved.getvalue()


def upload(game, content, who="gm"):
    file = SimpleUploadedFile("map.png", content, "image/png")
    return game.browser(who).post(FIT, {"do": "upload", "picture": file}, follow=True)


def save(game, **fields):
    return game.browser("gm").post(FIT, {"do": "save", **fields}, follow=True)


def drawn_at(game, key, query=""):
    page = game.browser("player").get(GERMANY + query).text
    return re.search(f'data-spot="{key}" [^>]*translate\\((.*?)\\)', page)[1]


def test_a_picture_is_served_to_seats_alone_as_its_pixels_alone(game):
    exif = Image.Exif()
    exif.update({0x010E: "The GM's kitchen", 0x0112: 6})  # A description, and a quarter turn.
    upload(game, image("JPEG", exif=exif) + b"<p>more</p>")
    client = game.browser("observer")
    got = client.get(PICTURE)
    assert (got["Content-Type"], got["X-Content-Type-Options"]) == ("image/webp", "nosniff")
    assert "private" in got["Cache-Control"]
    assert Image.open(BytesIO(got.content)).size == (20, 40)
    assert not re.search(b"kitchen|<p>", got.content)
    assert client.get(PICTURE, headers={"If-None-Match": got["ETag"]}).status_code == 304
    assert [game.browser(who).get(PICTURE).status_code for who in ("stranger", "other-gm")] == [
        404
    ] * 2
    game.browser("gm").post(FIT, {"do": "remove"})
    assert client.get(PICTURE).status_code == 404


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole PNG, JPEG or WebP"),
        (image("GIF"), "not a whole PNG"),
        (image()[:60], "not a whole PNG"),
        (b"", "not a whole PNG"),
        (image(size=(101, 100)), "million pixels"),
        (image() + bytes(5000), "A picture is at most"),
    ],
    ids=range(6),
)
def test_a_bad_picture_is_refused_and_the_last_one_stays(game, monkeypatch, content, message):
    monkeypatch.setattr(fitting, "MOST_PIXELS", 10_000)
    monkeypatch.setattr(fitting, "LARGEST_FILE", 5000)
    upload(game, image())
    before = Picture.objects.get().digest
    page = upload(game, content)
    assert (page.status_code, message in words(page)) == (422, True)
    assert Picture.objects.get().digest == before


@pytest.mark.parametrize("who", ["player", "rival", "observer", "other-gm"])
def test_only_its_gm_fits_the_map(game, who):
    assert game.browser(who).get(FIT).status_code == upload(game, image(), who).status_code == 404
    assert not Picture.objects.exists()


def test_the_picture_lies_where_it_was_lined_up(game):
    upload(game, image())
    save(game, **EDGES)
    # Mercator puts 60° north at 75.46 degrees of longitude from the equator, and 35° at 37.40.
    assert (
        'x="-1000" y="-7546" width="5000" height="3806"' in game.browser("player").get(GERMANY).text
    )


def test_dragged_places_are_one_correction_and_can_be_put_back(game):
    game.play()
    revisions, berlin = Revision.objects.count(), drawn_at(game, "berlin")
    save(game, **{"at:berlin": "20 0", "at:sea:north-sea": "-1.5 60"})
    assert Revision.objects.count() == revisions + 1
    assert game.campaign.head.kind == Revision.Kind.CORRECTION
    assert drawn_at(game, "berlin") == drawn_at(game, "berlin", "?turn=1") == "2000 0"
    assert drawn_at(game, "sea:north-sea") == "-150 -7546"
    save(game, spot="berlin")
    assert drawn_at(game, "berlin") == berlin
    game.browser("gm").post(FIT, {"do": "reset"})
    assert game.world.all(Pin) == []


def test_dragging_a_city_changes_no_flight(game):
    game.order("germany", "move-units", units=["de-air-1"], to="essen", by="air")
    before = game.pen().forecast().result()
    save(game, spot="essen", longitude="120", latitude="-30")
    assert drawn_at(game, "essen").startswith("12000 ")
    assert game.pen().forecast().result() == before
    assert " km" in " ".join(before["outcomes"]["germany"][0]["notes"])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"at:atlantis": "1 2"}, "no longer on the map"),
        ({"at:berlin": "nan 2"}, "Enter a number"),
        ({"at:berlin": "1 89"}, "less than or equal to 85"),
        ({"spot": "berlin", "longitude": "3"}, "Give both"),
        ({"west": "50"}, "west edge must"),
    ],
)
def test_a_bad_fit_saves_nothing_and_keeps_what_was_dragged(game, fields, message):
    upload(game, image())
    page = save(game, **EDGES | {"at:paris": "3 4"} | fields)
    assert (page.status_code, message in words(page)) == (422, True)
    assert 'name="at:paris" value="3 4"' in page.text
    assert (game.world.all(Pin), Picture.objects.get().east == 40) == ([], False)


@pytest.mark.parametrize("size", [(1, 5000), (5000, 1)])
def test_a_picture_of_any_shape_starts_with_edges_that_can_be_saved(game, size):
    page = upload(game, image(size=size))
    edges = dict(re.findall(r'name="(west|east|north|south)" value="([^"]*)"', page.text))
    assert "Saved." in words(save(game, **edges))
