"""Conditions: what follows "if", "unless" and "as long as"."""

from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Condition
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle.binding.analysis import NOT_DONE
from manypaths.oracle.drafts import IT, THAT_PLAYER, AsCast, Noun, Pronoun, Tallied, ThisWay
from manypaths.oracle.grammar.amounts import casts, deaths
from manypaths.oracle.grammar.kinds import (
    CREATURE,
    IS_PLAYER,
    YOU_OR_PLANESWALKER,
    YOURS,
)
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.standings import (
    YOUR_TURN,
    about,
    at_least,
    controls,
    paid,
    there_are,
    this_turn,
)
from manypaths.oracle.parsing.phrases import Phrase, listing

fact = Phrase("fact", "you control a creature")
fact.add("<someone> control(s) <quantified>", controls)
fact.add(
    "you control <quantified> and <quantified>",
    lambda a, b: _join(s.AllOf, controls(s.YOU, a), controls(s.YOU, b)),
)
fact.add(
    "you control <quantified> or <quantified>",
    lambda a, b: _join(s.AnyOf, controls(s.YOU, a), controls(s.YOU, b)),
)
fact.add(
    "you control <quantified> , <quantified> , or <quantified>",
    lambda a, b, c: _join(
        s.AnyOf, controls(s.YOU, a), _join(s.AnyOf, controls(s.YOU, b), controls(s.YOU, c))
    ),
)
fact.add("you don't control a|an <noun>", lambda noun: controls(s.YOU, (noun, ("=", s.ZERO))))
fact.add(
    "your opponents control <quantified>", lambda it: there_are(it, s.ControlledBy(s.OPPONENTS))
)
fact.add("there is|are <quantified>", there_are)
fact.add("<someone> has|have <standing>", about)
fact.add(
    "there is|are <comparison> <counter> on <object>",
    lambda t, k, it: s.Compare(s.CountersOn(k, it), *t),
)
fact.add(
    "there are no <counter> on <object>", lambda k, it: s.Compare(s.CountersOn(k, it), "=", s.ZERO)
)
fact.add(
    "there are|were <comparison> card types among ( <group> / <object> )",
    lambda test, cards: s.Compare(s.Variety("card types", cards), *test),
)
fact.add(
    "there is <quantified> and <quantified> in <zone>",
    lambda a, b, place: _join(
        s.AllOf, *[there_are((Noun(it.filter, place[0]), test), place[1]) for it, test in (a, b)]
    ),
    "there is an instant card and a sorcery card in your graveyard",
)
fact.add("there is|are <comparison> <countable>", lambda test, number: s.Compare(number, *test))
fact.add("<quantified> is|are attacking", lambda it: there_are(it, s.Is("attacking")))
fact.add(
    "<quantified> is|are <cards-exiled>",
    lambda it, _: s.Compare(s.Count(s.Only(s.Exiled(), it[0].filter)), *it[1]),
)
fact.add(
    "no other <basic-noun> has greater power",
    lambda it: s.Compare(s.Stat("power", IT), ">=", s.Stat("power", s.All(it.filter), True)),
)
fact.add("a|an <noun> has <possession>", lambda it, test: there_are((it, (">=", s.ONE)), test))
fact.add(
    "<group> have total <stat> <comparison>",
    lambda of, name, test: s.Compare(s.Stat(name, of), *test),
)
fact.add(
    "<whose> library has no cards in it",
    lambda it: s.Compare(s.Count(s.All(s.OwnedBy(it), (terms.LIBRARY,))), "=", s.ZERO),
)
fact.add(
    "you control your commander",
    s.some(s.Count(s.All(s.both(s.Is("commander"), YOURS, s.OwnedBy(s.YOU))))),
)
fact.add(
    "you control(led) <object>",
    lambda it: s.Matches(it, YOURS) if isinstance(it, Pronoun) else None,
    "you controlled that creature",
)
fact.add(
    "<object> shares a color with the mana that land produced",
    lambda it: s.Matches(it, s.OfColor(s.Produced())),
)
fact.add("it targets <aim>", lambda test: s.Matches(s.TargetsOf(IT), test))
fact.add("<this> targets <aim>", lambda it, test: s.Matches(s.TargetsOf(it), test))
for _words, _zone in (("your graveyard", terms.GRAVEYARD), ("the command zone", terms.COMMAND)):
    fact.add(f"<this> is in {_words}", lambda _, zone=_zone: s.Matches(s.THIS, s.InZone(zone)))
