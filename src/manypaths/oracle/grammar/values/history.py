"""What has happened (608.2i), as conditions, descriptions and counts.

Every event of every verb can be asked about, in its past tense and over any span.
"""

from dataclasses import replace
from functools import partial, reduce

from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Condition, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.binding.repetition import multiplied
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.nouns.kinds import ME, OTHER, YOU_OR_PLANESWALKER, YOURS, narrowed
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.triggers.parties import Party, damage_pattern
from manypaths.oracle.grammar.values.comparisons import Test, happened
from manypaths.oracle.grammar.values.conditions import join
from manypaths.oracle.grammar.values.counting import casts, deaths
from manypaths.oracle.grammar.values.standings import controls
from manypaths.oracle.grammar.verbs.events import active, party_of, undergone
from manypaths.oracle.grammar.verbs.inflection import PAST, Form, begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event, Transitive
from manypaths.oracle.grammar.verbs.zone_changes import PLAYS_FROM_ELSEWHERE, Place
from manypaths.oracle.parsing.phrases import Phrase, listing

Said = tuple[Event, str]
Patterns = tuple[s.Pattern, ...]

_EACH = s.Among(s.CANDIDATE)
_GONE = (terms.LEAVE, terms.SACRIFICE, terms.DESTROY)  # what these happen to is no longer there

span = Phrase("span", "this turn")
span.add("this turn", s.TURN_SO_FAR)
span.add("this combat", s.Span("this combat"))
span.add("this game", s.Span("this game"))
span.add("last turn", s.Span("last turn"))
span.add("before it this turn", s.Span(before=d.IT))
span.add(
    "before that spell this turn", s.Span(before=d.Pronoun("that", s.Is("spell"), terms.STACK))
)
span.add("during your last turn", s.Span("last turn", s.YOU))
span.add("during your last combat", s.Span("last combat", s.YOU))
span.add("since your last turn [ended]", s.Span("since last turn", s.YOU))
span.add("since your last upkeep", s.Span("since last upkeep", s.YOU))

# These also speak of the player or the object that is asked about, which is the `Candidate`.
players_span = Phrase("players-span", "this turn")
players_span.add("<span>", lambda span: span)
players_span.add("during their last turn", s.Span("last turn", s.CANDIDATE))
objects_span = Phrase("objects-span", "this turn")
objects_span.add("<span>", lambda span: span)
objects_span.add("yet", s.Span("this game"))
objects_span.add(
    "during its|their controller 's last turn", s.Span("last turn", s.ControllerOf(s.CANDIDATE))
)


def _plain(pattern: s.Pattern) -> s.Pattern:
    """How often something triggers is nothing to the history."""
    return replace(pattern, merge_subjects=False, merge_others=False, per_unit=False)


def _added(amounts: list[Amount]) -> Amount:
    return reduce(s.Sum, amounts)


def _occurrences(patterns: Patterns, span: s.Span) -> Amount:
    return _added([s.Occurrences(_plain(pattern), span) for pattern in patterns])


def _total(patterns: Patterns, span: s.Span) -> Amount:
    return _added([s.EventTotal(_plain(pattern), span) for pattern in patterns])


def _objects(patterns: Patterns, span: s.Span, role: s.Party = "subject") -> Amount:
    """How many different objects took part. Most events make a new object, or end one."""
    once = (*_GONE, terms.CAST, terms.DRAW, terms.DISCARD, terms.MOVE, terms.ENTER, terms.PLAY_LAND)
    if len(patterns) == 1 and patterns[0].kind in once:
        return _occurrences(patterns, span)
    parties: list[Ref] = [s.Involved(_plain(pattern), role, span) for pattern in patterns]
    return s.Count(reduce(s.Both, parties))


def _happened(event: Event, patterns: Patterns, span: s.Span) -> Condition:
    if event.amount is not None:
        return s.Compare(_total(patterns, span), *event.amount)
    if event.number not in (None, (">=", s.ONE)) and event.number is not None:
        return s.Compare(_objects(patterns, span), *event.number)
    return s.some(_occurrences(patterns, span))


def _in(said: Said, forms: tuple[Form, ...]) -> Event | None:
    """The event, if it is in one of some forms, and the history can tell of it."""
    event, text = said
    return event if begins_in(text, *forms) and event.only_while is None else None


