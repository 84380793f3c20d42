"""What follows a noun and narrows it: "you control", "that targets you"."""

from manypaths.model import selectors as s
from manypaths.model import terms, types
from manypaths.model.base import Filter, Ref
from manypaths.model.qualities import Quality
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER, OWN_STAT, WAS_ACTIVATED, YOURS, measured
from manypaths.oracle.grammar.sentences.paragraphs import ANY_COLOR_CHOSEN, ANY_TYPE
from manypaths.oracle.grammar.values.comparisons import WAS_CAST_THIS_TURN, happened
from manypaths.oracle.grammar.values.standings import controls
from manypaths.oracle.parsing.phrases import Phrase

qualifier = Phrase("qualifier", "you control")
qualifier.include(
    "attachment-qualifier",
    "block-qualifier",
    "casting-qualifier",
    "coin-qualifier",
    "drafting-qualifier",
    "history-qualifier",
)
qualifier.add("[that] <holder> control(s)", s.ControlledBy)
qualifier.add(  # of a battle (310.9)
    "<holder> protect(s)",
    lambda player: s.Satisfies(s.Matches(s.Related("defender of", s.CANDIDATE), s.Among(player))),
)
qualifier.add("it's paired with", s.Among(s.Related("paired with", s.THIS)))
qualifier.add("a player controls", s.ControlledBy(s.EVERYONE))
qualifier.add("drawn this turn", happened(s.Pattern(terms.DRAW, s.Among(s.CANDIDATE))))
qualifier.add("you don't control", s.Not(YOURS))
qualifier.add("they don't control", s.Not(s.ControlledBy(d.THAT_PLAYER)))
qualifier.add("<holder> own(s)", s.OwnedBy)
qualifier.add("owned by <holder>", s.OwnedBy)
qualifier.add("that was activated this turn", WAS_ACTIVATED)
qualifier.add(
    "( not / that weren't ) chosen this way [by any player]", s.Not(s.Among(d.ALL_CHOSEN))
)
qualifier.add("controlled by <seated-neighbor>", s.ControlledBy)
qualifier.add("which has|have <possession>", lambda test: test)
qualifier.add("that hasn't been chosen", s.Not(s.Among(s.EARLIER_CHOICES)))
qualifier.add(
    "other than [<this> and] the chosen <type-word>",
    lambda this, noun: s.both(
        s.Not(s.ITSELF) if this else s.ANYTHING,
        s.Not(s.Among(d.Pronoun("chosen", noun.filter, plural=noun.plural))),
    ),
)
qualifier.add("you own or control", s.Or((s.OwnedBy(s.YOU), YOURS)))
qualifier.add(
    "that weren't put there this way", s.Not(s.Among(s.Related("cards of", d.ThisWay("put"))))
)
qualifier.add(
    "that share(s) a <shared> with a|an <noun>",
    lambda quality, noun: noun.among and s.Shares(quality, noun.ref()),
    "that shares a color with a card exiled with it",
)
qualifier.add("you don't own", s.Not(s.OwnedBy(s.YOU)))
qualifier.add("you own but don't control", s.both(s.OwnedBy(s.YOU), s.Not(YOURS)))
qualifier.add("you neither own nor control", s.both(s.Not(s.OwnedBy(s.YOU)), s.Not(YOURS)))
qualifier.add(
    "they control but don't own",
    s.both(s.ControlledBy(d.THAT_PLAYER), s.Not(s.OwnedBy(d.THAT_PLAYER))),
)
qualifier.add(
    "crewed by <this> this turn",
    lambda _: happened(s.Pattern(terms.DEED, s.ITSELF, s.Among(s.CANDIDATE), detail="crews")),
)
qualifier.add("controlled by a player <who>", lambda test: s.ControlledBy(s.Only(s.EVERYONE, test)))
qualifier.add("they don't own", s.Not(s.OwnedBy(d.THAT_PLAYER)))
qualifier.add("named <name>", s.Named, "named Wren")
qualifier.add("not named <name>", lambda name: s.Not(s.Named(name)), "not named Wren")
qualifier.add("you ( own and control / both own and control )", s.both(s.OwnedBy(s.YOU), YOURS))
qualifier.add("of ( the [last] chosen / that ) color", s.OfColor(s.ChosenColor()))
qualifier.add("of ( the chosen type|kind / that type / a type chosen this way )", s.OfChosenType())
qualifier.add("of each of <owning> colors", lambda other: s.Shares("colors", other))
qualifier.add("( other than / except [for] ) <this>", lambda _: s.Not(s.ITSELF))
qualifier.add("( that's / that is / that are ) <being>", lambda test: test)
qualifier.add("( that isn't|aren't / that's not ) <being>", s.Not)
qualifier.add("that <producing>", lambda test: test)
qualifier.add("that is <being> or <producing>", lambda a, b: s.Or((a, b)))
qualifier.add("other than a|an <basic-noun>", lambda noun: s.Not(noun.filter))
likeness = Phrase("likeness", "a color with this creature")
likeness.add("( a / at least one ) <shared> with <object>", s.Shares)
likeness.add(
    "a <shared> with a|an <noun>",
    lambda quality, noun: noun.ref() and s.Shares(quality, noun.ref()),
)
likeness.add(
    "a <shared> with a|an <noun> or a|an <noun>",
    lambda quality, one, other: (
        s.Shares(quality, s.Both(one.ref(), other.ref()))
        if one.ref() and other.ref() and one.zones != other.zones
        else None
    ),
    "a color with a creature you control or a card in your graveyard",
)
qualifier.add("that share(s) <likeness>", lambda test: test)
qualifier.add("that share(s) <likeness> and has|have <possession>", s.both)
qualifier.add("that doesn't|don't share <likeness>", s.Not)
qualifier.add(
    "that could enchant that <type-word>",
    lambda host: s.Satisfies(
        s.Matches(
            s.Related("enchantable by", s.CANDIDATE),
            s.Among(d.Pronoun("that", host.filter, terms.BATTLEFIELD)),
        )
    ),
)
qualifier.add(
    "that share(s) a <shared> with your commander",
    lambda quality: s.Shares(
        quality, s.All(s.both(s.Is("commander"), s.OwnedBy(s.YOU)), terms.ZONES)
    ),
)


