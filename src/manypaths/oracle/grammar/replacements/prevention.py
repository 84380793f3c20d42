"""Prevention effects (615), and shields that redirect damage (614.9)."""

from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import SAME, About
from manypaths.oracle.grammar.nouns.kinds import IS_OR_WAS_A_PERMANENT, ME, YOURS
from manypaths.oracle.grammar.replacements.amounts import halved
from manypaths.oracle.grammar.statics.modals import cant
from manypaths.oracle.grammar.triggers.parties import damage_pattern
from manypaths.oracle.parsing.phrases import Phrase

replacement = Phrase("prevention-replacement")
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


replacement.add(
    "prevent all <damage> that would be dealt [to <shielded>] [by <objects>] .", _prevent_all
)
replacement.add(
    "prevent all <damage> that would be dealt to and dealt by <object> .",
    lambda kind, it: (_prevent_all(kind, it, None), _prevent_all(kind, None, it)),
)

prevention = Phrase("prevention", "prevent all combat damage that would be dealt this turn")


def _is_description(ref: Ref) -> bool:
    if isinstance(ref, s.Both):
        return _is_description(ref.first) and _is_description(ref.second)
    return isinstance(ref, (s.All, s.You, s.Everyone))


def _for_a_turn(kind: str, to: Ref | None, by: Ref | None) -> Effect | None:
    """A particular object is fixed now; a description is tested when the damage would be dealt."""
    fixed = [it for it in (to, by) if it is not None and not _is_description(it)]
    if len(set(fixed)) > 1:
        return None
    each = [s.EACH if it in fixed else it for it in (to, by)]
    return e.Establish(_prevent_all(kind, *each), c.THIS_TURN, for_each=fixed[0] if fixed else None)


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

# A source that is chosen (609.7a): what it must be.
picked = Phrase("picked-source", "a source of your choice")
picked.add("a|an [<qualities-or>] source of your choice", lambda it: s.Or(it) if it else s.ANYTHING)
picked.add("a|an <head> source of your choice", lambda it: it.filter)
picked.add("a|an <head> of your choice", lambda it: s.both(it.filter, IS_OR_WAS_A_PERMANENT))

guarded = Phrase("guarded", "you")
guarded.add("you and/or <group>", partial(s.Both, s.YOU))
guarded.add("<shielded>", lambda it: it)


def _against(
    quality: Filter, kind: str, to: Ref | None, effect: Effect, **fields: Any
) -> Effect | None:
    """The recipients are fixed now, unless they are a description."""
    described = to is None or not tree.contains(to, (s.Target, s.This, s.Host, d.Pronoun), Filter)
    other = None if to is None else s.Among(to if described else d.SAME)
    event = damage_pattern(kind, subject=s.both(as_source(s.EACH), quality), other=other)
    event = replace(event, merge_others="once" in fields)  # 615.8
    shield = a.Replacement(event, effect, prevents=isinstance(effect, e.Prevent))
    chosen = s.Choice(s.Sources(quality))
    establish = e.Establish(shield, c.THIS_TURN, for_each=chosen, **fields)
    return establish if described or to is None else d.About(to, establish)


prevention.add(
    "the next time <picked-source> would deal <damage> [to <guarded>] this turn ,"
    " prevent that damage",
    lambda quality, kind, to: _against(quality, kind, to, e.Prevent(), once=True),
)
prevention.add(
    "the next time <picked-source> would deal <damage> [to <guarded>] this turn ,"
    " prevent half that damage <rounding>",
    lambda quality, kind, to, way: _against(quality, kind, to, e.Prevent(halved(way)), once=True),
)
stand_in = Phrase("stand-in", "you")
stand_in.add("you", s.YOU)
stand_in.add("<this>", lambda this: this)
stand_in.add("that source 's controller", s.ControllerOf(s.SUBJECT))
prevention.add(
    "the next time <picked-source> would deal <damage> [to <guarded>] this turn ,"
    " ( that damage is dealt / that source deals that damage ) to <stand-in> instead",
    lambda quality, kind, to, new: _against(quality, kind, to, e.Deflect(new), once=True),
)
prevention.add(
    "prevent all <damage> <picked-source> would deal [to <guarded>] this turn",
    lambda kind, quality, to: _against(quality, kind, to, e.Prevent()),
)
prevention.add(
    "prevent all <damage> that would be dealt to <guarded> this turn by <picked-source>",
    lambda kind, to, quality: _against(quality, kind, to, e.Prevent()),
)


def _deflected(number: Amount | None, to: Ref, instead: Ref) -> Effect | None:
    """614.9. The recipient is named first, since its target comes first."""
    event = damage_pattern("any", other=s.Among(s.EACH))
    shield = a.Replacement(event, e.Deflect(d.SAME))
    establish = e.Establish(shield, c.THIS_TURN, shield=number, for_each=s.Var("shielded"))
    if isinstance(instead, (s.All, s.Choice)) or isinstance(to, (s.All, s.Choice, s.Both)):
        return None
    naming = d.About(to, d.Ready(e.Select(s.Bind("shielded", d.SAME))))
    return e.then(naming, d.About(instead, establish))


prevention.add(
    "the next <number> damage that would be dealt to <shielded> this turn"
    " is dealt to <shielded> instead",
    _deflected,
)
prevention.add(
    "all damage that would be dealt to <shielded> this turn is dealt to <shielded> instead",
    partial(_deflected, None),
)

statement = Phrase("prevention-statement")
statement.add("<duration> , <replacement-clause>", lambda lasts, it: e.Establish(it, lasts))
Phrase("replacement-clause", "prevent all damage that would be dealt to you").add(
    "prevent all <damage> that would be dealt to you",
    lambda kind: a.Replacement(damage_pattern(kind, other=ME), e.Prevent(), prevents=True),
)
_FINAL = cant(terms.PREVENT)

static_effect = Phrase("prevention-static-effect")
static_effect.add(
    "damage that would be dealt by <this> can't be prevented", lambda it: a.Static(it, _FINAL)
)


def _shield(event: s.Pattern) -> a.Replacement:
    return a.Replacement(event, e.Prevent(), prevents=True)


prevention.add(
    "prevent all <damage> that would be dealt to <guarded> this turn by sources you don't control",
    lambda kind, to: (
        None
        if tree.contains(to, (s.Target, s.This, s.Host, d.Pronoun), Filter)
        else e.Establish(
            _shield(damage_pattern(kind, subject=s.Not(YOURS), other=s.Among(to))), c.THIS_TURN
        )
    ),
)
prevention.add(
    "the next <number> damage that <picked-source> would deal to <guarded> this turn"
    " is dealt to <target> instead",
    lambda n, quality, to, instead: (
        d.About(instead, it)
        if isinstance(it := _against(quality, "any", to, e.Deflect(d.SAME), shield=n), e.Establish)
        else None
    ),
)


def _both_ways(kind: str, what: Ref, lasts: c.Duration, roles: tuple[str, ...]) -> Effect:
    events = [damage_pattern(kind, **{role: s.Among(s.EACH)}) for role in roles]
    return d.About(
        what, e.then(*[e.Establish(_shield(it), lasts, for_each=d.SAME) for it in events])
    )


statement.add(
    "<duration> , prevent all <damage> that would be dealt to and dealt by <object>",
    lambda lasts, kind, it: _both_ways(kind, it, lasts, ("other", "subject")),
)
prevention.add(
    "prevent all <damage> that would be dealt by <object> for as long as <fact>",
    lambda kind, it, test: _both_ways(kind, it, c.Duration(c.WHILE, test), ("subject",)),
)
