"""The sheets that explain a workbook."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from campaign.engine.house_rules import named
from campaign.engine.ruleset import Ruleset
from campaign.engine.world import World
from campaign.exporting.tables import (
    HIDDEN,
    KEY,
    Part,
    Typist,
    columns_in_order,
    heading,
    models_of,
)
from campaign.figures import counted
from campaign.importing import layout
from campaign.models import Row
from campaign.models.columns import Column, Counts, Kind, Ref, Several
from campaign.spreadsheets import Cell, Tabulation

Note = tuple[str, str]

TYPING: Sequence[Note] = (
    ("Names", "Name a nation, a place or a type as its own sheet does. Letter case is free."),
    ("Lists", "Put ; between names. Give counts as in “Truck: 40; Jeep: 5”."),
    (
        "Keys",
        "Grey columns hold keys. A key tells two rows of one name apart, and can be typed "
        "wherever a name can. In a new row, leave it empty unless the name is taken.",
    ),
    (f"Marked {HIDDEN}", "Shaded columns with this mark are hidden from every player."),
    ("Orders", f"Each line of “{layout.ORDERS}” goes on the sheet that “{layout.WHOSE}” names."),
    ("Settings", f"Change one in “House rules”. “{layout.SETTINGS}” lists them, and is not read."),
)
POSITION: Sequence[Note] = (
    ("What it is", "The whole position, with every nation's secrets. It is for the GM alone."),
    (
        "To import it",
        "Edit it as you like, and start a campaign from it on the desk's page “Import and "
        "export”. Unedited, it gives this same position. A table with no rows has no sheet here: "
        "copy one from the blank template.",
    ),
    (
        "Left out",
        "Past turns, reports, messages, seats, and rulings and results that are not yet "
        "published. The .zip export has them.",
    ),
    *TYPING,
)
TEMPLATE: Sequence[Note] = (
    ("What it is", "A sheet for each table of a position. Leave empty those that you do not need."),
    (
        "To begin",
        f"Give the turn that is to be played next in “{layout.CAMPAIGN}”, then fill in “Nations”. "
        f"“{layout.COLUMNS}” explains every column.",
    ),
    (f"Marked {layout.NEEDED}", "A column with this mark must be filled in, in every row."),
    *TYPING,
)
NATION: Sequence[Note] = (
    ("What it is", "All that your nation knows. It holds your secrets, so mind whom you show it."),
    (
        "Orders",
        f"Edit “{layout.ORDERS}” and upload this file on your sheet. Nothing else in it is read.",
    ),
)


def about(
    title: str, notes: Sequence[Note], sheets: Iterable[tuple[type[Row], Tabulation]]
) -> Tabulation:
    parts: dict[Part, list[str]] = {}
    for model, sheet in sheets:
        count = len(list(sheet.rows))
        entry = f"{sheet.name} ({counted(count, 'row')})" if count else sheet.name
        parts.setdefault(Part.of(model), []).append(entry)
    contents = [(str(part), ", ".join(names)) for part, names in parts.items()]
    return Tabulation(layout.ABOUT, ["Warledger", title], [*notes, ("", ""), *contents], prose=True)


def _holds(column: Column[Any], world: World) -> str:
    if isinstance(column, Kind):
        return f"One of: {'; '.join(column.labels.values())}"
    if isinstance(column, Ref):
        return f"A name from “{world.ruleset.table_for(column.to).table().title}”"
    if isinstance(column, Several | Counts):
        each = " and a count, as in “Name: 40”" if isinstance(column, Counts) else ""
        return f"A list, with ; between its items. {_holds(column.each, world)}{each}"
    return column.holds


def _columns(model: type[Row], typist: Typist) -> Iterator[Sequence[Cell]]:
    title = model.table().title
    for column in columns_in_order(model):
        usual = "It is needed" if column.required else typist.cell(column, column.get_default())
        holds = _holds(column, typist.world)
        yield title, heading(model, column), holds, usual, str(column.help_text)
    if not model.identity:
        yield title, KEY, "Letters, digits and hyphens", "It is made up", ""


def columns_guide(world: World) -> Tabulation:
    ruleset, typist = world.ruleset, Typist(world)
    stages = "; ".join(stage.name for stage in ruleset.stages)
    openings = "; ".join(opening.name for opening in ruleset.openings)
    own = (
        (layout.RULESET, ruleset.title, "It is needed", ""),
        (layout.TURN, "A date", world.date(1), "The turn that is to be played next."),
        (layout.FIRST, "A date", world.date(1), "It moves the calendar."),
        (layout.STAGE, f"One of: {stages}", ruleset.stages[0].name, "If the turn is half played."),
        (layout.BUILDS_ON, f"One of: {openings}", "", "It gives each table left blank."),
        (layout.AS_PLAYED, "Yes or no", "No", "With yes, nothing that is missing is assumed."),
    )
    rows: list[Sequence[Cell]] = [(layout.CAMPAIGN, *row) for row in own]
    rows += (row for model in models_of(ruleset) for row in _columns(model, typist))
    headings = ["Sheet", "Column", "It holds", "If it is empty", "Notes"]
    return Tabulation(layout.COLUMNS, headings, rows, prose=True)


def settings_guide(ruleset: Ruleset) -> Tabulation:
    rows = [
        [name, named(setting), setting.write(setting.default)]
        for name, setting in ruleset.settings.declared().items()
    ]
    headings = ["Setting", "What it is", "With no house rule"]
    return Tabulation(layout.SETTINGS, headings, rows, prose=True)
