"""What a permanent does in an event: "enters", "deals combat damage to a player"."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Watch
from manypaths.oracle.grammar.nouns.kinds import CREATURE, IS_PLAYER, ME, YOU_OR_PLANESWALKER, YOURS
from manypaths.oracle.grammar.triggers.parties import Party, damage_pattern, watching
from manypaths.oracle.grammar.values.standings import MOST_LIFE
from manypaths.oracle.parsing.phrases import Phrase, listing


def as_other(pattern: s.Pattern) -> Watch:
    return Watch((pattern,), s.OTHER)


DIES = s.Pattern(terms.LEAVE, destination=terms.GRAVEYARD)

# What a permanent does. The `Watch` says which party it is, and lacks that party's filter.
doing = Phrase("doing", "enters")


def _as_subject(*patterns: s.Pattern) -> Watch:
    return Watch(patterns)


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


def tapping(who: Filter, what: Party, pattern: s.Pattern) -> s.Pattern:
    return replace(pattern, subject=what.filter, player=who)


# Permanents
doing.add(
    "enter(s) from <zone>",
    lambda place: (
        watching(terms.ENTER, subject=place[1], origin=place[0][0]) if len(place[0]) == 1 else None
    ),
)
doing.add("is exiled from the battlefield", watching(terms.LEAVE, destination=terms.EXILE))
doing.add(
    "dies under your control", watching(terms.LEAVE, subject=YOURS, destination=terms.GRAVEYARD)
)
doing.add("exploits a creature", watching(terms.DEED, other=CREATURE, detail="exploits"))
doing.add("crews a vehicle", watching(terms.DEED, other=s.OfSubtype("Vehicle"), detail="crews"))
for _verb, _role in (("deals", s.SUBJECT), ("is dealt", s.OTHER)):
    doing.add(
        f"{_verb} <number> or more damage",
        lambda least, role=_role: d.Watch(
            (
                damage_pattern(
                    "any", merge_others=role == s.SUBJECT, merge_subjects=role == s.OTHER
                ),
            ),
            role,
            s.Compare(s.ThatMuch(), ">=", least),
        ),
    )
doing.add(
    "is put into an opponent 's graveyard",
    watching(terms.LEAVE, subject=s.OwnedBy(s.OPPONENTS), destination=terms.GRAVEYARD),
)
doing.add(
    "attack(s) you and isn't|aren't blocked",
    d.Watch((s.Pattern(terms.UNBLOCKED, s.Satisfies(s.Matches(s.AttackedBy(s.CANDIDATE), ME))),)),
)
