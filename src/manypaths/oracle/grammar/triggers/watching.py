"""The events that a trigger watches for: "another creature you control dies"."""

from dataclasses import replace
from functools import partial
from itertools import combinations, product
from typing import Any

from manypaths.model import selectors as s
from manypaths.model import terms, tree, types
from manypaths.model.base import Amount, Condition, Filter, Palette, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Watch
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER, ME, YOURS
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.grammar.preferences import FALLBACK, SET_PHRASE
from manypaths.oracle.grammar.sentences.clauses import takes_your_for_their
from manypaths.oracle.grammar.triggers.parties import Party, damage_pattern
from manypaths.oracle.grammar.values.comparisons import happened
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.grammar.values.timing import YOUR_TURN
from manypaths.oracle.grammar.verbs.combat import ATTACKERS, newly_so_many
from manypaths.oracle.grammar.verbs.counters import counters_put, counters_removed
from manypaths.oracle.grammar.verbs.events import undergone
from manypaths.oracle.grammar.verbs.inflection import PRESENT, begins_in
from manypaths.oracle.grammar.verbs.lexicon import Event, with_party
from manypaths.oracle.grammar.verbs.zone_changes import DIES
from manypaths.oracle.parsing.phrases import Phrase

Events = tuple[tuple[Event, ...], str]  # joined by "or", and their text

_AT_ONCE = (terms.ATTACK, terms.DISCARD, terms.SACRIFICE, terms.MOVE)  # to several objects
_ATTACKS = terms.ATTACK | terms.UNBLOCKED


def _watching(kind: int, **fields: Any) -> Watch:
    return Watch((s.Pattern(kind, **fields),))


def _has_condition(event: Event) -> bool:
    return bool(event.only_while or event.number or event.amount)


def _watch(events: tuple[Event, ...], patterns: list[s.Pattern], pronoun: s.Var) -> Watch | None:
    """Several events can't share a condition that is of only one of them."""
    first = events[0]
    if not any(map(_has_condition, events)):
        return Watch(tuple(patterns), pronoun)
    if len(events) > 1:
        return None
    if first.amount is not None:
        return Watch(tuple(patterns), pronoun, s.Compare(s.ThatMuch(), *first.amount))
    if first.number is None:
        return Watch(tuple(patterns), pronoun, first.only_while)
    kinds = _AT_ONCE if ">" in first.number[0] else (terms.ATTACK,) * (first.number[0] == "=")
    if any(pattern.kind not in kinds for pattern in patterns):
        return None
    merged = tuple(replace(pattern, merge_subjects=True) for pattern in patterns)
    return Watch(merged, pronoun, s.Compare(s.Count(s.SUBJECT), *first.number))


watch = Phrase("watch", "a creature dies")
watch.include("attachment-watch")


@watch.rule("<party> <object-events@>")
def _of_object(party: Party, said: Events) -> Watch | None:
    events, text = said
    by_event = [undergone(event, party) for event in events]
    if (
        None in by_event
        or not begins_in(text, *PRESENT)
        or len({event.thing for event in events}) > 1
    ):
        return None
    patterns = [pattern for of_event in by_event for pattern in of_event or ()]
    if party.merged:
        patterns = [  # but each player who is attacked counts, if the text speaks of one
            replace(pattern, merge_others=pattern.other is None or pattern.merge_others)
            if pattern.kind & _ATTACKS
            else pattern
            for pattern in patterns
        ]
    if len({event.role for event in events}) > 1 and not isinstance(party.filter, s.Among):
        return None
    if len(events) > 1 and any(
        pattern.kind == terms.BLOCK
        and (pattern.by_entering or not (pattern.merge_others or pattern.merge_subjects))
        for pattern in patterns
    ):
        return None  # "blocks or becomes blocked by a creature": the noun goes with both
    return _watch(events, patterns, s.SUBJECT if events[0].role == "subject" else s.OTHER)


def _of_the_caster(casting: s.Pattern) -> s.Pattern:
    """In "a player casts a spell from their hand", that is the hand of the spell's controller."""
    if casting.subject is None or d.THAT_PLAYER not in tree.walk(casting.subject):
        return casting
    tests = [
        test if own is test else s.Satisfies(s.Matches(s.CANDIDATE, own))
        for test in conjuncts(casting.subject)
        for own in [tree.substitute(test, d.THAT_PLAYER, s.ControllerOf(s.CANDIDATE))]
    ]
    return replace(casting, subject=s.both(*tests))


