"""One-of-a-kind ways of changing an event, of waiting for one, and of asking about one."""

from collections.abc import Callable
from dataclasses import replace

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Ability, Amount, Change, Condition, Effect, Filter, Ref
from manypaths.model.intrinsic import FREE
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.idioms.damage import least
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_OR_WAS_A_PERMANENT, ME, YOURS
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.grammar.triggers.parties import damage_pattern
from manypaths.oracle.grammar.values.counting import deaths
from manypaths.oracle.parsing.phrases import Phrase

replacement = Phrase("event-replacement")
_TOP_CARD = s.Top(s.ONE, s.PLAYER)

replacement.add(
    "if a player would draw a card , that player exiles that card face up instead .",
    a.Replacement(
        s.Pattern(terms.DRAW), d.Ready(e.Do(s.PLAYER, e.Move(_TOP_CARD, terms.EXILE))), instead=True
    ),
)


@replacement.rule(
    "if a player would draw a card except the first one they draw in each of their draw steps ,"
    " that player discards a card instead . if the player discards a card this way , they draw a"
    " card . if the player doesn't discard a card this way , they mill a card .",
    prefer=SET_PHRASE,
)
def _discarding_first() -> Ability:
    discard = e.Discard(s.Choice(s.All(s.OwnedBy(s.ACTOR), (terms.HAND,))))
    effect = e.May(s.ACTOR, discard, e.Draw(s.ONE), e.Mill(_TOP_CARD), optional=False)
    return a.Replacement(
        s.Pattern(terms.DRAW, detail="other"), d.Ready(e.Do(s.PLAYER, effect)), instead=True
    )


@replacement.rule(
    "if a player would draw a card , they reveal it instead . then any other player may"
    " <payment@> . if a player does , put that card into its owner 's graveyard . otherwise ,"
    " that player draws a card ."
)
def _open_to_a_veto(paying: tuple[Effect, str]) -> Ability:
    card, vetoes = s.Var("revealed"), s.Result("vetoes")
    offer = e.May(s.ACTOR, paying[0], e.Note(vetoes.name, s.ONE), text=paying[1])
    others = s.Only(s.EVERYONE, s.Not(s.Among(s.PLAYER)))
    steps = e.then(
        e.Do(s.PLAYER, e.Show(s.Bind(card.name, _TOP_CARD), True)),
        e.ForEach(others, e.Do(s.EACH, offer), s.EACH.name),
        e.If(s.some(vetoes), e.Move(card, terms.GRAVEYARD), e.Do(s.PLAYER, e.Draw(s.ONE))),
    )
    return a.Replacement(s.Pattern(terms.DRAW), d.Ready(steps), instead=True)


@replacement.rule(
    "if your life total would be reduced to 0 or less , instead transform <this> and your life"
    " total becomes <number> . then if <this> didn't transform this way , you lose the game ."
)
def _second_life(this: Ref, life: Amount, _: Ref) -> Ability:
    turned = s.Result("transformed")
    steps = e.then(
        e.Tally(e.Transform(this), turned.name),
        e.SetLife(life),
        e.If(s.Compare(turned, "=", s.ZERO), e.EndGame(False)),
    )
    running_out = s.Pattern(terms.DEED, player=ME, detail=terms.RUNS_OUT_OF_LIFE)
    return a.Replacement(running_out, d.Ready(steps), instead=True)


@replacement.rule(
    "if a spell or ability you control would counter a spell , instead exile that spell and you"
    " may play that card without paying its mana cost ."
)
def _taken_and_not_countered() -> Ability:
    card = s.Var("card")
    steps = e.then(
        e.Select(s.Bind(card.name, s.Only(s.SUBJECT, s.Not(s.Is("copy"))))),
        e.Move(s.SUBJECT, terms.EXILE),
        e.May(s.YOU, e.Cast(card, a.Permission(RuleKind.MAY_PLAY, way=FREE)), text="play it"),
    )
    return a.Replacement(
        s.Pattern(terms.COUNTERED, s.Is("spell"), YOURS), d.Ready(steps), instead=True
    )


@replacement.rule(
    "if you would get one or more <counter> , instead you get one <counter> and you can't get"
    " additional <counter> this turn ."
)
def _just_one_a_turn(kind: str, *same: str) -> Ability | None:
    no_more = e.Apply(s.YOU, cant(terms.COUNTERS, detail=kind), c.THIS_TURN)
    effect = d.Ready(e.then(e.SetAmount(s.ONE), no_more))
    return (
        a.Replacement(s.Pattern(terms.COUNTERS, ME, detail=kind), effect)
        if set(same) == {kind}
        else None
    )


@replacement.rule(
    "for each 1 damage that would be dealt to <this> , if it has a <counter> on it , remove a"
    " <counter> from it and prevent that 1 damage ."
)
def _counter_for_damage(this: Ref, kind: str, same: str) -> Ability | None:
    """They are removed even if the damage can't be prevented (615.12)."""
    number, counters = s.Result("number"), s.CountersOn(kind, this)
    steps = e.then(
        e.Note(number.name, least(s.ThatMuch(), counters)),
        e.RemoveCounters(kind, number, this),
        e.Prevent(number),
    )
    shield = a.Replacement(
        s.Pattern(terms.DAMAGE, other=s.ITSELF), d.Ready(steps), s.some(counters), prevents=True
    )
    return shield if kind == same else None