def _either_of(one: Said, other: Said, forms: tuple[Form, ...]) -> Event | None:
    first, second = _in(one, forms), _in(other, forms)
    if first is None or second is None or first.number or first.amount:
        return None
    is_alike = replace(second, patterns=first.patterns, it=first.it) == first
    return replace(first, patterns=first.patterns + second.patterns) if is_alike else None


# (an event, whether it is denied)
for _subject in ("player", "object"):
    _done = Phrase(f"{_subject}-did", "attacked")
    _done.add(
        f"[has|have] <{_subject}-event@>",
        lambda said: (event := _in(said, PAST)) and (event, False),
        "attacked",
    )
    _done.add(
        f"hasn't|haven't|didn't <{_subject}-event@>",
        lambda said: (event := _in(said, ("plain", "participle"))) and (event, True),
        "didn't attack",
    )
    if _subject == "object":
        _done.add(
            "<object-event@> or <object-event@>",
            lambda *said: (event := _either_of(said[0], said[1], PAST)) and (event, False),
            "attacked or blocked",
        )
        _done.add(
            "didn't <object-event@> or <object-event@>",
            lambda *said: (event := _either_of(said[0], said[1], ("plain",))) and (event, True),
            "didn't attack or block",
        )
    _done.add("wasn't dealt <damage>", lambda kind: (Event((damage_pattern(kind),), "other"), True))
Did = tuple[Event, bool]


def _did(subject: Filter, did: Did, span: s.Span) -> Condition:
    event, is_denied = did
    happened = _happened(event, event.of(subject), span)
    return s.Unless(happened) if is_denied else happened


# Players
def _player_did(player: Ref, did: Did, span: s.Span) -> Condition:
    """ "An opponent" is any one of them, so what each did is counted apart."""
    event, is_denied = did
    is_any = player == s.YOU or (not is_denied and event.amount is None and event.number is None)
    is_any &= span.whose != s.CANDIDATE
    if is_any and not tree.contains(player, s.Target):
        return _did(s.Among(player), did, span)
    return s.Matches(player, s.Satisfies(_did(_EACH, did, span)))


fact = Phrase("history-fact")
fact.include("damage-fact")
fact.add("<someone> <player-did> <players-span>", _player_did)
fact.add("you've <player-did> <span>", partial(_player_did, s.YOU))
fact.add(
    "( you / you've ) gained and lost life <span>",
    lambda span: s.AllOf(
        tuple(
            s.some(s.Occurrences(s.Pattern(kind, player=s.Among(s.YOU)), span))
            for kind in (terms.GAIN_LIFE, terms.LOSE_LIFE)
        )
    ),
)
fact.add(
    "you've played a land or cast a spell <span> from anywhere other than your hand",
    lambda span: _did(ME, (PLAYS_FROM_ELSEWHERE, False), span),
)
fact.add(
    "( you / you've ) cast [both] a|an <noun> and a|an <noun> this turn",
    lambda *two: s.AllOf(tuple(s.some(casts(noun.filter, s.YOU)) for noun in two)),
)


def _had_enter(counted: tuple[Noun, Test], span: s.Span) -> Filter | None:
    """Of a player."""
    entering = Event((s.Pattern(terms.ENTER, player=_EACH),))
    had = _some_did(counted, (entering, False), span)
    return None if had is None else s.Satisfies(had)


had = Phrase("had-enter", "had a land enter the battlefield under their control this turn")
had.add("had <quantified> enter the battlefield under their control <span>", _had_enter)
fact.add("<someone> <had-enter>", s.Matches)
fact.add(
    "you attacked with creatures with total power <comparison> <span>",
    lambda test, span: s.Compare(
        s.Stat("power", s.Involved(s.Pattern(terms.ATTACK, player=s.Among(s.YOU)), span=span)),
        *test,
    ),
)

who = Phrase("history-who")
who.include("damage-who")
who.add("who <had-enter>", lambda test: test)
who.add(
    "who|that <player-did> <players-span>", lambda did, span: s.Satisfies(_did(_EACH, did, span))
)
who.add(
    "that <this> didn't attack <span>",
    lambda _, span: s.Not(s.Among(s.Involved(s.Pattern(terms.ATTACK, s.ITSELF), "other", span))),
)


