"""Permissions to play cards (601.3), and the terms on which they are given."""

from dataclasses import replace
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import AlternativeCost, Permission, Replacement, Static, script_of
from manypaths.model.base import Ability, Amount, Condition, Effect, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.model.restrictions import Forbid
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Pronoun, Ready, ThisIn
from manypaths.oracle.grammar.nouns.kinds import YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.replacements.entering import spell_enters
from manypaths.oracle.grammar.sentences.amending import FollowUp, amend_last, anywhere, with_fields
from manypaths.oracle.grammar.statics.looking import LOOKING
from manypaths.oracle.grammar.statics.modals import CANT_BE_CAST
from manypaths.oracle.grammar.statics.players import ON_STACK
from manypaths.oracle.grammar.statics.rule_changes import for_a_time
from manypaths.oracle.grammar.statics.spells import own
from manypaths.oracle.grammar.values.standings import controls
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.verbs.casting import FOR_LIFE
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE
from manypaths.oracle.parsing.phrases import Phrase

permit_duration = Phrase("permit-duration", "this turn")
permit_duration.add("for as long as ( it / they / that card ) remain(s) exiled", c.ALWAYS)
permit_duration.add("<duration>", lambda lasts: lasts)


def _as_permit(cast: e.Cast) -> tuple[Ref, Permission] | None:
    """A choice of so many cards becomes so many uses."""
    cards, permit = cast.what, cast.terms
    assert isinstance(permit, Permission)
    if not isinstance(cards, s.Choice):
        return cards, permit
    if not isinstance(cards.high, s.Const) or cast.budget is not None or cards.limit is not None:
        return None
    return cards.among, replace(permit, uses=cards.high.value)


def _permit(cast: e.Cast, lasts: c.Duration, way: AlternativeCost | None = None) -> Effect | None:
    found = _as_permit(cast)
    if found is None or d.Tallied("event life") in tree.walk(cast.terms):
        return None  # in "the life you gained this turn", "this turn" is no duration
    return e.Apply(found[0], (replace(found[1], way=way or found[1].way),), lasts)


simple_clause = Phrase("permission-simple-clause")
simple_clause.include("any-mana-simple-clause", "looking-simple-clause")
simple_clause.add("you may <play> <permit-duration> [<other-price>]", _permit)
simple_clause.add("<permit-duration> , you may <play>", lambda lasts, cast: _permit(cast, lasts))


@simple_clause.rule("<permit-duration> , you may <play> during your turn <other-price>")
def _on_your_turns(lasts: c.Duration, cast: e.Cast, way: AlternativeCost) -> Effect | None:
    assert isinstance(cast.terms, Permission)
    return _permit(replace(cast, terms=replace(cast.terms, condition=YOUR_TURN)), lasts, way)


@simple_clause.rule("you may <play> until you exile another card with <this>")
def _until_the_next(cast: e.Cast, _: Ref) -> Effect | None:
    newest = s.Stat("timestamp", s.Only(s.Exiled(), s.OwnedBy(s.YOU)), greatest=True)
    is_older = s.Satisfies(s.Compare(s.Stat("timestamp", s.CANDIDATE), "<", newest))
    is_newest = s.Unless(s.Matches(s.Related("exiled as", d.ThisWay("exiled")), is_older))
    return _permit(cast, c.Duration(c.WHILE, is_newest))


def _for_its_owner(cast: e.Cast) -> Effect | None:
    if not isinstance(cast.what, Pronoun) or not isinstance(cast.terms, Permission):
        return None
    return _permit(replace(cast, terms=replace(cast.terms, for_owner=True)), c.ALWAYS)


_WHILE_EXILED = "for as long as ( it / that card ) remains exiled"
simple_clause.add(f"its owner may <play> {_WHILE_EXILED}", _for_its_owner)
simple_clause.add(f"{_WHILE_EXILED} , its owner may <play>", _for_its_owner)


def _whenever_it_holds(cast: e.Cast, condition: Condition) -> Effect | None:
    """The condition is tested each time that the card would be played."""
    permit = cast.terms
    assert isinstance(permit, Permission)
    return _permit(replace(cast, terms=replace(permit, condition=condition)), c.ALWAYS)


