"""Votes (701.38) and villainous choices (701.55)."""

from dataclasses import replace

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Static
from manypaths.model.base import Amount, Condition, Effect, Filter, Ref
from manypaths.model.changes import THIS_TURN, GiveControl, Grant
from manypaths.model.mana import COLOR_WORDS
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle import reading
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import CREATURE, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.sentences.clauses import Said
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.parsing.phrases import Phrase
from manypaths.oracle.parsing.tokens import Token

_NO_CHOICES = ("a", "an", "the", "each", "most", "more", "no")


def _is_option(token: Token) -> str | None:
    """A word that is voted for means nothing else (701.38b)."""
    return token.word if token.raw.isalpha() and token.word not in _NO_CHOICES else None


Phrase("plain-vote-word", "grace", _is_option)
option = Phrase("vote-word", "grace")
option.add("<plain-vote-word>", lambda word: word)
Phrase("vote-title", "High Road").add(
    "<plain-vote-word> [of] <plain-vote-word>", lambda *words: words, "High Road"
)
option.add(
    "<vote-title@>",
    lambda said: said[1] if said[1].replace(" of ", " ").istitle() else None,
    "High Road",
)

ballot = Phrase("ballot", "grace or condemnation")
ballot.add("<vote-word> or <vote-word>", lambda *words: e.Vote(words))
ballot.add(
    "<vote-word> , <vote-word> , [<vote-word> ,] or <vote-word>",
    lambda *words: e.Vote(tuple(filter(None, words))),
)
ballot.add("a|an <noun>", lambda noun: noun.ref() and e.Vote(among=noun.ref()))
ballot.add("up to one <noun>", lambda noun: noun.ref() and e.Vote(among=noun.ref(), optional=True))
ballot.add("a player", e.Vote(among=s.EVERYONE))
ballot.add("another player", e.Vote(among=s.Only(s.EVERYONE, s.Not(s.Among(s.VOTER)))))

simple_clause = Phrase("vote-simple-clause")
simple_clause.add("starting with you , each player votes for <ballot>", lambda vote: vote)
simple_clause.add(
    "each player secretly votes for <ballot> , then those votes are revealed",
    lambda vote: replace(vote, secret=True),
)
simple_clause.add("chaos ensues", e.NOTHING)  # outside a Planechase game, which is not played
simple_clause.add(
    "you choose how each player votes this turn",
    e.Apply(s.EVERYONE, rule(RuleKind.VOTES_AS_TOLD), THIS_TURN),
)

# Counting them


def _votes(word: str) -> Amount:
    return s.Count(s.voters_for(word))


countable = Phrase("vote-countable")
countable.add("<vote-word> vote(s)", _votes)
countable.add("vote <player> received", s.Votes, "vote you received")


def _margin(word: str, how: s.Comparison) -> Condition:
    return s.Compare(_votes(word), how, d.OtherVotes(word))


fact = Phrase("vote-fact")
fact.add("<vote-word> gets more votes", lambda word: _margin(word, ">"))
fact.add("<vote-word> gets more votes or the vote is tied", lambda word: _margin(word, ">="))
fact.add("no <basic-noun> got votes", lambda noun: s.Unless(s.Matches(s.VOTED_FOR, noun.filter)))

_OWN_VOTES = s.Votes(s.CANDIDATE)
_MOST_VOTES = s.Satisfies(s.Compare(_OWN_VOTES, "=", s.Across("greatest", s.VOTED_FOR, _OWN_VOTES)))


def _voted_for(noun: Noun, *tests: Filter) -> Ref:
    """Each just once. A card that is voted for is in a graveyard."""
    zones = noun.zones or (terms.GRAVEYARD,)
    return s.All(s.both(noun.filter, s.Among(s.VOTED_FOR), *tests), zones)


group = Phrase("vote-group")
group.add(
    "each <basic-noun> with the most votes or tied for most votes",
    lambda noun: _voted_for(noun, _MOST_VOTES),
)

who = Phrase("vote-who")
who.add("who received no votes", s.Not(s.Among(s.VOTED_FOR)))
who.add("who voted for a choice you voted for", s.Among(s.AGREEING))
who.add("who voted for a choice you didn't vote for", s.Among(s.DISSENTING))