# Objects
def _some_did(counted: tuple[Noun, Test], did: Did, span: s.Span) -> Condition | None:
    (noun, number), (event, is_denied) = counted, did
    patterns = undergone(event, party_of(noun))
    if patterns is None or is_denied or event.amount is not None:
        return None
    if number == (">=", s.ONE):
        return s.some(_occurrences(patterns, span))
    return s.Compare(_objects(patterns, span, event.role), *number)


def _object_did(subject: Ref, did: Did, span: s.Span) -> Condition | None:
    """A spell or a card is another object by now, and so is not asked about."""
    if did[0].thing != "permanent":
        return None
    test = _that_did(did, span)
    if test is not None:
        return s.Matches(subject, test)
    return None if tree.contains(span, s.Candidate) else _did(s.Among(subject), did, span)


def _that_did(did: Did, span: s.Span) -> Filter | None:
    event = did[0]
    if event.thing == "spell" or any(pattern.kind in _GONE for pattern in event.patterns):
        return None
    return s.Satisfies(_did(_EACH, did, span))


fact.add("<quantified> <object-did> <span>", _some_did)
fact.add(
    "a|an <basic-noun> <holder> controlled <object-did> <span>",
    lambda noun, player, did, span: _some_did(
        (narrowed(noun, s.ControlledBy(player)), (">=", s.ONE)), did, span
    ),
    prefer=FALLBACK,
)
fact.add("<object> <object-did> <objects-span>", _object_did)
fact.add(
    "<this> or another <noun> <object-did> <span>",
    lambda this, noun, did, span: _some_did(
        (replace(noun, filter=s.Or((s.ITSELF, noun.filter))), (">=", s.ONE)), did, span
    ),
)
fact.add(
    "<someone> was|were attacked <span> by a|an <basic-noun> you controlled",
    lambda who, span, noun: s.some(
        s.Occurrences(s.Pattern(terms.ATTACK, s.both(noun.filter, YOURS), s.Among(who)), span)
    ),
)
fact.add(
    "a|an <head> and a|an <head> <object-did> <span>",
    lambda one, other, did, span: join(
        s.AllOf, *[_some_did((noun, (">=", s.ONE)), did, span) for noun in (one, other)]
    ),
)
fact.add(
    "you had <quantified> <object-event@> <span>",
    lambda counted, said, span: (
        _some_did(counted, (event, False), span)
        if (event := _in(said, ("plain",))) and YOURS in tree.walk(event.patterns)
        else None
    ),
    "you had a land enter the battlefield under your control this turn",
)
fact.add(
    "a permanent you controlled left the battlefield <span>",
    lambda span: s.some(s.Occurrences(s.Pattern(terms.LEAVE, YOURS), span)),
)

qualifier = Phrase("history-qualifier")
qualifier.include("damage-qualifier")
qualifier.add("<that-did>", lambda test: test)
Phrase("that-did", "that attacked this turn").add("that <object-did> <objects-span>", _that_did)
for _verb, _deed in (("crewed", "crews"), ("saddled", "saddles")):
    _riders = s.Involved(s.Pattern(terms.DEED, other=s.ITSELF, detail=_deed))
    qualifier.add(
        f"that {_verb} ( it / <this> ) this turn", lambda _=None, riders=_riders: s.Among(riders)
    )
    fact.add(
        f"a|an <noun> {_verb} ( it / <this> ) this turn",
        lambda noun, _=None, riders=_riders: s.Matches(riders, noun.filter),
    )

# Counts
doer = Phrase("doer", "you've")
doer.add("<someone> [has|have]", lambda who: None if who in (s.OPPONENTS, s.EVERYONE) else who)
doer.add("you've", s.YOU)
doer.add("they've", d.THAT_PLAYER)
doer.add("your opponents [have]", s.OPPONENTS)

past_verb = Phrase("past-verb", "discarded")
past_verb.add(
    "<transitives@>", lambda said: said[0] if begins_in(said[1], *PAST) else None, "discarded"
)


def _described(other: bool, noun: Noun) -> Party:
    return party_of(narrowed(noun, OTHER) if other else noun)