simple_clause.add(
    "for as long as ( it / they / that card ) remain(s) exiled , you may <play> if you control"
    " <quantified>",
    lambda cast, counted: (test := controls(s.YOU, counted)) and _whenever_it_holds(cast, test),
)
turn_when = Phrase("turn-when", "you attacked with this creature")
turn_when.add(
    "you attacked with <this>",
    lambda _: s.some(s.Occurrences(s.Pattern(terms.ATTACK, s.both(s.ITSELF, YOURS)))),
)
turn_when.add(
    "you attacked with <quantified>",
    lambda counted: s.Compare(
        s.Count(s.Involved(s.Pattern(terms.ATTACK, s.both(counted[0].filter, YOURS)))), *counted[1]
    ),
)
turn_when.add(
    "you put a|an <counter> on <this>",
    lambda kind, _: s.some(
        s.Occurrences(s.Pattern(terms.COUNTERS, s.ITSELF, s.Among(s.YOU), detail=kind))
    ),
)
simple_clause.add(
    "during any turn <turn-when> , you may <play>",
    lambda test, cast: _whenever_it_holds(cast, test),
)


@simple_clause.rule(
    "<duration> , for each nonland card type , you may cast a spell of that type from <pile>"
    " [<other-price>]"
)
def _one_of_each_type(lasts: c.Duration, cards: Ref, way: AlternativeCost | None) -> Effect:
    permits = [
        Permission(RuleKind.MAY_CAST, test, way=way, uses=1, label=word)
        for word, test in EACH_CARD_TYPE
        if word != "land"
    ]
    return e.Apply(cards, tuple(permits), lasts)


simple_clause.add(
    "<duration> , <rule-change> [,] and you may <play>",
    lambda lasts, static, cast: (
        (permit := _permit(cast, lasts)) and e.then(for_a_time(static, lasts), permit)
    ),
)


def _for_that_player(cast: e.Cast, lasts: c.Duration, player: Ref = d.THAT_PLAYER) -> Effect | None:
    permit = cast.terms
    assert isinstance(permit, Permission)
    if tree.contains(cast.what, (s.You, s.Actor)):
        return None
    given = _permit(replace(cast, terms=replace(permit, players=d.THAT_PLAYER)), lasts)
    return given and d.Each(player, given)  # so that who it is stays fixed


simple_clause.add("( they / that|the player ) may <play> <permit-duration>", _for_that_player)
simple_clause.add(
    "<permit-duration> , <owning> controller may <play> and they <may-spend-any> to cast that"
    " spell",
    lambda lasts, permanent, cast, types: _for_that_player(
        _with_any_mana(cast, types), lasts, s.ControllerOf(permanent)
    ),
)
simple_clause.add(
    "<permit-duration> , ( they / that player ) may <play>",
    lambda lasts, cast: _for_that_player(cast, lasts),
)


@simple_clause.rule(
    "<player> <deed> and may <play> <permit-duration>",
    "each opponent exiles a card from their hand and may play that card this turn",
)
def _does_and_may(players: Ref, deed: Effect, cast: e.Cast, lasts: c.Duration) -> Effect | None:
    given = _for_that_player(cast, lasts)
    return given and e.Do(players, e.then(deed, given))


simple_clause.add(  # there may be several, if the ability that exiles was copied (607.3)
    "the exiled card 's owner may cast that card <other-price>",
    lambda way: d.Each(
        s.Exiled(),
        e.May(
            s.OwnerOf(d.IT), e.Cast(d.IT, Permission(RuleKind.MAY_CAST, way=way)), text="cast it"
        ),
    ),
    prefer=SET_PHRASE,
)
_OWNERS_MAY = Permission(RuleKind.MAY_PLAY, for_owner=True)
simple_clause.add(
    "its owner may play it until the end of their next turn",
    e.Apply(d.IT, (_OWNERS_MAY,), c.Duration(c.END_OF_YOUR_NEXT_TURN, player=s.OwnerOf(d.IT))),
)
simple_clause.add(
    "you may look at and <play> <permit-duration>",
    lambda cast, lasts: (
        e.then(e.Show(cast.what, False), permit) if (permit := _permit(cast, lasts)) else None
    ),
)
simple_clause.add(
    "you may look at <objects> for as long as it|they remain(s) exiled",
    lambda cards: e.Show(cards, False),
)


def _with_any_mana(effect: Any, types: int) -> Any:
    return anywhere(Permission, any_mana=types).amend(effect)


