"""Opponents who do nothing."""

from manypaths.catalog.pool import compiled, custom_card
from manypaths.decks.deck import Deck
from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import DONE, NO, Decision
from manypaths.engine.driver import Driver
from manypaths.engine.effects import running
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import Ctx
from manypaths.errors import BadInput
from manypaths.game.game import MAX_PLAYERS
from manypaths.lab.playout import Seat
from manypaths.model.card import Card

MAX_TURNS = 40  # that a deck plays alone
_NOTHING = custom_card("Nothing", "Sorcery")  # with no mana cost, it can't be cast
_NOWHERE = custom_card("Nowhere", "Land")
_CANT_LOSE = "You can't lose the game and your opponents can't win the game."
_REPRIEVE = custom_card("Reprieve", "Sorcery", text=f'You get an emblem with "{_CANT_LOSE}"')


class IdleSeat(Seat):
    """It keeps its hand, passes, and declines what it can."""

    def place(self, running: Driver, decision: Decision) -> int:
        options = decision.options
        return next((options.index(answer) for answer in (NO, DONE) if answer in options), 0)


def library(size: int) -> list[Card]:
    """Two cards in five are lands, or what digs until it finds one would take the whole library."""
    lands = 2 * size // 5
    return [compiled(_NOWHERE)] * lands + [compiled(_NOTHING)] * (size - lands)


def players_for(deck: Deck, players: int | None, turns: int) -> int:
    """How many sit at the table. It refuses a deck or a number that can't be played."""
    players = (4 if deck.commander else 2) if players is None else players
    if not 1 <= turns <= MAX_TURNS or not 2 <= players <= MAX_PLAYERS:
        raise BadInput(f"turns must be from 1 to {MAX_TURNS}, and players from 2 to {MAX_PLAYERS}")
    if sum(deck.main.values()) < 7:
        raise BadInput(f"{deck.name}: the deck has too few cards for an opening hand")
    return players


def keep_from_losing(g: State) -> None:
    """So that the first player can't end the game by winning it."""
    card = compiled(_REPRIEVE)
    script = card.whole.abilities.script
    assert script is not None
    g.admit(card)
    for player in g.players[1:]:
        asking.finish(running.run(g, script.modes[0].effect, Ctx(player.id, player.id)))
