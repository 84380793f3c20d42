"""What earlier instructions came to: "destroyed this way"."""

from dataclasses import replace
from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.model.qualities import Quality
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.analysis import NOT_DONE
from manypaths.oracle.drafts import Noun, Tallied, ThisWay
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER, YOURS, measured
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.values.comparisons import Test
from manypaths.oracle.grammar.values.conditions import join
from manypaths.oracle.grammar.values.standings import controls
from manypaths.oracle.grammar.verbs.lexicon import Transitive
from manypaths.oracle.parsing.phrases import Phrase

# The objects that an earlier instruction affected, and a test of what became of them.
this_way = Phrase("this-way", "destroyed this way")


this_way.add("that phased out this way", (ThisWay("phased out"), s.ANYTHING))


@this_way.rule("<transitive@> this way", "destroyed this way")
def _remembered(said: tuple[Transitive, str]) -> tuple[Ref, Filter] | None:
    verb, word = said
    return (ThisWay(verb.participle), s.ANYTHING) if word == verb.participle else None


this_way.add(
    "that had [a|an] <any-kind> put on it|them this way",
    lambda kind: (ThisWay("given counters", counter=kind), s.ANYTHING),
)
this_way.add("chosen this way", (d.ALL_CHOSEN, s.ANYTHING))
this_way.add("dealt damage this way", (ThisWay("dealt"), s.ANYTHING))
this_way.add("goaded this way", (ThisWay("goaded"), s.ANYTHING))
this_way.add("that died this way", (ThisWay("destroyed"), s.MovedTo(terms.GRAVEYARD)))
this_way.add("put onto the battlefield this way", (ThisWay("entered"), s.ANYTHING))
this_way.add("manifested this way", (ThisWay("entered"), s.ANYTHING))
this_way.add("returned this way", (ThisWay("put"), s.ANYTHING))
this_way.add("put into exile this way", (ThisWay("exiled"), s.ANYTHING))
this_way.add(
    "put into ( a|your|their graveyard / graveyards ) this way",
    (ThisWay("put"), s.MovedTo(terms.GRAVEYARD)),
)
this_way.add("[you] put into your hand this way", (ThisWay("put"), s.MovedTo(terms.HAND)))
this_way.add("shuffled into your library this way", (ThisWay("put"), s.MovedTo(terms.LIBRARY)))
this_way.add("you put on top of your library", (ThisWay("left on top"), s.ANYTHING))
this_way.add("exiled from their hand this way", (ThisWay("exiled"), s.InZone(terms.HAND, True)))


def at_least(test: Test) -> Test:
    return (">=", test[1]) if test[0] == "=" and test[1] != s.ZERO else test


# What a player, who is the `Candidate`, has just done.
done_this_way = Phrase("done-this-way", "sacrificed a creature this way")


def _done_to(verb: str, noun: Noun, *tests: Filter) -> Amount:
    return s.Count(s.Only(ThisWay(verb), s.both(noun.filter, s.ControlledBy(s.CANDIDATE), *tests)))


def _did(verb: str, noun: Noun, *tests: Filter) -> Condition:
    return s.some(_done_to(verb, noun, *tests))


done_this_way.add(
    "<transitive> a|an <noun> this way",
    lambda verb, noun: (
        _did(verb.participle, noun) if verb.participle and verb.doer == "player" else None
    ),
    "sacrificed a creature this way",
)
done_this_way.add("draw cards this way", _did("drawn", Noun(s.ANYTHING, ())))
done_this_way.add(
    "return(ed) a|an <noun> to your hand this way",
    lambda noun: _did("moved", noun, s.MovedTo(terms.HAND)),
)
done_this_way.add(
    "<transitive> a|an <noun> or <transitive> a|an <noun> this way",
    lambda verb, noun, other_verb, other_noun: (
        s.AnyOf((_did(verb.participle, noun), _did(other_verb.participle, other_noun)))
        if all(said.participle and said.doer == "player" for said in (verb, other_verb))
        else None
    ),
    "sacrificed a creature or discarded a card this way",
)
done_this_way.add("put a|an <noun> onto the battlefield this way", partial(_did, "entered"))
done_this_way.add(
    "put <comparison> <noun> onto the battlefield this way",
    lambda test, noun: s.Compare(_done_to("entered", noun), *at_least(test)),
)
done_this_way.add(
    "return(ed) <comparison> <noun> this way",
    lambda test, noun: s.Compare(_done_to("moved", noun), *at_least(test)),
)

fact = Phrase("result-fact")
fact.add(
    "the number is <parity>",
    lambda odd: s.Compare(
        s.Half(s.Result("number"), True), ">" if odd else "=", s.Half(s.Result("number"), False)
    ),
    prefer=SET_PHRASE,
)


