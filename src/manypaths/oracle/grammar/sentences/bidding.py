"""Bidding life."""

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model.base import Amount, Effect, Ref
from manypaths.oracle.parsing.phrases import Phrase

lot = Phrase("bidding", "each player may bid life")  # (who bids, and for what)
lot.add("each player may bid life [for control of <target>]", lambda prize: (s.EVERYONE, prize))
lot.add("<player> bid life", lambda players: (players, None), "you and target opponent bid life")

opening = Phrase("opening-bid", "1")
opening.add("<number>", lambda number: (number,))
opening.add("any number", (None,))


statement = Phrase("bidding-statement")


@statement.rule(
    "<bidding> . you start the bidding with a bid of <opening-bid> . in turn order , each player"
    " may top the high bid . the bidding ends if the high bid stands . the high bidder loses life"
    " equal to the high bid [and <deed>]"
)
def _auction(
    lot: tuple[Ref, Ref | None], opening: tuple[Amount | None], reward: Effect | None
) -> Effect:
    bidders, prize = lot
    return e.then(
        e.NOTHING if prize is None else e.Select(prize),
        e.Bid(bidders, *opening),
        e.Do(s.HIGH_BIDDER, e.then(e.LoseLife(s.HIGH_BID), reward or e.NOTHING)),
    )


Phrase("bidding-fact").add("you win the bidding", s.Matches(s.HIGH_BIDDER, s.Among(s.YOU)))
