"""How a permanent enters (614.1c, 614.1d)."""

from dataclasses import replace
from functools import partial
from itertools import combinations

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.abilities import Replacement, script_of
from manypaths.model.base import Amount, Change, Condition, Effect, Node, Ref
from manypaths.model.qualities import Quantity
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import About, Noun, Pronoun, Watch, Whenever, Where
from manypaths.oracle.grammar.nouns.copies import THIS_ABILITY
from manypaths.oracle.grammar.nouns.kinds import OTHER, narrowed
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.statics.modals import NO_UNTAP
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.values.casting import cast_for
from manypaths.oracle.grammar.verbs.counters import one_of
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase, listing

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
stocked.add("with a number of [additional] <counter> on it|him|her equal to <amount>", e.EnterWith)
stocked.add("with an additional <number> <counter> on it", lambda n, kind: e.EnterWith(kind, n))
stocked.add("<stocked> , where x is <amount>", Where)
stocked.add(
    "with half that many <counter> on it <rounding>",
    lambda kind, way: e.EnterWith(kind, s.Half(d.Tallied(), way == "up")),
)
stocked.add(
    "<stocked> and <some-counters> on it for each <countable>",
    lambda first, more, each: e.then(first, e.EnterWith(more[0], times(more[1], each))),
)

entry = Phrase("entry", "tapped")
entry.add("tapped", e.EnterTapped())
entry.add("untapped", e.EnterTapped(False))
entry.add("<stocked>", lambda effect: effect)
entry.add("prepared", e.Designate(s.THIS, "prepared"))
entry.add("tapped [and] <stocked>", lambda effect: e.then(e.EnterTapped(), effect))


def _is_of_the_original(test: Condition) -> bool:
    return isinstance(test, s.Matches) and isinstance(test.ref, Pronoun) and test.ref.word == "that"


# An exception to copying changes the copiable values, or is an effect of its own (707.9e).
entry_exception = Phrase("entry-exception", "it isn't legendary")
entry_exception.add("<exception>", lambda changes: changes)
entry_exception.add("it enters <stocked>", lambda effect: (effect,))
entry_exception.add(
    "it enters <stocked> if it's <being>",
    lambda effect, test: (e.If(s.Matches(s.THIS, test), effect),),
)
entry_exception.add(
    "it enters <stocked> if <fact>",
    lambda how, test: (e.If(test, how),) if _is_of_the_original(test) else None,
    "it enters with a shield counter on it if you control that creature",
)
entry_exception.add(
    "it has <grants> if <fact>",
    lambda abilities, test: (
        (e.If(test, e.EnterAs((c.Grant(abilities),))),) if _is_of_the_original(test) else None
    ),
    "it has haste if that creature doesn't have flying",
)
entry_exception.add(  # 707.9f
    ", if it's <being> , it enters <stocked> and <further-exception>",
    lambda test, how, more: (e.If(s.Matches(s.THIS, test), e.then(how, e.EnterAs(more))),),
)
listing("entry-exceptions", "entry-exception", "and")
_OWN_ENTRY = s.Pattern(terms.ENTER, s.ITSELF)
_TURNING_UP = s.Pattern(terms.TURN_FACE_UP, s.ITSELF)
_ON_A_CREATURE = s.both(s.ITSELF, s.AttachedTo(s.All(s.OfType(types.CREATURE))))


def own_entry(effect: Effect, condition: Condition | None = None) -> Replacement:
    return Replacement(_OWN_ENTRY, effect, condition)


