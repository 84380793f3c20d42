"""Trigger conditions (603.1): "whenever another creature you control dies"."""

from dataclasses import replace
from functools import partial

from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Amount, Filter, Ref
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import Noun, Watch
from manypaths.oracle.grammar.nouns.kinds import IS_PLAYER, ME, YOURS
from manypaths.oracle.grammar.nouns.targets import OPPONENT
from manypaths.oracle.grammar.preferences import FALLBACK
from manypaths.oracle.grammar.triggers.doings import DIES, as_other, tapping
from manypaths.oracle.grammar.triggers.parties import Party, damage_pattern, watching
from manypaths.oracle.grammar.values.counting import casts
from manypaths.oracle.parsing.phrases import Phrase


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


watch = Phrase("watch", "a creature dies")
watch.add("<permanent> <doings>", done_by)
watch.add(
    "<anyone> cast(s) or copy|copies <spell>",
    lambda who, it: Watch(
        by_player(terms.CAST, who, it).patterns + by_player(terms.COPY, who, it).patterns
    ),
)
watch.add(
    "<anyone> cycle(s) or discard(s) <card>", lambda who, what: by_player(terms.DISCARD, who, what)
)
watch.add("<anyone> cast(s) <spell>", lambda who, what: by_player(terms.CAST, who, what))
watch.add(
    "<anyone> cast(s) your|their <ordinal> <noun> each turn",
    lambda who, place, it: (
        nth(terms.CAST, who, place, it.filter) if it.zones == (terms.STACK,) else None
    ),
    "you cast your second spell each turn",
)
watch.add("<anyone> draw(s) a card", lambda who: by_player(terms.DRAW, who))
watch.add(
    "<anyone> draw(s) your|their <ordinal> card ( each turn / in a turn )",
    lambda who, n: nth(terms.DRAW, who, n),
)
watch.add(
    "<anyone> draw(s) a card except the first one you|they draw in each of your|their draw steps",
    lambda who: Watch((s.Pattern(terms.DRAW, player=who, detail="other"),)),
)
watch.add("you search your library", Watch((s.Pattern(terms.DEED, player=ME, detail="searches"),)))
for _words, _deed in (
    ("searches their library", "searches"),
    ("lose(s) the game", "loses the game"),
    ("complete(s) a dungeon", "completes a dungeon"),
    ("manifest(s) dread", "manifests dread"),
):
    watch.add(
        f"<anyone> {_words}",
        lambda who, deed=_deed: Watch((s.Pattern(terms.DEED, player=who, detail=deed),)),
    )
