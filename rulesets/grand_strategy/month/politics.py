"""The month's first phases, and the judgements that follow from its orders."""

from campaign.engine.discretion import AnnounceEvent, Request
from campaign.engine.phases import Orders, Phase
from rulesets.grand_strategy import arms_sales, events, foreign_policy, victory

EVENTS = Phase(
    "GM events",
    [
        Orders(AnnounceEvent, events.FindBreach),
        Orders(events.AskIntelligence, Request),
    ],
)

FOREIGN_POLICY = Phase(
    "Foreign policy",
    [
        foreign_policy.break_treaties_by_war,
        Orders(foreign_policy.RenounceTreaty),
        Orders(foreign_policy.SignTreaty),
        foreign_policy.end_renounced_treaties,
        Orders(foreign_policy.ProposeTreaty),
        Orders(victory.ShareVictory),
        Orders(victory.Concede),
    ],
    declarations=[foreign_policy.DeclareWar, foreign_policy.DeclarePeace, foreign_policy.Mobilise],
)

ARMS_SALES = Phase(
    "Arms sales",
    [
        Orders(
            arms_sales.SendFunds,
            arms_sales.SendEquipment,
            arms_sales.SendDesign,
            arms_sales.SendTools,
            arms_sales.SendSupply,
            arms_sales.SendMunitions,
        ),
        arms_sales.book_receipts,
    ],
)

# They follow from this month's orders alone, so they do not wait for its battles.
JUDGEMENTS = Phase("Treaties and victory", [foreign_policy.judge_breaches, victory.judge_victory])