replacement = Phrase("entering-replacement")
replacement.add("<this> enters <entry> .", lambda _, effect: own_entry(effect))
replacement.add(
    "<this> enters tapped and doesn't untap during your untap step .",
    lambda this: (own_entry(e.EnterTapped()), a.Static(this, NO_UNTAP)),
)
replacement.add(
    "<this> enters <entry> if <condition> .", lambda _, effect, test: own_entry(effect, test)
)
replacement.add(
    "<this> enters <entry> unless <condition> .",
    lambda _, effect, test: own_entry(effect, s.Unless(test)),
)
replacement.add(
    "if <condition> , ( it|he|she / <this> ) enters <entry> .",
    lambda test, *rest: own_entry(rest[-1], test),
)
replacement.add(
    "<this> enters <entry> . if <condition> , it enters <entry> .",
    lambda _, usual, test, more: own_entry(e.then(usual, e.If(test, more))),
)
replacement.add(
    "<this> enters <stocked> . it escapes <stocked> instead .",
    lambda this, usual, other: own_entry(e.If(cast_for("escape", this), other, usual)),
)
replacement.add(
    "you may have <this> enter tapped . if you do , <statement> .",
    lambda _, effect: own_entry(e.May(s.YOU, e.EnterTapped(), effect, text="have it enter tapped")),
)


@replacement.rule(
    "if <this> would enter , [you] ?may <order@> instead . if you do , put <this> onto the"
    " battlefield . if you don't , put it into its owner 's graveyard ."
)
def _only_at_a_price(this: Ref, may: bool, price: tuple[Effect, str], _: Ref) -> Replacement:
    burial = e.Redirect(terms.GRAVEYARD)
    return own_entry(e.May(s.YOU, price[0], otherwise=burial, optional=may, text=price[1]))


replacement.add(
    "if <this> would enter , instead <order> , then put <this> onto the battlefield .",
    lambda this, first, _: _as_it_enters(this, first),
    "If this land would enter, instead discard a card, then put this land onto the battlefield.",
)

_AS_IT_ENTERS = (
    e.Sacrifice,
    e.Discard,
    e.PutCounters,
    Where,
    e.ChooseName,
    e.ChoosePlayer,
    e.Do,
    e.Establish,
    e.RemoveCounters,
    e.EnterWith,
    e.If,
    e.ChooseColor,
    e.ChooseType,
    e.ChooseNumber,
    e.EnterTapped,
    e.May,
    e.Pay,
    e.PayLife,
    e.Show,
    e.TurnFaceDown,
    e.RollDie,
    e.FlipCoin,
    e.EnterAs,
    e.Mill,
    e.Seq,
)


def _moves_elsewhere(effect: Effect) -> bool:
    """What is chosen is put somewhere other than the battlefield (614.13)."""
    is_move = isinstance(effect, e.Move) and effect.zone != terms.BATTLEFIELD
    return is_move and isinstance(getattr(effect, "what", None), s.Choice)


def _as_it_enters(_: Ref, effect: Effect) -> Replacement | None:
    effect = tree.rewrite(effect, lambda node: node.how if isinstance(node, d.Enters) else node)
    verbs = [
        node
        for node in tree.walk(effect)
        if isinstance(node, Effect) and not isinstance(node, About)
    ]
    verbs = [verb for verb in verbs if not _moves_elsewhere(verb)]
    return own_entry(effect) if all(isinstance(verb, _AS_IT_ENTERS) for verb in verbs) else None


replacement.add(
    "<this> enters tapped . as it enters , <paragraph>",
    lambda this, effect: (
        (own_entry(e.EnterTapped()), chosen) if (chosen := _as_it_enters(this, effect)) else None
    ),
    "This land enters tapped. As it enters, choose a color.",
)
replacement.add(
    "<this> escapes <stocked> .", lambda _, effect: own_entry(effect, cast_for("escape", s.THIS))
)
replacement.add(
    "<this> escapes with <quotation> [.]",
    lambda _, granted: a.Static(s.THIS, (c.Grant(granted),), cast_for("escape", s.THIS)),
)
replacement.add(
    "as <this> enters , you may <order@> . <this> enters tapped unless <condition> .",
    lambda this, option, _, test: _as_it_enters(
        this,
        e.then(e.May(s.YOU, option[0], text=option[1]), e.If(s.Unless(test), e.EnterTapped())),
    ),
    "As this land enters, you may reveal a card from your hand. This land enters tapped unless you"
    " control a Swamp.",
)
replacement.add(
    "as long as <condition> , <replacement>",
    lambda test, ability: (
        replace(
            ability, condition=s.AllOf((test, ability.condition)) if ability.condition else test
        )
        if isinstance(ability, Replacement)
        else None
    ),
)


