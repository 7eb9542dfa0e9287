from datetime import date
from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError
from hypothesis import given, settings
from hypothesis import strategies as st

from campaign.engine.calendar import Monthly, Weekly
from campaign.figures import figure, from_millionths, plain
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_folder, read_position
from campaign.spelling import Names, read_number
from campaign.verifying import state_digest
from rulesets.grand_strategy.models import City

HEAD = "name,nation,region,latitude,population,income,spending_cap\n"
TABLES = {
    "campaign": "ruleset,turn\ngrand_strategy,May 1939\n",
    "nations": "name,tools_industry\nPoland,6000\n",
    "regions": "name,nation\nGalicia,poland\n",
    "cities": f"{HEAD}Kraków,poland,galicia,50.06,2500000,30,20\n",
}


def with_cities(text):
    return read_position(TABLES | {"cities": text})


def test_a_clean_table_is_read():
    city = read_position(TABLES).get(City, "krakow")
    assert (city.name, city.latitude, city.population) == ("Kraków", Fraction("50.06"), 2_500_000)


@pytest.mark.parametrize(
    "text",
    [
        HEAD.replace(",", ";") + "Kraków;poland;galicia;50,06;2.500.000;30;20",
        HEAD.replace(",", "\t") + "Kraków\tPOLAND\tGalicia\t50.06\t2 500 000\t30.0\t20\r\n",
        f'Cities\n\n{HEAD.upper()}\n Kraków , Poland,galicia,50.06,"2,500,000",30,20,,\n,,,\n',
        f"Remarks,{HEAD}Old,Krako\u0301w,poland,galicia,5.006E+01,2.5E+06,30,20\n",
        f"{HEAD}Kraków,poland,galicia,50.06,2500000,30,20\nTotal,,,,2500000,30,20\n",
        "Spending cap,Income,Notes,Population,Latitude,Region,Held by,Name\n"
        "20,30,Old capital,2500000,50.06,galicia,poland,Kraków",
    ],
)
def test_a_table_as_people_keep_it_reads_the_same(text):
    assert state_digest(with_cities(text)) == state_digest(read_position(TABLES))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_in_the_encodings_that_spreadsheets_save(tmp_path, encoding):
    for name, text in TABLES.items():
        (tmp_path / f"{name.title()}.CSV").write_text(text, encoding)
    assert state_digest(read_folder(tmp_path)) == state_digest(read_position(TABLES))


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (
            f"{HEAD}A,polnd,galicia,1,1,1,1",
            "row 2, nation: There is no nation “polnd”. Did you mean Poland?",
        ),
        (f"{HEAD}A,poland,galicia,91,1,1,1", "latitude: 91 is above the most allowed, 90."),
        (f"{HEAD}A,poland,galicia,1,1,1.5,1", "income: 1.5 is not a whole number."),
        (f"{HEAD}A,poland,galicia,1,1,1,", "spending_cap: It must be filled in."),
        (f"{HEAD}A,poland,galicia,50,06,1,1,1", "“1” is under no heading."),
        (HEAD + "A,poland,galicia,1,1,1,1\n" * 2, "row 3: Row 2 already gives “a”."),
        (HEAD.replace("income", "incme"), "incme: There is no such column. Did you mean income?"),
        (HEAD.replace(",", ";") + "A;poland;galicia;1,250;1;1;1", "decimal mark or a thousands"),
        ("Dear GM, here are my cities", "No row of headings"),
    ],
)
def test_a_bad_table_is_refused_by_row_and_column(text, problem):
    with pytest.raises(ImportRefused) as refused:
        with_cities(text)
    assert problem in str(refused.value)


def test_an_empty_file_is_not_taken_for_an_empty_table(tmp_path):
    for name, text in (TABLES | {"cities": ""}).items():
        (tmp_path / f"{name}.csv").write_text(text)
    with pytest.raises(ImportRefused, match=r"cities\.csv: It is empty"):
        read_folder(tmp_path)


def test_a_no_break_space_in_a_name_is_a_space():
    cities = with_cities(f"{HEAD}Nowy\u00a0Targ,poland,galicia,49,1,1,1").all(City)
    assert [city.name for city in cities] == ["Nowy Targ"]


def test_every_problem_is_listed_at_once():
    with pytest.raises(ImportRefused) as refused:
        read_position(TABLES | {"citys": "", "regions": "name,nation\nGalicia,x\nSilesia,y"})
    assert [problem.row for problem in refused.value.problems] == [None, 2, 3]


@pytest.mark.parametrize(
    "text",
    [
        "May 1941",
        "may 1941",
        "1941-05",
        "05/1941",
        "May-41",
        "1941-05-01",
        "01/05/1941",
        "5/1/1941",
        "14 May 1941",
    ],
)
def test_a_month_is_read_however_it_is_spelled(text):
    assert Monthly(date(1939, 5, 1)).read(text) == 25


@pytest.mark.parametrize("text", ["May", "1941", "25", "03/04/1941", "soon", "31 Dec 9999"])
def test_a_date_that_names_no_one_month_is_refused(text):
    with pytest.raises(ValidationError, match="does not name one month"):
        Monthly(date(1939, 5, 1)).read(text)


@settings(derandomize=True, database=None)
@given(st.integers(-(10**17), 10**17))
def test_a_stored_number_is_read_back_from_how_it_is_written(stored):
    number = from_millionths(stored)
    assert read_number(figure(number)) == read_number(plain(number)) == number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("$120", 120),
        ("1.200,50 €", 1200.5),
        ("(1.5)", -1.5),
        ("($1,200)", -1200),
        ("\uff11\uff12\uff10", 120),
    ],
)
def test_a_number_is_read_as_a_spreadsheet_formats_it(text, number):
    assert read_number(text) == number


@pytest.mark.parametrize("text", ["10²", "(-5)", "(5", "1$2", "$", "1½"])
def test_what_only_looks_like_a_number_is_refused(text):
    with pytest.raises(ValidationError, match="is not a number"):
        read_number(text)


@pytest.mark.parametrize("calendar", [Monthly, Weekly])
def test_a_date_that_has_lost_its_format_says_so(calendar):
    with pytest.raises(ValidationError, match="number for 1 May 1941"):
        calendar(date(1939, 5, 1)).read("15097")


def test_names_lose_their_accents_but_no_letters():
    names = Names("city", {"a": "Łódź", "b": "Tromsø", "c": "Gießen", "d": "Москва 1"})
    assert [names.find(name) for name in ("LODZ", "Tromso", "Giessen", "москва 1")] == list("abcd")
    with pytest.raises(ValidationError, match="There is no city"):
        names.find("Киев 1")