@watch.rule("<anyone> <player-events@>")
def _of_player(player: Filter, said: Events) -> Watch | None:
    events, text = said
    patterns = [pattern for event in events for pattern in event.of(player)]
    if not begins_in(text, *PRESENT):
        return None
    if player != ME:
        if takes_your_for_their((tuple(patterns), text)):
            return None
        patterns = [
            _of_the_caster(pattern) if pattern.kind == terms.CAST else pattern
            for pattern in patterns
        ]
    placed = [
        bool(pattern.origin) or tree.contains(pattern, (s.CastFrom, s.OwnedBy))
        for pattern in patterns
    ]
    if placed[-1] and not placed[0]:
        return None  # "from exile" or "you don't own" might go with both
    return _watch(events, patterns, events[0].it or s.SUBJECT)


@watch.rule("one or more players <player-events@>", "one or more players discard one or more cards")
def _of_any_players(said: Events) -> Watch | None:
    event: Watch | None = _of_player(IS_PLAYER, said)
    if event is None or not all(pattern.merge_subjects for pattern in event.patterns):
        return None
    merged = tuple(replace(pattern, merge_players=True) for pattern in event.patterns)
    return replace(event, patterns=merged)


watch.add(
    "<source> deals <damage> to one or more of your opponents",
    lambda by, kind: Watch((damage_pattern(kind, subject=by, other=OPPONENT, merge_others=True),)),
    prefer=FALLBACK,
)


watch.add(
    "you're dealt <damage>",
    lambda kind: Watch((damage_pattern(kind, other=ME, merge_subjects=True),), s.OTHER),
)
watch.add(
    "damage is dealt to one of the chosen players",
    Watch(
        (
            damage_pattern(
                "any", other=s.both(IS_PLAYER, s.Among(s.ChosenPlayer())), merge_subjects=True
            ),
        ),
        s.OTHER,
    ),
)
watch.add(
    "a spell or ability causes <anyone> to shuffle their library",
    lambda player: _watching(terms.DEED, player=player, detail="shuffles"),
)
watch.add(
    "<number> or more <noun> attack <anyone>",
    lambda least, noun, whom: Watch(
        (s.Pattern(terms.ATTACK, noun.filter, s.both(IS_PLAYER, whom), merge_subjects=True),),
        only_while=s.Compare(s.Count(s.SUBJECT), ">=", least),
    ),
    "two or more creatures attack a player",
    FALLBACK,
)
watch.add("you sacrifice it", _watching(terms.SACRIFICE, subject=s.ITSELF, player=ME))
watch.add("it <object-events@>", partial(_of_object, Party(s.Among(d.IT))), "it dies")
watch.add("he|she <object-events@>", partial(_of_object, Party(s.ITSELF)), "he dies")
watch.add(
    "<damage> is dealt to <victim>",
    lambda kind, to: Watch((damage_pattern(kind, other=to, merge_subjects=True),), s.OTHER),
)

# (a target, which an earlier instruction must select, and what "it" then does)
Phrase("target-watch", "target creature attacks").add(
    "<target> <object-events@>",
    lambda target, said: (event := _of_object(Party(s.Among(d.IT)), said)) and (target, event),
    "target creature attacks",
)
watch.add(
    "( one or more / your ) opponents are dealt <damage>",
    lambda kind: Watch(
        (damage_pattern(kind, other=OPPONENT, merge_subjects=True, merge_others=True),), s.OTHER
    ),
)
watch.add(
    "one or more opponents [each] lose [<comparison>] life",
    lambda test: Watch(
        (s.Pattern(terms.LOSE_LIFE, player=OPPONENT, merge_players=True),),
        only_while=test and s.Compare(s.ThatMuch(), *test),
    ),
)


# When
def _only(event: Watch, condition: Condition) -> Watch | None:
    return None if event.only_while else replace(event, only_while=condition)


def _first_time(event: Watch) -> Watch | None:
    first = event.patterns[0]
    is_of_yours = len(event.patterns) == 1 and first.player == ME
    is_of_yours = is_of_yours and first.kind in (terms.DISCARD, terms.CYCLE, terms.ENTER)
    are_cards_moved = len(event.patterns) == 1 and first.kind == terms.MOVE and first.merge_subjects
    if (is_of_yours or are_cards_moved) and first.subject:
        so_far = s.Occurrences(replace(first, merge_subjects=False))  # several may come at once
        return _only(event, s.Compare(so_far, "=", s.Count(s.SUBJECT)))
    if event.patterns == (damage_pattern("any", other=s.ITSELF, merge_subjects=True),):
        dealt = s.EventTotal(replace(first, merge_subjects=False))
        return _only(event, s.Compare(dealt, "=", s.ThatMuch()))
    if len(event.patterns) > 1 or first.subject not in (s.ITSELF, None):
        return None
    if first.subject == s.ITSELF and first.detail == "combat" and first.other == IS_PLAYER:
        at_once = replace(event, patterns=(replace(first, merge_others=True),))  # to several
        return _only(at_once, s.Compare(s.Occurrences(first), "=", s.Count(s.OTHER)))
    if (first.subject is None and first.player != ME) or first.kind == terms.DAMAGE:
        return None
    return _only(event, s.Compare(s.Occurrences(first), "=", s.ONE))