def _count_done(other: bool, noun: Noun, by: Ref, verb: Transitive, span: s.Span) -> Amount | None:
    event = active(verb, _described(other, noun))
    return None if event is None else _objects(event.of(s.Among(by)), span)


def _count_undergone(other: bool, noun: Noun, event: Event, span: s.Span) -> Amount | None:
    """Those that have gone count too, unless the noun says who has them now, or where."""
    patterns = undergone(event, _described(other, noun))
    if patterns is None or event.amount or tree.contains(noun.filter, s.ControlledBy):
        return None
    return _objects(patterns, span, event.role)


def _times(subject: Ref, did: Did, span: s.Span) -> Amount | None:
    """Not of events that happen to several at once, as one attack or one block."""
    event, is_denied = did
    patterns = event.of(s.Among(subject))
    is_single = all(pattern == _plain(pattern) for pattern in patterns)
    if is_denied or event.amount or event.number or event.thing != "permanent" or not is_single:
        return None
    return _occurrences(patterns, span)


def _life(by: Ref, verb: Transitive, span: s.Span) -> Amount | None:
    is_life = verb.thing == "life"
    return _total(Event(verb.patterns, "player").of(s.Among(by)), span) if is_life else None


countable = Phrase("history-countable")
countable.add("?other <noun> <doer> <past-verb> <span>", _count_done, "spell you've cast this turn")
countable.add(
    "?other <noun> <past-verb> <span>",
    lambda other, noun, verb, span: _count_undergone(
        other, noun, Event(verb.patterns, thing=verb.thing), span
    ),
    "spell cast this turn",
)
countable.add(
    "?other <noun> that <object-did> <span>",
    lambda other, noun, did, span: None if did[1] else _count_undergone(other, noun, did[0], span),
    prefer=SET_PHRASE,
)
countable.add(
    "time(s) ( <someone> <player-did> / <object> <object-did> ) <span>",
    _times,
    "time it has attacked this turn",
)
countable.add(
    "time(s) you've <player-did> <span>", partial(_times, s.YOU), "time you've scried this turn"
)
countable.add("1 life <doer> <past-verb> <span>", _life, "1 life you gained this turn")


@countable.rule("<noun> <doer> cast <span> <cast-from>", "spell you've cast this turn from exile")
def _count_cast(noun: Noun, by: Ref, span: s.Span, origin: Filter) -> Amount | None:
    casting = s.Pattern(terms.CAST, s.both(noun.filter, origin), player=s.Among(by))
    return s.Occurrences(casting, span) if noun.zones == (terms.STACK,) else None


countable.add(
    "<noun> <doer> cast <cast-from> <span>",
    lambda noun, by, origin, span: _count_cast(noun, by, span, origin),
    "spell you've cast from exile this turn",
)
countable.add(
    "<noun> you attacked with <span>",
    lambda noun, span: _objects(
        (s.Pattern(terms.ATTACK, noun.filter, player=s.Among(s.YOU)),), span
    ),
)


@countable.rule("<noun> you controlled that <object-did> <span>")
def _count_of_yours(noun: Noun, did: Did, span: s.Span) -> Amount | None:
    event, is_denied = did
    patterns = undergone(event, party_of(narrowed(noun, YOURS)))
    return (
        None if not patterns or is_denied or event.amount else _objects(patterns, span, event.role)
    )


@countable.rule("[[of] your] opponent(s) who|that <player-did> <span>", prefer=SET_PHRASE)
def _count_opponents(did: Did, span: s.Span) -> Amount | None:
    """Those who have left the game since count too (800.4i)."""
    event, is_denied = did
    if is_denied or event.amount or event.number or len(event.patterns) > 1:
        return None
    return s.Count(s.Involved(_plain(event.of(s.Among(s.OPPONENTS))[0]), event.role, span))


