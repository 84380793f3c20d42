"""The parts of trigger conditions: who takes part in an event, and what they do."""

from dataclasses import dataclass, replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle.drafts import THAT_PLAYER, Noun, Pronoun, Watch
from manypaths.oracle.grammar.kinds import (
    IS_PLAYER,
    OTHER,
    YOU_OR_PLANESWALKER,
    YOURS,
    either,
    narrowed,
)
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.references import OPPONENT
from manypaths.oracle.grammar.standings import MOST_LIFE
from manypaths.oracle.parsing.phrases import Phrase, listing

ME = s.Among(s.YOU)


@dataclass(frozen=True)
class Party:
    """Who or what an event concerns. "One or more" is `merged`."""

    filter: Filter
    zones: tuple[str, ...] = (terms.BATTLEFIELD,)
    merged: bool = False


def _party(noun: Noun, merged: bool = False) -> Party:
    test = noun.filter if noun.among is None else s.both(noun.filter, s.Among(noun.among))
    return Party(test, noun.zones, merged)


def _this_or_another(_: Ref, noun: Noun) -> Party:
    return Party(s.Or((s.ITSELF, noun.filter)))


def _shared_qualifier(first: Party, noun: Noun) -> Party | None:
    """ "A Shaman or another Wizard you control": both are yours."""
    parts = noun.filter.parts if isinstance(noun.filter, s.And) else ()
    if not isinstance(first.filter, s.OfSubtype) or parts[1:] != (YOURS,):
        return None
    return Party(s.both(s.Or((first.filter, s.both(parts[0], s.Not(s.ITSELF)))), YOURS))


party = Phrase("party", "a creature")
party.add("<this>", lambda _: Party(s.ITSELF))
party.add("<brought>", lambda it: Party(s.Among(it)))
party.add("<host>", lambda host: Party(s.Among(host)))
party.add("a|an <noun>", _party)
party.add(
    "<party> or another <noun>",
    lambda a, it: None if a.merged else _shared_qualifier(a, it),
    "a Shaman or another Wizard you control",
)
party.add("another <noun>", lambda noun: _party(narrowed(noun, OTHER)))
party.add("<this> or ( another / a|an ) <noun>", _this_or_another)
party.add(
    "one or more ?other <noun>",
    lambda other, it: _party(narrowed(it, OTHER) if other else it, True),
)
party.add(
    "that <type-word>", lambda noun: Party(s.Among(Pronoun("that", noun.filter, terms.BATTLEFIELD)))
)

permanent = Phrase("permanent", "a creature")
permanent.add("<party>", lambda it: it if it.zones == (terms.BATTLEFIELD,) else None)

# A player, as a filter.
anyone = Phrase("anyone", "you")
anyone.add("you", ME)
anyone.add("a player", IS_PLAYER)
anyone.add("an opponent", OPPONENT)
anyone.add("enchanted player", s.both(IS_PLAYER, s.Among(s.Host())))
anyone.add("( another player / one of your opponents )", OPPONENT)
anyone.add("<anyone> <who>", lambda who, test: s.both(IS_PLAYER, who, test))

victim = Phrase("victim", "a player")
victim.add("<anyone>", lambda it: it)
victim.add("that player", s.Among(THAT_PLAYER))
victim.add("<permanent>", lambda it: None if it.merged else it.filter)
victim.add(
    "<anyone> or <head>", lambda who, noun: either([who, noun.filter]), "a player or planeswalker"
)

damage = Phrase("damage", "combat damage")
damage.add("damage", "any")
damage.add("combat damage", "combat")
damage.add("noncombat damage", "noncombat")


def damage_pattern(kind: str, **fields: object) -> s.Pattern:
    return replace(s.Pattern(terms.DAMAGE, detail="" if kind == "any" else kind), **fields)  # type: ignore[arg-type]


def _as_subject(*patterns: s.Pattern) -> Watch:
    return Watch(patterns)


def as_other(pattern: s.Pattern) -> Watch:
    return Watch((pattern,), s.OTHER)


DIES = s.Pattern(terms.LEAVE, destination=terms.GRAVEYARD)