def spell_enters(spell: Ref, how: Effect) -> Effect:
    """The permanent that a spell becomes is to enter in some way."""
    entering = s.Pattern(terms.ENTER, s.Among(s.Related("become of", s.EACH)))
    return e.Establish(Replacement(entering, how), c.THIS_TURN, once=True, for_each=spell)


statement = Phrase("entering-statement")
statement.add(
    "that creature enters <stocked>", partial(spell_enters, Pronoun("that", zone=terms.STACK))
)
statement.add("( it / that planeswalker ) enters <stocked>", partial(d.Enters, d.IT))
statement.add("<this> enters <stocked>", d.Enters)
statement.add("<this> enters as <form>", lambda this, form: d.Enters(this, e.EnterAs(form[0])))


def _others_entry(group: Ref, effect: Effect) -> Replacement | None:
    if not isinstance(group, s.All) or group.zones != (terms.BATTLEFIELD,):
        return None
    return Replacement(s.Pattern(terms.ENTER, group.filter), effect)


replacement.add(
    "<group> enter(s) as a copy of ( <this> / <host> ) .",
    lambda group, original: (
        replace(ability, copies=True)
        if (ability := _others_entry(group, e.EnterAsCopy(original)))
        else None
    ),
)


@statement.rule(
    "the next time one or more <noun> enter this turn , they enter as copies of <object>",
    "the next time one or more lands enter this turn, they enter as copies of this land",
)
def _the_next_as_copies(noun: Noun, original: Ref) -> Effect:
    entering = s.Pattern(terms.ENTER, noun.filter, merge_subjects=True)
    copying = Replacement(entering, e.EnterAsCopy(original), copies=True)
    return e.Establish(copying, c.THIS_TURN, once=True)


replacement.add("<group> enter(s) <entry> .", _others_entry)
replacement.add(
    "for each kind of counter on <this> , <group> enter(s) with a counter of that kind on it .",
    lambda this, group: _others_entry(group, e.ForKinds(this, e.EnterWith(e.THAT_KIND, s.ONE))),
    "For each kind of counter on this creature, each other Bear you control enters with a counter"
    " of that kind on it.",
)


@replacement.rule("<group> enter(s) <stocked> if <condition> . otherwise , it enters <stocked> .")
def _others_either_way(
    group: Ref, how: Effect, test: Condition, otherwise: Effect
) -> Replacement | None:
    return _others_entry(group, e.If(test, how, otherwise))


@statement.rule("<duration> , <group> enter(s) <entry>", prefer=SET_PHRASE)
def _for_a_while(lasts: c.Duration, group: Ref, how: Effect) -> Effect | None:
    entering = _others_entry(group, how)
    return None if entering is None else e.Establish(entering, lasts)


@statement.rule(
    "<duration> , <rule-change> , and <group> enter(s) <entry>",
    "this turn, you may cast spells as though they had flash, and lands enter tapped",
)
def _also_for_a_while(lasts: c.Duration, rule: a.Static, group: Ref, how: Effect) -> Effect | None:
    entering = _for_a_while(lasts, group, how)
    if entering is None or rule != a.Static(rule.affects, rule.changes):
        return None
    return e.then(e.Apply(rule.affects, rule.changes, lasts), entering)


statement.add(
    "<group> enter tapped <duration>",
    lambda group, lasts: _for_a_while(lasts, group, e.EnterTapped()),
)
replacement.add(
    "as <this> enters , <paragraph>", _as_it_enters, "As this land enters, choose a color."
)


@replacement.rule("as <this> enters , choose <choice> .", "As this land enters, choose a creature.")
def _choosing_a_permanent(_: Ref, choice: s.Choice) -> Replacement | None:
    is_permanent = getattr(choice.among, "zones", ()) == (terms.BATTLEFIELD,)
    return own_entry(e.ChoosePermanent(choice)) if is_permanent and choice.high == s.ONE else None