simple_clause.add(
    "<simple-clause> [,] and <any-mana>",
    _with_any_mana,
    "you may cast it this turn, and mana of any type can be spent to cast it",
)


_WILD_MANA = "you may spend blue mana as though it were mana of any color"


def _with_wild_mana(effect: Any, kinds: int) -> Any:
    return anywhere(Permission, wild_mana=kinds).amend(effect)


simple_clause.add(
    "<simple-clause> , and <wild-mana> to cast that spell",
    _with_wild_mana,
    f"you may cast it this turn, and {_WILD_MANA} to cast that spell",
)

follow_up = Phrase("permission-follow-up")
follow_up.add(
    "if that spell doesn't target <aim> , it costs <mana-cost> more to cast this way",
    lambda aim, more: (
        anywhere(
            Permission,
            extra=e.Cost(
                by_targets=s.Depending(s.Matches(s.PICKED, aim), s.ZERO, s.Const(more.generic))
            ),
        )
        if more.generic == more.value()
        else None
    ),
    "if that spell doesn't target a creature, it costs {2} more to cast this way",
)


@follow_up.rule(
    "if that spell would be put into a graveyard , put it on the bottom of its owner 's library"
    " instead"
)
def _to_the_bottom_afterwards() -> FollowUp:
    burial = s.Pattern(terms.MOVE, s.Among(s.EACH), destination=terms.GRAVEYARD)
    gives = e.Establish(
        Replacement(burial, e.Redirect(terms.LIBRARY, "bottom")), for_each=s.SUBJECT
    )
    return anywhere(Permission, gives=gives)


follow_up.add(
    "[if you cast a spell this way ,] <any-mana>",
    lambda types: anywhere(Permission, any_mana=types),
)


@follow_up.rule("<duration> , each player may play the card they exiled this way")
def _each_their_own(lasts: c.Duration) -> FollowUp:
    """Each has exiled a card from their own library, so they are its owner."""

    def amend(exiling: Effect) -> Effect | None:
        tops = [node for node in tree.walk(exiling) if isinstance(node, s.Top)]
        is_own = len(tops) == 1 and tops[0].player in (s.ACTOR, d.THAT_PLAYER)
        if not is_own or not isinstance(exiling, e.Do) or exiling.players != s.EVERYONE:
            return None
        cards = s.Related("exiled as", d.ThisWay("exiled"))
        return e.then(exiling, e.Apply(cards, (_OWNERS_MAY,), lasts))

    return FollowUp(amend)


@follow_up.rule("a spell cast by an opponent this way costs <difference>")
def _dearer_for_opponents(change: Amount) -> FollowUp:
    """It is the card's owner who may cast it."""
    yours = s.Matches(s.CANDIDATE, s.OwnedBy(s.YOU))
    permits = (
        replace(_OWNERS_MAY, condition=yours),
        replace(_OWNERS_MAY, condition=s.Unless(yours), extra=e.Cost(generic=change)),
    )

    def amend(last: Effect) -> Effect | None:
        is_for_owner = isinstance(last, e.Apply) and last.changes == (_OWNERS_MAY,)
        return with_fields(last, changes=permits) if is_for_owner else None

    return FollowUp(amend)


@follow_up.rule(
    "( if you do , it / that spell ) has <card-keyword>", "that spell has affinity for artifacts"
)
def _with_a_reduction(abilities: tuple[Ability, ...]) -> FollowUp | None:
    """For a keyword that does nothing but reduce the spell's cost."""
    changes = [change for ability in abilities for change in getattr(ability, "changes", [None])]
    if len(changes) > 1 or getattr(changes[0], "kind", None) != RuleKind.COST:
        return None
    return anywhere(Permission, extra=e.Cost(generic=changes[0].amount))


follow_up.add(
    "if you do , it enters tapped", anywhere(Permission, enters_tapped=True, lands_tapped=True)
)
follow_up.add("each land played this way enters tapped", anywhere(Permission, lands_tapped=True))
follow_up.add(
    "if ( that spell / those spells / a spell cast [from your graveyard] this way )"
    " would be put into a|your graveyard , exile it|them"
    " instead",
    anywhere(Permission, exile_after=True),
)