# What a permanent does. The `Watch` says which party it is, and lacks that party's filter.
doing = Phrase("doing", "enters")
doing.add("enter(s) [the battlefield]", _as_subject(s.Pattern(terms.ENTER)))
doing.add(
    "enter(s) [the battlefield] under your control", _as_subject(s.Pattern(terms.ENTER, YOURS))
)
doing.add("enter(s) tapped", _as_subject(s.Pattern(terms.ENTER, s.Is("tapped"))))
doing.add("enter(s) untapped", _as_subject(s.Pattern(terms.ENTER, s.Not(s.Is("tapped")))))
doing.add(
    "is put into an opponent 's graveyard from the battlefield",
    _as_subject(replace(DIES, subject=s.OwnedBy(s.OPPONENTS))),
)
doing.add(
    "is|are returned to ( hand / a player 's hand / its owner 's hand )",
    _as_subject(s.Pattern(terms.LEAVE, destination=terms.HAND)),
)
doing.add(
    "is put into exile from the battlefield",
    _as_subject(s.Pattern(terms.LEAVE, destination=terms.EXILE)),
)
doing.add(
    "attacks the player with the most life or tied for most life",
    _as_subject(s.Pattern(terms.ATTACK, other=s.both(IS_PLAYER, s.Satisfies(MOST_LIFE)))),
)
doing.add(
    "attack(s) <anyone>",
    lambda who: _as_subject(s.Pattern(terms.ATTACK, other=s.both(IS_PLAYER, who))),
)
doing.add(
    "attacks alone",
    Watch(
        (s.Pattern(terms.ATTACK),),
        only_while=s.Compare(s.Count(s.All(s.Is("attacking"))), "=", s.ONE),
    ),
)
doing.add(
    "transforms into <this>", lambda _: _as_subject(s.Pattern(terms.DEED, detail="transforms"))
)
doing.add(
    "becomes level <number>",
    lambda n: _as_subject(
        s.Pattern(
            terms.DEED,
            s.Satisfies(s.Compare(s.Marked("level", s.CANDIDATE), "=", n)),
            detail="level",
        )
    ),
)
for _deed in ("explores", "connives", "endures"):
    doing.add(_deed, _as_subject(s.Pattern(terms.DEED, detail=_deed)))
doing.add("enlists a creature", _as_subject(s.Pattern(terms.DEED, detail="enlists")))
for _mark in ("renowned", "monstrous", "saddled"):
    doing.add(f"becomes {_mark}", _as_subject(s.Pattern(terms.DEED, detail=_mark)))
doing.add("die(s)", _as_subject(DIES))
doing.add("is|are put into a graveyard from the battlefield", _as_subject(DIES))
doing.add(
    "is put into your graveyard from the battlefield",
    _as_subject(replace(DIES, subject=s.OwnedBy(s.YOU))),
)
doing.add("leave(s) the battlefield", _as_subject(s.Pattern(terms.LEAVE)))
doing.add("attack(s)", _as_subject(s.Pattern(terms.ATTACK)))
doing.add(
    "attack(s) you or a planeswalker you control",
    _as_subject(s.Pattern(terms.ATTACK, other=YOU_OR_PLANESWALKER)),
)
doing.add("attacks and isn't blocked", _as_subject(s.Pattern(terms.UNBLOCKED)))
doing.add("block(s)", _as_subject(s.Pattern(terms.BLOCK, merge_others=True)))
doing.add("blocks a|an <noun>", lambda noun: _as_subject(s.Pattern(terms.BLOCK, other=noun.filter)))
doing.add("become(s) blocked", as_other(s.Pattern(terms.BLOCK, merge_subjects=True)))
doing.add(
    "becomes blocked by a|an <noun>", lambda noun: as_other(s.Pattern(terms.BLOCK, noun.filter))
)
doing.add("become(s) tapped", _as_subject(s.Pattern(terms.TAP)))
doing.add("becomes untapped", _as_subject(s.Pattern(terms.UNTAP)))
doing.add("is turned face up", _as_subject(s.Pattern(terms.TURN_FACE_UP)))
doing.add("deals <damage>", lambda kind: _as_subject(damage_pattern(kind, merge_others=True)))
doing.add(
    "deal(s) <damage> to <victim>", lambda kind, it: _as_subject(damage_pattern(kind, other=it))
)
doing.add("is dealt <damage>", lambda kind: as_other(damage_pattern(kind, merge_subjects=True)))
doing.add(
    "becomes the target of a|an <noun>",
    lambda it: (
        _as_subject(s.Pattern(terms.TARGET, other=it.filter))
        if it.zones == (terms.STACK,)
        else None
    ),
    "becomes the target of a spell",
)
doing.add("is tapped <for-mana>", _as_subject)
listing("doings", "doing", "or")

for_mana = Phrase("for-mana", "for mana")
for_mana.add("for mana", s.Pattern(terms.TAP_FOR_MANA))
for_mana.add(
    "for <mana>",
    lambda it: s.Pattern(terms.TAP_FOR_MANA, mana=s.Fixed(it[0])) if len(it) == 1 else None,
)
for_mana.add("for mana of the chosen color", s.Pattern(terms.TAP_FOR_MANA, mana=s.ChosenColor()))
for_mana.add(
    "for <number> or more mana",
    lambda n: s.Pattern(terms.TAP_FOR_MANA, at_least=n.value) if isinstance(n, s.Const) else None,
)