def _first_time_in_your_turn(event: Watch) -> Watch | None:
    first = _first_time(event)
    if first is None or first.only_while is None:
        return None
    return replace(first, only_while=s.AllOf((YOUR_TURN, first.only_while)))


watch.add(
    "<watch> for the first time each turn",
    _first_time,
    "this creature attacks for the first time each turn",
)
watch.add(
    "<watch> for the first time during each of your turns",
    _first_time_in_your_turn,
    "you gain life for the first time during each of your turns",
)
watch.add(
    "you cast a spell during your turn other than your first spell that turn",
    _only(
        _watching(terms.CAST, subject=s.Is("spell"), player=ME),
        s.AllOf((YOUR_TURN, s.Compare(casts(s.ANYTHING, s.YOU), ">", s.ONE))),
    ),
)


@watch.rule(
    "<watch> for the first time during each of their turns",
    "an opponent loses life for the first time during each of their turns",
)
def _first_in_their_turn(event: Watch) -> Watch | None:
    first, theirs = event.patterns[0], s.Among(s.PLAYER)
    if len(event.patterns) > 1 or first.subject is not None or first.player in (None, ME):
        return None
    is_first = s.Compare(s.Occurrences(replace(first, player=theirs)), "=", s.ONE)
    return _only(event, s.AllOf((s.Matches(s.ActivePlayer(), theirs), is_first)))


watch.add(
    "you cast a spell other than your first spell each turn",
    Watch(
        (s.Pattern(terms.CAST, s.Is("spell"), player=ME),),
        only_while=s.Compare(s.Occurrences(s.Pattern(terms.CAST, player=ME)), ">", s.ONE),
    ),
)
watch.add(
    "<watch> during <turn-of> turn",
    lambda event, whose: _only(event, s.Matches(s.ActivePlayer(), whose)),
)
watch.add(
    "<watch> during their turn",
    lambda event: (
        _only(event, s.Matches(s.ActivePlayer(), s.Among(s.PLAYER)))
        if all(pattern.player not in (None, ME) for pattern in event.patterns)
        else None
    ),
    "a player draws a card during their turn",
)
watch.add(
    "<watch> during your untap step",
    lambda event: _only(event, s.AllOf((YOUR_TURN, s.During((terms.UNTAP_STEP,))))),
)


@watch.rule(
    "<watch> , if it's the first time that creature has become tapped this turn",
    "a creature becomes tapped, if it's the first time that creature has become tapped this turn",
)
def _first_tapping(event: Watch) -> Watch | None:
    """That is so of the event, and stays so if the creature is tapped again."""
    is_first = s.Compare(s.Occurrences(s.Pattern(terms.TAP, s.Among(s.SUBJECT))), "=", s.ONE)
    if [pattern.kind for pattern in event.patterns] != [terms.TAP]:
        return None
    return replace(event, only_while=s.AllOf((event.only_while or s.AllOf(()), is_first)))


@watch.rule("you untap <permanent> during your untap step")
def _untapping(party: Party) -> Watch | None:
    untapped = _watching(terms.UNTAP, subject=party.filter, player=ME, merge_subjects=party.merged)
    return _only(untapped, s.AllOf((YOUR_TURN, s.During((terms.UNTAP_STEP,)))))


watch.add(
    "<watch> during your main phase",
    lambda event: _only(event, s.AllOf((YOUR_TURN, s.During((terms.MAIN1, terms.MAIN2))))),
)
watch.add("<watch> during combat", lambda event: _only(event, s.During(terms.COMBAT_STEPS)))
watch.add(
    "<watch> during the declare attackers step",
    lambda event: _only(event, s.During((terms.ATTACKERS,))),
)
watch.add(  # that is so of the event, whatever becomes of the source
    "<watch> , if any of that damage was dealt by <permanent>",
    lambda event, source: _only(event, s.Matches(s.SUBJECT, source.in_its_zone())),
    "you're dealt damage, if any of that damage was dealt by a Warrior",
)


