"""A case's starting position: its base's tables with its own on top, read by the importer."""

import csv
import io

from campaign.engine.registry import RULESETS
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_position
from tests.runner.reading import POSITIONS, SHIPPED, Malformed, read_yaml
from tests.runner.shape import BASE, MAP, check_keys, require, require_known
from tests.runner.tables import NONE, cells_given, naming_cells, table_named


def _layers(name, folder, above=()):
    """A base and those that it builds on, lowest first. One beside the case outranks ours."""
    paths = [*SHIPPED.glob(f"*/{POSITIONS}/*.yaml"), *folder.glob(f"{POSITIONS}/*.yaml")]
    bases = {path.stem: path for path in paths}
    require_known(name, bases, "base position")
    if name in above:
        raise Malformed(f"The base position “{name}” builds on itself.")
    base = read_yaml(bases[name])
    check_keys(base, BASE, f"the base position {name}", ["position"])
    return [*_layers(base["base"], folder, (*above, name)), base] if "base" in base else [base]


def _lay(model, rows, given):
    if isinstance(given, list):
        for cells in given:
            rows[object()] = cells_given(model, cells)
        return
    for name, cells in require(given, MAP, f"The table {model.table().name}").items():
        naming = naming_cells(model, name)
        identity = tuple(naming.values())
        if cells != NONE:
            rows[identity] = rows.get(identity, naming) | cells_given(model, cells)
        elif rows.pop(identity, None) is None:
            raise Malformed(f"The base has no “{name}” in {model.table().name} to leave out.")


def _as_csv(rows):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(dict.fromkeys(name for row in rows for name in row)))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def position_of(case):
    layers = [*_layers(case.data["base"], case.path.parent), case.data]
    name = layers[0].get("ruleset", "")
    require_known(name, RULESETS, "ruleset")
    tables = {}
    for layer in layers:
        for table, given in layer.get("position", {}).items():
            _lay(table_named(RULESETS[name], table), tables.setdefault(table, {}), given)
    texts = {table: _as_csv(rows.values()) for table, rows in tables.items() if rows}
    dates = {"turn": case.data.get("start", ""), "turn 1": case.data.get("turn_1", "")}
    texts["campaign"] = _as_csv([{"ruleset": name, **dates}])
    try:
        return read_position(texts)
    except ImportRefused as refused:
        raise Malformed(f"The importer refuses the position:\n{refused}") from None
