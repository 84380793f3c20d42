"""Changes to the rules for players."""

from functools import partial

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import Keyword, Static
from manypaths.model.base import Ability, Condition, Ref
from manypaths.model.mana import ALL_TYPES, COLOR_WORDS, COLORLESS
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import THAT_PLAYER, YOUR_CHOICE
from manypaths.oracle.grammar.sentences.clauses import is_misattributed
from manypaths.oracle.grammar.statics.characteristics import Changes, protection_from, rule
from manypaths.oracle.grammar.statics.modals import cant, extra_lands, must
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.verbs.choosing import EACH_CARD_TYPE
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

ON_STACK: tuple[terms.Zone, ...] = (terms.STACK,)

# What is said of some players.
ruling = Phrase("ruling", "can't gain life")
ruling.include("combat-ruling", "prohibition-ruling")
for _words, _kind in (
    ("have|has no maximum hand size", RuleKind.HAND_SIZE),
    ("may spend mana as though it were mana of any color", RuleKind.SPENDS_AS_ANY_COLOR),
    ("may look at the top card of your library any time", RuleKind.SEES_TOP),
    ("play with the top card of their libraries revealed", RuleKind.SHOWS_TOP),
    ("play(s) with their hand(s) revealed", RuleKind.SHOWS_HAND),
):
    ruling.add(_words, rule(_kind))
ruling.add(
    "may play <count> additional land(s) on|during each of your|their turns",
    lambda number: extra_lands(number),
)
ruling.add(
    "skip(s) your|their <step>", lambda step: (c.Rule(RuleKind.SKIPS, condition=s.During((step,))),)
)
ruling.add(
    "skip(s) their untap step(s)",
    (c.Rule(RuleKind.SKIPS, condition=s.During((terms.UNTAP_STEP,))),),
)
ruling.add(
    "skip their upkeep steps", (c.Rule(RuleKind.SKIPS, condition=s.During((terms.UPKEEP,))),)
)
ruling.add(
    "don't lose unspent [<color>] mana as steps and phases end",
    lambda color: rule(RuleKind.KEEPS_MANA, amount=s.Const(color or ALL_TYPES)),
)


def _for_a_player(abilities: tuple[Ability, ...]) -> Changes | None:
    """Protection, hexproof and shroud are changes to the rules, so a player can have them."""
    found: Changes = ()
    for ability in abilities:
        if isinstance(ability, Keyword) and ability.keyword == "hexproof":
            found += rule(RuleKind.HEXPROOF_FROM)
        elif isinstance(ability, Keyword) and ability.keyword == "shroud":
            found += cant(terms.TARGET)
        elif isinstance(ability, Static) and ability.keyword in ("protection", "hexproof"):
            found += ability.changes
        else:
            return None
    return found


ruling.add("have|has|gain(s) <grants>", _for_a_player, "have hexproof")

rule_change = Phrase("player-rule-change")


@rule_change.rule("<players@> <ruling@>", "players can't gain life")
def _ruled(who: tuple[Ref, str], said: tuple[Changes, str]) -> Static | None:
    """In "they can't attack", it is creatures that are meant."""
    is_of_creatures = who[1].lower() == "they" and said[1].startswith("can't attack")
    return None if is_of_creatures or is_misattributed(who[0], said) else Static(who[0], said[0])


rule_change.add(
    "skip your <step> [step]",
    lambda step: Static(s.YOU, (c.Rule(RuleKind.SKIPS, condition=s.During((step,))),)),
)
rule_change.add(
    "play with the top card of your library revealed", Static(s.YOU, rule(RuleKind.SHOWS_TOP))
)
rule_change.add("play with your hand revealed", Static(s.YOU, rule(RuleKind.SHOWS_HAND)))
rule_change.add(
    "you draw cards from the bottom of your library rather than the top",
    Static(s.YOU, rule(RuleKind.DRAWS_FROM_BOTTOM)),
)
rule_change.add(
    "[if <condition> ,] damage that would reduce your life total to less than <number> reduces it"
    " to <number> instead",
    lambda test, least, same: (
        Static(s.YOU, rule(RuleKind.LIFE_FLOOR, amount=least), test) if least == same else None
    ),
)
for _word, _type in {**COLOR_WORDS, "colorless": COLORLESS}.items():
    rule_change.add(
        f"if you would lose unspent mana , that mana becomes {_word} instead",
        Static(s.YOU, rule(RuleKind.CONVERTS_MANA, amount=s.Const(_type))),
    )