watch.add(
    "the creature ( it / <this> ) haunts dies",
    lambda _=None: Watch(
        (replace(DIES, subject=s.Among(s.Related("haunted by", s.THIS))),),
        only_while=s.Matches(s.THIS, s.InZone(terms.EXILE)),
    ),
)
_SPENT = s.ThisTurn(s.Pattern(terms.CAST, player=ME), total=True)
_SPENT_BEFORE = s.Sum(_SPENT, s.Product(s.Const(-1), s.ThatMuch()))
watch.add(
    "you expend <number>",  # 700.14
    lambda n: Watch(
        (s.Pattern(terms.CAST, player=ME),),
        only_while=s.AllOf((s.Compare(_SPENT_BEFORE, "<", n), s.Compare(_SPENT, ">=", n))),
    ),
)
watch.add("you unlock this door", Watch((s.Pattern(terms.DEED, s.ITSELF, detail="unlocks"),)))
watch.add(
    "you fully unlock a room", Watch((s.Pattern(terms.DEED, YOURS, detail="is fully unlocked"),))
)
watch.add(
    "day becomes night or night becomes day",
    Watch((s.Pattern(terms.DEED, detail="day or night changes"),)),
)
watch.add("you sacrifice it", by_player(terms.SACRIFICE, ME, Party(s.ITSELF)))
watch.add("you play another land", by_player(terms.PLAY_LAND, ME, Party(s.Not(s.ITSELF))))
watch.add("<anyone> attack(s) with <quantified>", attacks_with)
watch.add("an opponent attacks", Watch((replace(ALL_ATTACKS, player=OPPONENT),)))
watch.add(
    "<anyone> is attacked",
    lambda who: Watch((replace(ALL_ATTACKS, other=who, merge_others=False),), s.OTHER),
)
watch.add(
    "<anyone> is|are dealt <damage>",
    lambda who, kind: as_other(damage_pattern(kind, other=who, merge_subjects=True)),
)
watch.add(
    "a spell or ability <holder> control(s) counters a spell",
    lambda who: Watch((s.Pattern(terms.COUNTERED, s.Is("spell"), s.ControlledBy(who)),)),
)
watch.add(
    "a spell or ability <holder> control(s) destroys <permanent>",
    lambda who, it: Watch((s.Pattern(terms.DESTROY, it.filter, s.ControlledBy(who)),)),
)
watch.add(
    "<permanent> or <spell> becomes the target of a|an <noun>",
    lambda a, b, by: Watch(
        (
            s.Pattern(
                terms.TARGET,
                s.Or((s.both(s.InZone(terms.BATTLEFIELD), a.filter), b.filter)),
                by.filter,
            ),
        )
    ),
    "a creature or a creature spell becomes the target of a spell",
)
watch.add(
    "<card> is|are put into your graveyard from your library",
    lambda it: Watch(
        tuple(
            replace(p, origin=terms.LIBRARY) for p in into_graveyard(it, s.OwnedBy(s.YOU)).patterns
        )
    ),
)
watch.add(
    "<card> leave(s) your graveyard",
    lambda it: Watch(
        (
            with_party(
                s.Pattern(terms.MOVE, s.OwnedBy(s.YOU), origin=terms.GRAVEYARD), it, s.SUBJECT
            ),
        )
    ),
)
watch.add(
    "the last <counter> is removed from <this>",
    lambda kind, _: Watch(
        (s.Pattern(terms.UNCOUNT, s.ITSELF, detail=kind),),
        only_while=s.Compare(s.CountersOn(kind, s.THIS), "=", s.ZERO),
    ),
)
watch.add(
    "<watch> for the first time each turn",
    first_time,
    "this creature attacks for the first time each turn",
)
watch.add("<watch> during <turn-of> turn", during)
watch.add("<anyone> gain(s) life", lambda who: by_player(terms.GAIN_LIFE, who))
watch.add("<anyone> lose(s) life", lambda who: by_player(terms.LOSE_LIFE, who))
watch.add("<anyone> discard(s) <card>", lambda who, what: by_player(terms.DISCARD, who, what))
watch.add("<anyone> cycle(s) <card>", lambda who, what: by_player(terms.CYCLE, who, what))
watch.add(
    "<anyone> sacrifice(s) <permanent>", lambda who, what: by_player(terms.SACRIFICE, who, what)
)
watch.add("<anyone> play(s) a land", lambda who: by_player(terms.PLAY_LAND, who))
watch.add("you scry", by_player(terms.SCRY, ME))
watch.add("you surveil", by_player(terms.SURVEIL, ME))
watch.add(
    "you attack",
    Watch((s.Pattern(terms.ATTACK, player=ME, merge_subjects=True, merge_others=True),)),
)
watch.add(
    "<anyone> tap(s) <permanent> <for-mana>", lambda who, what, it: Watch((tapping(who, what, it),))
)
watch.add(
    "<card> is|are put into your graveyard from anywhere",
    lambda it: into_graveyard(it, s.OwnedBy(s.YOU)),
)
watch.add(
    "<card> is|are put into a graveyard from anywhere", lambda it: into_graveyard(it, s.ANYTHING)
)
watch.add(
    "<card> is|are put into an opponent 's graveyard from anywhere",
    lambda it: into_graveyard(it, s.OwnedBy(s.OPPONENTS)),
)
watch.add(
    "one or more <counter> are put on <permanent>",
    lambda kind, it: (
        None if it.merged else Watch((s.Pattern(terms.COUNTERS, it.filter, detail=kind),))
    ),
)
watch.add(
    "<watch> while <fact>", lambda it, fact: None if it.only_while else replace(it, only_while=fact)
)


def at_step(whose: Filter, name: str) -> Watch:
    return Watch((s.Pattern(terms.STEP, player=whose, detail=name),))