def with_party(pattern: s.Pattern, who: Party, role: s.Var) -> s.Pattern:
    if pattern.kind == terms.TURN_FACE_UP:  # it was face down, but by then it isn't
        who = replace(who, filter=tree.substitute(who.filter, s.Is("face down"), s.ANYTHING))
    if role == s.SUBJECT:
        test = who.filter if pattern.subject is None else s.both(who.filter, pattern.subject)
        return replace(pattern, subject=test, merge_subjects=who.merged)
    return replace(pattern, other=who.filter, merge_others=who.merged)


def done_by(who: Party, doings: tuple[Watch, ...]) -> Watch | None:
    patterns = [with_party(pattern, who, it.it) for it in doings for pattern in it.patterns]
    if who.merged:
        patterns = [  # but each player who is attacked counts, if the text speaks of one
            replace(it, merge_others=it.other is None) if it.kind == terms.ATTACK else it
            for it in patterns
        ]
    roles = {it.it for it in doings}
    if len(roles) > 1 and not isinstance(who.filter, s.Among):
        return None
    if len(doings) > 1 and any(
        it.kind == terms.BLOCK and not (it.merge_others or it.merge_subjects) for it in patterns
    ):
        return None  # "blocks or becomes blocked by a creature": the noun goes with both
    if len(doings) > 1 and any(it.only_while for it in doings):
        return None
    return Watch(tuple(patterns), doings[0].it, doings[0].only_while)


def by_player(kind: int, who: Filter, what: Party | None = None) -> Watch:
    pattern = s.Pattern(kind, player=who)
    return Watch((pattern if what is None else with_party(pattern, what, s.SUBJECT),))


def tapping(who: Filter, what: Party, pattern: s.Pattern) -> s.Pattern:
    return replace(pattern, subject=what.filter, player=who)


spell = Phrase("spell", "a spell")
spell.add("<party>", lambda it: it if it.zones == (terms.STACK,) else None, "a spell")
spell.add("this spell", Party(s.ITSELF))
spell.add(
    "<spell> that targets <permanent>",
    lambda it, target: replace(
        it,
        filter=s.both(
            it.filter,
            s.Satisfies(
                s.Matches(
                    s.TargetsOf(s.CANDIDATE), s.both(s.InZone(terms.BATTLEFIELD), target.filter)
                )
            ),
        ),
    ),
    prefer=FALLBACK,
)

card = Phrase("card", "a card")
card.add("<party>", lambda it: it if not it.zones else None, "a card")
card.add("<this>", lambda _: Party(s.ITSELF))

ordinal = Phrase("ordinal", "second")
for _place, _word in enumerate(
    (
        "first",
        "second",
        "third",
        "fourth",
        "fifth",
        "sixth",
        "seventh",
        "eighth",
        "ninth",
        "tenth",
        "eleventh",
        "twelfth",
    ),
    1,
):
    ordinal.add(_word, s.Const(_place))


def nth(kind: int, who: Filter, place: s.Const, test: Filter | None = None) -> Watch:
    so_far = s.ThisTurn(s.Pattern(kind, test, player=s.Among(s.PLAYER)))
    return Watch((s.Pattern(kind, test, player=who),), only_while=s.Compare(so_far, "=", place))


def into_graveyard(what: Party, owner: Filter) -> Watch:
    pattern = s.Pattern(terms.MOVE, s.both(owner), destination=terms.GRAVEYARD)
    cards = (
        what
        if what.filter == s.ITSELF
        else replace(what, filter=s.both(what.filter, s.Not(s.Is("token"))))
    )
    return Watch((with_party(pattern, cards, s.SUBJECT),))


ALL_ATTACKS = s.Pattern(terms.ATTACK, merge_subjects=True, merge_others=True)


def attacks_with(who: Filter, counted: tuple[Noun, tuple[str, Amount]]) -> Watch | None:
    noun, test = counted
    attacks = replace(ALL_ATTACKS, subject=noun.filter, player=who)
    return (
        Watch((attacks,), only_while=s.Compare(s.Count(s.SUBJECT), *test))
        if ">" in test[0]
        else None
    )


def first_time(watch: Watch) -> Watch | None:
    first = watch.patterns[0]
    if len(watch.patterns) > 1 or watch.only_while or first.subject not in (s.ITSELF, None):
        return None
    if (first.subject is None and first.player != ME) or first.kind == terms.DAMAGE:
        return None
    return replace(watch, only_while=s.Compare(s.ThisTurn(first), "=", s.ONE))


def during(watch: Watch, whose: Filter) -> Watch | None:
    return (
        None if watch.only_while else replace(watch, only_while=s.Matches(s.ActivePlayer(), whose))
    )