fact.add("<this> is exiled", lambda _: s.Matches(s.THIS, s.InZone(terms.EXILE)))
fact.add("any of <group> remain exiled", lambda it: s.some(s.Count(s.Rest(it))))
fact.add("it's day", s.Daytime("day"))
fact.add("it's night", s.Daytime("night"))
fact.add("it's neither day nor night", s.Daytime(""))
fact.add("you've completed a dungeon", s.some(s.Marked("dungeons completed", s.YOU)))
fact.add("you're not the starting player", s.Unless(YOUR_TURN))  # asked only before the game
fact.add(
    "it's your first , second , or third turn of the game",
    s.AllOf((YOUR_TURN, s.Compare(s.Stat("turns begun", s.YOU), "<=", s.Const(3)))),
)
fact.add(
    "the number is <parity>",
    lambda odd: s.Compare(
        s.Half(s.Result("number"), True), ">" if odd else "=", s.Half(s.Result("number"), False)
    ),
)

# How a spell was cast.
for _words, _keyword in (("kicked", "kicker"), ("bargained", "bargain")):
    fact.add(
        f"<object> was {_words}", partial(paid, _keyword), f"it was {_words}", prefer=SET_PHRASE
    )
    fact.add(
        f"<object> wasn't {_words}",
        lambda it, word=_keyword: s.Unless(paid(word, it)),
        f"it wasn't {_words}",
        prefer=SET_PHRASE,
    )
fact.add(
    "<object> was kicked with its <mana-cost> kicker",
    lambda it, cost: paid(f"kicker {cost.text}", it),
)
fact.add("<object> escaped", partial(paid, "escape"))
for _keyword in (
    "warp",
    "madness",
    "surge",
    "spectacle",
    "prowl",
    "emerge",
    "sneak",
    "mayhem",
    "freerunning",
    "dash",
    "blitz",
):
    fact.add(f"<object> was cast for its {_keyword} cost", partial(paid, _keyword))
    fact.add(
        f"<owning> {_keyword} cost was paid",
        lambda it, word=_keyword: paid(word, IT if it == Pronoun("its") else it),
    )
fact.add("the gift was promised", s.some(s.TimesPaid("gift")))
fact.add("the gift wasn't promised", s.Unless(s.some(s.TimesPaid("gift"))))
fact.add(
    "( this spell 's additional cost was paid / evidence was collected / a|an <head> was beheld )",
    lambda _=None: s.some(s.TimesPaid("additional")),
)
fact.add(
    "you revealed a|an <head> card or controlled a|an <head> as you cast this spell",
    lambda _, it: s.AnyOf(
        (
            s.some(s.TimesPaid("additional")),
            AsCast(s.some(s.Count(s.All(s.both(it.filter, YOURS))))),
        )
    ),
)
fact.add("<object> was cast", lambda it: s.Matches(it, s.Is("cast")))
fact.add("<object> wasn't cast", lambda it: s.Matches(it, s.Not(s.Is("cast"))))
fact.add("<object> was cast <cast-from>", s.Matches)
fact.add(
    "you cast this spell during your main phase",
    AsCast(s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2))))),
)
fact.add(
    "<mana> was spent to cast <object>",
    lambda mana, it: s.AllOf(
        tuple(
            s.Compare(s.ManaSpent(it, kind), ">=", s.Const(mana.count(kind)))
            for kind in sorted(set(mana))
        )
    ),
)
fact.add(
    "<comparison> mana was spent to cast <object>",
    lambda test, it: s.Compare(s.ManaSpent(it, ALL_TYPES), *test),
)
fact.add(
    "<comparison> <color> mana was spent to cast <object>",
    lambda test, color, it: s.Compare(s.ManaSpent(it, color), *test),
)
fact.add(
    "no mana was spent to cast <object>",
    lambda it: s.Compare(s.ManaSpent(it, ALL_TYPES), "=", s.ZERO),
)
fact.add(
    "no colored mana was spent to cast <object>",
    lambda it: s.Compare(s.ManaSpent(it, ALL_COLORS), "=", s.ZERO),
)