state = Phrase("state", "you control no lands")  # 603.8
state.add(
    "<fact@>",
    lambda said: (
        said[0]
        if "this way" not in said[1]
        and {"control", "controls", "are", "has", "have"} & set(said[1].split())
        else None
    ),
    "you control no lands",
)

trigger = Phrase("trigger", "whenever a creature dies")
trigger.add("when|whenever <watch>", lambda it: it)
trigger.add("at the beginning of <turn-of> <step>", at_step)
trigger.add(
    "at the beginning of combat on <turn-of> turn", lambda it: at_step(it, terms.BEGIN_COMBAT)
)
trigger.add(
    "at the beginning of each of your main phases",
    Watch(at_step(ME, terms.MAIN1).patterns + at_step(ME, terms.MAIN2).patterns),
)
_LATER_MAINS = s.ThisTurn(s.Pattern(terms.STEP, detail=terms.MAIN2))
trigger.add(  # 505.1b
    "at the beginning of <turn-of> second main phase",
    lambda it: replace(at_step(it, terms.MAIN2), only_while=s.Compare(_LATER_MAINS, "=", s.ONE)),
)
trigger.add("at end of combat", at_step(IS_PLAYER, terms.END_COMBAT))
trigger.add("when|whenever <state>", lambda test: Watch((s.Pattern(terms.STATE),), only_while=test))
trigger.add("at the beginning of each combat", at_step(IS_PLAYER, terms.BEGIN_COMBAT))
trigger.add(
    "at the beginning of the upkeep of <host> 's controller",
    lambda host: at_step(s.Among(s.ControllerOf(host)), terms.UPKEEP),
)
Kind = tuple[str, bool]


def _counters(by: Filter | None, kind: Kind, on: Party) -> d.Watch | None:
    if on.merged and kind[1]:
        return None
    fields = {"detail": kind[0], "per_unit": kind[1], "merge_subjects": on.merged}
    return watching(terms.COUNTERS, subject=on.filter, other=by, **fields)


watch.add("you put <some-kind> on <permanent>", partial(_counters, ME))
watch.add("<some-kind> is|are put on <permanent>", partial(_counters, None))


def _nth_counter(place: s.Const, kind: str, _: Ref) -> d.Watch:
    now = s.CountersOn(kind, s.THIS)
    before = s.Sum(now, s.Product(s.Const(-1), s.ThatMuch()))
    crossed = s.AllOf((s.Compare(now, ">=", place), s.Compare(before, "<", place)))
    return d.Watch((s.Pattern(terms.COUNTERS, s.ITSELF, detail=kind),), only_while=crossed)


watch.add("the <ordinal> <counter> is put on <this>", _nth_counter)


def _deed(who: Filter, detail: str) -> d.Watch:
    return d.Watch((s.Pattern(terms.DEED, player=who, detail=detail),))


watch.add("<anyone> commit(s) a crime", lambda who: _deed(who, "commits a crime"))
watch.add("the ring tempts you", _deed(ME, "is tempted"))
watch.add("this card becomes plotted", watching(terms.DEED, subject=s.ITSELF, detail="plot"))


def _once_untapped(test: Filter) -> Filter:
    changed: Filter = tree.substitute(test, s.Not(s.Is("tapped")), s.ANYTHING)
    return changed


watch.add(
    "you tap <permanent>",
    lambda it: (
        watching(terms.TAP, subject=_once_untapped(it.filter), other=ME, merge_subjects=it.merged)
        if s.Not(s.Is("tapped")) in tree.walk(it.filter)
        else None
    ),
    "you tap an untapped creature",
)
_CREATION = s.Pattern(terms.ENTER, s.OwnedBy(s.YOU), origin=terms.NOWHERE)
watch.add("you create a token", d.Watch((_CREATION,)))
watch.add(
    "you create or sacrifice a token",
    d.Watch((_CREATION, s.Pattern(terms.SACRIFICE, s.Is("token"), player=ME))),
)

# What a player does, where "or" can join two. The pattern lacks its player.
act = Phrase("act", "scry")
for _words, _kind in (
    ("scry|scries", terms.SCRY),
    ("surveil(s)", terms.SURVEIL),
    ("play(s) a land", terms.PLAY_LAND),
):
    act.add(_words, s.Pattern(_kind))