@watch.rule(
    "<watch> , if it was crewed by <comparison> creatures",
    "this Vehicle becomes crewed, if it was crewed by exactly two creatures",
)
def _crewed_by(event: Watch, test: tuple[s.Comparison, Amount]) -> Watch | None:
    """Those that paid for the crew ability that has just resolved (702.122e)."""
    if [pattern.detail for pattern in event.patterns] != ["becomes crewed"]:
        return None
    so_many = s.Compare(s.ThatMuch(), *test)
    return replace(event, only_while=s.AllOf((event.only_while or s.AllOf(()), so_many)))


@watch.rule("<watch> while <fact>")
def _while(event: Watch, fact: Condition) -> Watch:
    return replace(
        event, only_while=s.AllOf((event.only_while, fact)) if event.only_while else fact
    )


# What a spell or ability does
watch.add(
    "a spell or ability <holder> control(s) counters a spell",
    lambda who: _watching(terms.COUNTERED, subject=s.Is("spell"), other=s.ControlledBy(who)),
)
watch.add(
    "a spell or ability <holder> control(s) destroys <permanent>",
    lambda who, party: _watching(terms.DESTROY, subject=party.filter, other=s.ControlledBy(who)),
)
watch.add(
    "a spell or ability an opponent controls causes you to discard this card",
    _watching(terms.DISCARD, subject=s.ITSELF, other=s.ControlledBy(s.OPPONENTS)),
)
watch.add(
    "<permanent> or <spell> becomes the target of a|an <noun>",
    lambda permanent, spell, by: _watching(
        terms.TARGET,
        subject=s.Or((s.both(s.InZone(terms.BATTLEFIELD), permanent.filter), spell.filter)),
        other=by.filter,
    ),
    "a creature or a creature spell becomes the target of a spell",
)
watch.add(
    "you or <permanent> becomes the target of a|an <noun>",
    lambda permanent, by: (
        _watching(terms.TARGET, subject=s.Or((ME, permanent.in_its_zone())), other=by.filter)
        if by.zones == (terms.STACK,) and not permanent.merged
        else None
    ),
    "you or a permanent you control becomes the target of a spell",
)
watch.add(
    "the first <noun> of a turn is cast",
    lambda spell: Watch(
        (casting := s.Pattern(terms.CAST, spell.filter),),
        only_while=s.Compare(s.Occurrences(casting), "=", s.ONE),
    ),
    "the first spell of a turn is cast",
)
watch.add(
    "a player or permanent becomes the target of an ability you control",
    _watching(
        terms.TARGET,
        subject=s.Or((s.Is("player"), s.InZone(terms.BATTLEFIELD))),
        other=s.both(s.Not(s.Is("spell")), YOURS),
    ),
)
watch.add(
    "<source> deals [<comparison>] <damage> [to <victim>]",
    lambda by, amount, kind, to: Watch(
        (damage_pattern(kind, subject=by, other=to, merge_others=to is None),),
        only_while=amount and s.Compare(s.ThatMuch(), *amount),
    ),
    prefer=FALLBACK,
)


@watch.rule(
    "<spell> deals <damage> to that creature",
    "a spell that targets only a single creature deals damage to that creature",
    SET_PHRASE,
)
def _hits_its_target(spell: Party, kind: str) -> Watch | None:
    if s.Is("one target") not in tree.walk(spell.filter):
        return None
    is_the_target = s.Matches(s.OTHER, s.Among(s.TargetsOf(s.SUBJECT)))
    return Watch((damage_pattern(kind, subject=spell.filter),), only_while=is_the_target)


watch.add(
    "<source> deals <damage> to <permanent> equal to that creature 's <stat>",
    lambda by, kind, to, stat: Watch(
        (damage_pattern(kind, subject=by, other=to.filter, exactly=s.Stat(stat, s.CANDIDATE)),)
    ),
)
watch.add(
    "<anyone> is dealt damage by <spell> or by <permanent>",
    lambda player, spell, permanent: Watch(
        (
            damage_pattern(
                "any",
                subject=s.Or((spell.filter, permanent.in_its_zone())),
                other=s.both(IS_PLAYER, player),
            ),
        ),
        s.OTHER,
    ),
    "an opponent is dealt damage by a spell or by a creature",
)
watch.add(
    "<spell> causes you to gain life",
    lambda spell: _watching(terms.GAIN_LIFE, other=spell.filter, player=ME),
)
watch.add(
    "you and/or at least one <noun> becomes the target of a|an <noun>",
    lambda noun, by: _watching(
        terms.TARGET,
        subject=s.Or((ME, s.both(s.InZone(terms.BATTLEFIELD), noun.filter))),
        other=by.filter,
        merge_subjects=True,
    ),
    "you and/or at least one land becomes the target of a spell",
)
watch.add(
    "a spell or ability an opponent controls causes you to discard a card",
    _watching(terms.DISCARD, other=s.ControlledBy(s.OPPONENTS), player=ME),
)
watch.add(
    "a spell or ability an opponent controls causes you to discard cards",
    _watching(
        terms.DISCARD,
        subject=s.ANYTHING,
        other=s.ControlledBy(s.OPPONENTS),
        player=ME,
        merge_subjects=True,
    ),
)
watch.add(
    "a mana ability of <this> resolves",
    lambda _: _watching(terms.ADD_MANA, subject=s.ITSELF, detail=terms.MANA_RESOLVED),
)
watch.add(
    "<source> deals <damage> to one or more permanents and/or players",
    lambda by, kind: Watch((damage_pattern(kind, subject=by, merge_others=True),)),
)
watch.add(
    "an ability of <host> is activated , if it isn't a mana ability",
    lambda host: Watch(
        (
            s.Pattern(
                terms.ACTIVATE,
                s.both(s.Among(host), s.InZone(terms.BATTLEFIELD)),
                s.Not(s.Is("mana ability")),
            ),
        ),
        s.OTHER,
    ),
)