replacement.add(
    "as <this> enters , choose a creature . enchanted creature is a copy of the chosen creature .",
    lambda _: own_entry(d.Ready(e.CopyOntoHost(s.Choice(s.All(s.OfType(types.CREATURE)))))),
)
_LIFE = s.Result("life")
_PAY_AND_NOTE = e.then(  # 607.2g
    e.Vary(e.Pay(e.Cost(actions=(e.PayLife(_LIFE),))), _LIFE.name), e.ChooseNumber(_LIFE, _LIFE)
)
replacement.add(
    "as <this> enters , pay any amount of life .", lambda _: own_entry(d.Ready(_PAY_AND_NOTE))
)
replacement.add(
    "as <this> is turned face up , <paragraph>",
    lambda _, effect: Replacement(_TURNING_UP, effect),
)
replacement.add(
    "as <this> becomes attached to a creature , <paragraph>",
    lambda _, effect: Replacement(
        s.Pattern(terms.DEED, _ON_A_CREATURE, detail=terms.ATTACHES), effect
    ),
)


@replacement.rule(
    "as <this> enters or is turned face up , <paragraph>",
    "As this creature enters or is turned face up, choose a color.",
)
def _as_it_enters_or_turns(this: Ref, effect: Effect) -> tuple[Replacement, ...] | None:
    def as_entering(node: object) -> object:
        if isinstance(node, e.PutCounters) and node.on == d.IT and node.amount is not None:
            return e.EnterWith(node.kind, node.amount)  # 122.6
        return node

    entering = _as_it_enters(this, tree.rewrite(effect, as_entering))
    return None if entering is None else (entering, Replacement(_TURNING_UP, effect))


@replacement.rule(
    "as <this> enters or is turned face up , you may choose <choice> . if you do , until <this> is"
    " turned face down , it becomes a copy of that creature <exceptions> [.]"
)
def _copy_while_face_up(
    this: Ref, original: s.Choice, _: Ref, changes: tuple[Change, ...]
) -> tuple[Replacement, ...]:
    is_face_up = s.Compare(s.Count(s.Only(this, s.Is("face down"))), "=", s.ZERO)
    lasts = c.Duration(c.WHILE, is_face_up)
    return tuple(
        Replacement(event, e.May(s.YOU, copy, text="have it become a copy"), copies=True)
        for event, copy in (
            (_OWN_ENTRY, e.EnterAsCopy(original, changes, lasts)),
            (_TURNING_UP, e.BecomeCopy(this, original, changes, lasts)),
        )
    )


replacement.add(
    "as <this> transforms into <this> , <paragraph>",
    lambda _, __, effect: Replacement(d.THIS_TRANSFORMS, effect),
)


Phrase("form", "a 2/2 creature").add(
    "<identity@>",
    lambda said: said if any(isinstance(change, c.SetPT) for change in said[0]) else None,
    "a 2/2 creature",
)
listing("forms", "form", "or")
replacement.add(
    "as a|an <noun> enters , it becomes <form> .",
    lambda noun, form: _others_entry(noun.ref(), e.EnterAs(form[0])),
)
replacement.add(
    "as <this> enters , it becomes your choice of <forms> .",
    lambda _, forms: own_entry(
        e.Either(tuple(text for _, text in forms), tuple(e.EnterAs(form) for form, _ in forms))
    ),
    "As this creature enters, it becomes your choice of a 1/2 creature or a 2/1 creature.",
)

original = Phrase("original", "any creature")
original.add("any|a|an <noun>", lambda noun: noun)
original.add("another <noun>", lambda noun: narrowed(noun, OTHER))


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
    parts = [part for listed in lists or () for part in listed]
    changes = tuple(part for part in parts if isinstance(part, Change))
    effects = [part for part in parts if isinstance(part, Effect)]
    if THIS_ABILITY in changes:
        return None
    if tapped:
        effects.append(e.EnterTapped())
    if after is not None:
        effects.append(e.Afterwards(e.Reflex(Whenever(Watch(()), None, script_of(after)))))
    copy = e.then(e.EnterAsCopy(s.Choice(among), changes), *effects)
    return Replacement(_OWN_ENTRY, e.May(s.YOU, copy, text="have it enter as a copy"), copies=True)


