"""Installs a wheel, or a git URL, in an empty environment and uses it outside the checkout."""

import json
import re
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from tests.processes.running import SIGN_IN, free_port, healthy, run, started
from tests.processes.visitor import Visitor, api

RULESETS = ("grand_strategy", "eastern_front", "island_war", "weltkrieg")
PAGES = ("", "map/", "rules/", "rules/gm-discretion/")
APART = {
    "PYTHONPATH": "",
    # As on Windows: no UTF-8 by default, and no time zones but those of the tzdata package.
    "PYTHONIOENCODING": "cp1252",
    "PYTHONTZPATH": "",
    "PYTHONWARNDEFAULTENCODING": "1",
    "PYTHONWARNINGS": "always::EncodingWarning",
}
OWN_WARNING = re.compile(
    r"site-packages/(warledger|rulesets|diplomacy|military|economy|campaign)/.*EncodingWarning"
)


def visit_demo(url, output):
    _, password, _ = SIGN_IN.search(output).groups()
    gm, assets = Visitor(url, "gm", password), set()
    slugs = re.findall(r"at /campaigns/(\S+)/", output)
    assert len(slugs) == len(RULESETS), output
    pages = [f"/campaigns/{slug}/{page}" for slug in slugs for page in PAGES]
    for page in (*pages, "/api/v1/docs/", "/admin/", "/admin/desk/demo/"):
        assets |= set(re.findall(r'"(/static/[^"#]+\.(?:css|js|svg))', gm.visit(page)))
    assert {"/static/warledger.css", "/static/map.js", "/static/earth.svg"} <= assets, assets
    assert all(gm.visit(asset) for asset in assets)
    gm.resolve("demo")
    assert "is published." in gm.publish_when_ready("demo")
    assert api(url, SIGN_IN.search(output)[3], "campaigns/demo/state/")["tables"]["nations"]
    print(f"Served {len(pages)} pages and {len(assets)} static files, and published a stage.")


def use(warledger, home):
    port = free_port()
    with started([warledger, "serve", "--port", str(port)], home, **APART) as server:
        server.wait_for(lambda: "Ctrl+C" in server.output and healthy(port))
        visit_demo(f"http://127.0.0.1:{port}", server.output)
        assert not OWN_WARNING.search(server.output)
    for ruleset in RULESETS:
        done = run([warledger, "simulate", ruleset, "--turns", "2"], home, **APART)
        assert done.returncode == 0 and not OWN_WARNING.search(done.stderr), done.stderr
        played = json.loads(done.stdout)
        assert played["turns"] == 2 and played["orders"], played
        print(played)
    done = run([warledger, "shell", "--no-imports", "--command", "print('Łuck')"], home, **APART)
    assert done.stdout == "\\u0141uck\n", done.stderr


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("source")
    parser.add_argument("--python", default=sys.executable)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        scripts = Path(folder, "venv", "bin")
        subprocess.run([options.python, "-I", "-m", "venv", scripts.parent], check=True)
        pip = [scripts / "python", "-I", "-m", "pip", "--disable-pip-version-check"]
        subprocess.run([*pip, "install", "--quiet", options.source], check=True)
        use(str(scripts / "warledger"), Path(folder, "home"))