@qualifier.rule("that share(s) a <shared> with each <noun>")
def _sharing_with_each(quality: Quality, noun: d.Noun) -> Filter | None:
    """A "creature tapped this way" is that object, whatever it has become since (700.7)."""
    group = noun.among if isinstance(noun.among, d.ThisWay) else noun.ref()
    if group is None:
        return None
    return s.Satisfies(s.Unless(s.Matches(group, s.Not(s.Shares(quality, s.CANDIDATE)))))


qualifier.add(
    "whose power and toughness aren't equal",
    s.Not(measured(OWN_STAT["power"], ("=", OWN_STAT["toughness"]))),
)
qualifier.add(
    "whose controller controls <quantified>",
    lambda counted: (test := controls(s.ControllerOf(s.CANDIDATE), counted)) and s.Satisfies(test),
)
qualifier.add("that was|were cast this turn", WAS_CAST_THIS_TURN)
qualifier.add(
    "that target(s) <aim>", lambda test: s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), test))
)
qualifier.add(
    "put onto the battlefield with <this>", lambda _: s.Among(s.Related("brought by", s.THIS))
)
qualifier.add(
    "created with ( it / <this> )", lambda _=None: s.Among(s.Related("created by", s.THIS))
)
qualifier.add("blocking <object>", lambda ref: s.Among(s.Related("blocking", ref)))
qualifier.add(
    "blocking or blocked by <object>",
    lambda ref: s.Among(s.Related("blocking or blocked by", ref)),
)
qualifier.add("blocked by <object>", lambda ref: s.Among(s.Related("blocked by", ref)))
qualifier.add(
    "that are instant cards , [are] sorcery cards , and/or have an adventure",
    s.Or((s.OfType(types.INSTANT | types.SORCERY), s.Is("adventurer"))),
)
qualifier.add(
    "whose controller was dealt combat damage by <this> this turn",
    lambda _: happened(
        s.Pattern(terms.DAMAGE, s.ITSELF, s.Among(s.ControllerOf(s.CANDIDATE)), detail="combat")
    ),
)
_CANDIDATE = s.Among(s.CANDIDATE)
qualifier.add("<attacking-you>", lambda test: test)