@watch.rule("a|an <noun> 's ability causes you to add one or more mana of <palette>")
def _causing_mana(source: Noun, mana: Palette) -> Watch | None:
    """The source may have been sacrificed to pay for its ability."""
    permanent = s.both(source.filter, s.InZone(terms.BATTLEFIELD, formerly=True))
    adding = _watching(terms.ADD_MANA, subject=permanent, player=ME, mana=mana)
    return adding if source.zones == (terms.BATTLEFIELD,) else None


watch.add(
    "a spell or ability is put onto the stack",
    _watching(
        terms.DEED,
        subject=s.Or((s.Is("spell"), s.Not(s.Is("spell")))),
        detail="is put onto the stack",
    ),
)

# An ability's triggering (603.3b)
trigger_cause = Phrase("trigger-cause", "entering")  # (a deed, and a test of its doer)
trigger_cause.add("attacking", (terms.TRIGGERS_BY_ATTACKING, s.ANYTHING))
trigger_cause.add(
    "entering [<under-control>]", lambda whose: (terms.TRIGGERS_BY_ENTERING, whose or s.ANYTHING)
)


@watch.rule(
    "a|an <noun> <trigger-cause> causes a triggered ability [of that <type-word>] to trigger"
)
def _causing_a_trigger(noun: Noun, cause: tuple[str, Filter], own: Noun | None) -> Watch:
    """Several objects together may cause one ability to trigger once."""
    doer = s.both(noun.filter, cause[1])
    event = s.Pattern(terms.DEED, doer, detail=cause[0], merge_subjects=True)
    return Watch((event,), only_while=s.IS_ITS_OWN if own else None)


# Counters
def _nth_counter(place: s.Const, kind: str, _: Ref) -> Watch:
    now = s.CountersOn(kind, s.THIS)
    before = s.Sum(now, s.Product(s.Const(-1), s.ThatMuch()))
    crossed = s.AllOf((s.Compare(now, ">=", place), s.Compare(before, "<", place)))
    return Watch((s.Pattern(terms.COUNTERS, s.ITSELF, detail=kind),), only_while=crossed)


watch.add(
    "<some-kind> is|are put on <permanent>",
    lambda kind, on: (event := counters_put(kind, on)) and Watch(event.patterns),
)
watch.add("the <ordinal> <counter> is put on <this>", _nth_counter)
watch.add(
    "<some-kind> is|are removed from <permanent>",
    lambda kind, holder: (event := counters_removed(kind, holder)) and Watch(event.patterns),
)


@watch.rule(
    "<watch> , if it's the first time <any-kind> have been put on that <type-word> this turn",
    "a counter is put on a land, if it's the first time counters have been put on that land"
    " this turn",
)
def _first_counters(event: Watch, kind: str, _: Noun) -> Watch | None:
    """That is so of the event, and stays so if more are put on."""
    if [(pattern.kind, pattern.detail) for pattern in event.patterns] != [(terms.COUNTERS, kind)]:
        return None
    placings = s.Occurrences(s.Pattern(terms.COUNTERS, s.Among(s.SUBJECT), detail=kind))
    return _only(event, s.Compare(placings, "=", s.ONE))


watch.add(
    "one or more <counter> are put on <noun>",
    lambda kind, noun: (
        (event := counters_put((kind, False), Party(noun.filter, merged=True)))
        and Watch(event.patterns)
        if noun.plural and noun.zones == (terms.BATTLEFIELD,)
        else None
    ),
    "one or more loyalty counters are put on lands",
)


