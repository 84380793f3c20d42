"""Trigger conditions (603.1): "whenever another creature you control dies"."""

from dataclasses import replace

from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.base import Filter
from manypaths.oracle.drafts import Watch
from manypaths.oracle.grammar.happenings import (
    ALL_ATTACKS,
    DIES,
    ME,
    Party,
    as_other,
    attacks_with,
    by_player,
    damage_pattern,
    done_by,
    during,
    first_time,
    into_graveyard,
    nth,
    tapping,
    with_party,
)
from manypaths.oracle.grammar.kinds import IS_PLAYER, YOURS
from manypaths.oracle.grammar.references import OPPONENT
from manypaths.oracle.parsing.phrases import Phrase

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

step = Phrase("step", "upkeep")
step.add("upkeep", terms.UPKEEP)
step.add("draw step", terms.DRAW_STEP)
step.add("end step", terms.END_STEP)
step.add("first|precombat main phase", terms.MAIN1)
step.add("postcombat main phase", terms.MAIN2)

turn_of = Phrase("turn-of", "your")
turn_of.add("your", ME)
turn_of.add("( each / each player 's / the )", IS_PLAYER)
turn_of.add("each|an opponent 's", OPPONENT)
turn_of.add("enchanted player 's", s.Among(s.Host()))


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