act.add("play(s) a land from exile", s.Pattern(terms.PLAY_LAND, origin=terms.EXILE))
act.add("cast(s) <spell>", lambda it: s.Pattern(terms.CAST, it.filter))
watch.add(
    "you <act> or <act>",
    lambda *two: (
        None
        if tree.contains(two, s.CastFrom) and not two[0].origin  # "from exile" might go with both
        else d.Watch(tuple(replace(it, player=ME) for it in two))
    ),
)
watch.add(
    "you gain or lose life",
    d.Watch(tuple(s.Pattern(it, player=ME) for it in (terms.GAIN_LIFE, terms.LOSE_LIFE))),
)
watch.add(
    "you're dealt <damage>",
    lambda kind: d.Watch((damage_pattern(kind, other=ME, merge_subjects=True),), s.OTHER),
)
watch.add(
    "<anyone> cast(s) your|their first <noun> during <turn-of> turn",
    lambda who, it, whose: (
        d.Watch(
            (s.Pattern(terms.CAST, it.filter, player=who),),
            only_while=s.AllOf(
                (
                    s.Matches(s.ActivePlayer(), whose),
                    s.Compare(casts(it.filter, s.PLAYER), "=", s.ONE),
                )
            ),
        )
        if it.zones == (terms.STACK,)
        else None
    ),
    "you cast your first spell during each opponent's turn",
)
watch.add(
    "<anyone> mill(s) <card>",
    lambda who, it: watching(
        terms.MOVE, subject=it.filter, player=who, detail="mill", merge_subjects=it.merged
    ),
)
watch.add(
    "<card> is|are milled",
    lambda it: watching(terms.MOVE, subject=it.filter, detail="mill", merge_subjects=it.merged),
)


def _attacks_on(who: Filter, whom: Filter, attackers: Party | None) -> d.Watch | None:
    if attackers is not None and not attackers.merged:
        return None
    test = None if attackers is None else attackers.filter
    return d.Watch((s.Pattern(terms.ATTACK, test, whom, who, merge_subjects=True),), s.OTHER)


watch.add(
    "you attack <anyone> [with <permanent>]",
    lambda whom, attackers: _attacks_on(ME, s.both(IS_PLAYER, whom), attackers),
    "you attack a player",
)

# Attacks
_ATTACKERS = s.All(s.Is("attacking"))
watch.add(
    "<permanent> and at least <number> other creature(s) attack",
    lambda it, more: (
        None
        if it.merged
        else d.Watch(
            (s.Pattern(terms.ATTACK, it.filter),),
            only_while=s.Compare(s.Count(_ATTACKERS), ">", more),
        )
    ),
)
watch.add(
    "you attack with creatures with total power <comparison>",
    lambda test: d.Watch(
        (s.Pattern(terms.ATTACK, player=ME, merge_subjects=True, merge_others=True),),
        only_while=s.Compare(s.Stat("power", s.SUBJECT), *test),
    ),
)
watch.add(
    "<this> attacks while saddled",
    lambda _: d.Watch(
        (s.Pattern(terms.ATTACK, s.ITSELF),), only_while=s.some(s.Marked("saddled", s.THIS))
    ),
)


def _meets(own: Party, noun: d.Noun) -> d.Watch | None:
    if not isinstance(own.filter, s.Among):
        return None
    blocks = s.Pattern(terms.BLOCK, own.filter, noun.filter)
    blocked = s.Pattern(terms.BLOCK, noun.filter, own.filter)
    return d.Watch((blocks, blocked), foe=s.Only(s.Both(s.SUBJECT, s.OTHER), s.Not(own.filter)))


watch.add(
    "<permanent> blocks or becomes blocked by a|an <noun>",
    _meets,
    "this creature blocks or becomes blocked by a creature",
)
watch.add(
    "<watch> during combat",
    lambda it: None if it.only_while else replace(it, only_while=s.During(terms.COMBAT_STEPS)),
)
watch.add(
    "<source> deals <damage> [to <victim>]",
    lambda by, kind, to: d.Watch(
        (damage_pattern(kind, subject=by, other=to, merge_others=to is None),)
    ),
    prefer=FALLBACK,
)
watch.add("it dies", watching(terms.LEAVE, subject=s.Among(d.IT), destination=terms.GRAVEYARD))

