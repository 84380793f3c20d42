"""One-of-a-kind things that are done in combat."""

from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.base import Ability, Amount, Change, Effect, Ref
from manypaths.model.qualities import Relation
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.nouns.kinds import CREATURE
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.grammar.replacements.zones import exiled_instead
from manypaths.oracle.grammar.statics.characteristics import rule
from manypaths.oracle.grammar.statics.modals import CANT_BE_BLOCKED, CANT_BLOCK, cant
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

paragraph = Phrase("combat-paragraph")
_FREED = s.Var("freed")
_NO_REGENERATION = cant(terms.DEED, detail=terms.REGENERATES)


def _called_off(blocker: Ref, *more: Effect) -> Effect:
    """A blocker is removed from combat, and what no other has blocked becomes unblocked."""
    others = s.Pattern(terms.BLOCK, s.Not(s.Among(blocker)), s.Among(s.CANDIDATE), by_entering=True)
    is_alone = s.Compare(s.Occurrences(others, s.Span("this combat")), "=", s.ZERO)
    freed = s.Only(s.Related("blocked by", blocker), s.Satisfies(is_alone))
    return e.then(
        e.Select(s.Bind(_FREED.name, freed)),
        e.RemoveFromCombat(blocker),
        e.BecomeUnblocked(_FREED),
        *more,
    )


_ATTACKS_ITS_CONTROLLER = s.Matches(
    s.Related("defender of", s.AttackedBy(s.CANDIDATE)), s.Among(s.ControllerOf(d.SAME))
)
_BLOCK_ANEW = e.Block(
    d.SAME, s.Choice(s.All(s.both(s.Is("attacking"), s.Satisfies(_ATTACKS_ITS_CONTROLLER))))
)
paragraph.add(
    "remove <target> from combat . creatures it was blocking that had become blocked by only"
    " that creature this combat become unblocked . you may have it block an attacking creature of"
    " your choice .",
    lambda blocker: d.About(
        blocker, d.Ready(_called_off(d.SAME, e.May(s.YOU, _BLOCK_ANEW, text="have it block")))
    ),
)
paragraph.add(
    "remove <target> from combat . creatures it was blocking that hadn't become blocked by"
    " another creature this combat become unblocked , then it blocks an attacking creature of"
    " your choice .",
    lambda blocker: d.About(blocker, d.Ready(_called_off(d.SAME, _BLOCK_ANEW))),
)
paragraph.add(
    "flip a coin . if you lose the flip , remove <this> from combat and it can't block this turn"
    " . creatures it was blocking that had become blocked by only <this> this combat become"
    " unblocked .",
    lambda this, _: e.FlipCoin(
        lose=d.Ready(_called_off(this, e.Apply(this, CANT_BLOCK, c.THIS_TURN)))
    ),
)


def _harmless(others: Relation, lasts: c.Duration) -> Effect:
    """The combat damage of the subject, and of those that it is in combat with, is prevented."""
    sources = s.Or((s.Among(d.SAME), s.Among(s.Related(others, d.SAME))))
    damage = s.Pattern(terms.DAMAGE, sources, detail="combat")
    return e.Establish(a.Replacement(damage, e.Prevent(), prevents=True), lasts)


paragraph.add(
    "tap all creatures blocking <target> . prevent all combat damage that would be dealt this"
    " turn by that creature and each creature blocking it .",
    lambda attacker: d.About(
        attacker,
        e.then(d.Ready(e.Tap(s.Related("blocking", d.SAME))), _harmless("blocking", c.THIS_TURN)),
    ),
    prefer=SET_PHRASE,
)


@paragraph.rule(
    "choose <target> . if it's attacking , it can't be blocked this turn . if it's blocking ,"
    " prevent all combat damage that would be dealt this combat by it and each creature it's"
    " blocking ."
)
def _by_its_part(creature: Ref) -> Effect:
    evasion = e.Apply(d.SAME, CANT_BE_BLOCKED, c.THIS_TURN)
    peace = _harmless("blocked by", c.Duration(c.END_OF_COMBAT))
    return d.About(
        creature,
        e.then(
            e.If(s.Matches(d.SAME, s.Is("attacking")), evasion),
            e.If(s.Matches(d.SAME, s.Is("blocking")), peace),
        ),
    )


@paragraph.rule(
    "put x <counter> on target creature that <target> blocked this turn , where x is the power"
    " of that blocked creature . the creature gains <grants> ."
)
def _on_what_it_blocked(kind: str, blocker: Ref, abilities: tuple[Ability, ...]) -> Effect:
    blocks = s.Pattern(terms.BLOCK, s.Among(d.IT), by_entering=True)
    blocked = s.Target(s.both(CREATURE, s.Among(s.Involved(blocks, "other"))))
    steps = (
        e.PutCounters(kind, s.Stat("power", d.SAME), d.SAME),
        e.Apply(d.SAME, (c.Grant(abilities),)),
    )
    return e.then(e.Select(blocker), d.About(blocked, e.then(*steps)))


