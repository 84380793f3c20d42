"""Replacement and prevention effects (614, 615)."""

from dataclasses import replace

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, script_of
from manypaths.model.base import Amount, Change, Condition, Effect, Filter, Node, Ref
from manypaths.model.mana import ALL_COLORS, ALL_TYPES
from manypaths.oracle.drafts import SAME, About, Noun, Pronoun, Watch, Whenever, Where
from manypaths.oracle.grammar.happenings import ME, damage_pattern, tapping
from manypaths.oracle.grammar.kinds import OTHER, YOURS, either
from manypaths.oracle.grammar.pieces import THIS_ABILITY
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import PHRASES, Phrase, listing

_OWN_ENTRY = s.Pattern(terms.ENTER, s.ITSELF)
_AS_IT_ENTERS = (
    e.ChooseName,
    e.ChoosePlayer,
    e.Do,
    e.Establish,
    e.RemoveCounters,
    e.EnterWith,
    e.If,
    e.ChooseColor,
    e.ChooseType,
    e.EnterTapped,
    e.May,
    e.Pay,
    e.PayLife,
    e.Show,
    e.Seq,
)


def exiled_instead(test: Filter) -> Replacement:
    pattern = s.Pattern(terms.MOVE, test, origin=terms.BATTLEFIELD, destination=terms.GRAVEYARD)
    return Replacement(pattern, e.Redirect(terms.EXILE))


# Entering
stocked = Phrase("stocked", "with a +1/+1 counter on it")
stocked.add(
    "with <quantity> [additional] <counter> on it|them|him|her",
    lambda n, kind: e.EnterWith(kind, n),
)
stocked.add(
    "with <count> [additional] <counter> on it|them|him|her for each <countable>",
    lambda number, kind, each: e.EnterWith(kind, times(number, each)),
)
stocked.add("with a number of [additional] <counter> on it equal to <amount>", e.EnterWith)
stocked.add("with an additional <number> <counter> on it", lambda n, kind: e.EnterWith(kind, n))
stocked.add("<stocked> , where x is <amount>", Where)

entry = Phrase("entry", "tapped")
entry.add("tapped", e.EnterTapped())
entry.add("untapped", e.EnterTapped(False))
entry.add("<stocked>", lambda it: it)
entry.add("prepared", e.Designate(s.THIS, "prepared"))
entry.add("tapped [and] <stocked>", lambda it: e.then(e.EnterTapped(), it))


def _own_entry(effect: Effect, condition: Condition | None = None) -> Replacement:
    return Replacement(_OWN_ENTRY, effect, condition)


def _exiles_from_graveyard(effect: Effect) -> bool:
    if not isinstance(effect, e.Move) or not isinstance(effect.what, s.Choice):
        return False
    return effect.zone == terms.EXILE and getattr(effect.what.among, "zones", ()) == (
        terms.GRAVEYARD,
    )


def _as_it_enters(_: Ref, effect: Effect) -> Replacement | None:
    verbs = [it for it in tree.walk(effect) if isinstance(it, Effect) and not isinstance(it, About)]
    verbs = [it for it in verbs if not _exiles_from_graveyard(it)]
    return _own_entry(effect) if all(isinstance(it, _AS_IT_ENTERS) for it in verbs) else None


# An exception to copying changes the copiable values, or is an effect of its own (707.9e).
entry_exception = Phrase("entry-exception", "it isn't legendary")
entry_exception.add("<exception>", lambda changes: changes)
entry_exception.add("it enters <stocked>", lambda effect: (effect,))
entry_exception.add(
    "it enters <stocked> if it's <being>", lambda it, test: (e.If(s.Matches(s.THIS, test), it),)
)
listing("entry-exceptions", "entry-exception", "and")


def _as_copy(
    _: Ref,
    tapped: bool,
    noun: Noun,
    lists: tuple[tuple[Node, ...], ...] | None,
    after: Effect | None,
) -> Replacement | None:
    among = noun.ref()
    if among is None:
        return None
    parts = [it for some in lists or () for it in some]
    changes = tuple(it for it in parts if isinstance(it, Change))
    effects = [it for it in parts if isinstance(it, Effect)]
    if THIS_ABILITY in changes:
        return None
    if tapped:
        effects.append(e.EnterTapped())
    if after is not None:
        effects.append(e.Afterwards(e.Reflex(Whenever(Watch(()), None, script_of(after)))))
    copy = e.then(e.EnterAsCopy(s.Choice(among), changes), *effects)
    return Replacement(_OWN_ENTRY, e.May(s.YOU, copy, text="have it enter as a copy"), copies=True)


def _others_entry(group: Ref, effect: Effect) -> Replacement | None:
    if not isinstance(group, s.All) or group.zones != (terms.BATTLEFIELD,):
        return None
    return Replacement(s.Pattern(terms.ENTER, group.filter), effect)


