"""Runs the model by the rules. No I/O, no Oracle parsing and no card names.

Functions that may need a player's choice are coroutines; `driver.Driver` steps them. The rules
refer to each other, so some modules import one another whole and call through the name.
"""

from manypaths.engine.effects import (
    bidding,
    cards,
    chance,
    choosing,
    counters,
    damage,
    flow,
    lasting,
    libraries,
    modifiers,
    permanents,
    piles,
    players,
    simultaneous,
    spells,
    text_changing,
    tokens,
    voting,
)

for _verbs in (
    cards, chance, choosing, counters, damage, flow, lasting, libraries, modifiers, permanents,
    players, simultaneous, spells, text_changing, tokens, voting, bidding, piles,
):  # fmt: skip
    _verbs.register()