def _or_player(permanent: Filter) -> Filter:
    return s.Or((s.both(s.InZone(terms.BATTLEFIELD), permanent), IS_PLAYER))


# What a spell or ability targets.
aim = Phrase("aim", "a creature")
aim.add("you", s.Among(s.YOU))
aim.add("enchanted player", s.Among(s.Host()))
aim.add("<this>", lambda _: s.ITSELF)
aim.add(
    "a|an <noun>",
    lambda noun: s.both(s.InZone(noun.zones[0]), noun.filter) if len(noun.zones) == 1 else None,
)
aim.add("<host>", s.Among)
aim.add(
    "one or more <noun>",
    lambda noun: s.both(s.InZone(noun.zones[0]), noun.filter) if len(noun.zones) == 1 else None,
    "one or more creatures",
)
_IS_CARD = s.Or((s.InZone(terms.GRAVEYARD), s.InZone(terms.EXILE)))  # where one can be targeted
aim.add(
    "a|an <basic-noun> with <possession>",
    lambda card, test: None if card.zones else s.both(_IS_CARD, card.filter, test),
    "a creature card with flying",
)
aim.add("you or <aim>", lambda test: s.Or((s.Among(s.YOU), test)))
aim.add("a player", IS_PLAYER)
aim.add("a|an <head> or player", lambda noun: _or_player(noun.filter))
qualifier.add("you control but don't own", s.both(YOURS, s.Not(s.OwnedBy(s.YOU))))
qualifier.add("you already control", YOURS)
qualifier.add(
    "controlled by that player or by that planeswalker 's controller",
    s.ControlledBy(s.ControllerOf(d.Pronoun("either"))),
)
qualifier.add(
    "the active player has controlled continuously since the beginning of the turn",
    s.both(s.ControlledBy(s.ActivePlayer()), s.Is("settled")),
)
qualifier.add(
    "whose controller has <standing>",
    lambda has: s.Satisfies(s.Matches(s.ControllerOf(s.CANDIDATE), s.Satisfies(has))),
)
qualifier.add("that's <being> or that has <possession>", lambda *tests: s.Or(tests))
qualifier.add("that ( has / [each] have ) <possession>", lambda test: test)
qualifier.add("that doesn't|don't have <possession>", s.Not)
qualifier.add("other than ( <host> / <grantor> )", lambda host: s.Not(s.Among(host)))
_TAPPED = d.ThisWay("tapped")
_TO_BE_TAPPED = s.Only(s.Host(), s.Satisfies(s.Compare(s.Count(_TAPPED), "=", s.ZERO)))
qualifier.add(  # by the cost of an Aura's ability, which is paid after its target is chosen
    "other than the creature tapped this way", s.Not(s.Among(s.Both(_TAPPED, _TO_BE_TAPPED)))
)
qualifier.add(
    "other than that <type-word>",
    lambda noun: s.Not(s.Among(d.Pronoun("that", noun.filter, terms.BATTLEFIELD))),
)
qualifier.add(
    "( it's / <this> is ) blocking", lambda _=None: s.Among(s.Related("blocked by", s.THIS))
)
qualifier.add(
    "that targets only <aim>",
    lambda test: (
        s.Satisfies(
            s.AllOf(
                (
                    s.Compare(s.Count(s.Only(s.TargetsOf(s.CANDIDATE), s.Not(test))), "=", s.ZERO),
                    s.Matches(s.TargetsOf(s.CANDIDATE), test),
                )
            )
        )
        if test in (s.ITSELF, s.Among(s.YOU))
        else None
    ),
    "that targets only this creature",
)


def _targets_just_one(test: Filter) -> Filter:
    return s.both(s.Is("one target"), s.Satisfies(s.Matches(s.TargetsOf(s.CANDIDATE), test)))