def _last_removed(by: Filter | None, kind: str, _: Ref) -> Watch:
    is_last = s.Compare(s.CountersOn(kind, s.THIS), "=", s.ZERO)
    return Watch((s.Pattern(terms.UNCOUNT, s.ITSELF, by, detail=kind),), only_while=is_last)


watch.add("the last <counter> is removed from <this>", partial(_last_removed, None))
watch.add("you remove the last <counter> from <this>", partial(_last_removed, ME))


# Combat
def _meets(own: Party, noun: Noun) -> Watch | None:
    if not isinstance(own.filter, s.Among):
        return None
    blocks = s.Pattern(terms.BLOCK, own.filter, noun.filter)
    blocked = s.Pattern(terms.BLOCK, noun.filter, own.filter, by_entering=True)
    return Watch((blocks, blocked), foe=s.Only(s.Both(s.SUBJECT, s.OTHER), s.Not(own.filter)))


watch.add(
    "<permanent> blocks or becomes blocked by a|an <noun>",
    _meets,
    "this creature blocks or becomes blocked by a creature",
)
watch.add(
    "a|an <noun> blocks or becomes blocked by <this>", lambda noun, _: _meets(Party(s.ITSELF), noun)
)


@watch.rule(
    "<permanent> blocks or becomes blocked by one or more <noun>",
    "this creature blocks or becomes blocked by one or more creatures",
)
def _meets_some(own: Party, noun: Noun) -> Watch | None:
    each = _meets(own, noun)
    if each is None or each.foe is None or not isinstance(own.filter, s.Among):
        return None
    blocks, blocked = each.patterns
    merged = replace(blocks, merge_others=True), replace(blocked, merge_subjects=True)
    foes = s.Only(s.Related("blocking or blocked by", own.filter.ref), noun.filter)
    are_first = newly_so_many(foes, s.Both(s.SUBJECT, s.OTHER), s.ONE)
    return replace(each, patterns=merged, only_while=are_first)


@watch.rule("<this> and another creature attack different players")
def _split_attack(_: Ref) -> Watch | None:
    others = s.Only(s.EVERYONE, s.both(s.Is("attacked"), s.Not(s.Among(s.OTHER))))
    elsewhere = s.some(s.Count(others))
    return _only(_watching(terms.ATTACK, subject=s.ITSELF, other=IS_PLAYER), elsewhere)


@watch.rule("<permanent> deals combat damage to defending player")
def _hits_defender(attacker: Party) -> Watch | None:
    defender = s.Related("defender of", s.AttackedBy(s.SUBJECT))
    hit = Watch((damage_pattern("combat", subject=attacker.filter, other=IS_PLAYER),))
    return None if attacker.merged else _only(hit, s.Matches(s.OTHER, s.Among(defender)))


watch.add(
    "<permanent> and at least <number> other creature(s) attack",
    lambda party, more: (
        None
        if party.merged
        else _only(_watching(terms.ATTACK, subject=party.filter), s.Compare(ATTACKERS, ">", more))
    ),
)


def _attacks_with_others(_: Ref, least: Amount, noun: Noun) -> Watch | None:
    others = s.All(s.both(noun.filter, s.Is("attacking"), s.Not(s.ITSELF)))
    return _only(_watching(terms.ATTACK, subject=s.ITSELF), s.Compare(s.Count(others), ">=", least))


watch.add("<this> and at least <number> <noun> attack", _attacks_with_others)
watch.add("<this> and at least <number> other <noun> attack", _attacks_with_others, prefer=FALLBACK)
watch.add(
    "<number> or more <noun> attack",
    lambda least, noun: (
        None
        if least == s.ONE
        else _only(
            _watching(terms.ATTACK, subject=noun.filter, merge_subjects=True, merge_others=True),
            s.Compare(s.Count(s.SUBJECT), ">=", least),
        )
    ),
    "two or more creatures attack",
)


@watch.rule(
    "you attack with creatures with total power <number> or greater for the first time each turn"
)
def _first_strong_attack(least: Amount) -> Watch | None:
    if not isinstance(least, s.Const):
        return None
    attack = s.Pattern(terms.DEED, player=ME, detail="declares attackers", at_least=least.value)
    return Watch((attack,), only_while=s.Compare(s.Occurrences(attack), "=", s.ONE))


watch.add(  # it triggers for each
    "<anyone> attack(s) with a|an <noun>",
    lambda player, noun: _watching(terms.ATTACK, subject=noun.filter, player=player),
    prefer=SET_PHRASE,
)


@watch.rule("all <noun> attack", "all creatures you control attack")
def _all_attack(noun: Noun) -> Watch | None:
    at_home = s.Count(s.All(s.both(noun.filter, s.Not(s.Is("attacking")))))
    attack = _watching(terms.ATTACK, subject=noun.filter, merge_subjects=True, merge_others=True)
    return _only(attack, s.Compare(at_home, "=", s.ZERO)) if noun.plural else None