countable.add(
    "opponents dealt damage this way",
    s.Count(s.Only(d.ThisWay("dealt"), s.Among(s.OPPONENTS))),
    prefer=SET_PHRASE,
)
_ATTACKED = s.Involved(s.Pattern(terms.ATTACK, player=s.Among(s.YOU)), "other")
countable.add("opponent you attacked", s.Count(s.Only(_ATTACKED, s.Among(s.OPPONENTS))))
countable.add(  # in the event that is watched
    "opponent dealt damage", s.Count(s.Only(s.OTHER, s.Among(s.OPPONENTS)))
)
countable.add(
    "<noun> put into your graveyard from the battlefield <span>",
    lambda noun, span: s.Occurrences(deaths(s.both(noun.filter, s.OwnedBy(s.YOU))), span),
)
countable.add(
    "<noun> you had enter the battlefield under your control <span>",
    lambda noun, span: s.Occurrences(s.Pattern(terms.ENTER, s.both(noun.filter, YOURS)), span),
)
countable.add(
    "<noun> you've cast this turn other than the first",
    lambda noun: s.AtLeastZero(s.Sum(casts(noun.filter, s.YOU), s.Const(-1))),
    "spell you've cast this turn other than the first",
)


def _involved(other: bool, noun: Noun, by: Ref, verb: Transitive, span: s.Span) -> Ref | None:
    event = active(verb, _described(other, noun))
    if event is None or len(event.patterns) > 1 or not noun.plural:
        return None
    return s.Involved(event.of(s.Among(by))[0], span=span)


# Objects as they were when something was done to them, which can only be measured.
involved = Phrase("involved", "spells you've cast this turn")
involved.add("?other <noun> <doer> <past-verb> <span>", _involved, involved.sample)
involved.add(
    "<noun> that died <span>",
    lambda noun, span: s.Involved(deaths(noun.filter), span=span) if noun.plural else None,
    "creatures that died this turn",
)
countable.add(
    "colors among <group> and <involved>", lambda *groups: s.Variety("colors", s.Both(*groups))
)
countable.add("card type(s) among <involved>", partial(s.Variety, "card types"))

term = Phrase("history-term")
term.include("damage-term")
term.add(
    "the total life lost by your opponents <span>",
    partial(s.EventTotal, s.Pattern(terms.LOSE_LIFE, player=s.Among(s.OPPONENTS))),
)
term.add(
    "the greatest number of cards an opponent has drawn <span>",
    lambda span: s.Across(
        "greatest",  # of those who have left the game too (800.4i)
        s.Involved(s.Pattern(terms.DRAW, player=s.Among(s.OPPONENTS)), "player", span),
        s.Occurrences(s.Pattern(terms.DRAW, player=_EACH), span),
    ),
)
term.add("the total <stat> of <involved>", s.Stat)
term.add("the greatest|highest <stat> among <involved>", partial(s.Stat, greatest=True))
term.add(
    "the [total] [amount of] life <doer> <past-verb> <span>",
    _life,
    "the amount of life you gained this turn",
)
term.add(
    "the total life lost by all players <span>", partial(s.EventTotal, s.Pattern(terms.LOSE_LIFE))
)


@term.rule("<whose> life total as the turn began")
def _life_at_first(player: Ref) -> Amount | None:
    gained, lost = (
        s.EventTotal(s.Pattern(kind, player=s.Among(player)))
        for kind in (terms.GAIN_LIFE, terms.LOSE_LIFE)
    )
    life = _added([s.Stat("life", player), lost, s.Product(s.Const(-1), gained)])
    return None if tree.contains(player, s.Target) else life


# Wordings of their own
def _is_first(noun: Noun) -> Condition:
    earlier = s.Occurrences(
        s.Pattern(terms.CAST, noun.filter, player=s.Among(s.YOU)), s.Span(before=s.SUBJECT)
    )
    first = s.Compare(earlier, "=", s.ZERO)
    return s.AllOf((s.Matches(s.SUBJECT, noun.filter), first))


@fact.rule(
    "it's the <ordinal> <basic-noun> you cast this turn", "it's the second spell you cast this turn"
)
def _is_nth(place: s.Const, noun: Noun) -> Condition:
    casting = s.Pattern(terms.CAST, noun.filter, player=s.Among(s.YOU))
    earlier = s.Occurrences(casting, s.Span(before=s.SUBJECT))
    return s.AllOf(
        (s.Matches(s.SUBJECT, noun.filter), s.Compare(earlier, "=", s.Const(place.value - 1)))
    )