replacement = Phrase("replacement", "this land enters tapped .")
replacement.add("<this> enters <entry> .", lambda _, effect: _own_entry(effect))
replacement.add("<this> enters <entry> if <condition> .", lambda _, it, test: _own_entry(it, test))
replacement.add(
    "<this> enters <entry> unless <condition> .", lambda _, it, test: _own_entry(it, s.Unless(test))
)
replacement.add(
    "if <condition> , ( it / <this> ) enters <entry> .",
    lambda test, *rest: _own_entry(rest[-1], test),
)
replacement.add(
    "<this> enters tapped . as it enters , <paragraph>",
    lambda this, it: (
        (_own_entry(e.EnterTapped()), chosen) if (chosen := _as_it_enters(this, it)) else None
    ),
    "This land enters tapped. As it enters, choose a color.",
)
replacement.add(
    "<this> escapes <stocked> .", lambda _, it: _own_entry(it, s.some(s.TimesPaid("escape")))
)
replacement.add(
    "as <this> enters , <statement> . <this> enters <stocked> .",
    lambda this, first, _, then: _as_it_enters(this, e.then(first, then)),
    "As this creature enters, choose a color. This creature enters with a +1/+1 counter on it.",
    prefer=SET_PHRASE,
)
replacement.add(
    "if <this> would enter , you may <order@> instead . if you do , put <this> onto the"
    " battlefield ."
    " if you don't , put it into its owner 's graveyard .",
    lambda _, said, __: _own_entry(
        e.May(s.YOU, said[0], otherwise=e.Redirect(terms.GRAVEYARD), text=said[1])
    ),
)
replacement.add(
    "as long as <condition> , <replacement>",
    lambda test, it: (
        replace(it, condition=test) if isinstance(it, Replacement) and not it.condition else None
    ),
)
PHRASES["statement"].add(
    "that creature enters <stocked>",
    lambda it: e.Establish(
        Replacement(s.Pattern(terms.ENTER, s.Among(s.Related("become of", s.EACH))), it),
        c.THIS_TURN,
        once=True,
        for_each=Pronoun("that", zone=terms.STACK),
    ),
)
replacement.add(
    "<group> enter(s) as a copy of ( <this> / <host> ) .",
    lambda group, original: (
        replace(it, copies=True) if (it := _others_entry(group, e.EnterAsCopy(original))) else None
    ),
)
replacement.add("<group> enter(s) <entry> .", _others_entry)
replacement.add(
    "as <this> enters , <paragraph>", _as_it_enters, "As this land enters, choose a color."
)
replacement.add(
    "you may have <this> enter ?tapped as a copy of any|a|an <noun> [[,] except"
    " <entry-exceptions>] ."
    " [when you do , <statement> .]",
    _as_copy,
)

# Mana (106.12b)
mana_event = Phrase("mana-event", "if you tap a land for mana")
mana_event.add("if <anyone> tap(s) <permanent> <for-mana>", tapping)
mana_event.add(
    "if <permanent> is tapped <for-mana>", lambda what, it: replace(it, subject=what.filter)
)

mana_replacement = Phrase(
    "mana-replacement", "if you tap a land for mana, it produces {U} instead of any other type"
)
mana_replacement.add(
    "<mana-event> , ( it / that <type-word> ) produces <produces>",
    lambda event, *rest: Replacement(event, rest[-1]),
)
mana_replacement.add(
    "<noun> tapped for mana produce <produces>",
    lambda noun, effect: Replacement(s.Pattern(terms.TAP_FOR_MANA, noun.filter), effect),
)
replacement.add("<mana-replacement> .", lambda it: it)

twisted = Phrase("twisted", "Plains produce {R}")
twisted.add(
    "<noun> produce <product>",
    lambda noun, made: Replacement(
        s.Pattern(terms.TAP_FOR_MANA, noun.filter), e.ReplaceMana(made, ALL_TYPES)
    ),
)
listing("twisted-list", "twisted", "and")
replacement.add(
    "if tapped for mana , <twisted-list> instead of any other type .", lambda each: each
)

# Amounts
more = Phrase("more", "twice that much")
more.add("twice that much|many", s.Product(s.Const(2), s.ThatMuch()))
more.add("three times that much|many", s.Product(s.Const(3), s.ThatMuch()))
more.add("that many plus <number>", lambda number: s.Sum(s.ThatMuch(), number))

more_damage = Phrase("more-damage", "double that damage")
more_damage.add("double that damage", s.Product(s.Const(2), s.ThatMuch()))
more_damage.add("triple that damage", s.Product(s.Const(3), s.ThatMuch()))
more_damage.add("that much damage plus <number>", lambda number: s.Sum(s.ThatMuch(), number))


