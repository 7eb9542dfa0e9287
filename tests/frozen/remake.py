"""Makes the frozen files of the version in pyproject.toml: `make frozen`."""

import sys
import tempfile
import tomllib
from pathlib import Path

from tests.processes.calling import run_function

if __name__ == "__main__":
    here = Path(__file__).parent
    project = tomllib.loads((here.parents[1] / "pyproject.toml").read_text("utf-8"))["project"]
    folder = here / project["version"]
    with tempfile.TemporaryDirectory() as home:
        done = run_function("tests.frozen.making.freeze", [str(folder)], home)
    if done.returncode:
        sys.exit(done.stderr)
    for path in sorted(folder.iterdir()):
        print(f"{path.stat().st_size:9,}  {path}")