Phrase("first", "the first spell").add("the first <noun>", _is_first, "the first spell")
listing("firsts", "first", "or")
fact.add(
    "a spell was warped this turn",
    s.some(casts(s.Satisfies(s.some(s.TimesPaid("warp", s.CANDIDATE))), s.EVERYONE)),
)
fact.add(
    "a|an <counter> was put on a|an <noun> under your control this turn",
    lambda kind, noun: s.some(
        s.Occurrences(s.Pattern(terms.COUNTERS, s.both(noun.filter, YOURS), detail=kind))
    ),
)
fact.add(
    "a|an <noun> under your control was destroyed this turn by a spell or ability an opponent"
    " controlled",
    lambda noun: s.some(
        s.Occurrences(
            s.Pattern(terms.DESTROY, s.both(noun.filter, YOURS), s.ControlledBy(s.OPPONENTS))
        )
    ),
)
fact.add(
    "they attacked you and/or a planeswalker you control", s.Matches(s.OTHER, YOU_OR_PLANESWALKER)
)
fact.add(
    "they didn't attack you that turn",
    s.Compare(
        s.Occurrences(s.Pattern(terms.ATTACK, other=ME, player=s.Among(d.THAT_PLAYER))), "=", s.ZERO
    ),
)
fact.add("it's <firsts> you've cast this turn", s.AnyOf)
_COMBATS = s.Occurrences(s.Pattern(terms.STEP, detail=terms.BEGIN_COMBAT))
fact.add("it's the first combat phase of the turn", s.Compare(_COMBATS, "<=", s.ONE))
_ON_YOU = s.Pattern(terms.ATTACK, other=s.Among(s.YOU))
fact.add(
    "you've been attacked this step",
    s.AllOf(
        (
            s.During((terms.ATTACKERS,)),
            s.some(s.Occurrences(_ON_YOU, s.Span("this combat"))),
        )
    ),
)
_CAST_FROM_GRAVEYARD = s.both(
    s.CastFrom(terms.GRAVEYARD),
    s.Satisfies(s.Matches(s.Related("caster of", s.CANDIDATE), s.Among(s.YOU))),
)
_ENTERED_FROM_GRAVEYARD = s.Pattern(terms.ENTER, s.Among(s.CANDIDATE), origin=terms.GRAVEYARD)
fact.add(
    "it entered from your graveyard or you cast it from your graveyard",
    s.Matches(
        d.IT,
        s.both(s.OwnedBy(s.YOU), s.Or((happened(_ENTERED_FROM_GRAVEYARD), _CAST_FROM_GRAVEYARD))),
    ),
)
fact.add(
    "<object> wasn't put onto the battlefield with this ability",
    lambda ref: s.Matches(ref, s.Not(s.Among(s.Related("brought by", s.THIS)))),
)
term.add("the amount of damage those creatures dealt to that player", d.Tallied("event damage"))

unit = Phrase("unit", "1 life you gained")  # of what an event or an instruction came to
unit.add("1 life you|they gained|lost", d.Tallied("event life"))
unit.add("1 damage prevented this way", d.Tallied("prevented"))
statement = Phrase("history-statement")
statement.add(
    "for each <unit> , <statement>",
    lambda number, effect: multiplied(effect, number) or e.Repeat(number, effect),
)
statement.add(
    "for each <countable> , <simple-clause>",
    lambda number, effect: (
        multiplied(effect, number) if isinstance(number, s.Occurrences) else None
    ),
    "for each spell you've cast this turn, draw a card",
    FALLBACK,
)
countable.add(
    "dilemma(s) <doer> faced <span>",
    lambda by, span: s.Occurrences(
        s.Pattern(terms.DEED, player=s.Among(by), detail="faces a dilemma"), span
    ),
)
who.add(
    "<this> attacked <span>",
    lambda _, span: s.Among(s.Involved(s.Pattern(terms.ATTACK, s.ITSELF), "other", span)),
)
who.add(
    "you attacked <span>",
    lambda span: s.Satisfies(
        s.some(s.Occurrences(s.Pattern(terms.ATTACK, None, _EACH, s.Among(s.YOU)), span))
    ),
)


@fact.rule(
    "you've <player-event@> or <player-event@> <span>", "you've scried or surveilled this turn"
)
def _did_either(one: Said, other: Said, span: s.Span) -> Condition | None:
    events = [event for said in (one, other) if (event := _in(said, PAST))]
    done = tuple(_player_did(s.YOU, (event, False), span) for event in events)
    return s.AnyOf(done) if len(done) == 2 else None