replacement.add(
    "prevent all damage that would be dealt to a creature by another creature if they share a"
    " color .",
    a.Replacement(
        s.Pattern(terms.DAMAGE, s.both(CREATURE, IS_OR_WAS_A_PERMANENT), CREATURE),
        e.Prevent(),
        s.Matches(s.SUBJECT, s.both(s.Not(s.Among(s.OTHER)), s.Shares("colors", s.OTHER))),
        prevents=True,
    ),
)

statics = Phrase("event-statics")
_EXILED_THIS_TURN = s.Related(
    "exiled as", s.Involved(s.Pattern(terms.MOVE, destination=terms.EXILE))
)
statics.add(  # from their own libraries
    "each player may play lands and cast spells from among cards they exiled with <this> this"
    " turn .",
    lambda _: (
        a.Static(
            s.Only(s.Exiled(), s.Among(_EXILED_THIS_TURN)),
            (a.Permission(RuleKind.MAY_PLAY, for_owner=True),),
        ),
    ),
)
statics.add(
    "as long as <this> has <possession> , prevent all <damage> it would deal and it <predicates> .",
    lambda this, test, kind, changes: (
        a.Replacement(
            damage_pattern(kind, subject=s.ITSELF),
            e.Prevent(),
            s.Matches(this, test),
            prevents=True,
        ),
        a.Static(this, changes, s.Matches(this, test)),
    ),
)
statics.add(
    "if <condition> , you may cast this creature without paying its mana cost and as though it"
    " had flash .",
    lambda test: (replace(FREE, condition=test, timing="instant", text=""),),
)


@statics.rule(
    "when a player other than <this> 's owner controls it , that player sacrifices it . if the"
    " player does , <this> deals <number> damage to the player ."
)
def _when_stolen(this: Ref, _: Ref, damage: Amount) -> tuple[Ability]:
    """That player controls the ability too."""
    watch = d.Watch((s.Pattern(terms.STATE),), only_while=s.Matches(this, s.Not(s.OwnedBy(s.YOU))))
    effect = e.May(
        s.YOU, e.Sacrifice(this), e.Damage(this, (e.Hit(damage, s.YOU),)), optional=False
    )
    return (d.Whenever(watch, None, a.script_of(effect)),)


@statics.rule(
    "whenever an opponent casts a|an <basic-noun> other than the first <basic-noun> that player"
    " casts each turn , <script>",
    "Whenever an opponent casts a red spell other than the first red spell that player casts"
    " each turn, draw a card.",
)
def _after_the_first(spell: d.Noun, same: d.Noun, script: a.Script) -> tuple[Ability] | None:
    casts = s.Pattern(terms.CAST, spell.filter, player=s.Among(s.OPPONENTS))
    is_later = s.Compare(s.Occurrences(replace(casts, player=s.Among(s.PLAYER))), ">", s.ONE)
    return (
        (d.Whenever(d.Watch((casts,), only_while=is_later), None, script),)
        if spell == same
        else None
    )


@statics.rule(
    "whenever a <color> creature or spell deals damage , <this> deals that much damage to that"
    " creature 's or spell 's controller ."
)
def _paid_back(color: int, this: Ref) -> tuple[Ability]:
    kinds = s.Or((s.both(CREATURE, IS_OR_WAS_A_PERMANENT), s.Is("spell")))
    hits = s.Pattern(terms.DAMAGE, s.both(s.OfColor(s.Fixed(color)), kinds), merge_others=True)
    back = e.Damage(this, (e.Hit(s.ThatMuch(), s.ControllerOf(s.SUBJECT)),))
    return (d.Whenever(d.Watch((hits,)), None, a.script_of(d.Ready(back))),)


statement = Phrase("event-statement")


@statement.rule(
    "the next time <target> adapts this turn , it adapts as though it had no +1/+1 counters on it"
)
def _adapting_anyway(creature: Ref) -> Effect:
    grow = e.then(
        e.Do(s.PLAYER, e.PutCounters("+1/+1", s.ThatMuch(), s.SUBJECT)), e.SetAmount(s.ZERO)
    )
    effect = d.Ready(e.If(s.some(s.CountersOn("+1/+1", s.SUBJECT)), grow))
    adapting = s.Pattern(terms.DEED, s.Among(s.EACH), detail="adapts")
    return e.Establish(a.Replacement(adapting, effect), c.THIS_TURN, once=True, for_each=creature)


statement.add(
    "the next time <target> would be destroyed this turn , remove all damage marked on it instead",
    lambda permanent: e.Establish(
        a.Replacement(s.Pattern(terms.DESTROY, s.Among(s.EACH)), e.Heal(s.SUBJECT), instead=True),
        c.THIS_TURN,
        once=True,
        for_each=permanent,
    ),
)