# What earlier instructions came to.
@fact.rule("<quantified> is|was|are|were <this-way>")
def _were_affected(counted: tuple[Noun, Test], done: tuple[ThisWay, Filter]) -> Condition:
    (noun, number), (affected, test) = counted, done
    is_as_cards = not noun.zones and test == s.MovedTo(terms.GRAVEYARD)
    those = s.Only(replace(affected, as_cards=is_as_cards), s.both(noun.filter, test))
    return s.Compare(s.Count(those), *at_least(number))


fact.add(
    "a|an <basic-noun> you controlled was <this-way>",
    lambda noun, done: s.some(s.Count(s.Only(done[0], s.both(noun.filter, YOURS, done[1])))),
)
fact.add(
    "a|an <basic-noun> you controlled or a|an <basic-noun> was <this-way>",
    lambda yours, other, done: s.Matches(
        done[0], s.both(s.Or((s.both(yours.filter, YOURS), other.filter)), done[1])
    ),
)
fact.add(
    "a player is dealt damage this way", s.Matches(s.Only(ThisWay("dealt"), IS_PLAYER), IS_PLAYER)
)


def _two_alike(noun: Noun, quality: Quality, done: tuple[Ref, Filter]) -> Condition:
    test = s.both(noun.filter, done[1])
    cards = done[0] if test == s.ANYTHING else s.Only(done[0], test)
    alike = s.Count(s.Only(cards, s.Shares(quality, s.CANDIDATE)))
    return s.Compare(s.Across("greatest", cards, alike), ">", s.ONE)


fact.add("two <basic-noun> that share a <shared> are|were <this-way>", _two_alike)
fact.add(
    "two <basic-noun> that share all their card types were <this-way>",
    lambda noun, done: _two_alike(noun, "card-type combinations", done),
)
fact.add(
    "cards with <comparison> different mana values are <this-way>",
    lambda test, done: s.Compare(s.Variety("mana value", s.Only(*done)), *at_least(test)),
)
fact.add(
    "you reveal <number> cards with different names",
    lambda number: s.Compare(s.Variety("names", ThisWay("revealed")), ">=", number),
)
fact.add(
    "all cards revealed this way are <basic-noun>",
    lambda cards: s.Unless(s.Matches(ThisWay("revealed"), s.Not(cards.filter))),
    "all cards revealed this way are land cards",
)
fact.add("you revealed it this way", s.some(Tallied("revealed")))
fact.add(
    "you put no cards into your hand this way",
    s.Compare(s.Count(s.Only(ThisWay("moved"), s.MovedTo(terms.HAND))), "=", s.ZERO),
)
fact.add("you <done-this-way>", lambda test: s.Matches(s.YOU, s.Satisfies(test)))
fact.add("that|the player <done-this-way>", lambda did: s.Matches(d.THAT_PLAYER, s.Satisfies(did)))
fact.add(
    "two or more of those cards have the same name",
    _two_alike(Noun(s.ANYTHING, ()), "names", (d.THEM, s.ANYTHING)),
)
fact.add(
    "you can't sacrifice a|an <noun>",
    lambda noun: s.Compare(Tallied("sacrificed", noun.filter), "=", s.ZERO),
)
fact.add("you don't|didn't create a token this way", s.Compare(Tallied("made"), "=", s.ZERO))
fact.add("you can't choose an opponent this way", s.Compare(Tallied("chosen"), "=", s.ZERO))
fact.add("you've done all <number> this turn", d.AllDone)
fact.add(  # The other party to being tempted is the creature that was chosen.
    "you chose a creature other than <this> as your ring-bearer",
    lambda _: s.Matches(s.OTHER, s.Not(s.ITSELF)),
)
fact.add("you paid <comparison> {e} this way", lambda test: s.Compare(Tallied("paid"), *test))
fact.add("<comparison> {e} was paid this way", lambda test: s.Compare(Tallied("paid"), *test))
fact.add("you don't|didn't cast a spell this way", s.Compare(Tallied("cast"), "=", s.ZERO))
fact.add("no life is lost this way", s.Compare(Tallied("lost"), "=", s.ZERO))
fact.add(
    "( it / <this> ) deals damage to you this way",
    lambda _=None: s.Matches(ThisWay("dealt"), s.Among(s.YOU)),
)
fact.add(
    "<object> is destroyed this way",
    lambda permanent: s.Matches(permanent, s.Among(ThisWay("destroyed"))),
)
fact.add(
    "<object> is countered this way", lambda spell: s.Matches(spell, s.Among(ThisWay("countered")))
)
fact.add(
    "a|an <noun> dies this way",
    lambda noun: s.Matches(ThisWay("destroyed"), s.both(noun.filter, s.MovedTo(terms.GRAVEYARD))),
)
fact.add("damage is prevented this way", s.some(Tallied("prevented")))
fact.add("excess damage was dealt [to a permanent] this way", s.some(Tallied("excess")))
fact.add("excess damage was dealt to a|that creature this way", s.some(Tallied("excess", CREATURE)))
fact.add("it entered under your control", s.Matches(ThisWay("entered"), YOURS))
fact.add(
    "you control <quantified> or <done-this-way>",
    lambda a, b: join(s.AnyOf, controls(s.YOU, a), s.Matches(s.YOU, s.Satisfies(b))),
)
fact.add(
    "( this is / it's ) the <ordinal> time [this ability has resolved this turn]",
    lambda n: s.Compare(s.TimesUsed("resolved"), "=", n),
)
fact.add(
    "( this is / it's ) the first or second time this ability has resolved this turn",
    s.Compare(s.TimesUsed("resolved"), "<=", s.Const(2)),
)
fact.add(
    "this ability has been activated <comparison> times this turn",
    lambda test: s.Compare(s.TimesUsed("activated"), *test),
)
fact.add("you haven't added mana with this ability this turn", NOT_DONE)
for _words, _verb, _zone in (
    ("into your hand", "moved", terms.HAND),
    ("onto the battlefield", "entered", terms.BATTLEFIELD),
):
    _put = (
        s.Count(s.Only(d.ThisWay(_verb), s.MovedTo(terms.HAND)))
        if _zone == terms.HAND
        else d.Tallied(_verb)
    )
    fact.add(
        f"you don't|didn't put ( it / a|the card / the revealed card ) {_words} [this way]",
        s.Compare(_put, "=", s.ZERO),
    )