@fact.rule("it was the <ordinal> spell you cast this turn")
def _was_nth(place: s.Const) -> Condition:
    """Of the source, which knows the spell that it was (400.7d)."""
    cast = s.Pattern(terms.CAST, player=s.Among(s.YOU))
    earlier = s.Occurrences(cast, s.Span(before=s.CANDIDATE))
    is_nth = s.Satisfies(s.Compare(earlier, "=", s.Const(place.value - 1)))
    return s.Matches(s.Involved(cast), s.both(s.ITSELF, is_nth))


fact.add(
    "it exploited that creature",
    s.some(s.Occurrences(s.Pattern(terms.DEED, s.ITSELF, s.Among(s.SUBJECT), detail="exploits"))),
)


# Cards that have come from or gone to a graveyard, or exile
def _buried(cards: Noun, owner: Filter, span: s.Span) -> Amount | None:
    """A token is no card (108.2b)."""
    test = s.both(cards.filter, owner, s.Not(s.Is("token")))
    burial = s.Pattern(terms.MOVE, test, destination=terms.GRAVEYARD)
    return None if cards.zones else s.Occurrences(burial, span)


countable.add(
    "<noun> put into <whose> graveyard from anywhere <span>",
    lambda cards, owner, span: _buried(cards, s.OwnedBy(owner), span),
    "card put into your graveyard from anywhere this turn",
)
fact.add(
    "<someone> had <quantified> put into their graveyard from anywhere <span>",
    lambda who, counted, span: (
        (number := _buried(counted[0], s.OwnedBy(s.CANDIDATE), span))
        and s.Matches(who, s.Satisfies(s.Compare(number, *counted[1])))
    ),
    "an opponent had a card put into their graveyard from anywhere this turn",
)
fact.add(
    "a|an <noun> you controlled was put into a graveyard from the battlefield <span>",
    lambda noun, span: s.some(s.Occurrences(deaths(s.both(noun.filter, YOURS)), span)),
)
fact.add(
    "it wasn't sacrificed", s.Matches(d.IT, s.Not(happened(s.Pattern(terms.SACRIFICE, _EACH))))
)
fact.add(
    "you've <player-did> <comparison> times <span>",
    lambda did, test, span: (number := _times(s.YOU, did, span)) and s.Compare(number, *test),
    "you've cycled a card two or more times this game",
)
_END_STEPS = s.Occurrences(s.Pattern(terms.STEP, detail=terms.END_STEP))
fact.add("it's the first end step of the turn", s.Compare(_END_STEPS, "<=", s.ONE))
qualifier.add(
    "that you [cycled or] discarded this turn",  # to cycle a card is to discard it (702.29a)
    happened(s.Pattern(terms.DISCARD, _EACH, player=s.Among(s.YOU))),
)
qualifier.add(
    "that wasn't put there <span>",
    lambda span: s.Satisfies(s.Unless(s.some(s.Occurrences(s.Pattern(terms.MOVE, _EACH), span)))),
)


def _came_from(place: Place, cast: Filter) -> Filter:
    entering = s.Pattern(terms.ENTER, s.both(_EACH, place[1]), origin=s.any_zone(place[0]))
    return s.Or((happened(entering), cast))


fact.add(
    "it entered from your library or was cast from your library",
    s.Matches(
        d.IT,
        s.both(
            s.OwnedBy(s.YOU), _came_from(((terms.LIBRARY,), s.ANYTHING), s.CastFrom(terms.LIBRARY))
        ),
    ),
)
fact.add("it didn't die", s.Matches(d.IT, s.Not(s.MovedTo(terms.GRAVEYARD))))
fact.add(  # if it has left exile in some other way, nothing can be done to it
    "you haven't cast|played ( it / the card )",
    s.some(s.Count(s.Rest(d.Pronoun("exiled", plural=False)))),
)
fact.add(
    "a|an <noun> you cast this turn was countered by a spell or ability an opponent controlled",
    lambda spell: s.some(
        s.Occurrences(
            s.Pattern(
                terms.COUNTERED,
                s.both(spell.filter, s.Among(s.Involved(s.Pattern(terms.CAST, player=ME)))),
                s.ControlledBy(s.OPPONENTS),
            )
        )
    ),
)
fact.add(
    "<of-those> entered from <zone> or was cast <cast-from>",
    lambda counted, place, cast: s.Compare(
        s.Count(s.Only(counted[0], _came_from(place, cast))), *counted[1]
    ),
)
fact.add(
    "<object> entered from a graveyard or you cast it from a graveyard",
    lambda permanent: s.Matches(
        permanent, s.Or((happened(_ENTERED_FROM_GRAVEYARD), _CAST_FROM_GRAVEYARD))
    ),
)
fact.add(
    "you've been dealt damage by <comparison> <basic-noun> this turn",
    lambda test, noun: s.Compare(
        s.Count(s.Involved(s.Pattern(terms.DAMAGE, noun.filter, s.Among(s.YOU)))), *test
    ),
)
fact.add(
    "they <object-did> <objects-span>",
    partial(_object_did, d.SINGULAR_THEY),
    "they haven't dealt damage yet",
    FALLBACK,
)