@paragraph.rule(
    "<target> <timed> . when that creature leaves the battlefield this turn , sacrifice <this> ."
    " if the creature deals damage to a creature this turn , the creature dealt damage can't be"
    " regenerated this turn . if a creature dealt damage by the targeted creature would die this"
    " turn , exile that creature instead ."
)
def _with_a_cursed_blade(
    creature: Ref, timed: tuple[tuple[Change, ...], c.Duration], this: Ref
) -> Effect:
    hits, earlier = s.Pattern(terms.DAMAGE, s.Among(d.SAME)), s.Result("earlier hits")
    since = s.Involved(hits, "other", s.Span(beyond=earlier))
    leaving = d.Watch((s.Pattern(terms.LEAVE, s.Among(d.SAME)),))
    steps = e.then(
        d.Ready(e.Apply(d.SAME, *timed)),
        e.Establish(d.Whenever(leaving, None, a.script_of(e.Sacrifice(this))), c.THIS_TURN, True),
        d.Ready(e.Note(earlier.name, s.Occurrences(hits))),
        d.Ready(e.Apply(s.All(s.both(CREATURE, s.Among(since))), _NO_REGENERATION, c.THIS_TURN)),
        e.Establish(
            exiled_instead(s.both(CREATURE, s.Among(s.Involved(hits, "other")))), c.THIS_TURN
        ),
    )
    return d.About(creature, steps)


@paragraph.rule(
    "<this> 's power becomes the toughness of target creature blocking or being blocked by"
    " <this> minus <number> until end of turn , and its toughness becomes <number> plus the power"
    " of that creature until end of turn ."
)
def _as_a_match_for_its_foe(this: Ref, _: Ref, less: Amount, more: Amount) -> Effect:
    foe = s.Target(s.both(CREATURE, s.Among(s.Related("blocking or blocked by", this))))
    power = s.Sum(s.Stat("toughness", d.SAME), times(s.Const(-1), less))
    size = c.SetPT(power, s.Sum(s.Stat("power", d.SAME), more))
    return d.About(foe, d.Ready(e.Apply(this, (size,), c.THIS_TURN)))


@paragraph.rule(
    "reveal the top card of your library . if it's a creature card , put it onto the battlefield"
    " tapped and attacking <attacked> . otherwise , put that card into your hand . when you put a"
    " creature card onto the battlefield this way , it fights <this> .",
    prefer=SET_PHRASE,
)
def _into_a_fight(attacked: Ref, this: Ref) -> Effect:
    card = s.Var("revealed")
    enter = e.Move(
        card, terms.BATTLEFIELD, controller=s.YOU, tapped=True, attacking=True, against=attacked
    )
    fighting = a.script_of(d.Ready(e.Fight(card, this)))
    fight = e.Reflex(d.Whenever(d.Watch(()), None, fighting), card)
    return e.then(
        d.Ready(e.Show(s.Bind(card.name, s.Top(s.ONE, s.YOU)), True)),
        d.Ready(e.If(s.Matches(card, CREATURE), enter, e.Move(card, terms.HAND))),
        e.If(s.Matches(card, s.InZone(terms.BATTLEFIELD)), fight),
    )


ability = Phrase("combat-ability")


def _when_outmatched(weaker: Ref, stronger: Ref, by_entering: bool) -> Ability:
    block = s.Pattern(terms.BLOCK, CREATURE, CREATURE, by_entering=by_entering)
    is_weaker = s.Compare(s.Stat("power", weaker), "<", s.Stat("power", stronger))
    return d.Whenever(d.Watch((block,), only_while=is_weaker), None, a.script_of(e.Destroy(weaker)))


ability.add(
    "whenever a creature becomes blocked by a creature with lesser power , destroy the blocking"
    " creature .",
    _when_outmatched(s.SUBJECT, s.OTHER, True),
    prefer=SET_PHRASE,
)
ability.add(
    "whenever a creature blocks a creature with lesser power , destroy the attacking creature .",
    _when_outmatched(s.OTHER, s.SUBJECT, False),
    prefer=SET_PHRASE,
)
ability.add(
    "rather than the attacking player , you assign the combat damage of each creature attacking"
    " you . you can divide that creature 's combat damage as you choose among any of the"
    " creatures blocking it .",
    a.Static(s.YOU, rule(RuleKind.ASSIGNS_FOR_ATTACKERS)),
)
ability.add(
    "you may assign <this> 's combat damage divided as you choose among defending player and/or"
    " any number of creatures they control .",
    lambda this: a.Static(this, rule(RuleKind.ASSIGNS_FREELY)),
)
ability.add(
    "if <this> is unblocked , you may have it assign its combat damage to a creature defending"
    " player controls .",
    lambda this: a.Static(this, rule(RuleKind.ASSIGNS_TO_A_CREATURE)),
)
ability.add(
    "<group> can't be regenerated this turn .",
    lambda victims: (
        a.Static(victims, _NO_REGENERATION)
        if isinstance(victims, s.All) and tree.contains(victims, s.Occurrences)
        else None
    ),
    "Creatures dealt damage by this creature this turn can't be regenerated this turn.",
)


@paragraph.rule(
    "until end of turn , whenever <watch> , you may choose to have it deal damage equal to its"
    " power to a <target> . if you do , it assigns no combat damage this turn ."
)
def _striking_elsewhere(watch: d.Watch, victim: Ref) -> Effect:
    strike = e.Damage(s.SUBJECT, (e.Hit(s.Stat("power", s.SUBJECT), victim),))
    spent = e.Apply(s.SUBJECT, rule(RuleKind.ASSIGNS_NONE), c.THIS_TURN)
    offer = e.May(s.YOU, strike, spent, text="have it deal damage")
    return e.Establish(d.Whenever(watch, None, a.script_of(offer)), c.THIS_TURN)