done_this_way.add(
    "put a|an <noun> into your hand this way",
    lambda noun: s.some(
        s.Count(s.Only(d.ThisWay("moved"), s.both(noun.filter, s.MovedTo(terms.HAND))))
    ),
)


def _prevented_from(test: Filter) -> Condition:
    return s.AllOf((s.some(d.Tallied("prevented")), s.some(s.Count(s.Only(s.SUBJECT, test)))))


# What comes of prevention (615.5), and prevention for a while.
fact.add(
    "damage from a <qualities-or> source is prevented this way",
    lambda tests: _prevented_from(s.Or(tests)),
)
fact.add(
    "damage from a <head> source is prevented this way", lambda noun: _prevented_from(noun.filter)
)
fact.add(
    "<object> ( dies|died / is put into a graveyard ) this way",
    lambda creature: s.Matches(
        creature, s.both(s.Among(ThisWay("destroyed")), s.MovedTo(terms.GRAVEYARD))
    ),
)
fact.add(  # 701.57c: there may be none
    "the discovered card 's <stat> is <comparison>",
    lambda stat, test: s.Matches(
        d.Pronoun("discovered"),
        measured(s.Stat(stat, s.CANDIDATE), test),
    ),
)
fact.add(  # 608.2b
    "both targets are still legal as this ability resolves",
    s.Compare(s.Count(d.THEM), "=", s.Const(2)),
)
done_this_way.add(
    "<transitive> <comparison> <noun> this way",
    lambda verb, test, noun: (
        s.Compare(_done_to(verb.participle, noun), *at_least(test))
        if verb.participle and verb.doer == "player"
        else None
    ),
    "drew two or more cards this way",
)
fact.add(
    "you don't|didn't <done-this-way>",
    lambda did: s.Matches(s.YOU, s.Not(s.Satisfies(did))),
    prefer=FALLBACK,
)
fact.add(
    "<comparison> cards were returned to your hand this way",
    lambda test: s.Compare(s.Count(s.Only(ThisWay("put"), s.MovedTo(terms.HAND))), *at_least(test)),
)
done_this_way.add(
    "put a|an <noun> into your|their graveyard this way",
    lambda noun: _did("put", noun, s.MovedTo(terms.GRAVEYARD)),
)
done_this_way.add(
    "put <comparison> <noun> into your|their graveyard this way",
    lambda test, noun: s.Compare(
        _done_to("put", noun, s.MovedTo(terms.GRAVEYARD)), *at_least(test)
    ),
)


def _counters_put(test: Test, kind: str, holders: Noun | None) -> Condition:
    number = Tallied("given counters", holders.filter if holders else s.ANYTHING, kind)
    return s.Compare(number, *at_least(test))


fact.add("you put <comparison> <any-kind> [on <basic-noun>] this way", _counters_put)
fact.add("<comparison> <any-kind> are|were put [on <basic-noun>] this way", _counters_put)


fact.add(
    "you chose a|an <basic-noun> this way",
    lambda noun: s.Matches(d.ALL_CHOSEN, s.both(noun.filter, YOURS)),
)
fact.add("you cast a spell this way", s.some(Tallied("cast")))
fact.add(
    "that card is returned to its owner 's hand this way",
    s.some(s.Count(s.Only(ThisWay("put"), s.MovedTo(terms.HAND)))),
)
fact.add(
    "( that library contains / that player|opponent reveals ) exactly <term> of <noun>",
    lambda number, cards: (
        None
        if cards.zones
        else s.Compare(s.Count(s.Only(ThisWay("revealed"), cards.filter)), "=", number)
    ),
    "that player reveals exactly the chosen number of red cards",
)