@follow_up.rule(
    "[if <condition> ,] you may ( play / cast ) <noun> this way <other-price>",
    "you may cast creature spells this way without paying their mana costs",
)
def _also_for(condition: Condition | None, played: Noun, way: AlternativeCost) -> FollowUp:
    """A second permission for the same cards, with another cost."""
    test = None if played.filter == s.ANYTHING else played.filter
    other = Permission(RuleKind.MAY_CAST, test, way=way, condition=condition)

    def amend(last: Effect) -> Effect | None:
        is_plain = isinstance(last, e.Apply) and last.changes == (Permission(RuleKind.MAY_PLAY),)
        return (
            with_fields(last, changes=(Permission(RuleKind.MAY_PLAY), other)) if is_plain else None
        )

    return FollowUp(lambda effect: amend_last(effect, amend))


def _standing(cast: e.Cast) -> Static | None:
    found = _as_permit(cast)
    if found is None or found[1].uses or tree.contains(found[0], (Pronoun, s.Target)):
        return None
    if isinstance(found[0], ThisIn):
        return (
            Static(s.THIS, (found[1],), zone=found[0].zone)
            if found[0].zone == terms.GRAVEYARD
            else None
        )
    return Static(found[0], (found[1],))


static = Phrase("permission-static", "you may play lands from your graveyard")
static.include("looking-static", "other-cost-static")
static.add("you may <play>", _standing, "you may play lands from your graveyard")
static.add(
    "<permission-static> , and <any-mana>",
    _with_any_mana,
    "you may cast spells from exile, and mana of any type can be spent to cast them",
)

static.add(
    "<permission-static> , and <wild-mana> to cast those spells",
    _with_wild_mana,
    f"you may cast spells from exile, and {_WILD_MANA} to cast those spells",
)
static.add(
    "<permission-static> and you may cast them as though they had flash",
    lambda static: anywhere(Permission, as_flash=True).amend(static),
    "you may cast spells from exile and you may cast them as though they had flash",
)

rider = Phrase("rider", "if you cast a spell this way , that creature enters tapped")
_THIS_WAY = (
    "if you cast a spell this way ,"
    " ( it / that [artifact] creature / that artifact|permanent ) enters"
)
rider.add(f"{_THIS_WAY} tapped", lambda: {"enters_tapped": True})
rider.add(
    f"{_THIS_WAY} with a|an [additional] <counter> on it",
    lambda kind: {"enters_with": kind},
)
rider.add(
    "if ( a spell cast this way / you cast ( it / this card ) this way and it )"
    " would be put into a|your graveyard , exile it instead",
    lambda: {"exile_after": True},
)
rider.add(
    "if you cast a spell this way , [you] pay life equal to ( its / that spell 's ) mana value"
    " rather than pay|paying its mana cost",
    lambda: {"way": FOR_LIFE},
)


def _giving(abilities: tuple[Ability, ...], lasts: c.Duration | None, to: Ref) -> dict[str, Any]:
    return {"gives": Ready(e.Apply(to, (c.Grant(abilities),), lasts or c.ALWAYS))}


rider.add(
    "if you cast a|an <noun> this way , it gains <grants> [<duration>]",
    lambda spell, abilities, lasts: (
        _giving(abilities, lasts, s.Only(s.SUBJECT, spell.filter))
        if spell.zones == ON_STACK and not tree.contains(lasts, Pronoun)
        else None
    ),
    "if you cast a creature spell this way, it gains haste until end of turn",
)
rider.add(
    "if you cast a|an <noun> this way , that creature enters <stocked>",
    lambda spell, how: (
        {"gives": e.If(s.Matches(s.SUBJECT, spell.filter), spell_enters(s.SUBJECT, how))}
        if spell.zones == ON_STACK and spell.filter != s.Is("spell")
        else None
    ),
    "if you cast a creature spell this way, that creature enters with a +1/+1 counter on it",
)


def _reflex(effect: Effect) -> dict[str, Any] | None:
    """603.12. What is played can't be spoken of."""
    ability = d.Whenever(d.Watch(()), None, script_of(effect))
    return None if tree.contains(effect, Pronoun) else {"gives": e.Reflex(ability)}


rider.add("when you play a card this way , <statement>", _reflex)


