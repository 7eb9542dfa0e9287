import re
from html.parser import HTMLParser

import pytest

from campaign.admin.grid import Grid
from campaign.corrections import Edit, correct_rows
from campaign.engine.amending import cells_of, read_row
from campaign.mistakes import Mistake, correct_entry
from campaign.models import Entry, Letter, Revision
from campaign.models.columns import Counts, Several
from campaign.rewinding import rewind
from campaign.verifying import digest, ledger_faults
from diplomacy.models import Deal
from economy.models import EconomyPoints
from military.models.forces import Fielded, Unit
from rulesets.grand_strategy.models import City
from tests.cast import API, DESK, words
from tests.secrecy.rival import all_that_the_rival_can_get
from tests.web.test_deals import offer_loan
from tests.web.test_records import correct

GERMANY = "/campaigns/war/nations/germany/"
CITIES = f"{DESK}grid/?table=cities&nation=germany"


class Fields(HTMLParser):
    """What a browser would post from a page's text boxes."""

    def __init__(self, page):
        super().__init__()
        self.found, self.area = {"row": []}, None
        self.feed(page.text)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if attrs.get("name") == "row":
            self.found["row"].append(attrs["value"])
        elif tag == "textarea":
            self.area = attrs["name"]
        elif tag == "input" and attrs.get("type") != "checkbox":
            self.found[attrs["name"]] = attrs.get("value", "")

    def handle_data(self, data):
        if self.area:
            self.found[self.area], self.area = data.replace("\n", "\r\n"), None


def typed(page, *new, **rows):
    fields = Fields(page).found | {"reason": "Miscounted."}
    places = [(fields["row"].index(key), cells) for key, cells in rows.items()]
    for place, cells in [*places, *enumerate(new, fields["row"].index(""))]:
        fields |= {f"{place}-{name}": text for name, text in cells.items()}
    return fields


def income(game):
    return Entry.objects.filter(nation="germany", ledger="economy_points", turn=1).earliest("pk")


def test_a_correcting_entry_is_linked_and_its_erratum_reaches_the_nation_alone(game):
    game.play()
    game.play()
    wrong, gm, player = income(game), game.browser("gm"), game.browser("player")
    sent, before = player.get(f"{GERMANY}reports/1/?download=html").text, game.reserves()
    found = gm.get(f"{DESK}mistakes/?nation=germany&turn=1&search={wrong.amount}").text
    address = f"{DESK}mistakes/{wrong.pk}/"
    assert address in found
    form = {"right": str(wrong.amount - 9), "reason": "A city counted twice."}
    gm.post(address, form)
    assert "already stands at" in gm.post(address, form).text
    assert game.reserves() == before - 9

    ledger = words(player.get(f"{GERMANY}ledger/?ledger=economy_points"))
    assert "Corrected by −9 in July 1939" in ledger
    assert f"Corrects +{wrong.amount:,} in May 1939" in ledger
    entries = game.program("player").get(f"{API}ledger/?ledger=economy_points").json()["results"]
    assert entries[-1]["corrects"]["amount"] == wrong.amount
    assert [link["amount"] for one in entries for link in one["corrected_by"]] == [-9]
    game.play()
    beside = [player.get(f"{GERMANY}reports/{n}/").text.count("asked erratum") for n in (1, 2, 3)]
    assert beside == [1, 1, 0]
    assert player.get(f"{GERMANY}reports/1/?download=html").text == sent
    letters = Letter.objects.filter(subject__endswith="Erratum")
    assert {letter.seat.user.username for letter in letters} == {"player", "teammate"}
    for page in ("", "errata/"):
        assert "counted twice" in player.get(f"/campaigns/war/{page}").text
        assert "counted twice" not in game.browser("rival").get(f"/campaigns/war/{page}").text


def test_an_entry_of_every_ledger_can_be_corrected_and_put_back(each_game):
    game, gm = each_game, each_game.user("gm")
    before = digest(game.campaign)
    for entry in {entry.ledger: entry for entry in Entry.objects.order_by("pk")}.values():
        holders = Mistake(game.campaign, entry).holders
        shares = {key: None for key, one in holders.items() if one.count}
        shares = dict(list(shares.items())[:1])
        less = max(entry.amount - 1, 0)
        for right in (less, entry.amount):
            correct_entry(entry, right, gm, "A slip.", shares)
        assert [one.amount for one in entry.corrections.order_by("pk")] == [
            less - entry.amount,
            entry.amount - less,
        ]
    assert (digest(game.campaign), list(ledger_faults(game.campaign))) == (before, [])


