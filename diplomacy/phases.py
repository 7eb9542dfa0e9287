"""Diplomacy's steps, in their order. Each ruleset puts them where its turn has room."""

from campaign.engine.phases import Orders, Phase, Step
from diplomacy import offers, settling, treaties
from diplomacy.intelligence import AskIntelligence
from diplomacy.wares import book_receipts

TREATIES: list[Step] = [
    Orders(treaties.RenounceTreaty),
    Orders(treaties.SignTreaty),
    treaties.end_renounced_treaties,
    Orders(treaties.ProposeTreaty),
]

DEALS: list[Step] = [
    Orders(settling.DefaultOnLoan, settling.ResumeLoan),
    settling.collect_instalments,
    Orders(offers.DeclineOffer),
    Orders(offers.OfferTrade, offers.OfferLoan),
    Orders(offers.AcceptOffer),
    offers.close_offers,
]
"""`book_receipts` must follow, after any other transfers."""

DIPLOMACY = Phase("Diplomacy", [Orders(treaties.FindBreach), *TREATIES, Orders(AskIntelligence)])
TRADES_AND_LOANS = Phase("Trades and loans", [*DEALS, book_receipts])