# What earlier instructions came to.
fact.add(
    "<quantified> is|was|are|were <this-way>",
    lambda it, done: s.Compare(
        s.Count(s.Only(done[0], s.both(it[0].filter, done[1]))), *at_least(it[1])
    ),
)
fact.add(
    "a player is dealt damage this way", s.Matches(s.Only(ThisWay("dealt"), IS_PLAYER), IS_PLAYER)
)
fact.add(
    "two cards that share a color were milled this way",
    s.Compare(
        s.Across(
            "greatest",
            ThisWay("milled"),
            s.Count(s.Only(ThisWay("milled"), s.Shares("colors", s.CANDIDATE))),
        ),
        ">",
        s.ONE,
    ),
)
fact.add("you <done-this-way>", lambda it: s.Matches(s.YOU, s.Satisfies(it)))
fact.add(
    "you can't sacrifice a|an <noun>",
    lambda it: s.Compare(Tallied("sacrificed", it.filter), "=", s.ZERO),
)
fact.add("you can't choose an opponent this way", s.Compare(Tallied("chosen"), "=", s.ZERO))
fact.add("damage is prevented this way", s.some(Tallied("prevented")))
fact.add("excess damage was dealt [to a|that creature] this way", s.some(s.Result("excess")))
fact.add("it entered under your control", s.Matches(ThisWay("entered"), YOURS))
fact.add(
    "you control <quantified> or <done-this-way>",
    lambda a, b: _join(s.AnyOf, controls(s.YOU, a), s.Matches(s.YOU, s.Satisfies(b))),
)
fact.add(
    "( this is / it's ) the <ordinal> time [this ability has resolved this turn]",
    lambda n: s.Compare(s.TimesUsed("resolved"), "=", n),
)
fact.add(
    "this ability has been activated <comparison> times this turn",
    lambda test: s.Compare(s.TimesUsed("activated"), *test),
)
fact.add("you haven't added mana with this ability this turn", NOT_DONE)
fact.add("<object> is|was <being>", s.Matches)
fact.add(
    "<object> ( isn't / wasn't / is not ) <being>", lambda it, test: s.Matches(it, s.Not(test))
)
fact.add("it's <being>", lambda test: s.Matches(IT, test))
fact.add("it's not <being>", lambda test: s.Matches(IT, s.Not(test)))
fact.add("<object> has|had <possession>", s.Matches)
fact.add("<object> doesn't have <possession>", lambda it, test: s.Matches(it, s.Not(test)))
fact.add("<this> is on the battlefield", lambda it: s.Matches(it, s.InZone(terms.BATTLEFIELD)))
fact.add("<this> remains on the battlefield", lambda it: s.Matches(it, s.InZone(terms.BATTLEFIELD)))
fact.add(
    "<this> remains tapped",
    lambda it: s.Matches(it, s.both(s.InZone(terms.BATTLEFIELD), s.Is("tapped"))),
)
fact.add("you control <this>", lambda it: s.Matches(it, s.both(s.InZone(terms.BATTLEFIELD), YOURS)))
fact.add("you cast <object>", lambda it: s.Matches(it, s.Is("cast")))
fact.add("you cast <object> from your hand", lambda it: s.Matches(it, s.CastFrom(terms.HAND)))
fact.add("<amount> is|was <comparison>", lambda left, test: s.Compare(left, *test))
fact.add(
    "<someone> controls more <basic-noun> than you",
    lambda who, it: about(
        who,
        s.Compare(
            s.Count(s.All(s.both(it.filter, s.ControlledBy(s.CANDIDATE)))),
            ">",
            s.Count(s.All(s.both(it.filter, YOURS))),
        ),
    ),
)
fact.add("it's your turn", YOUR_TURN)
fact.add("( it's not / it isn't ) your turn", s.Unless(YOUR_TURN))
fact.add(
    "( it's not / it isn't ) that player 's turn",
    s.Unless(s.Matches(s.ActivePlayer(), s.Among(THAT_PLAYER))),
)
fact.add("it's your main phase", s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2)))))
fact.add("it's your combat phase", s.AllOf((YOUR_TURN, s.During(terms.COMBAT_STEPS))))
fact.add("you're the monarch", s.Matches(s.YOU, s.Is("monarch")))
fact.add(
    "a creature is attacking you",
    s.Matches(s.AttackedBy(s.All(CREATURE)), s.Among(s.YOU)),
)