def _scale(event: s.Pattern, amount: Amount) -> Replacement:
    return Replacement(event, e.SetAmount(amount))


_GAIN = s.Pattern(terms.GAIN_LIFE, player=ME)
replacement.add(
    "if you would gain life , you gain <more> life instead .", lambda it: _scale(_GAIN, it)
)
replacement.add(
    "if you would gain life , you gain that much life plus <number> instead .",
    lambda number: _scale(_GAIN, s.Sum(s.ThatMuch(), number)),
)
replacement.add(
    "if one or more <counter> would be put on <permanent> ,"
    " <more> <counter> are put on ( it / that creature ) instead .",
    lambda kind, on, amount, put: (
        _scale(s.Pattern(terms.COUNTERS, on.filter, detail=kind), amount) if put == kind else None
    ),
)
replacement.add(
    "if an effect would put one or more counters on <permanent> ,"
    " it puts <more> of those counters on that permanent instead .",
    lambda on, amount: _scale(s.Pattern(terms.COUNTERS, on.filter, origin="effect"), amount),
)
replacement.add(
    "if ( an effect would create one or more tokens under your control , it creates <more> of those"
    " tokens / one or more tokens would be created under your control , <more> of those tokens are"
    " created ) instead .",
    lambda amount: _scale(s.Pattern(terms.CREATE, player=ME), amount),
)
replacement.add(
    "if <anyone> would draw a card , ( you / that player ) ( <orders> / <deeds> ) instead .",
    lambda who, effect: Replacement(
        s.Pattern(terms.DRAW, player=who), e.Do(s.PLAYER, effect), instead=True
    ),
)

replacement.add(
    "if you would draw one or more cards , you draw that many cards plus <number> instead .",
    lambda n: _scale(
        s.Pattern(terms.DEED, player=ME, detail="draws cards"), s.Sum(s.ThatMuch(), n)
    ),
)
_DRAW = s.Pattern(terms.DRAW, player=ME)
replacement.add(
    "if you would draw a card while <fact> , <statement> instead .",
    lambda test, it: Replacement(_DRAW, it, test, instead=True),
)
replacement.add(
    "if you would draw a card , instead <paragraph>",
    lambda it: Replacement(_DRAW, it, instead=True),
)
replacement.add(
    "if you would draw a card , <order> instead .", lambda it: Replacement(_DRAW, it, instead=True)
)
replacement.add(
    "if you would draw a card , you may instead <paragraph>",
    lambda it: Replacement(_DRAW, it, instead=True, optional=True),
)

replacement.add(
    "if you would draw a card , you may skip that draw instead .",
    Replacement(_DRAW, e.NOTHING, instead=True, optional=True),
)
replacement.add(
    "if you would gain life , <order> instead .", lambda it: Replacement(_GAIN, it, instead=True)
)
_LIBRARY_SIZE = s.Count(s.All(s.OwnedBy(s.YOU), (terms.LIBRARY,)))
for _words, _test in (
    ("", None),
    (
        "while your library has at least that many cards in it",
        s.Compare(_LIBRARY_SIZE, ">=", s.ThatMuch()),
    ),
):
    replacement.add(
        f"if you would pay life {_words} , <order> instead .",
        lambda it, test=_test: Replacement(
            s.Pattern(terms.DEED, player=ME, detail="pays life"), it, test, instead=True
        ),
    )
replacement.add(
    "if you would lose the game , instead <paragraph>",
    lambda it: Replacement(s.Pattern(terms.DEED, player=ME, detail="would lose"), it, instead=True),
)

# Damage
source = Phrase("source", "a source")
source.add("a [<qualities-or>] source", lambda test: either(test or (s.ANYTHING,)))
source.add(
    "another [<qualities-or>] source", lambda test: s.both(either(test or (s.ANYTHING,)), OTHER)
)
source.add("<source> you control", lambda test: s.both(test, YOURS))
source.add("<source> an opponent controls", lambda test: s.both(test, s.ControlledBy(s.OPPONENTS)))
source.add("<permanent>", lambda it: None if it.merged else it.filter)

harmed = Phrase("harmed", "you")
harmed.add("a permanent or player", s.ANYTHING)
harmed.add("an opponent or a permanent an opponent controls", s.ControlledBy(s.OPPONENTS))
harmed.add("you or a permanent you control", YOURS)
harmed.add("<victim>", lambda it: it)

