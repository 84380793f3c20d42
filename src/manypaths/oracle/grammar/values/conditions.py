"""Conditions: what follows "if", "unless" and "as long as"."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Condition
from manypaths.model.mana import ALL_TYPES
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import IT, SINGULAR_THEY, THAT_PLAYER, Pronoun
from manypaths.oracle.grammar.values.comparisons import WAS_CAST_THIS_TURN
from manypaths.oracle.grammar.values.standings import about
from manypaths.oracle.parsing.phrases import Phrase

_IN_EXILE = s.InZone(terms.EXILE)

fact = Phrase("fact", "you control a creature")
fact.include(
    "attachment-fact",
    "block-fact",
    "board-fact",
    "casting-fact",
    "control-fact",
    "dungeon-fact",
    "graveyard-fact",
    "counter-fact",
    "history-fact",
    "event-fact",
    "result-fact",
    "timing-fact",
    "vote-fact",
    "dice-fact",
    "coin-fact",
    "secret-fact",
    "guess-fact",
    "bidding-fact",
    "clash-fact",
)
fact.add("<someone> has|have <standing>", about)
fact.add(
    "each player has <standing>",
    lambda has: s.Unless(s.Matches(s.EVERYONE, s.Not(s.Satisfies(has)))),
)
fact.add(
    "no opponent has <standing>",
    lambda has: s.Compare(s.Count(s.Only(s.OPPONENTS, s.Satisfies(has))), "=", s.ZERO),
)
fact.add(
    "that|the player is your opponent and has <standing>",
    lambda has: s.Matches(THAT_PLAYER, s.both(s.Among(s.OPPONENTS), s.Satisfies(has))),
)
fact.add(
    "<object> shares a color with the mana that land produced",
    lambda ref: s.Matches(ref, s.OfColor(s.Produced())),
)
fact.add("<object> shares <likeness>", s.Matches)
fact.add("it targets <aim>", lambda test: s.Matches(s.TargetsOf(IT), test))
fact.add(
    "it targets <number> <noun>",
    lambda number, noun: (
        s.Compare(s.Variety("objects", s.Only(s.TargetsOf(IT), noun.filter)), "=", number)
        if noun.plural and noun.zones == (terms.BATTLEFIELD,)
        else None
    ),
    "it targets two creatures",
)
fact.add(
    "it targets one or more other <noun>",
    lambda noun: s.Matches(
        s.TargetsOf(IT), s.both(s.InZone(terms.BATTLEFIELD), noun.filter, s.Not(s.ITSELF))
    ),
)
fact.add(
    "<object> targets only <this>",
    lambda spell, _: s.Matches(
        spell,
        s.both(s.Is("one target"), s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), s.ITSELF))),
    ),
)
fact.add(
    "that spell targets <aim>",
    lambda test: s.Matches(s.TargetsOf(Pronoun("that", s.Is("spell"), terms.STACK)), test),
)
fact.add("<this> targets <aim>", lambda this, test: s.Matches(s.TargetsOf(this), test))
for _words, _zone in (("your graveyard", terms.GRAVEYARD), ("the command zone", terms.COMMAND)):
    fact.add(f"<this> is in {_words}", lambda _, zone=_zone: s.Matches(s.THIS, s.InZone(zone)))
fact.add("<this> is exiled", lambda _: s.Matches(s.THIS, s.InZone(terms.EXILE)))
fact.add("<this> was cast this turn", lambda this: s.Matches(this, WAS_CAST_THIS_TURN))
fact.add("<object> is|was <being>", s.Matches)
fact.add(
    "<object> ( isn't / wasn't / is not ) <being>", lambda ref, test: s.Matches(ref, s.Not(test))
)
fact.add("it's <being>", lambda test: s.Matches(IT, test))
fact.add("it's not <being>", lambda test: s.Matches(IT, s.Not(test)))
fact.add("<object> has|had <possession>", s.Matches)
fact.add("<object> doesn't|didn't have <possession>", lambda ref, test: s.Matches(ref, s.Not(test)))
fact.add("<this> is on the battlefield", lambda this: s.Matches(this, s.InZone(terms.BATTLEFIELD)))
fact.add("it's on the battlefield", s.Matches(IT, s.InZone(terms.BATTLEFIELD)))
fact.add(
    "<this> remains on the battlefield", lambda this: s.Matches(this, s.InZone(terms.BATTLEFIELD))
)
fact.add(
    "<object> remains tapped",
    lambda ref: s.Matches(ref, s.both(s.InZone(terms.BATTLEFIELD), s.Is("tapped"))),
)
fact.add("<amount> is|was <comparison>", lambda left, test: s.Compare(left, *test))
fact.add(
    "<amount> is|was different from <amount>",
    lambda one, other: s.Unless(s.Compare(one, "=", other)),
)
fact.add(
    "<term> is <parity>",
    lambda number, is_odd: s.Compare(
        s.Half(number, True), ">" if is_odd else "=", s.Half(number, False)
    ),
)
fact.add(
    "you control <comparison> <basic-noun> that share a <shared>",
    lambda test, noun, quality: (
        s.Compare(s.MostAlike(quality, s.All(s.both(noun.filter, s.ControlledBy(s.YOU)))), *test)
        if test[0] == ">="
        else None
    ),
    "you control two or more creatures that share a color",
)
fact.add(
    "you have <comparison> unspent mana",
    lambda test: s.Compare(s.UnspentMana(ALL_TYPES, s.YOU), *test),
)
_SPARED = s.both(s.Not(s.Among(THAT_PLAYER)), s.Not(s.Is("attacked")))
fact.add(
    "that player has another opponent who isn't being attacked",
    s.some(s.Count(s.Only(s.OPPONENTS, _SPARED))),
)
fact.add("that player is you", s.Matches(THAT_PLAYER, s.Among(s.YOU)))


def join(
    kind: type[s.AllOf | s.AnyOf], a: Condition | None, b: Condition | None
) -> Condition | None:
    return None if a is None or b is None else kind((a, b))


condition = Phrase("condition", "you control a creature")
condition.add("<fact>", lambda test: test)
condition.add("<fact> and [if] <fact>", lambda a, b: s.AllOf((a, b)))
condition.add("<fact> or [if] <fact>", lambda a, b: s.AnyOf((a, b)))
fact.add(
    "<this> is still on the battlefield", lambda this: s.Matches(this, s.InZone(terms.BATTLEFIELD))
)
fact.add("he|she 's <being>", lambda test: s.Matches(s.THIS, test))
fact.add(
    "the top card of your library is <being>", lambda test: s.Matches(s.Top(s.ONE, s.YOU), test)
)
fact.add(
    "<owning> <stat> is greater than <this> 's",
    lambda ref, name, this: s.Compare(s.Stat(name, ref), ">", s.Stat(name, this)),
)
fact.add(
    "<object> is [still] on top of <whose> library",
    lambda card, owner: s.Matches(card, s.Among(s.Top(s.ONE, owner))),
)
fact.add("<object> is still ( exiled / in exile )", lambda card: s.Matches(card, _IN_EXILE))
fact.add("they are|were <being>", partial(s.Matches, SINGULAR_THEY))
fact.add("they're <being>", partial(s.Matches, SINGULAR_THEY))


fact.add("they're not a token", s.Matches(d.THEM, s.Not(s.Is("token"))))
fact.add(
    "<object> is <quality> , <quality> , and has <possession>",
    lambda subject, *tests: s.Matches(subject, s.both(*tests)),
)
condition.add("<fact> , <fact> , and <fact>", lambda *facts: s.AllOf(facts))
