"""What is said of the results of coins (705), and flipping until something happens."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import tree
from manypaths.model.base import Amount, Effect, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.targets import OPPONENT, PLAYERS
from manypaths.oracle.grammar.sentences.amending import FollowUp, on_last
from manypaths.oracle.grammar.sentences.reflexive import reflexive
from manypaths.oracle.grammar.sentences.votes import so_many_times
from manypaths.oracle.parsing.phrases import Phrase

side = Phrase("coin-side", "heads")  # (how many of the coins show it, and whose those are)
side.add("heads", (s.HEADS, s.Var(s.HEADS.name)))
side.add("tails", (s.TAILS, s.Var(s.TAILS.name)))
call = Phrase("coin-call", "win")
call.add("win", (s.HEADS, s.Var(s.HEADS.name)))
call.add("lose", (s.TAILS, s.Var(s.TAILS.name)))

countable = Phrase("coin-countable")
countable.add("coin(s) that came|come|comes up <coin-side>", lambda shown: shown[0])
countable.add("flip you won", s.FLIPS_WON)
Phrase("coin-owner", "whose coin comes up tails").add(
    "whose coin comes up <coin-side>", lambda shown: s.Among(shown[1])
)
Phrase("coin-qualifier").add("<coin-owner>", lambda test: test)
Phrase("coin-who").add("<coin-owner>", lambda test: test)

fact = Phrase("coin-fact")
fact.add("( it / the coin ) comes up <coin-side>", lambda shown: s.some(shown[0]))
fact.add("both coins come up <coin-side>", lambda shown: s.Compare(shown[0], "=", s.Const(2)))
fact.add("you won <number> flips this way", lambda number: s.Compare(s.HEADS, "=", number))
fact.add("you win <number> or more flips", lambda number: s.Compare(s.FLIPS_WON, ">=", number))

statement = Phrase("coin-statement")
statement.add(
    "for each flip you won , <statement>", lambda effect: so_many_times(s.FLIPS_WON, effect)
)


@statement.rule("for each flip you <coin-call> , <statement>")
def _for_each_flip(outcome: tuple[Amount, Ref], effect: Effect) -> Effect:
    """ "That player" is the one whom the coin was flipped for."""
    count, owners = outcome
    if d.THAT_PLAYER.word in [
        node.word for node in tree.walk(effect) if isinstance(node, d.Pronoun)
    ]:
        return d.Each(s.Only(s.EVERYONE, s.Among(owners)), effect)
    return e.Repeat(count, effect) if isinstance(effect, e.Draw) else so_many_times(count, effect)


# Runs of flips, which leave the `FLIPS_WON`.
_NONE_WON = e.Note(s.FLIPS_WON.name, s.ZERO)
_ONE_MORE_WON = e.Note(s.FLIPS_WON.name, s.Sum(s.FLIPS_WON, s.ONE))


def _flip_again(chooser: Ref) -> Effect:
    return e.May(chooser, e.Again(), text="flip again")


def run_of_flips(after_a_win: Effect, after_a_loss: Effect = e.NOTHING) -> Effect:
    flip = e.FlipCoin(e.then(_ONE_MORE_WON, after_a_win), after_a_loss)
    return e.then(_NONE_WON, e.Repeat(None, flip))


sentence = Phrase("coin-sentence")
sentence.add(
    "flip a coin until you lose a flip or choose to stop flipping . if you lose a flip , <this> has"
    " no effect .",
    lambda _: run_of_flips(_flip_again(s.YOU), _NONE_WON),
)


@sentence.rule(
    "flip a coin that many times or until you lose a flip , whichever comes first . if you win all"
    " the flips , draw <number> cards for each flip ."
)
def _all_or_nothing(cards: Amount) -> Effect:
    wanted = s.ChosenNumber()
    flips = run_of_flips(e.If(s.Compare(s.FLIPS_WON, "<", wanted), e.Again()))
    reward = e.If(s.Compare(s.FLIPS_WON, "=", wanted), e.Draw(s.Product(cards, wanted)))
    return e.If(s.some(wanted), e.then(flips, reward))


sentence.add(
    "repeat this process until both players ' coins come up heads on the same flip .",
    e.If(s.some(s.TAILS), e.Again()),
)


@sentence.rule(
    "flip a coin . if you win the flip , you gain 1 life and target opponent loses 1 life , and you"
    " decide whether to flip again . if you lose the flip , you lose 1 life and that opponent gains"
    " 1 life , and that player decides whether to flip again . double the life stakes with each"
    " flip ."
)
def _double_or_quits() -> Effect:
    stakes, foe = s.Result("stakes"), d.THAT_PLAYER
    won = e.then(e.GainLife(stakes), e.Do(foe, e.LoseLife(stakes)), _flip_again(s.YOU))
    lost = e.then(e.LoseLife(stakes), e.Do(foe, e.GainLife(stakes)), _flip_again(foe))
    doubling = e.Note(stakes.name, s.Product(s.Const(2), stakes))
    return e.then(
        e.Select(s.Target(OPPONENT, PLAYERS)),
        e.Note(stakes.name, s.ONE),
        e.Repeat(None, e.then(e.FlipCoin(won, lost), doubling)),
    )


follow_up = Phrase("coin-follow-up")


def _flip(branch: str, result: Effect) -> FollowUp:
    return replace(on_last(e.FlipCoin, **{branch: result}), conditional=True)


follow_up.add("if you win the flip , <statement>", lambda effect: _flip("win", effect))
follow_up.add("if you lose the flip , <statement>", lambda effect: _flip("lose", effect))
for _side in ("win", "lose"):
    follow_up.add(
        f"when you {_side} the flip , <statement>",
        lambda result, side=_side: _flip(side, reflexive(None, result)),
    )
    follow_up.add(  # what follows is still for the ability's controller to do
        f"if they {_side} the flip , <statement>",
        lambda result, side=_side: _flip(side, e.Do(s.YOU, result)),
    )