watch.add(
    "you attack with <this> and another <noun>",
    lambda this, noun: _attacks_with_others(this, s.ONE, noun),
)
watch.add(
    "one or more of your opponents are attacked",
    _watching(terms.ATTACK, other=OPPONENT, merge_subjects=True, merge_others=True),
)
watch.add(
    "( <this> / it ) attacks while saddled",
    lambda _=None: _only(
        _watching(terms.ATTACK, subject=s.ITSELF), s.some(s.Marked("saddled", s.THIS))
    ),
)

# Subjects of their own
watch.add(
    "the creature ( it / <this> ) haunts dies",
    lambda _=None: Watch(
        (replace(DIES, subject=s.Among(s.Related("haunted by", s.THIS))),),
        only_while=s.Matches(s.THIS, s.InZone(terms.EXILE)),
    ),
)
watch.add(
    "<this> dies or another <noun> is put into a graveyard from the battlefield",
    lambda _, noun: Watch((replace(DIES, subject=s.Or((s.ITSELF, noun.filter))),)),
)
watch.add("players finish voting", _watching(terms.DEED, player=ME, detail="finishes voting"))
for _verb, _deed in (
    ("triggers", "reaches its final chapter"),
    ("resolves", "has its final chapter resolve"),
):
    watch.add(
        f"the final chapter ability of <permanent> {_verb}",  # 714.2e
        lambda saga, deed=_deed: _watching(terms.DEED, subject=saga.filter, detail=deed),
    )
watch.add(
    "<damage> that would be dealt to <victim> is prevented",
    lambda kind, to: Watch(
        (replace(damage_pattern(kind, other=to, merge_subjects=True), kind=terms.PREVENT),), s.OTHER
    ),
)
watch.add(  # 603.10d. It is lost, too, if the permanent leaves.
    "you lose control of <object>",
    lambda permanent: Watch(
        (
            s.Pattern(terms.DEED, s.Among(permanent), player=ME, detail="changes control"),
            s.Pattern(terms.LEAVE, s.Among(permanent), player=ME),
        )
    ),
)
watch.add(
    "an opponent gains control of <permanent> from you",
    lambda party: Watch(
        (s.Pattern(terms.DEED, party.filter, OPPONENT, ME, detail="changes control"),)
    ),
)
watch.add("the ring tempts you", _watching(terms.DEED, player=ME, detail="is tempted"))
watch.add("this card becomes plotted", _watching(terms.DEED, subject=s.ITSELF, detail="plot"))
watch.add("you unlock this door", Watch((d.THIS_DOOR_UNLOCKED,)))
watch.add(
    "you fully unlock a room", _watching(terms.DEED, subject=YOURS, detail="is fully unlocked")
)
watch.add(
    "day becomes night or night becomes day", _watching(terms.DEED, detail="day or night changes")
)


# Several conditions, no two of which one event can meet.
def _are_apart(one: s.Pattern, other: s.Pattern) -> bool:
    """Nothing moves to the zone that it is in."""
    places = ((one.origin, other.destination), (other.origin, one.destination))
    return one.kind != other.kind or any(origin == to != "" for origin, to in places)


def _apart(*watches: Watch | None) -> tuple[Watch, ...] | None:
    found = tuple(filter(None, watches))
    pairs = [
        pair
        for one, other in combinations(found, 2)
        for pair in product(one.patterns, other.patterns)
    ]
    return (
        found if len(found) == len(watches) and all(_are_apart(*pair) for pair in pairs) else None
    )


watches = Phrase("watches", "this creature enters or you cast a spell")
watches.add("<watch> [,] or <watch>", _apart, watches.sample)
watches.add(
    "<watch> , [or] <watch> , or <watch>", _apart, "you scry, a creature dies, or a land enters"
)


@watches.rule("<anyone> <player-events@>", "you scry or draw your second card each turn")
def _each_of_player(player: Filter, said: Events) -> tuple[Watch, ...] | None:
    events, text = said
    if len(events) == 1 or not any(map(_has_condition, events)):
        return None
    return _apart(*[_of_player(player, ((event,), text)) for event in events])


@watches.rule("<party> <object-events@>", "one or more creatures fight or become blocked")
def _each_of_object(party: Party, said: Events) -> tuple[Watch, ...] | None:
    """Where the objects have a different role in each event."""
    events, text = said
    if len({event.role for event in events}) == 1 or not party.merged:
        return None
    return _apart(*[_of_object(party, ((event,), text)) for event in events])


