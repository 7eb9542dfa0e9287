"""The Jinja environment of the players' pages, the desk's pages and the mail."""

from functools import cache
from typing import Any

from django.conf import settings
from django.contrib.messages import get_messages
from django.templatetags.static import static
from jinja2 import Environment, StrictUndefined, select_autoescape

from campaign.books.charts import Plot
from campaign.clocks import READERS_ZONE, local_time, readers_time, retold
from campaign.colours import dark_enough
from campaign.engine.refusals import rule_title
from campaign.figures import counted, figure, listed, rounded, signed
from campaign.links import query_of, quoted, url
from campaign.navigation import Navigation


def environment(**options: Any) -> Environment:
    options |= {"autoescape": select_autoescape(), "undefined": StrictUndefined}
    jinja = Environment(**options, trim_blocks=True, lstrip_blocks=True)
    jinja.globals |= {
        "url": url,
        "static": cache(static),
        "site_url": lambda: settings.SITE_URL,
        "mail_configured": lambda: settings.MAIL_CONFIGURED,
        "readers_zone": READERS_ZONE.get,
        "messages": get_messages,
        "Plot": Plot,
        "navigation": Navigation.at,
    }
    jinja.filters |= {
        "counted": counted,
        "dark_enough": dark_enough,
        "figure": figure,
        "listed": listed,
        "local_time": local_time,
        "query": query_of,
        "quoted": quoted,
        "readers_time": readers_time,
        "retold": lambda text, campaign: retold(text, campaign, READERS_ZONE.get()),
        "rule_title": rule_title,
        "rounded": rounded,
        "signed": signed,
        "zip": zip,
    }
    return jinja