def test_equipment_is_taken_from_the_units_that_the_gm_names(game):
    first, second = (game.world.get(Unit, key) for key in ("de-inf-1", "de-inf-2"))
    account = Fielded.of(game.world, "germany", "rifle-squad")
    entry, held = Entry.objects.get(account=account.key), first.equipment["rifle-squad"]
    form = {"right": entry.amount - held - 5, "reason": "Too many."}

    def post(**shares):
        sent = {"holder": [first.key, second.key], **form, **shares}
        return game.browser("gm").post(f"{DESK}mistakes/{entry.pk}/", sent)

    assert "Take the other 4 from another" in post(share=["", "1"]).text
    assert "The shares come to 2" in post(share=["1", "1"]).text
    assert "Choose each unit" in post(holder=[]).text
    assert Revision.objects.count() == 1
    post(share=["", "5"])
    assert "rifle-squad" not in game.world.get(Unit, first.key).equipment
    assert Fielded.of(game.world, "germany", "rifle-squad").amount == account.amount - held - 5


@pytest.mark.parametrize(
    ("right", "message"),
    [("-999999", "can go no lower than"), ("lots", "is not a number"), ("1,250", "decimal mark")],
)
def test_a_correcting_entry_that_cannot_be_booked_says_why(game, right, message):
    entry = Entry.objects.get(ledger="economy_points", account="germany")
    page = game.browser("gm").post(f"{DESK}mistakes/{entry.pk}/", {"right": right, "reason": "So"})
    assert message in page.text
    assert Revision.objects.count() == 1


def test_a_correction_of_a_record_can_carry_an_erratum(game):
    game.play()
    correct(game, game.world.get(City, "berlin"), income=1, erratum=2)
    [told] = game.program("player").get(f"{API}reports/germany/1/").json()["errata"]
    assert "Berlin" in told
    assert "Berlin" not in game.browser("rival").get("/campaigns/war/errata/").text


@pytest.mark.long_but_for("grand_strategy")
def test_every_table_comes_back_from_the_grid_unchanged(each_game):
    gm = each_game.browser("gm")
    tables = re.search('name="table">(.*?)</select>', gm.get(f"{DESK}grid/").text)[1]
    for name in re.findall('value="(.*?)"', tables):
        if each_game.world.rows(each_game.campaign.ruleset.tables_by_name[name]):
            page = gm.get(address := f"{DESK}grid/?table={name}")
            assert "Nothing was changed" in gm.post(address, typed(page)).text, name


def test_lists_are_shown_by_name_and_read_back_as_they_were(each_game):
    world, lists = each_game.world, 0
    for model in world.ruleset.tables_by_name.values():
        grid = Grid(world, model)
        if any(isinstance(column, Several | Counts) for column in grid.columns):
            for row in world.all(model)[:8]:
                read = read_row(world, model, cells := grid.for_grid(row), row)
                assert cells_of(read, world) == cells_of(row, world)
                lists += cells != cells_of(row, world)
    assert lists


def test_equipment_is_typed_by_name_in_the_grid_and_in_the_forms(game):
    gm, unit = game.browser("gm"), game.world.get(Unit, "de-inf-29")
    key, count = next(iter(unit.equipment.items()))
    name = game.world.name(Unit._meta.get_field("equipment").each.to, key)
    for page in (f"{DESK}grid/?table=units&search=29", f"{DESK}records/units/de-inf-29/"):
        assert f"{name}: {count}" in gm.get(page).text
    held = Grid(game.world, type(unit)).for_grid(unit)["equipment"]
    edit = Edit(unit.key, {"equipment": held.replace(f"{name}: {count}", f"{name}: 7", 1)})
    correct_rows(game.pk, type(unit), [edit], 1, game.user("gm"), "Miscounted")
    assert f"(equipment now has 7 {name})" in words(game.browser("player").get(GERMANY))


def test_a_nation_is_told_of_a_record_that_a_correction_takes_from_it(game):
    offer_loan(game)
    game.play()
    edit = Edit(game.world.all(Deal)[0].key, {"taker": "france"})
    correct_rows(game.pk, Deal, [edit], game.campaign.head.number, game.user("gm"), "Misread")
    news = words(game.browser("ally").get("/campaigns/war/nations/italy/"))
    assert "is no longer yours" in news
    assert "lends France" not in news


def test_a_grid_is_one_revision_or_none_with_every_problem_at_once(game):
    gm, address = game.browser("gm"), f"{DESK}grid/?table=units&nation=germany&search=infantry"
    page, shown = gm.get(address), Fields(gm.get(address)).found
    a, b, c = shown["row"][:3]
    new = {name[2:]: text for name, text in shown.items() if name.startswith("0-")}
    new |= {"name": "The Guards", "code": ""}
    bad = {a: {"place": "Atlantis"}, b: {"equipment": "truck"}, c: {"remove": "on"}}
    page = gm.post(address, typed(page, new, **bad))
    for text in ("no city “Atlantis”", "a name and a count", "2 rows to put right", "The Guards"):
        assert text in page.text
    assert Revision.objects.count() == 1
    good = {a: {"place": "Kiel"}, b: {"equipment": "Rifle squad: 3"}, c: {"remove": "on"}}
    assert "4 rows" in gm.post(address, typed(page, **good), follow=True).text
    units = game.world.rows(Unit)
    assert (units[a].place, units[b].equipment) == ("kiel", {"rifle-squad": 3})
    assert (c in units, "the-guards" in units, Revision.objects.count()) == (False, True, 2)
    assert list(ledger_faults(game.campaign)) == []
    assert "Guards" not in game.browser("rival").get("/campaigns/war/").text


