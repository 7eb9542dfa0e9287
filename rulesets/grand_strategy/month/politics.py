"""The month's first phases, and the judgements that follow from its orders."""

from campaign.engine.discretion import AnnounceEvent, Request
from campaign.engine.phases import Orders, Phase
from diplomacy import treaties
from diplomacy.intelligence import AskIntelligence
from diplomacy.phases import DEALS, TREATIES
from diplomacy.wares import book_receipts
from rulesets.grand_strategy import arms_sales, foreign_policy, victory

EVENTS = Phase(
    "GM events",
    [
        Orders(AnnounceEvent, treaties.FindBreach),
        Orders(AskIntelligence, Request),
    ],
)

FOREIGN_POLICY = Phase(
    "Foreign policy",
    [
        treaties.break_by_declarations,
        *TREATIES,
        Orders(victory.ShareVictory),
        Orders(victory.Concede),
    ],
    declarations=[foreign_policy.DeclareWar, foreign_policy.DeclarePeace, foreign_policy.Mobilise],
)

ARMS_SALES = Phase(
    "Arms sales",
    [
        *DEALS,
        Orders(
            arms_sales.SendFunds,
            arms_sales.SendEquipment,
            arms_sales.SendDesign,
            arms_sales.SendTools,
            arms_sales.SendSupply,
            arms_sales.SendMunitions,
        ),
        book_receipts,
    ],
)

# They follow from this month's orders alone, so they do not wait for its battles.
JUDGEMENTS = Phase("Treaties and victory", [foreign_policy.judge_breaches, victory.judge_victory])