@rider.rule(
    "when you cast a|an <noun> this way , it gains <quotation>",
    'when you cast a creature spell this way, it gains "{T}: Add {C}"',
)
def _gains_by_reflex(spell: d.Noun, abilities: tuple[Ability, ...]) -> dict[str, Any]:
    gain = script_of(d.Ready(e.Apply(s.SUBJECT, (c.Grant(abilities),))))
    reflex = e.Reflex(d.Whenever(d.Watch(()), None, gain))
    return {"gives": e.If(s.Matches(s.SUBJECT, spell.filter), reflex)}


@rider.rule("when you cast a spell this way , <statement>", prefer=SET_PHRASE)
def _when_cast(effect: Effect) -> dict[str, Any] | None:
    fields = _reflex(tree.substitute(effect, Pronoun("its"), s.SUBJECT))
    return fields and {"gives": e.If(s.Matches(s.SUBJECT, s.Is("spell")), fields["gives"])}


rider.add("<any-mana>", lambda types: {"any_mana": types})
follow_up.add("<rider>", lambda fields: anywhere(Permission, **fields))


def _with_rider(static: Any, fields: dict[str, Any]) -> tuple[Any, ...] | None:
    changed = anywhere(Permission, **fields).amend(static)
    return None if changed is None else (changed,)


statics = Phrase("permission-statics")
statics.include("any-mana-statics", "looking-statics", "other-cost-statics")
statics.add(
    "<rule-change> , and <permission-static> .",
    lambda *two: two,
    "You have no maximum hand size, and you may play lands from your graveyard.",
)


statics.add(
    "<static> . if you do , ( it / this creature ) enters with a|an <counter> on it .",
    lambda permission, kind: (
        _with_rider(permission, {"enters_with": kind}) if permission.affects == s.THIS else None
    ),
    "You may cast this card from your graveyard. If you do, it enters with a +1/+1 counter on it.",
)


statics.add(
    "<permission-static> . if you do , it gains <quotation> [.]",
    lambda static, abilities: _with_rider(static, _giving(abilities, None, s.SUBJECT)),
    'You may play lands from your graveyard. If you do, it gains "{T}: Add {C}."',
)


def _from_elsewhere(*zones: terms.Zone) -> tuple[Static, ...]:
    return tuple(Static(s.THIS, (Permission(RuleKind.MAY_CAST),), zone=zone) for zone in zones)


statics.add(
    "you may cast <this> from exile [as long as <condition>] .",
    lambda _, test: tuple(
        replace(static, condition=test) for static in _from_elsewhere(terms.EXILE)
    ),
)
statics.add(
    "you may cast <this> from your graveyard or from exile .",
    lambda _: _from_elsewhere(terms.GRAVEYARD, terms.EXILE),
)
statics.add(
    "you may cast <this> from your graveyard , but not from anywhere else .",
    lambda _: (
        *_from_elsewhere(terms.GRAVEYARD),
        own(
            CANT_BE_CAST,
            s.Unless(s.Matches(s.THIS, s.both(s.CastFrom(terms.GRAVEYARD), s.OwnedBy(s.YOU)))),
        ),
    ),
)
statics.add(
    "<permission-static> . you can't cast more than one spell this way each turn .",
    lambda static: (
        _with_rider(static, {"uses": 1, "each_turn": True})
        if static.changes[0].kind == RuleKind.MAY_CAST
        else None
    ),
    "You may cast spells from exile. You can't cast more than one spell this way each turn.",
)


@statics.rule(
    "you may look at [the] cards exiled with <this> , and you may <play> .",
    "You may look at cards exiled with this artifact, and you may cast spells from among them.",
)
def _seen_and_played(_: Ref, cast: e.Cast) -> tuple[Static, Static] | None:
    permit = _standing(tree.substitute(cast, s.Rest(d.THEM), s.Exiled()))
    return None if permit is None else (Static(s.Exiled(), LOOKING), permit)


statics.add(
    "<permission-static> . when you do , <statement> .",
    lambda static, effect: (fields := _reflex(effect)) and _with_rider(static, fields),
    "You may play lands from your graveyard. When you do, draw a card.",
)
statics.add(
    "<static> . <rider> .",
    _with_rider,
    "You may cast spells from exile. If you cast a spell this way, it enters tapped.",
)


