"""Finds the cases in a folder of YAML files."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

SHIPPED = Path(__file__).parent.parent / "cases"
POSITIONS = "positions"


class CaseFailed(AssertionError):
    """What happened is not what the case says."""


class Malformed(CaseFailed):
    """The case itself is wrongly written."""


@dataclass(frozen=True)
class Case:
    name: str
    path: Path
    data: object
    problem: str = ""
    """Why it cannot be read. It fails as a test, so that the other cases still run."""


class _Loader(getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
    """Keeps every value as text, as the importer takes it, so that 0.1 never becomes a float."""

    def construct_mapping(self, node, deep=False):
        keys = [key.value for key, _ in node.value]
        for key in keys:
            if keys.count(key) > 1:
                raise Malformed(f"“{key}” is given twice, from line {node.start_mark.line + 1}.")
        return super().construct_mapping(node, deep)


@cache
def read_yaml(path):
    try:
        return yaml.load(path.read_text(encoding="utf-8-sig"), _Loader)
    except (yaml.YAMLError, UnicodeError) as error:
        raise Malformed(f"{path.name} cannot be read as YAML: {error}") from None


def _cases_in(path):
    try:
        found = read_yaml(path)
        if not isinstance(found, list):
            raise Malformed("A file of cases is a list, with “- name:” to start each.")
    except Malformed as error:
        yield Case(path.stem, path, None, str(error))
        return
    for number, data in enumerate(found, start=1):
        name = data.get("name") if isinstance(data, dict) else None
        yield Case(name if name and isinstance(name, str) else f"{path.stem}-{number}", path, data)


@cache
def read_cases(folder):
    paths = sorted(path for path in folder.rglob("*") if path.suffix in (".yaml", ".yml"))
    cases = {}
    for path in paths:
        for case in _cases_in(path) if path.parent.name != POSITIONS else ():
            if twin := cases.get(case.name):
                problem = f"{twin.path.name} has a case of the same name."
                case = Case(f"{case.name}-{len(cases)}", path, None, problem)
            cases[case.name] = case
    return list(cases.values())