watches.add(
    "you cast or cycle <this>",
    lambda _: tuple(Watch((s.Pattern(kind, s.ITSELF),)) for kind in (terms.CAST, terms.CYCLE)),
)


@watch.rule(
    "<watch> or a spell or ability <holder> control(s) exiles one or more <noun> from the"
    " battlefield",
    "one or more cards are put into exile from your hand or a spell or ability you control exiles"
    " one or more permanents from the battlefield",
)
def _or_exiles(first: Watch, controller: Ref, permanents: Noun) -> Watch | None:
    """It triggers once, if both happen together (603.2c)."""
    move, *others = first.patterns
    is_alike = move.kind == terms.MOVE and move.merge_subjects and move.origin == terms.HAND
    if others or not is_alike or permanents.filter != s.OfType(types.PERMANENT):
        return None
    exiling = s.Pattern(
        terms.MOVE,
        other=s.ControlledBy(controller),
        origin=terms.BATTLEFIELD,
        destination=terms.EXILE,
        merge_subjects=True,
    )
    return replace(
        first, patterns=tuple(replace(pattern, merge_others=True) for pattern in (move, exiling))
    )


# While a cost is being paid
def _in_the_midst_of(event: Watch, test: Filter) -> Watch | None:
    return _only(event, s.some(s.Count(s.All(s.both(test, YOURS), (terms.STACK,)))))


watch.add(
    "<watch> while you're activating a craft ability",
    lambda event: _in_the_midst_of(event, s.both(s.Is("being activated"), s.HasKeyword("craft"))),
)
watch.add(
    "<watch> while casting a spell with emerge",
    lambda event: _in_the_midst_of(
        event,
        s.both(
            s.Is("being cast"),
            s.Or((s.HasKeyword("emerge"), s.Satisfies(s.some(s.TimesPaid("emerge", s.CANDIDATE))))),
        ),
    ),
)


# What was so of the event's subject, and stays so
def _of_such(test: Filter, kind: int, event: Watch) -> Watch | None:
    if [pattern.kind for pattern in event.patterns] != [kind]:
        return None
    return replace(event, patterns=(with_party(event.patterns[0], "subject", test),))


_UNEARTHED = happened(s.Pattern(terms.ENTER, s.Among(s.CANDIDATE), origin=terms.GRAVEYARD))
watch.add(
    "<watch> , if they entered or were cast from a graveyard",
    partial(_of_such, s.Or((_UNEARTHED, s.CastFrom(terms.GRAVEYARD))), terms.ENTER),
    "one or more creatures enter, if they entered or were cast from a graveyard",
)
_LONE_FIGHTER = s.Or(
    tuple(
        s.both(role, s.Satisfies(s.Compare(s.Count(s.All(role)), "=", s.ONE)))
        for role in (s.Is("attacking"), s.Is("blocking"))
    )
)
watch.add(
    "<watch> , if it was attacking or blocking alone", partial(_of_such, _LONE_FIGHTER, terms.LEAVE)
)


@watch.rule(
    "one or more <noun> and/or <noun> are put into exile",
    "one or more creatures and/or cards in your graveyard are put into exile",
)
def _exiled_from_either(permanents: Noun, cards: Noun) -> Watch | None:
    zones: tuple[terms.Zone, ...] = (terms.BATTLEFIELD, terms.GRAVEYARD)
    if permanents.zones + cards.zones != zones:
        return None
    were = [
        s.both(s.InZone(noun.zones[0], formerly=True), noun.filter) for noun in (permanents, cards)
    ]
    return _watching(
        terms.MOVE,
        subject=s.Or(tuple(were)),
        origin=zones,
        destination=terms.EXILE,
        merge_subjects=True,
    )


watch.add(
    "you cast this spell <cast-from>",
    lambda origin: _only(
        _watching(terms.CAST, subject=s.ITSELF, player=ME), s.Matches(s.THIS, origin)
    ),
)
_CAST_BY_YOU = s.Satisfies(s.Matches(s.Related("caster of", s.CANDIDATE), ME))
watch.add(
    "<spell> you've cast is countered",
    lambda spell: _watching(terms.COUNTERED, subject=s.both(spell.filter, _CAST_BY_YOU)),
)
watch.add(
    "<this> becomes the target of an ability that targets only it",
    lambda _: _watching(
        terms.TARGET, subject=s.ITSELF, other=s.both(s.Not(s.Is("spell")), s.Is("one target"))
    ),
)
watch.add(
    "the creature leaves the battlefield",
    _watching(
        terms.LEAVE, subject=s.Among(d.Pronoun("that", s.OfType(types.CREATURE), terms.BATTLEFIELD))
    ),
)
