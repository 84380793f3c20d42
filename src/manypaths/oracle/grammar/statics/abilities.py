"""Changes to the rules for activated and triggered abilities."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import AlternativeCost, Permission, Static
from manypaths.model.base import Change, Condition, Filter, Ref
from manypaths.model.restrictions import Permit
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle.drafts import Noun
from manypaths.oracle.grammar.abilities.costs import of_action
from manypaths.oracle.grammar.nouns.kinds import ME
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import CANT_ACTIVATE, NOT_MANA, cant
from manypaths.oracle.grammar.statics.prohibitions import LOYALTY_ABILITY
from manypaths.oracle.grammar.triggers.parties import Party
from manypaths.oracle.grammar.verbs.events import involving, party_of, undergone
from manypaths.oracle.grammar.verbs.inflection import begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event
from manypaths.oracle.parsing.phrases import Phrase

rule_change = Phrase("ability-rule-change")
rule_change.add(
    "the <legend-rule> doesn't apply [to <group>]",
    lambda _, ref: Static(ref or s.All(s.ANYTHING), rule(RuleKind.NO_LEGEND_RULE)),
)
Phrase("legend-rule", '"legend rule"', lambda token: token.raw == "legend rule" or None)

# Abilities
sources = Phrase("sources", "artifacts")
EVERYWHERE = (*terms.ZONES, terms.PLAYERS, terms.NOWHERE)
sources.add("sources with the chosen name", s.All(s.Chose("name"), EVERYWHERE))
sources.add(  # in "abilities of artifacts that target ...", it is the abilities that target
    "<group>",
    lambda ref: ref if isinstance(ref, s.All) and not tree.contains(ref, s.TargetsOf) else None,
)
rule_change.add(
    "activated abilities of <sources> can't be activated",
    lambda ref: Static(ref, CANT_ACTIVATE),
)
rule_change.add(
    "activated abilities of <sources> can't be activated unless they're mana abilities",
    lambda ref: Static(ref, cant(terms.ACTIVATE, other=NOT_MANA)),
)

rule_change.add(
    "power-up abilities can't be activated",
    Static(s.EVERYONE, cant(terms.ACTIVATE, "player", other=s.HasKeyword("power-up"))),
)

Causes = tuple[s.Pattern, ...]


def _causes(patterns: list[s.Pattern], events: tuple[Event, ...], text: str) -> Causes | None:
    is_plain = not any(event.only_while or event.number or event.amount for event in events)
    return tuple(patterns) if is_plain and begins_in(text, "gerund") else None


cause = Phrase("cause", "a creature entering")


@cause.rule("<causing> <object-events@>", "a creature entering")
def _object_causes(party: Party, said: tuple[tuple[Event, ...], str]) -> Causes | None:
    by_event = [undergone(event, party) for event in said[0]]
    return (
        _causes([pattern for patterns in by_event for pattern in patterns or ()], *said)
        if all(by_event)
        else None
    )


@cause.rule("<anyone> <player-events@>", "you casting a spell")
def _player_causes(player: Filter, said: tuple[tuple[Event, ...], str]) -> Causes | None:
    return _causes([pattern for event in said[0] for pattern in event.of(player)], *said)


cause.add(
    "turning <permanent> face up",
    lambda party: (involving(s.Pattern(terms.TURN_FACE_UP), "subject", party),),
)

causing = Phrase("causing", "a creature")
causing.add("<party>", lambda party: party)
causing.add("<noun>", lambda noun: party_of(noun) if noun.plural else None, "creatures")
_AGAIN = "( that ability / it ) triggers an additional time"
rule_change.add(
    "room abilities of dungeons you own trigger an additional time",
    Static(s.YOU, rule(RuleKind.ROOMS_TRIGGER_AGAIN)),
)
rule_change.add(
    f"if <cause> causes a triggered ability of <permanent> to trigger , {_AGAIN}",
    lambda causes, party: Static(
        s.All(party.filter), (c.TriggerRule(RuleKind.TRIGGERS_AGAIN, causes=causes),)
    ),
)
rule_change.add(
    f"if ( a triggered ability / an ability ) of <permanent> triggers [while <fact>] , {_AGAIN}",
    lambda party, test: Static(
        s.All(party.filter), (c.TriggerRule(RuleKind.TRIGGERS_AGAIN),), test
    ),
)


@rule_change.rule(
    f"if <cause> causes a triggered ability of <this> or an emblem you own to trigger , {_AGAIN}"
)
def _again_with_emblems(causes: Causes, this: Ref) -> Static:
    own, emblems = (
        c.TriggerRule(kind, causes=causes, condition=s.Matches(s.CANDIDATE, s.Among(whose)))
        for kind, whose in (
            (RuleKind.TRIGGERS_AGAIN, this),
            (RuleKind.EMBLEMS_TRIGGER_AGAIN, s.YOU),
        )
    )
    return Static(s.Both(this, s.YOU), (own, emblems))


def _again_for_both(spell: Noun, permanent: Party) -> Static | None:
    if spell.zones != (terms.STACK,):
        return None
    either = s.Or((spell.filter, s.both(s.InZone(terms.BATTLEFIELD), permanent.filter)))
    return Static(
        s.All(either, (terms.STACK, terms.BATTLEFIELD)), (c.TriggerRule(RuleKind.TRIGGERS_AGAIN),)
    )


rule_change.add(
    f"if a triggered ability of a|an <noun> or <permanent> triggers , {_AGAIN}",
    _again_for_both,
    "if a triggered ability of a spell or a permanent triggers, it triggers an additional time",
)
rule_change.add(
    "<cause> don't cause abilities [of <group>] to trigger",
    lambda causes, of: Static(
        of or s.All(s.ANYTHING, EVERYWHERE), (c.TriggerRule(RuleKind.NO_TRIGGER, causes=causes),)
    ),
)

simple_clause = Phrase("ability-simple-clause")
simple_clause.add("<owning> <inactivity> <duration>", e.Apply)


# Exceptions to when an ability may be activated, how often, and for what cost.
activations = Phrase("activations", "equip abilities")
activations.add("equip abilities", s.Pattern(terms.ACTIVATE, other=s.HasKeyword("equip")))
activations.add(
    "( <owning> loyalty abilities / [the] loyalty abilities of <objects> )",
    lambda walkers: (
        None
        if tree.contains(walkers, (s.Choice, s.Target))
        else s.Pattern(terms.ACTIVATE, s.Among(walkers), LOYALTY_ABILITY)
    ),
    "loyalty abilities of planeswalkers you control",
)
rule_change.add(
    "you may activate <activations> [on any player 's turn] any time you could cast an instant",
    lambda event: Static(s.YOU, (Permit(event, "player", "timing"),)),
)


def _twice(event: s.Pattern) -> tuple[Change, ...]:
    return (Permit(event, "player", "limit", up_to=s.Const(2)),)


rule_change.add(
    "you may activate <activations> twice each turn rather than only once",
    lambda event: Static(s.YOU, _twice(event)),
)
simple_clause.add(
    "you may activate <activations> twice this turn rather than only once",
    lambda event: e.Apply(s.YOU, _twice(event), c.THIS_TURN),
)


def _for_another_cost(cost: e.Cost, keyword: str, when: Condition | None = None) -> Static | None:
    """With `when`, only for the first such ability of a turn in which that holds."""
    kind = s.HasKeyword(keyword)
    so_far = s.Occurrences(s.Pattern(terms.ACTIVATE, other=kind, player=ME))
    condition = when and s.AllOf((when, s.Compare(so_far, "=", s.ZERO)))
    offer = Permission(RuleKind.OTHER_ACTIVATION_COST, kind, way=AlternativeCost(cost))
    return None if cost.variable else Static(s.YOU, (offer,), condition)


def _for_its_own(cost: e.Cost, keyword: str) -> Static:
    is_own = s.Satisfies(s.Matches(s.Related("source of", s.CANDIDATE), s.ITSELF))
    kind = s.both(s.HasKeyword(keyword), is_own)
    return Static(
        s.YOU, (Permission(RuleKind.OTHER_ACTIVATION_COST, kind, way=AlternativeCost(cost)),)
    )


rule_change.add(
    "you may <order> rather than pay <this> 's crew cost",
    lambda action, _: (cost := of_action(action)) and _for_its_own(cost, "crew"),
    "you may discard a card rather than pay this Vehicle's crew cost",
)
for _keyword, _use in (
    ("equip", "equip ability you activate"),
    ("cycling", "card you cycle"),
    ("power-up", "power-up ability you activate"),
):
    rule_change.add(
        f"you may pay <price> rather than pay the {_keyword} cost of the first {_use} <each-turn>",
        lambda cost, when, keyword=_keyword: _for_another_cost(cost, keyword, when),
    )
    rule_change.add(
        f"you may pay <price> rather than pay {_keyword} costs",
        lambda cost, keyword=_keyword: _for_another_cost(cost, keyword),
    )
simple_clause.add(
    "activated abilities of <object> can't be activated <duration>",
    lambda source, lasts: e.Apply(source, CANT_ACTIVATE, lasts),
)
rule_change.add(
    "each power-up ability of <sources> can be activated an additional time",
    lambda sources: Static(
        sources,
        (
            Permit(
                s.Pattern(terms.ACTIVATE, other=s.HasKeyword("power-up")), "subject", "limit", s.ONE
            ),
        ),
    ),
)