def _is_first(noun: Noun) -> Condition:
    no_later = s.Compare(s.Stat("timestamp", s.CANDIDATE), "<=", s.Stat("timestamp", s.SUBJECT))
    first = s.Compare(casts(s.both(noun.filter, s.Satisfies(no_later)), s.YOU), "=", s.ONE)
    return s.AllOf((s.Matches(s.SUBJECT, noun.filter), first))


Phrase("first", "the first spell").add("the first <noun>", _is_first, "the first spell")
listing("firsts", "first", "or")

# This turn's history.
fact.add(
    "<someone> [has|have] lost life this turn",
    lambda it: s.some(s.ThisTurn(this_turn(terms.LOSE_LIFE, it))),
    prefer=SET_PHRASE,
)
fact.add(
    "<someone> gained life this turn",
    lambda it: s.some(s.ThisTurn(this_turn(terms.GAIN_LIFE, it))),
    prefer=SET_PHRASE,
)
fact.add(
    "( you / you've ) gained <comparison> life this turn",
    lambda test: s.Compare(s.ThisTurn(this_turn(terms.GAIN_LIFE, s.YOU), True), *test),
    prefer=SET_PHRASE,
)
fact.add("you've gained life this turn", s.some(s.ThisTurn(this_turn(terms.GAIN_LIFE, s.YOU))))
fact.add(
    "an opponent [has] cast <quantified> this turn",
    lambda it: (
        about(s.OPPONENTS, s.Compare(casts(it[0].filter, s.CANDIDATE), *it[1]))
        if terms.STACK in it[0].zones
        else None
    ),
    "an opponent cast two or more spells this turn",
    prefer=SET_PHRASE,
)
fact.add(
    "you've drawn <comparison> card this turn",
    lambda test: s.Compare(s.ThisTurn(this_turn(terms.DRAW, s.YOU)), *test),
)
fact.add(
    "<object> attacked this turn",
    lambda it: s.some(s.ThisTurn(s.Pattern(terms.ATTACK, s.Among(it)))),
    prefer=SET_PHRASE,
)
fact.add(
    "<object> entered this turn",
    lambda it: s.some(s.ThisTurn(s.Pattern(terms.ENTER, s.Among(it)))),
    prefer=SET_PHRASE,
)
fact.add(
    "you had <quantified> enter the battlefield under your control this turn",
    lambda it: s.Compare(s.ThisTurn(s.Pattern(terms.ENTER, s.both(it[0].filter, YOURS))), *it[1]),
)
fact.add(
    "<quantified> left the battlefield this turn",
    lambda it: s.Compare(s.ThisTurn(s.Pattern(terms.LEAVE, it[0].filter)), *it[1]),
)
fact.add(
    "a spell was warped this turn",
    s.some(casts(s.Satisfies(s.some(s.TimesPaid("warp", s.CANDIDATE))), s.EVERYONE)),
)
fact.add(
    "a|an <counter> was put on a|an <noun> under your control this turn",
    lambda kind, it: s.some(
        s.ThisTurn(s.Pattern(terms.COUNTERS, s.both(it.filter, YOURS), detail=kind))
    ),
)
fact.add(
    "a|an <noun> under your control was destroyed this turn by a spell or ability an opponent"
    " controlled",
    lambda it: s.some(
        s.ThisTurn(s.Pattern(terms.DESTROY, s.both(it.filter, YOURS), s.ControlledBy(s.OPPONENTS)))
    ),
)
fact.add(
    "<object> has dealt <comparison> damage to <player> this turn",
    lambda by, test, to: s.Compare(
        s.ThisTurn(s.Pattern(terms.DAMAGE, s.Among(by), s.Among(to)), True), *test
    ),
)
fact.add(
    "<qualities-or> sources you controlled dealt <comparison> noncombat damage this turn",
    lambda by, test: s.Compare(
        s.ThisTurn(s.Pattern(terms.DAMAGE, s.both(s.Or(by), YOURS), detail="noncombat"), True),
        *test,
    ),
)
fact.add(
    "<player> attacked you during their last turn",
    lambda it: s.Matches(s.Related("attacked in the last turn of", it), s.Among(s.YOU)),
)
fact.add(
    "they attacked you and/or a planeswalker you control", s.Matches(s.OTHER, YOU_OR_PLANESWALKER)
)
fact.add("it's <firsts> you've cast this turn", s.AnyOf)
fact.add(
    "you played a land this turn",
    s.some(s.ThisTurn(this_turn(terms.PLAY_LAND, s.YOU))),
    prefer=SET_PHRASE,
)
fact.add(
    "you attacked [with a creature] this turn",
    s.some(s.ThisTurn(this_turn(terms.ATTACK, s.YOU))),
    prefer=SET_PHRASE,
)
fact.add(
    "<quantified> died this turn", lambda it: s.Compare(s.ThisTurn(deaths(it[0].filter)), *it[1])
)
fact.add(
    "a permanent ( left the battlefield under your control / you controlled left the battlefield )"
    " this turn",
    s.some(s.ThisTurn(s.Pattern(terms.LEAVE, s.both(s.OfType(types.PERMANENT), YOURS)))),
)
fact.add(
    "<quantified> entered [the battlefield] under your control this turn",
    lambda it: s.Compare(s.ThisTurn(s.Pattern(terms.ENTER, s.both(it[0].filter, YOURS))), *it[1]),
)
fact.add(
    "( you've / you ) cast <quantified> this turn",
    lambda it: (
        s.Compare(casts(it[0].filter, s.YOU), *it[1]) if terms.STACK in it[0].zones else None
    ),
    "you've cast another spell this turn",
    prefer=SET_PHRASE,
)
fact.add(
    "you've drawn <comparison> cards this turn",
    lambda test: s.Compare(s.ThisTurn(this_turn(terms.DRAW, s.YOU)), *test),
    prefer=SET_PHRASE,
)
fact.add(
    "an opponent was dealt damage this turn",
    s.some(s.ThisTurn(s.Pattern(terms.DAMAGE, other=s.Among(s.OPPONENTS)))),
    prefer=SET_PHRASE,
)


def _join(
    kind: type[s.AllOf | s.AnyOf], a: Condition | None, b: Condition | None
) -> Condition | None:
    return None if a is None or b is None else kind((a, b))


condition = Phrase("condition", "you control a creature")
condition.add("<fact>", lambda it: it)
condition.add("<fact> and [if] <fact>", lambda a, b: s.AllOf((a, b)))
condition.add("<fact> or [if] <fact>", lambda a, b: s.AnyOf((a, b)))
