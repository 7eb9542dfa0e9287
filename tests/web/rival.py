"""All that reaches the cast's rival, in any ruleset, for comparing two worlds."""

import re

from campaign.models import Place, Report
from campaign.navigation import addresses
from campaign.reports.layouts import as_html, as_text
from military.atlas import Atlas
from military.fighting import Fighting
from military.models.battles import Battle
from tests.cast import API, HTMX
from tests.workbooks import rows_in

OWN_PATHS = ["sheet/", "order-types/", "projection/?turns=2", "receipts/", "team/"]
OWN_PATHS += ["addresses/", "threads/"]


def _maps(game, home, other):
    if not game.campaign.ruleset.feature(Atlas):
        return []
    held = next(iter(game.world.of(Place, other)), None)
    queries = [f"line={other}:1", *([f"spot={held.key}"] if held else [])]
    queries += ["turn=1"] if Report.objects.exists() else []
    return ["/campaigns/war/map/", *(f"{home}map/?{query}" for query in queries)]


def _military_paths(game, own, other):
    ruleset = game.campaign.ruleset
    if ruleset.feature(Atlas):
        yield from ("map/", f"map/?nation={own}")
        yield from ["map/?turn=1"] if Report.objects.exists() else []
        for place in game.world.of(Place, other)[:1]:
            yield f"nations/{own}/offers/?spot={place.key}"
    if ruleset.feature(Fighting):
        yield "battles/"
        fought = (battle for battle in game.world.all(Battle) if own in battle.owners())
        yield from (f"nations/{own}/battles/{battle.key}/" for battle in fought)


def all_that_the_rival_can_get(game):
    own, other, ruleset = game.players["rival"], game.players["player"], game.campaign.ruleset
    browser, pen = game.browser("rival"), game.pen(own)
    home = f"/campaigns/war/nations/{own}/"
    pages = [
        "/",
        "/campaigns/war/",
        "/campaigns/war/gazette/",
        *(f"/campaigns/war/{page}/" for page in ("figures", "dice", "dice/1")),
        *(home + page for page in ("", "orders/", "ledger/", "team/")),
    ]
    pages += [href for href in addresses(ruleset.name, "war", own) if href not in pages]
    pages += [f"{home}orders/{page}" for page in ("receipts/", "repeat/", "rows/", "sheet.csv")]
    pages += [f"{home}brief/", "/campaigns/war/nations/"]
    first = game.campaign.stages.earliest("turn").turn
    pages += [f"{home}{page}" for page in ("warnings/", "ledger/?download=csv", f"?turn={first}")]
    pages += [f"/campaigns/war/tables/nations/row/?key={other}"]
    pages += _maps(game, home, other)
    pages += [f"/campaigns/war/tables/{name}/" for name in ruleset.tables_by_name]
    pages += [f"{home}orders/new/?type={name}" for name in pen.order_types | pen.declaration_types]
    paths = ["", "nations/", "state/", f"nations/{other}/state/", "ledger/", "reports/"]
    paths += [
        f"state/?at_turn={first}",
        "turns/",
        "news/",
        "gazette/",
        "errata/",
        "dice/",
        "figures/",
    ]
    paths += [f"nations/{own}/{path}" for path in OWN_PATHS]
    paths += _military_paths(game, own, other)
    got = {url: browser.get(url, headers=HTMX if "/new/" in url else {}) for url in pages}
    program = game.program("rival")
    got |= {path: program.get(API + path) for path in [*paths, "changes/"]}
    game.seat("rival").tokens.latest("pk").delete()  # Or its page would list one more next time.
    assert {url for url, reply in got.items() if reply.status_code != 200} == set()
    texts = {url: reply.text for url, reply in got.items()}
    texts["workbook"] = str(rows_in(browser.get(f"{home}workbook.xlsx").content))
    for report in Report.objects.filter(nation=own):
        texts[report.title] = as_html(report) + as_text(report)
    return {
        url: re.sub(r'(nonce|csrfmiddlewaretoken" value)="[^"]*"', "", text)
        for url, text in texts.items()
    }