statics.add(
    "<permission-static> . if you cast a spell this way , <any-mana> .",
    lambda static, types: _with_rider(static, {"any_mana": types}),
    "You may cast spells from exile."
    " If you cast a spell this way, mana of any type can be spent to cast it.",
)


@statics.rule(
    "<permission-static> . if you cast a spell this way , you may cast it as though it had flash .",
    "You may cast spells without paying their mana costs."
    " If you cast a spell this way, you may cast it as though it had flash.",
)
def _at_any_time(static: Static) -> tuple[Static, ...] | None:
    way = getattr(static.changes[0], "way", None)
    return _with_rider(
        static, {"way": replace(way, timing="instant")} if way else {"as_flash": True}
    )


def _once_a_turn(when: Any, cast: e.Cast) -> Static | None:
    found = _as_permit(cast)
    if found is None or found[1].uses != 1 or tree.contains(found[0], (Pronoun, s.Target)):
        return None
    return Static(found[0], (replace(found[1], each_turn=True),), when)


static.add(
    "once <each-turn> , you may <play>",
    _once_a_turn,
    "once each turn, you may cast a spell from your graveyard",
)
statics.add(
    "during each of your turns , you may play a land and cast a spell from <pile> .",
    lambda cards: (
        Static(
            cards,
            tuple(
                Permission(kind, uses=1, each_turn=True, label=label)
                for kind, label in ((RuleKind.MAY_PLAY_LAND, ""), (RuleKind.MAY_CAST, "spell"))
            ),
            YOUR_TURN,
        ),
    ),
)


def _in_each_turn(cast: e.Cast, any_mana: int | None) -> Static | None:
    """It is for the player whose turn it is, who is "they"."""
    cast = tree.substitute(cast, d.THAT_PLAYER, s.ActivePlayer())
    once = _once_a_turn(None, cast)
    fields = {"players": s.ActivePlayer()} | ({"any_mana": any_mana} if any_mana else {})
    return once and (_with_rider(once, fields) or (None,))[0]


static.add(
    "during each player 's turn , that player may <play>"
    " [, and they <may-spend-any> to cast that spell]",
    _in_each_turn,
    "during each player's turn, that player may cast a spell from exile",
)
Phrase("may-spend-any", "may spend mana as though it were mana of any color").add(
    "may spend mana as though it were mana of any color", ALL_COLORS
)


@statics.rule(
    "<permission-static> . when they do , exile the top card of their library .",
    "During each player's turn, that player may cast a spell from exile."
    " When they do, exile the top card of their library.",
)
def _replenished(static: Static) -> tuple[Static, ...] | None:
    fields = _reflex(e.Move(s.Top(s.ONE, s.ActivePlayer()), terms.EXILE))
    is_for_each = getattr(static.changes[0], "players", None) == s.ActivePlayer()
    return _with_rider(static, fields) if fields and is_for_each else None


follow_up.add(
    "( spells you cast this way cost / a|each spell cast this way costs ) <difference>",
    lambda change: (
        anywhere(Permission, extra=e.Cost(generic=change)) if isinstance(change, s.Const) else None
    ),
)


static.add(
    "<permission-static> using their sneak abilities",
    lambda static: anywhere(Permission, using="sneak").amend(static),
    "you may cast creature spells from your graveyard using their sneak abilities",
)
follow_up.add(
    "if you do , it enters with a|an <counter> on it and is <identity>",
    lambda kind, changes: anywhere(
        Permission, enters_with=kind, gives=Ready(e.Apply(s.SUBJECT, changes))
    ),
)


@follow_up.rule(
    "<duration> , players may play cards they exiled this way , and they can't play cards from"
    " their hand"
)
def _in_place_of_hands(lasts: c.Duration) -> FollowUp:
    own = s.OwnedBy(s.EACH)  # another player's hand is not theirs
    spells = s.All(s.both(s.CastFrom(terms.HAND), own, s.ControlledBy(s.EACH)), ON_STACK)
    lands = Forbid(s.Pattern(terms.PLAY_LAND, own, origin=terms.HAND), "player")
    ban = e.then(e.Apply(spells, CANT_BE_CAST, lasts), e.Apply(s.EACH, (lands,), lasts))
    bans = e.ForEach(s.EVERYONE, ban, s.EACH.name)
    return FollowUp(
        lambda exiling: (leave := _each_their_own(lasts).amend(exiling)) and e.then(leave, bans)
    )
