"""Who and what takes part in an event: "another creature you control", "an opponent"."""

from dataclasses import dataclass, replace

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import THAT_PLAYER, Noun, Pronoun
from manypaths.oracle.grammar.nouns.kinds import (
    CREATURE,
    IS_OR_WAS_A_PERMANENT,
    IS_PLAYER,
    ME,
    OTHER,
    YOURS,
    either,
    narrowed,
)
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase


@dataclass(frozen=True)
class Party:
    """Who or what an event concerns. "One or more" is `merged`."""

    filter: Filter
    zones: tuple[terms.Zone, ...] = (terms.BATTLEFIELD,)
    merged: bool = False

    def in_its_zone(self) -> Filter:
        """For an event that befalls other objects too: a creature is a permanent (109.2)."""
        if self.zones != (terms.BATTLEFIELD,) or isinstance(self.filter, s.Among):
            return self.filter
        return s.both(IS_OR_WAS_A_PERMANENT, self.filter)


party = Phrase("party", "a creature")
party.add("<this>", lambda _: Party(s.ITSELF))
party.add("<brought>", lambda ref: Party(s.Among(ref)))
party.add("<host>", lambda host: Party(s.Among(host)))


def _party(noun: Noun, merged: bool = False) -> Party:
    test = noun.filter if noun.among is None else s.both(noun.filter, s.Among(noun.among))
    return Party(test, noun.zones, merged)


party.add("a|an <noun>", _party)
party.add(
    "a|an <plain-noun> or a|an <plain-noun>",
    lambda *two: (
        Party(either([noun.filter for noun in two]))
        if all(noun.zones == (terms.BATTLEFIELD,) for noun in two)
        else None
    ),
    "a creature or a land",
)


def _shared_qualifier(first: Party, noun: Noun) -> Party | None:
    """ "A Shaman or another Wizard you control": both are yours."""
    parts = noun.filter.parts if isinstance(noun.filter, s.And) else ()
    if not isinstance(first.filter, s.OfSubtype) or parts[1:] != (YOURS,):
        return None
    return Party(s.both(s.Or((first.filter, s.both(parts[0], s.Not(s.ITSELF)))), YOURS))


party.add(
    "<party> or another <noun>",
    lambda a, noun: None if a.merged else _shared_qualifier(a, noun),
    "a Shaman or another Wizard you control",
)
party.add("another <noun>", lambda noun: _party(narrowed(noun, OTHER)))


def _this_or_another(_: Ref, noun: Noun) -> Party:
    return Party(s.Or((s.ITSELF, noun.filter)))


party.add("<this> or another|a|an <noun>", _this_or_another)
party.add("<host> or another <noun>", lambda host, noun: Party(s.Or((s.Among(host), noun.filter))))
party.add("<this> or <host>", lambda _, host: Party(s.Or((s.ITSELF, s.Among(host)))))
party.add(
    "<this> and/or one or more other <noun>",
    lambda this, noun: replace(_this_or_another(this, noun), merged=True),
)
party.add(
    "one or more ?other <noun>",
    lambda other, noun: _party(narrowed(noun, OTHER) if other else noun, True),
)
party.add(
    "the chosen <type-word>",
    lambda noun: (
        None if noun.plural else Party(s.Among(Pronoun("chosen", noun.filter, plural=False)))
    ),
)
party.add(
    "that <type-word>",
    lambda noun: (
        None if noun.plural else Party(s.Among(Pronoun("that", noun.filter, terms.BATTLEFIELD)))
    ),
)

permanent = Phrase("permanent", "a creature")
permanent.add("<party>", lambda named: named if named.zones == (terms.BATTLEFIELD,) else None)