def test_a_stale_grid_is_refused_and_keeps_both_the_typing_and_the_other_change(game):
    gm = game.browser("gm")
    page = gm.get(CITIES)
    edits = [Edit("berlin", {"income": "5", "name": "Germania"})]
    correct_rows(game.pk, City, edits, 1, game.user("gm"), "Meanwhile")
    page = gm.post(CITIES, typed(page, berlin={"income": "7"}, kiel={"income": "8"}))
    assert "is now “5”" in page.text
    assert Revision.objects.count() == 2
    gm.post(CITIES, typed(page))
    berlin, kiel = (game.world.get(City, key) for key in ("berlin", "kiel"))
    assert (berlin.name, berlin.income, kiel.income) == ("Germania", 7, 8)


def test_one_value_is_set_in_every_row_found_beyond_the_page(game):
    gm, address = game.browser("gm"), f"{DESK}grid/?table=units&nation=germany"
    french = game.world.of(Unit, "france")
    gm.post(address, typed(gm.get(address)) | {"column": "place", "value": "Kiel"})
    german = game.world.of(Unit, "germany")
    assert len(german) > 50
    assert {unit.place for unit in german} == {"kiel"}
    assert [u.place for u in game.world.of(Unit, "france")] == [u.place for u in french]


def test_the_rewind_warns_first_and_its_reports_stay_as_superseded(game):
    before = game.reserves()
    game.play()
    correct(game, EconomyPoints.of(game.world, "germany"), amount=1, reason="Lost at cards.")
    gm, player = game.browser("gm"), game.browser("player")
    sent = player.get(f"{GERMANY}reports/1/?download=txt").text
    assert f"{DESK}rewind/2/" in gm.get(f"{DESK}rewind/").text
    warning = words(gm.get(f"{DESK}rewind/2/"))
    for text in ("May 1939 11 0", "Lost at cards.", "Players know the dice"):
        assert text in warning
    form = {"reason": "Wrong map.", "deadline": "2100-01-01T20:00"}
    assert "since you were warned" in gm.post(f"{DESK}rewind/2/", form | {"seen": 2}).text
    gm.post(f"{DESK}rewind/2/", form | {"seen": 3})
    assert (game.reserves(), game.campaign.stage.deadline.year) == (before, 2100)
    assert "Superseded by a rewind" in player.get(f"{GERMANY}reports/1/").text
    assert "cards" not in player.get(f"{GERMANY}ledger/").text + player.get(GERMANY).text
    assert "Reversed by the rewind" in player.get(f"{GERMANY}ledger/?undone=on").text
    assert "Wrong map." in player.get("/campaigns/war/gazette/").text

    game.play()
    assert "Superseded" not in player.get(f"{GERMANY}reports/1/").text
    assert f"{GERMANY}reports/1/1/1/" in player.get(f"{GERMANY}reports/").text
    assert player.get(f"{GERMANY}reports/1/1/1/?download=txt").text == sent
    listed = game.program("player").get(f"{API}reports/").json()["results"]
    assert [(one["attempt"], one["superseded"]) for one in listed] == [(2, False), (1, True)]


def test_after_two_rewinds_no_page_shows_what_was_undone(game):
    game.play()
    for _ in range(2):
        game.pen("gm", by_gm=True).clear()
        game.order("gm", "announce-event", text="A comet")
        game.play()
        assert "comet" in game.browser("rival").get("/campaigns/war/gazette/").text
        last = game.campaign.head.number
        rewind(game.pk, last, last, None, "Too soon.")
    got = all_that_the_rival_can_get(game)
    sent = re.compile(r".*/reports/(france/)?\d")  # A superseded report stays as it was sent.
    assert [url for url, text in got.items() if "comet" in text and not sent.match(url)] == []
    assert got["/campaigns/war/errata/"].count("Too soon.") == 2


@pytest.mark.parametrize("who", ["player", "rival", "other-gm"])
def test_only_its_gm_mends_a_campaign(game, who):
    game.play()
    form = {"right": "0", "reason": "Mine", "seen": 2, "deadline": "2100-01-01T20:00"}
    client, entry = game.browser(who), income(game)
    for page in ("mistakes/", f"mistakes/{entry.pk}/", "grid/", "rewind/", "rewind/2/"):
        assert client.get(DESK + page).status_code in (302, 403, 404)
        client.post(DESK + page, form)
    client.post(f"/admin/desk/other/mistakes/{entry.pk}/", form)
    assert game.campaign.head.number == 2