replacement.add(
    "you may have <this> enter ?tapped as a copy of <original> [[,] except"
    " <entry-exceptions>] ."
    " [when you do , <statement> .]",
    _as_copy,
)
replacement.add(
    "you may have <this> enter as a copy of <original> . if you do , it gains <grants>"
    " <duration> .",
    lambda this, noun, abilities, lasts: _as_copy(
        this, False, noun, ((d.Ready(e.Apply(this, (c.Grant(abilities),), lasts)),),), None
    ),
)
replacement.add(
    "if <condition> , you may have <this> enter as a copy of <original> .",
    lambda test, this, noun: (
        (copy := _as_copy(this, False, noun, None, None)) and replace(copy, condition=test)
    ),
)


@replacement.rule(
    "as <this> enters , you may exile two <noun> . if you do , it enters as a copy of one of those"
    " cards with a number of additional <counter> on it equal to the <stat> of the other card .",
    "As this creature enters, you may exile two cards from graveyards. If you do, it enters as a"
    " copy of one of those cards with a number of additional +1/+1 counters on it equal to the"
    " power of the other card.",
)
def _as_one_of_two(_: Ref, noun: Noun, counter: str, stat: Quantity) -> Replacement | None:
    """Neither can be a card that is entering too (614.13a). They are read as they are in exile."""
    if not noun.zones or tree.contains(noun.filter, d.Draft):
        return None
    among, two = s.All(s.both(noun.filter, s.Not(s.Is("arriving"))), noun.zones), s.Const(2)
    cards = s.Related("exiled as", s.Var("both"))
    other = s.Only(cards, s.Not(s.Among(s.Var("copied"))))
    copy = e.then(
        e.EnterAsCopy(s.Choice(cards, name="copied")), e.EnterWith(counter, s.Stat(stat, other))
    )
    exile = e.Move(s.Choice(among, two, two, name="both"), terms.EXILE)
    option = e.May(s.YOU, exile, copy, text="exile two cards")
    return Replacement(_OWN_ENTRY, d.Ready(option), copies=True)


stocked.add(
    "with <counter-list> on it|him|her",
    lambda stock: e.then(*[e.EnterWith(*counters) for counters in stock]),
)
stocked.add(
    "with <some-counters> on it plus an additional <counter> on it for each <countable>",
    lambda base, kind, n: e.EnterWith(kind, s.Sum(base[1], n)) if kind == base[0] else None,
)


@stocked.rule(
    "with your choice of two different counters on it from among <kind-names>",
    "with your choice of two different counters on it from among flying, reach, and haste",
)
def _two_of(kinds: tuple[str, ...]) -> Effect | None:
    pairs = list(combinations(kinds, 2))
    options = [e.then(*[e.EnterWith(kind, s.ONE) for kind in pair]) for pair in pairs]
    return e.Either(tuple(map(" and ".join, pairs)), tuple(options)) if pairs else None


stocked.add("with <counter-options> on it", lambda options: one_of(options, e.EnterWith))
entry.add(
    "<stocked> and with <grants>",
    lambda effect, abilities: e.then(effect, d.Ready(e.Apply(s.THIS, (c.Grant(abilities),)))),
)


@replacement.rule(
    "as <this> enters , <statement> . it enters with a|an <counter> on it if <fact> ."
    " the same is true for <keyword-names> .",
    "As this creature enters, discard a card. It enters with a flying counter on it if a card"
    " discarded this way has flying. The same is true for reach.",
)
def _keyword_counters(
    this: Ref, first: Effect, kind: str, test: Condition, others: tuple[str, ...]
) -> Replacement | None:
    said = s.HasKeyword(kind)
    cases = [
        e.If(tree.substitute(test, said, s.HasKeyword(keyword)), e.EnterWith(keyword, s.ONE))
        for keyword in (kind, *others)
    ]
    return _as_it_enters(this, e.then(first, *cases)) if said in tree.walk(test) else None


entry.add(
    "<stocked> and as <identity>",
    lambda counters, changes: e.then(counters, d.Ready(e.Apply(s.SUBJECT, changes))),
)
replacement.add(
    "if it's neither day nor night , it becomes day as <this> enters .",
    lambda _: a.Replacement(s.Pattern(terms.ENTER, s.ITSELF), e.SetDaytime("day"), s.Daytime("")),
)

