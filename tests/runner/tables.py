"""How a case writes the rows of a table: by name, or as a list of cells."""

from django.core.exceptions import ValidationError

from campaign.importing.rows import Cells
from campaign.models import Nation
from campaign.models.columns import Ref
from campaign.spelling import Names
from tests.runner.reading import Malformed
from tests.runner.shape import MAP, TEXT, require, require_known

NONE = "none"


def table_named(ruleset, name):
    require_known(name, ruleset.tables_by_name, "table")
    return ruleset.tables_by_name[name]


def columns_of(model):
    return {column.name: column for column in model.table().columns}


def naming_cells(model, name):
    """The cells that a row's name stands for, such as those of “germany berlin tank”."""
    if not model.identity:
        return {"key": name}
    parts, columns = name.split(), columns_of(model)
    cells = dict(zip(model.identity, parts, strict=False))
    for column in (columns[left] for left in model.identity[len(parts) :]):
        if column.has_default():
            cells[column.name] = column.default
        elif isinstance(column, Ref) and column.to is Nation and "nation" in cells:
            cells[column.name] = cells["nation"]
    if len(parts) > len(cells) or len(cells) < len(model.identity):
        form = " ".join(model.identity).upper()
        raise Malformed(f"A row of {model.table().name} is named “{form}”, not “{name}”.")
    return cells


def cells_given(model, given):
    """A row's cells. A bare value is its amount, or a setting's value."""
    columns, table = columns_of(model), model.table().name
    if isinstance(given, str):
        main = next((name for name in ("amount", "value") if name in columns), None)
        if main is None:
            raise Malformed(f"Give a row of {table} as its cells, not as “{given}”.")
        return {main: given}
    cells = {}
    for name, cell in require(given, MAP, f"A row of {table}").items():
        require_known(name, ["key", *columns], f"column of {table} called")
        cells[name] = ", ".join(cell) if isinstance(cell, list) else cell
        require(cells[name], TEXT, f"“{name}” in {table}")
    return cells


def read_cell(world, model, name, text):
    """A cell as the importer would read it."""

    def names(of):
        noun = world.ruleset.table_for(of).table().noun
        return Names(noun, {row.key: str(row) for row in world.all(of)})

    if name == "key":
        return text
    column = columns_of(model)[name]
    if not text:
        return column.get_default()
    try:
        return column.read(text, Cells(world.ruleset.calendar, names))
    except ValidationError as error:
        raise Malformed(f"{model.table().name}, {name}: {' '.join(error.messages)}") from None


def key_named(world, model, name):
    """The key of the row that a case names, whether or not there is such a row."""
    if model.identity:
        cells = naming_cells(model, name).items()
        return ":".join(str(read_cell(world, model, column, text)) for column, text in cells)
    rows = world.all(model)
    return next((row.key for row in rows if name in (str(row), row.label(world))), name)