activated = Phrase("activated", "an exhaust ability")
for _word in ("exhaust", "boast", "power-up", "ninjutsu", "equip"):
    activated.add(f"a|an {_word} ability", (None, s.HasKeyword(_word)))
activated.add("a loyalty ability", (None, s.Is("loyalty ability")))
_IN_PLAY = s.InZone(terms.BATTLEFIELD, formerly=True)  # the cost may have been to sacrifice it

# Abilities. Mana abilities that have no keyword are not told of, so they can't be watched for.
_UNSPOKEN = s.Not(s.Is("mana ability"))
activated.add(
    "an ability [of a|an <noun>] that isn't a mana ability",
    lambda it: (it and s.both(_IN_PLAY, it.filter), _UNSPOKEN),
)
watch.add(
    "<anyone> activate(s) <activated>",
    lambda who, it: d.Watch((s.Pattern(terms.ACTIVATE, it[0], it[1], who),), s.OTHER),
)
trigger.add("at the beginning of each of your postcombat main phases", at_step(ME, terms.MAIN2))
trigger.add(
    "at the beginning of the <step> of <host> 's controller",
    lambda step, host: at_step(s.Among(s.ControllerOf(host)), step),
)
trigger.add(
    "at the beginning of the chosen player 's <step>", partial(at_step, s.Among(s.ChosenPlayer()))
)
trigger.add("at the end of combat on your turn", at_step(ME, terms.END_COMBAT))

# Mana abilities can be left out by an intervening "if".
_NO_MANA = ", if it isn't a mana ability"
watch.add(
    f"<anyone> activate(s) an ability [of a|an <noun>] {_NO_MANA}",
    lambda who, it: (
        d.Watch(
            (s.Pattern(terms.ACTIVATE, it and s.both(_IN_PLAY, it.filter), _UNSPOKEN, who),),
            s.OTHER,
        )
        if it is None or it.zones == (terms.BATTLEFIELD,)
        else None
    ),
)
watch.add(
    f"an ability of <host> is activated {_NO_MANA}",
    lambda host: d.Watch(
        (s.Pattern(terms.ACTIVATE, s.both(s.Among(host), s.InZone(terms.BATTLEFIELD)), _UNSPOKEN),),
        s.OTHER,
    ),
)

# Several zones, or several players, at once.
exiled_from = Phrase("exiled-from", "your library")
for _words, _zones, _owner in (
    ("your graveyard", terms.GRAVEYARD, s.OwnedBy(s.YOU)),
    ("your library", terms.LIBRARY, s.OwnedBy(s.YOU)),
    ("your library and/or your graveyard", f"{terms.LIBRARY} {terms.GRAVEYARD}", s.OwnedBy(s.YOU)),
    ("graveyards and/or the battlefield", f"{terms.GRAVEYARD} {terms.BATTLEFIELD}", s.ANYTHING),
):
    exiled_from.add(_words, (_zones, _owner))
watch.add(
    "<card> is|are put into exile from <exiled-from>",
    lambda it, place: watching(
        terms.MOVE,
        subject=s.both(it.filter, place[1], s.Not(s.Is("token"))),
        origin=place[0],
        destination=terms.EXILE,
        merge_subjects=it.merged,
    ),
)
watch.add(
    "one or more opponents each lose exactly <number> life",
    lambda n: d.Watch(
        (s.Pattern(terms.LOSE_LIFE, player=OPPONENT, merge_players=True),),
        only_while=s.Compare(s.ThatMuch(), "=", n),
    ),
)
watch.add(
    "one or more opponents lose life",
    watching(terms.LOSE_LIFE, player=OPPONENT, merge_players=True),
)
watch.add(
    "<this> dies or another <noun> is put into a graveyard from the battlefield",
    lambda _, it: watching(
        terms.LEAVE, subject=s.Or((s.ITSELF, it.filter)), destination=terms.GRAVEYARD
    ),
)
watch.add(
    "a spell or ability an opponent controls causes you to discard this card",
    d.Watch((s.Pattern(terms.DISCARD, s.ITSELF, s.ControlledBy(s.OPPONENTS)),)),
)
watch.add(
    "<watch> during the declare attackers step",
    lambda it: None if it.only_while else replace(it, only_while=s.During((terms.ATTACKERS,))),
)
