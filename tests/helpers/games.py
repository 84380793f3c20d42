"""Helpers for tests that play whole games."""

import manypaths as mp
from manypaths.game.codec import Encoder, cards_in


def builtin_decks(players=2):
    return [mp.Deck.load(f"builtin:{('grove', 'forge')[seat % 2]}") for seat in range(players)]


def play(game, bot, decisions):
    """Let a bot make some decisions, and return its answers."""
    answers = []
    while not game.is_over and len(answers) < decisions:
        answers.append(bot.choose(None, game.decision))
        game.choose(answers[-1])
    return answers


def position(game):
    """Every field of the position, hidden ones and the random generator included."""
    state = game._driver.state
    return Encoder(cards_in(state)).state(state)


def everything(game):
    decision = game.decision
    asked = decision and (decision.player, decision.kind, decision.options)
    return position(game), asked, [(note.text, note.rules) for note in game.trace]