statement = Phrase("vote-statement")


@statement.rule("for each <vote-word> vote , <statement>", prefer=SET_PHRASE)
def _for_each_vote(word: str, effect: Effect) -> Effect:
    if s.VOTER in tree.walk(effect):
        return e.ForEach(s.voters_for(word), effect, s.VOTER.name)
    return d.Each(s.voters_for(word), effect)


def so_many_times(times: Amount, effect: Effect) -> Effect:
    return multiplied(effect, times) or e.Repeat(times, effect)


@statement.rule("for each vote you received , <statement>")
def _for_each_of_yours(effect: Effect) -> Effect:
    return so_many_times(s.Votes(s.YOU), effect)


@statement.rule("for each vote an opponent received , <statement>")
def _for_each_of_theirs(effect: Effect) -> Effect:
    return d.Each(s.OPPONENTS, so_many_times(s.Votes(d.THAT_PLAYER), effect))


@statement.rule(
    "for each <basic-noun> with one or more votes , <statement>",
    "for each creature with one or more votes, put that many stun counters on it",
)
def _for_each_voted_for(noun: Noun, effect: Effect) -> Effect:
    return d.Each(_voted_for(noun), tree.substitute(effect, d.Tallied(), s.Votes(d.IT)))


@statement.rule(
    "starting with you , each player votes for <ballot> . <this> gains protection from each color"
    " with the most votes or tied for most votes",
    "starting with you, each player votes for red or blue. This creature gains protection from each"
    " color with the most votes or tied for most votes",
)
def _protected_by_vote(vote: e.Vote, permanent: Ref) -> Effect | None:
    if not vote.words or not set(vote.words) <= set(COLOR_WORDS):
        return None
    gains = [
        e.If(
            s.AllOf(
                tuple(
                    s.Compare(_votes(word), ">=", _votes(other))
                    for other in vote.words
                    if other != word
                )
            ),
            e.Apply(permanent, (Grant(reading.read_quoted(f"Protection from {word}")),)),
        )
        for word in vote.words
    ]
    return e.then(vote, *gains)


rule_change = Phrase("vote-rule-change")
rule_change.add(
    "while voting , you get an additional vote", Static(s.YOU, rule(RuleKind.EXTRA_VOTE))
)
rule_change.add(
    "while voting , you may vote an additional time", Static(s.YOU, rule(RuleKind.OPTIONAL_VOTE))
)

# Villainous choices


def _villainy(players: Ref, one: Said, other: Said) -> Effect:
    choice = e.Either((one[1], other[1]), (one[0], other[0]), d.THAT_PLAYER, True)
    times = s.Sum(s.ONE, s.Stat("villainous repeats", d.THAT_PLAYER))  # 701.55c
    return d.Each(players, e.Repeat(times, choice))


statement.add("<player> faces a villainous choice — <clauses@> , or <clauses@>", _villainy)


@statement.rule("<player> <deed> , then faces a villainous choice — <clauses@> , or <clauses@>")
def _villainy_afterwards(player: Ref, first: Effect, one: Said, other: Said) -> Effect:
    return e.then(e.Do(player, first), _villainy(d.THAT_PLAYER, one, other))


_TURNCOAT = s.Var("turncoat")
_THEIR_CREATURE = s.All(s.both(CREATURE, s.ControlledBy(d.THAT_PLAYER)))
simple_clause.add(
    "you gain control of a creature of your choice that player controls until end of turn . if you"
    " gain control of a creature this way , tap it , and it's attacking that player",
    e.then(
        e.Apply(s.Choice(_THEIR_CREATURE, name=_TURNCOAT.name), (GiveControl(s.YOU),), THIS_TURN),
        e.If(
            s.Matches(_TURNCOAT, YOURS), e.then(e.Tap(_TURNCOAT), e.Aim(_TURNCOAT, d.THAT_PLAYER))
        ),
    ),
)
rule_change.add(
    "if an opponent would face a villainous choice , they face that choice an additional time",
    Static(s.OPPONENTS, rule(RuleKind.FACES_AGAIN)),
)