would_deal = Phrase("would-deal", "if a source would deal damage to you")
would_deal.add(
    "if <source> would deal <damage> [to <harmed>]",
    lambda by, kind, to: damage_pattern(kind, subject=by, other=to),
)
would_deal.add(
    "if <damage> would be dealt to <harmed>", lambda kind, to: damage_pattern(kind, other=to)
)
replacement.add(
    "<would-deal> , ( it / that source ) deals <more-damage>"
    " [to ( that permanent or player / that player or permanent / that player"
    " / that creature )] instead .",
    _scale,
)
replacement.add(
    "if <source> would deal an amount of <damage> less than <amount> to <harmed> ,"
    " that source deals damage equal to <amount> instead .",
    lambda by, kind, least, to, new: Replacement(
        damage_pattern(kind, subject=by, other=to),
        e.SetAmount(new),
        s.Compare(s.ThatMuch(), "<", least),
    ),
)
replacement.add(
    "<would-deal> , ( <order> instead / instead <order> ) .",
    lambda event, it: Replacement(event, it, instead=True),
)
replacement.add(
    "all damage that would be dealt to <shielded> is dealt to <object> instead .",
    lambda to, new: Replacement(damage_pattern("any", other=s.Among(to)), e.Deflect(new)),
)
replacement.add(
    "<would-deal> , prevent that damage .", lambda it: Replacement(it, e.Prevent(), prevents=True)
)
replacement.add(
    "<would-deal> , prevent <number> of that damage .",
    lambda event, number: Replacement(event, e.Prevent(number), prevents=True),
)

shielded = Phrase("shielded", "you")
shielded.add("<recipient>", lambda it: it)
shielded.add("players", s.EVERYONE)


def as_source(ref: Ref) -> Filter:
    """A spell that is chosen is the same source as the permanent that it becomes (609.7a)."""
    return s.Among(s.Both(ref, s.Related("become of", ref)) if ref == s.EACH else ref)


def _prevent_all(kind: str, to: Ref | None, by: Ref | None) -> Replacement:
    subject, other = None if by is None else as_source(by), None if to is None else s.Among(to)
    return Replacement(
        damage_pattern(kind, subject=subject, other=other), e.Prevent(), prevents=True
    )


def _for_a_turn(kind: str, to: Ref | None, by: Ref | None) -> Effect | None:
    """A particular object is fixed now; a description is tested when the damage would be dealt."""
    fixed = [it for it in (to, by) if it is not None and not _is_description(it)]
    if len(set(fixed)) > 1:
        return None
    each = [s.EACH if it in fixed else it for it in (to, by)]
    return e.Establish(_prevent_all(kind, *each), c.THIS_TURN, for_each=fixed[0] if fixed else None)


def _is_description(ref: Ref) -> bool:
    if isinstance(ref, s.Both):
        return _is_description(ref.first) and _is_description(ref.second)
    return isinstance(ref, (s.All, s.You, s.Everyone))


replacement.add(
    "prevent all <damage> that would be dealt [to <shielded>] [by <objects>] .", _prevent_all
)
replacement.add(
    "prevent all <damage> that would be dealt to and dealt by <object> .",
    lambda kind, it: (_prevent_all(kind, it, None), _prevent_all(kind, None, it)),
)


ANY_SOURCE = s.Both(  # 609.7a
    s.All(s.Or((s.Is("spell"), s.InZone(terms.BATTLEFIELD))), (terms.STACK, terms.BATTLEFIELD)),
    s.Related("source of", s.All(s.ANYTHING, (terms.STACK,))),
)

prevention = Phrase("prevention", "prevent all combat damage that would be dealt this turn")
prevention.add(
    "prevent all <damage> that would be dealt [to <shielded>] [by <objects>] this turn", _for_a_turn
)
prevention.add(
    "prevent all <damage> that would be dealt [to <shielded>] this turn by <objects>", _for_a_turn
)
prevention.add(
    "prevent all <damage> <objects> would deal this turn",
    lambda kind, by: _for_a_turn(kind, None, by),
)
prevention.add(
    "prevent all <damage> that would be dealt to and dealt by <object> this turn",
    lambda kind, it: About(
        it, e.then(*filter(None, (_for_a_turn(kind, SAME, None), _for_a_turn(kind, None, SAME))))
    ),
)
prevention.add(
    "prevent all damage that sources of the color of your choice would deal this turn",
    e.then(
        e.ChooseColor(s.Fixed(ALL_COLORS)),
        e.Establish(
            Replacement(
                damage_pattern("any", subject=s.OfColor(s.ChosenColor())),
                e.Prevent(),
                prevents=True,
            ),
            c.THIS_TURN,
        ),
    ),
)
prevention.add(
    "the next time <object> would deal <damage> this turn , prevent that damage",
    lambda it, kind: e.Establish(
        Replacement(
            damage_pattern(kind, subject=s.Among(s.EACH), merge_others=True),
            e.Prevent(),
            prevents=True,
        ),
        c.THIS_TURN,
        once=True,
        for_each=it,
    ),
)
prevention.add(
    "prevent the next <number> damage that would be dealt to <shielded> this turn",
    lambda number, to: e.Establish(
        _prevent_all("any", s.EACH, None), c.THIS_TURN, shield=number, for_each=to
    ),
)