def _for_the_next(casts: s.Pattern, effect_for: Callable[[Ref], a.Replacement]) -> Effect:
    """Set up a replacement effect that is about the next such spell to be cast this turn."""
    so_far = s.Result("casts")
    is_next = s.Compare(s.Occurrences(casts, s.Span(before=s.CANDIDATE)), "=", so_far)
    spell = s.Only(s.Involved(casts), s.Satisfies(is_next))
    return e.then(
        e.Note(so_far.name, s.Occurrences(casts)),
        e.Establish(effect_for(spell), c.THIS_TURN, once=True),
    )


@statement.rule(
    "the next time you cast a|an <basic-noun> from your hand this turn , put that card into your"
    " hand instead of into your graveyard as it resolves",
    "the next time you cast a red spell from your hand this turn, put that card into your hand"
    " instead of into your graveyard as it resolves",
)
def _next_comes_back(kind: d.Noun) -> Effect:
    def returning(spell: Ref) -> a.Replacement:
        burial = s.Pattern(
            terms.MOVE, s.Among(spell), destination=terms.GRAVEYARD, detail="resolved"
        )
        return a.Replacement(burial, e.Redirect(terms.HAND))

    own = s.both(kind.filter, s.OwnedBy(s.YOU))
    return _for_the_next(s.Pattern(terms.CAST, own, player=ME, origin=terms.HAND), returning)


@statement.rule(
    "the next creature spell you cast this turn <next-spell> . that spell <next-spell> . that"
    " creature enters <stocked>"
)
def _next_creature(first: tuple[Change, ...], second: tuple[Change, ...], how: Effect) -> Effect:
    def entering(spell: Ref) -> a.Replacement:
        return a.Replacement(s.Pattern(terms.ENTER, s.Among(s.Related("become of", spell))), how)

    spells = s.All(s.both(CREATURE, s.Is("spell"), YOURS, s.Is("being cast")), (terms.STACK,))
    return e.then(
        e.Apply(spells, first + second, c.Duration(c.NEXT_SPELL)),
        _for_the_next(s.Pattern(terms.CAST, CREATURE, player=ME), entering),
    )


fact = Phrase("event-fact")


@fact.rule("<object> came under your control this turn")
def _is_newly_yours(permanent: Ref) -> Condition:
    entering = s.Pattern(terms.ENTER, s.Among(s.CANDIDATE), player=ME)
    taking = s.Pattern(terms.DEED, s.Among(s.CANDIDATE), ME, detail="changes control")
    return s.Matches(
        permanent, s.Satisfies(s.some(s.Sum(s.Occurrences(entering), s.Occurrences(taking))))
    )


fact.add(  # 302.6
    "you've controlled <this> continuously since the beginning of your most recent turn",
    lambda this: s.Matches(this, s.both(YOURS, s.Is("settled"))),
)


@fact.rule(
    "you discarded the card with the greatest mana value among those cards or tied for greatest"
)
def _discarded_the_greatest() -> Condition:
    cards = d.ThisWay("discarded")
    is_greatest = s.Compare(
        s.Stat("mana value", s.CANDIDATE), "=", s.Stat("mana value", cards, True)
    )
    return s.Matches(cards, s.both(s.OwnedBy(s.YOU), s.Satisfies(is_greatest)))


@fact.rule("an opponent has at least <number> more cards in hand than you")
def _holds_more(lead: Amount) -> Condition:
    theirs, yours = (s.Count(s.All(s.OwnedBy(who), (terms.HAND,))) for who in (s.CANDIDATE, s.YOU))
    return s.Matches(s.OPPONENTS, s.Satisfies(s.Compare(theirs, ">=", s.Sum(yours, lead))))


def _one_of_each(first: Filter, second: Filter) -> Effect:
    """No permanent serves as both, and as many go as can."""
    own = s.All(s.both(s.Or((first, second)), s.ControlledBy(s.ACTOR)))
    limits = [
        s.Compare(s.Count(s.Only(s.PICKED, s.Not(kind))), "<=", s.ONE) for kind in (first, second)
    ]
    return e.Sacrifice(s.Choice(own, s.Const(2), s.Const(2), limit=s.AllOf(tuple(limits))))


statement.add(
    "<player> sacrifices a|an <head> and a|an <head> of their choice",
    lambda player, first, second: e.Do(player, _one_of_each(first.filter, second.filter)),
    prefer=FALLBACK,
)
statement.add(
    "when it's put into a graveyard this turn , <statement>",
    lambda effect: e.Establish(
        d.Whenever(d.Watch((deaths(s.Among(d.IT)),)), None, a.script_of(effect)),
        c.THIS_TURN,
        once=True,
    ),
)

fact.add(  # one roll, and not their total
    "you've rolled a <number> this turn",
    lambda result: s.some(
        s.Occurrences(s.Pattern(terms.DEED, player=ME, detail="rolls a die", exactly=result))
    ),
    prefer=SET_PHRASE,
)