# Entering
replacement.add(
    "<this> enters under the control of an opponent of your choice .",
    lambda _: a.Replacement(s.Pattern(terms.ENTER, s.ITSELF), e.EnterUnder(s.Choice(s.OPPONENTS))),
)


@replacement.rule(
    "you may have <this> enter as a copy of <original> , except if this creature was embalmed ,"
    " <exception-list> ."
)
def _as_copy_if_embalmed(
    _: Ref, noun: Noun, lists: tuple[tuple[Change, ...], ...]
) -> Replacement | None:
    """702.128b."""
    among = noun.ref()
    if among is None:
        return None
    usual = e.EnterAsCopy(s.Choice(among))
    embalmed = replace(usual, exceptions=tuple(change for changes in lists for change in changes))
    copy = e.If(s.Matches(s.THIS, s.Is("embalmed")), embalmed, usual)
    return Replacement(_OWN_ENTRY, e.May(s.YOU, copy, text="have it enter as a copy"), copies=True)


@replacement.rule(
    "you may have <this> enter as a copy of <original> [[,] except <entry-exceptions>] . if you do"
    " , it enters with additional counters on it equal to the same number and kinds of counters"
    " the copied <type-word> has on it ."
)
def _with_its_counters(
    this: Ref, noun: Noun, lists: tuple[tuple[Node, ...], ...] | None, _: Noun
) -> Replacement | None:
    copied = s.Var("copied")
    counters = e.ForKinds(copied, e.EnterWith(e.THAT_KIND, s.CountersOn(e.THAT_KIND, copied)))
    copying: Replacement | None = tree.rewrite(
        _as_copy(this, False, noun, (*(lists or ()), (d.Ready(counters),)), None),
        lambda node: replace(node, name=copied.name) if isinstance(node, s.Choice) else node,
        Change,
    )
    return copying


entry.add("tapped and attacking", e.EnterTapped(attacking=True))


@replacement.rule(
    "if <permanent> would enter [while <fact>] , ( instead it enters <entry> / it enters <entry>"
    " instead ) .",
    "If a creature would enter, instead it enters tapped.",
)
def _entering_instead(party: Party, test: Condition | None, how: Effect) -> Replacement | None:
    return None if party.merged else Replacement(s.Pattern(terms.ENTER, party.filter), how, test)


stocked.add(
    "with <count> [additional] <counter> on it|them|him|her <for-every>",
    lambda number, kind, each: e.EnterWith(kind, times(number, each)),
)


@replacement.rule(
    "as <this> enters or is turned face up , it becomes your choice of <size@> or <size@> ."
)
def _of_either_size(_: Ref, *sizes: tuple[tuple[Amount, Amount], str]) -> tuple[Replacement, ...]:
    options = tuple(e.EnterAs((c.SetPT(*size),)) for size, _ in sizes)
    choice = e.Either(tuple(text for _, text in sizes), options)
    return own_entry(choice), Replacement(_TURNING_UP, choice)


replacement.add(
    "as <this> enters , choose a|an <noun> it could be attached to . if you do , it enters attached"
    " to that <type-word> .",
    lambda _, noun, __: (
        own_entry(e.EnterAttached(s.Choice(s.All(noun.filter))))
        if noun.zones == (terms.BATTLEFIELD,)
        else None
    ),
)
Phrase("color-and-type", "red Goblin").add(
    "<color@> <subtype>",
    lambda color, kind: (
        f"{color[1]} {kind[0]}",
        e.then(e.ChooseColor(s.Fixed(color[0])), e.ChooseType("creature", (kind[0],))),
    ),
)
listing("colors-and-types", "color-and-type", "or")
replacement.add(
    "as <this> enters , choose <colors-and-types> .",
    lambda _, options: own_entry(
        e.Either(tuple(label for label, _ in options), tuple(both for _, both in options))
    ),
)
replacement.add(
    "as <this> enters , an opponent chooses a creature type .",
    lambda _: own_entry(
        d.Ready(
            e.then(
                e.Select(s.Choice(s.OPPONENTS, name="chooser")),
                e.Do(s.Var("chooser"), e.ChooseType("creature")),
            )
        )
    ),
)
