"""Guesses about what is hidden."""

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Condition, Effect
from manypaths.oracle.drafts import THAT_NAME, Guess
from manypaths.oracle.grammar.verbs.lexicon import Verbs
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("guessing")

guessable = Phrase("guessable", "it's a land card")
guessable.add("<fact>", lambda fact: fact)
guessable.add(
    "a card with that name is in your hand",
    s.some(s.Count(s.All(s.both(THAT_NAME, s.OwnedBy(s.YOU)), (terms.HAND,)))),
)


def _guess(said: tuple[Condition, str]) -> Effect:
    return Guess(*said)


verbs.add("guess whether <guessable@>", _guess)

fact = Phrase("guess-fact")
_GUESSER = "( they / the player / your opponent )"
fact.add(f"{_GUESSER} guessed right", s.some(s.RIGHT_GUESSES))
fact.add(f"{_GUESSER} guessed wrong", s.Compare(s.RIGHT_GUESSES, "=", s.ZERO))