# A player, as a filter.
anyone = Phrase("anyone", "you")
anyone.add("you", ME)
anyone.add("a player", IS_PLAYER)
anyone.add("an opponent", OPPONENT)
anyone.add("the monarch", s.both(IS_PLAYER, s.Is("monarch")))
anyone.add("the player who has the initiative", s.both(IS_PLAYER, s.Is("initiative")))
anyone.add("the chosen player", s.both(IS_PLAYER, s.Among(s.ChosenPlayer())))
anyone.add("enchanted player|opponent", s.both(IS_PLAYER, s.Among(s.Host())))
anyone.add("( another player / one of your opponents )", OPPONENT)
anyone.add("<anyone> <who>", lambda who, test: s.both(IS_PLAYER, who, test))

victim = Phrase("victim", "a player")
victim.add("<anyone>", lambda test: test)
victim.add(
    "the player who cast <grantor>",
    lambda spell: s.both(s.Is("player"), s.Among(s.Related("caster of", spell))),
)
victim.add("that player", s.Among(THAT_PLAYER))
victim.add("<permanent>", lambda named: None if named.merged else named.filter)
victim.add(
    "<anyone> or <head>", lambda who, noun: either([who, noun.filter]), "a player or planeswalker"
)
victim.add(
    "a|an <head> or <player-noun>",
    lambda noun, who: either([noun.filter, s.both(IS_PLAYER, who.filter)]),
    "a creature or opponent",
)
victim.add("you or <permanent>", lambda party: None if party.merged else either([ME, party.filter]))

damage = Phrase("damage", "combat damage")
damage.add("damage", "any")
damage.add("combat damage", "combat")
damage.add("noncombat damage", "noncombat")


def damage_pattern(kind: str, **fields: object) -> s.Pattern:
    return replace(s.Pattern(terms.DAMAGE, detail="" if kind == "any" else kind), **fields)  # type: ignore[arg-type]


spell = Phrase("spell", "a spell")
spell.add("<party>", lambda named: named if named.zones == (terms.STACK,) else None, "a spell")
spell.add("this spell", Party(s.ITSELF))


@party.rule("<party> that targets <permanent>", "a spell that targets one or more lands", FALLBACK)
def _targeting(spell: Party, target: Party) -> Party | None:
    on_battlefield = s.both(s.InZone(terms.BATTLEFIELD), target.filter)
    test = s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), on_battlefield))
    return (
        replace(spell, filter=s.both(spell.filter, test)) if spell.zones == (terms.STACK,) else None
    )


some_kind = Phrase("some-kind", "a counter")  # (its kind, or "", and whether each one counts)
some_kind.add("a counter", lambda: ("", True))
some_kind.add("one or more counters", lambda: ("", False))
some_kind.add("a|an <counter>", lambda kind: (kind, True))
some_kind.add("one or more <counter>", lambda kind: (kind, False))


party.add("the token", Party(s.Among(s.Related("created by", s.THIS))))  # 607.2c
_THAT_CREATURE = d.Pronoun("that", CREATURE, terms.BATTLEFIELD)
party.add("the creature", Party(s.Among(_THAT_CREATURE)))
party.add("the targeted creature", Party(s.Among(d.Pronoun("chosen", CREATURE, plural=False))))
party.add(
    "the permanent you don't control", Party(s.Among(replace(_THAT_CREATURE, noun=s.Not(YOURS))))
)
party.add("your commander", Party(s.both(s.Is("commander"), s.OwnedBy(s.YOU))))
party.add(
    "the creature an opponent controls",
    Party(
        s.Among(Pronoun("that", s.both(CREATURE, s.ControlledBy(s.OPPONENTS)), terms.BATTLEFIELD))
    ),
)
party.add(
    "<party> or a|an <noun>",
    lambda one, other: (
        Party(s.Or((one.filter, other.filter)))
        if not one.merged and one.zones == other.zones and tree.contains(one.filter, s.ControlledBy)
        else None
    ),
    "a creature you control or a land",
)
party.add(
    "either|any of those <type-word>",
    lambda noun: Party(s.Among(d.Pronoun("those", noun.filter, terms.BATTLEFIELD))),
    "either of those creatures",
)
party.add(
    "<this> or another <head> with the same name",
    lambda this, noun: Party(s.Or((s.ITSELF, s.both(noun.filter, s.SharesName(this))))),
    prefer=SET_PHRASE,
)