# What a player, who is the `Candidate`, has done.
_HAS_HAD_AN_EXTRA_TURN = s.Is("after an extra turn")
extra_turns = Phrase("extra-turns-had", "have begun an extra turn this game")
extra_turns.add("has|have begun|taken an extra turn this game", _HAS_HAD_AN_EXTRA_TURN)
extra_turns.add("hasn't|haven't begun|taken an extra turn this game", s.Not(_HAS_HAD_AN_EXTRA_TURN))
fact.add("<someone> <extra-turns-had>", s.Matches)
fact.add("you've begun|taken an extra turn this game", s.Matches(s.YOU, _HAS_HAD_AN_EXTRA_TURN))
fact.add(
    "you control <quantified> and <extra-turns-had>",
    lambda counted, test: join(s.AllOf, controls(s.YOU, counted), s.Matches(s.YOU, test)),
)
fact.add(
    "you control <quantified> and <player-did> <span>",
    lambda counted, did, span: join(
        s.AllOf, controls(s.YOU, counted), _player_did(s.YOU, did, span)
    ),
    prefer=FALLBACK,
)


@fact.rule("<this> and at least <number> other <head> attacked <span>")
def _attacked_with_others(_: Ref, least: Amount, noun: Noun, span: s.Span) -> Condition:
    others = s.Involved(s.Pattern(terms.ATTACK, s.both(noun.filter, s.Not(s.ITSELF))), span=span)
    own = s.Occurrences(s.Pattern(terms.ATTACK, s.ITSELF), span)
    return s.AllOf((s.some(own), s.Compare(s.Count(others), ">=", least)))


fact.add(
    "it wasn't the first land you played this turn",
    s.Compare(s.Occurrences(s.Pattern(terms.PLAY_LAND, player=s.Among(s.YOU))), ">", s.ONE),
)
_HAS_CHANGED_HANDS = s.Or(
    (
        happened(s.Pattern(terms.ENTER, _EACH)),
        happened(s.Pattern(terms.DEED, _EACH, detail="changes control")),
    )
)
fact.add(
    "<this> didn't attack or come under your control this turn",
    lambda this: s.Matches(
        this, s.both(s.Not(happened(s.Pattern(terms.ATTACK, _EACH))), s.Not(_HAS_CHANGED_HANDS))
    ),
)
qualifier.add(
    "that they controlled since the beginning of the turn",
    s.both(s.ControlledBy(d.THAT_PLAYER), s.Not(_HAS_CHANGED_HANDS)),
)
qualifier.add(
    "that didn't attack , except for creatures the player hasn't controlled continuously since the"
    " beginning of the turn",
    s.both(
        s.Satisfies(
            s.Unless(s.some(s.Occurrences(s.Pattern(terms.ATTACK, _EACH), s.Span("this combat"))))
        ),
        s.Not(_HAS_CHANGED_HANDS),
    ),
)
fact.add(
    "they aren't attacking you",
    s.Unless(s.Matches(s.AttackedBy(s.All(s.ControlledBy(d.THAT_PLAYER))), s.Among(s.YOU))),
)
fact.add("<amount> remains <comparison>", lambda left, test: s.Compare(left, *test))
fact.add(
    "any of those cards shares <likeness>",
    lambda test: s.some(s.Count(s.Only(d.Pronoun("those", zone="card"), test))),
)