rule_change.add(
    "a player losing unspent mana causes that player to lose that much life",
    Static(s.EVERYONE, rule(RuleKind.LOSES_LIFE_FOR_MANA)),
)
rule_change.add("damage doesn't cause you to lose life", Static(s.YOU, rule(RuleKind.KEEPS_LIFE)))
for _words, _sign in (("increased", 1), ("reduced", -1)):
    rule_change.add(
        f"<whose> maximum hand size is {_words} by <number>",
        lambda who, n, sign=_sign: Static(
            who, rule(RuleKind.MAXIMUM_HAND, amount=times(s.Const(sign), n))
        ),
    )
rule_change.add(
    "while an opponent is choosing targets as part of casting a spell they control or activating an"
    " ability they control , that player must choose at least one <noun> if able",
    lambda noun: Static(
        s.OPPONENTS,
        must(terms.TARGET, "player", subject=s.both(noun.filter, s.InZone(terms.BATTLEFIELD))),
    ),
)

simple_clause = Phrase("player-simple-clause")

ruling.add("may play any number of lands on each of your turns", extra_lands(s.ANY_NUMBER))
ruling.add("<ruling> and <ruling>", lambda one, other: one + other)
rule_change.add(
    "<whose> maximum hand size is ( <number> / equal to <amount> )",
    lambda who, n: a.Static(who, rule(RuleKind.HAND_SIZE, amount=n)),
)
rule_change.add(
    "all damage is dealt as though its source had wither",
    a.Static(s.EVERYONE, rule(RuleKind.WITHERS)),
)
rule_change.add(
    "all damage is dealt to you as though its source had infect",
    Static(s.YOU, rule(RuleKind.INFECTED)),
)
rule_change.add(
    "if <anyone> would begin an extra turn , that player skips that turn instead",
    lambda who: a.Static(s.Only(s.EVERYONE, who), rule(RuleKind.NO_EXTRA_TURNS)),
)


# A keyword for a player and some permanents.
with_you = Phrase("with-you", "you and creatures you control")
with_you.add("you and <group>", lambda things: things)
with_you.add("you and <this>", lambda this: this)
with_you.add("you , <group> , and <group>", s.Both)
simple_clause.add(
    "<with-you> gain <grants> <duration>",
    lambda things, abilities, lasts: (
        e.then(e.Apply(s.YOU, own, lasts), e.Apply(things, (c.Grant(abilities),), lasts))
        if (own := _for_a_player(abilities))
        else None
    ),
    "you and creatures you control gain hexproof until end of turn",
)

statics = Phrase("player-statics")


@statics.rule("<with-you> have <grants> .", "You and creatures you control have hexproof.")
def _shared(
    things: Ref, abilities: tuple[Ability, ...], condition: Condition | None = None
) -> tuple[Static, ...] | None:
    own = _for_a_player(abilities)
    given = Static(things, (c.Grant(abilities),), condition)
    return (Static(s.YOU, own, condition), given) if own else None


statics.add(
    "during your turn , <with-you> have <grants> .",
    partial(_shared, condition=YOUR_TURN),
    "During your turn, you and this creature have hexproof.",
)
simple_clause.add(
    "you gain protection from the color of your choice <duration>",
    lambda lasts: e.Apply(s.YOU, rule(RuleKind.PROTECTION, s.OfColor(YOUR_CHOICE)), lasts),
)


@statics.rule("<with-you> have protection from the chosen card type .")
def _protected_from_a_type(things: Ref) -> tuple[Static, ...]:
    """What the permanents are given names the type, since it was not they that chose it."""
    given = [
        Static(things, (c.Grant(protection_from(test, word)),), s.Chosen(word))
        for word, test in EACH_CARD_TYPE
    ]
    return Static(s.YOU, rule(RuleKind.PROTECTION, s.OfChosenType())), *given


statics.add(
    "as long as <condition> , <with-you> have <grants> .",
    lambda test, things, abilities: _shared(things, abilities, test),
    "As long as it's day, you and creatures you control have hexproof.",
)
simple_clause.add(
    "you gain protection from that player <duration>",
    lambda lasts: e.Apply(s.YOU, rule(RuleKind.PROTECTION, s.ControlledBy(THAT_PLAYER)), lasts),
)
rule_change.add(
    "if damage dealt to a|an <noun> would result in all loyalty counters on it being removed ,"
    " instead all but one of those counters are removed",
    lambda walker: Static(s.All(walker.filter), rule(RuleKind.KEEPS_LOYALTY)),
)
rule_change.add(
    "you draw a card during each opponent 's draw step",
    Static(s.YOU, rule(RuleKind.DRAWS_WITH_OTHERS)),
)