qualifier.add(
    "that targets only a single <noun>",
    lambda noun: _targets_just_one(s.both(s.InZone(terms.BATTLEFIELD), noun.filter)),
)
qualifier.add(
    "that targets only a single <head> or player",
    lambda noun: _targets_just_one(_or_player(noun.filter)),
)
qualifier.add("that targets only a player", _targets_just_one(IS_PLAYER))
qualifier.add(
    "that's the <ordinal> spell cast this turn",
    lambda place: s.both(
        s.Is("cast"),
        s.Satisfies(
            s.Compare(
                s.Occurrences(s.Pattern(terms.CAST), s.Span(before=s.CANDIDATE)),
                "=",
                s.Const(place.value - 1),
            )
        ),
    ),
)
qualifier.add("that wasn't cast", s.Not(s.Is("cast")))
qualifier.add("that wasn't cast from its owner 's hand", s.Not(s.CastFrom(terms.HAND)))


def _abilities_of_another(kind: Filter) -> Ref:
    is_theirs = s.Matches(s.Related("source of", s.CANDIDATE), s.both(kind, s.Not(s.ITSELF)))
    return s.All(s.both(s.Not(s.Is("spell")), s.Satisfies(is_theirs)), (terms.STACK,))


# What the source of an ability is.
ability_source = Phrase("ability-source", "an artifact source")
ability_source.add("a|an <kind> source", lambda noun: noun.filter)
ability_source.add("a|an <adjectives> source", lambda test: test)
ability_source.add("another <adjectives> source", lambda test: s.both(test, s.Not(s.ITSELF)))
ability_source.add(
    "<ability-source> that's not <being>", lambda kind, test: s.both(kind, s.Not(test))
)
qualifier.add(
    "from <ability-source>",
    lambda kind: s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), kind)),
)
qualifier.add(
    "controlled by players who chose <option-word>",
    lambda word: s.Satisfies(s.Chosen(word, s.ControllerOf(s.CANDIDATE))),
)
qualifier.add("of the creature type of your choice", ANY_TYPE)
qualifier.add("of the color of your choice", ANY_COLOR_CHOSEN)
qualifier.add(
    "other than that <type-word> or <this>",
    lambda noun, this: s.Not(
        s.Or((s.Among(d.Pronoun("that", noun.filter, terms.BATTLEFIELD)), s.Among(this)))
    ),
)
qualifier.add(
    "that are <being> or are named <name>",
    lambda test, name: s.Or((test, s.Named(name))),
    "that are Oozes or are named Wren",
)
qualifier.add(
    "that isn't the target of an ability from another <noun>",
    lambda source: s.Not(s.Among(s.TargetsOf(_abilities_of_another(source.filter)))),
)
qualifier.add(
    "that you've put one or more <any-kind> on this turn",
    lambda kind: happened(s.Pattern(terms.COUNTERS, _CANDIDATE, s.Among(s.YOU), detail=kind)),
)
_THAT_SPELL = d.Pronoun("that", s.Is("spell"), terms.STACK)
qualifier.add(  # after "an instant or sorcery spell"
    "of the other type",
    s.Or(
        tuple(
            s.both(s.OfType(own), s.Satisfies(s.Matches(_THAT_SPELL, s.OfType(other))))
            for own, other in ((types.INSTANT, types.SORCERY), (types.SORCERY, types.INSTANT))
        )
    ),
)
aim.add("an opponent", s.Among(s.OPPONENTS))
aim.add("an opponent or <aim>", lambda test: s.Or((s.Among(s.OPPONENTS), test)))
aim.add("a player or <aim>", lambda test: s.Or((IS_PLAYER, test)))


qualifier.add("not chosen by any player this way", s.Not(s.Among(d.ALL_CHOSEN)))
qualifier.add(
    "that dealt damage to it this turn",
    happened(s.Pattern(terms.DAMAGE, _CANDIDATE, s.Among(d.IT))),
)


@qualifier.rule("that shares a color or mana value with <object>")
def _alike_in_color_or_value(others: Ref) -> Filter:
    values = [s.Variety("mana value", cards) for cards in (s.Both(s.CANDIDATE, others), others)]
    return s.Or((s.Shares("colors", others), s.Satisfies(s.Compare(values[0], "=", values[1]))))
