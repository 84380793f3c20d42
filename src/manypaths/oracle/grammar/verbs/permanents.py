"""What is done to permanents: destroying, tapping, attaching and taking control."""

from dataclasses import replace
from functools import partial

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Replacement, Triggered, script_of
from manypaths.model.base import Amount, Effect, Filter, Ref
from manypaths.model.mana import ALL_COLORS
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.drafts import IT, SAME, About, Each
from manypaths.oracle.grammar.nouns.copies import THIS_ABILITY
from manypaths.oracle.grammar.nouns.kinds import CREATURE, ON_BATTLEFIELD
from manypaths.oracle.grammar.statics.characteristics import Changes, rule
from manypaths.oracle.grammar.verbs.cards import share_of
from manypaths.oracle.grammar.verbs.events import involving
from manypaths.oracle.grammar.verbs.lexicon import Event, Verbs, deed, happens
from manypaths.oracle.grammar.words import times
from manypaths.oracle.parsing.phrases import Phrase

verbs = Verbs("permanent")

verbs.add("destroy <objects>", e.Destroy)


def _one_kind_or_other(*kinds: tuple[d.Noun, str]) -> Effect | None:
    groups = [noun.ref() for noun, _ in kinds]
    if not all(isinstance(group, s.All) for group in groups):
        return None
    labels = tuple(f"all {text}" for _, text in kinds)
    return e.Either(labels, tuple(e.Destroy(group) for group in groups if group), free=True)


verbs.add("destroy all <noun@> or all <noun@>", _one_kind_or_other)


def _actors(ref: Ref, test: Filter, zones: tuple[terms.Zone, ...]) -> Ref:
    """A verb such as "sacrifice" chooses among the actor's own objects, in its own zone."""
    if isinstance(ref, s.Choice) and isinstance(ref.among, s.All):
        return replace(ref, among=_actors(ref.among, test, zones))
    return s.All(s.both(ref.filter, test), zones) if isinstance(ref, s.All) else ref


verbs.add(
    "sacrifice <objects> [of their choice]",
    lambda ref: e.Sacrifice(_actors(ref, s.ControlledBy(s.ACTOR), ON_BATTLEFIELD)),
)
verbs.add(
    "sacrifice a|an <noun> of their choice ( <qualifier> / with <possession> )",
    lambda noun, test: (
        e.Sacrifice(s.Choice(s.All(s.both(noun.filter, test, s.ControlledBy(s.ACTOR)))))
        if noun.zones == ON_BATTLEFIELD
        else None
    ),
)
verbs.add(
    "sacrifice <fraction> the <noun> [of their choice] [<rounding>]",
    lambda parts, noun, way: e.Sacrifice(
        share_of(parts, s.All(s.both(noun.filter, s.ControlledBy(s.ACTOR))), way)
    ),
)

# Permanents
verbs.add("tap <objects>", e.Tap)
verbs.add("untap <objects>", e.Untap)
verbs.add(
    "tap or untap <object>",
    lambda ref: About(ref, e.Either(("tap", "untap"), (e.Tap(SAME), e.Untap(SAME)), free=True)),
)
verbs.add("transform|convert <objects>", e.Transform)
verbs.add("flip <this>", lambda this: e.Designate(this, "flipped"))
verbs.add("flip it", e.Designate(IT, "flipped"))
verbs.add("turn <objects> face up", e.TurnFaceUp)
verbs.add("turn <objects> face down", e.TurnFaceDown)
verbs.add("unlock a locked door of <target>", e.UnlockDoor)
verbs.add("lock or unlock a door of <target>", partial(e.UnlockDoor, or_lock=True))
verbs.add("remove <objects> from combat", e.RemoveFromCombat)
verbs.add(
    "switch ( <owning> power and toughness / the power and toughness of <objects> ) <duration>",
    lambda ref, lasts: e.Apply(ref, (c.SwitchPT(),), lasts),
)
verbs.add(
    "switch each <basic-noun> 's power and toughness <duration>",
    lambda noun, lasts: noun.ref() and e.Apply(noun.ref(), (c.SwitchPT(),), lasts),
)

doubled = Phrase("doubled", "power")
doubled.add("power", ("power",))
doubled.add("toughness", ("toughness",))
doubled.add("power and toughness", ("power", "toughness"))


def _double(
    what: Ref, stats: tuple[str, ...], lasts: c.Duration | None, triple: bool = False
) -> Effect:
    """701.10b, 701.11b."""
    more = c.ModifyPT(
        s.Stat("power", SAME) if "power" in stats else s.ZERO,
        s.Stat("toughness", SAME) if "toughness" in stats else s.ZERO,
    )
    if triple:
        more = c.ModifyPT(times(s.Const(2), more.power), times(s.Const(2), more.toughness))
    if isinstance(what, (s.All, s.Only)):
        return Each(what, About(IT, e.Apply(SAME, (more,), lasts or c.ALWAYS)))
    return About(what, e.Apply(SAME, (more,), lasts or c.ALWAYS))


verbs.add("double <owning> <doubled> [<duration>]", _double)
verbs.add("triple <owning> <doubled> [<duration>]", partial(_double, triple=True))
verbs.add(
    "double the <doubled> of <objects> [<duration>]",
    lambda stats, what, lasts: _double(what, stats, lasts),
)


def goad(creatures: Ref) -> Effect:
    """701.15a. Unlike other changes to the rules, it misses what fits a description later."""
    fixed = s.Only(creatures, s.ANYTHING) if isinstance(creatures, s.All) else creatures
    return e.Apply(fixed, rule(RuleKind.GOADED), c.Duration(c.YOUR_NEXT_TURN))


verbs.add("goad <objects>", goad)
verbs.add("tap and goad <object>", lambda ref: About(ref, e.then(e.Tap(SAME), goad(SAME))))
verbs.add("untap and goad <object>", lambda ref: About(ref, e.then(e.Untap(SAME), goad(SAME))))
_REGENERATION = Replacement(
    s.Pattern(terms.DESTROY, s.Among(s.EACH)), e.Regenerated(s.EACH), instead=True,
    text="A regeneration shield.", rule="701.19a",
)  # fmt: skip
verbs.add(
    "regenerate <objects>",
    lambda ref: e.Establish(_REGENERATION, c.THIS_TURN, once=True, for_each=ref),
)
verbs.add("heal all damage [already] dealt to <objects>", e.Heal)
verbs.add_for_object("phase out", e.PhaseOut(SAME))
verbs.add_for_object(
    "phase out until <this> leaves the battlefield", lambda source: e.PhaseOut(SAME, source)
)
verbs.add_for_object("become no longer suspected", e.Designate(SAME, "suspected", s.ZERO))
verbs.add_for_object("enter tapped", e.EnterTapped())
verbs.add_for_object("become prepared", e.Designate(SAME, "prepared"))
verbs.add_for_object("become unprepared", e.Designate(SAME, "prepared", s.ZERO))
verbs.add_for_object("transform", e.Transform(SAME))


def _become_copy(original: Ref, lasts: c.Duration | None, changes: Changes | None) -> Effect:
    kept = tuple(change for change in changes or () if change != THIS_ABILITY)
    return e.BecomeCopy(SAME, original, kept, lasts or c.ALWAYS, len(kept) < len(changes or ()))


verbs.add_for_object(
    "become ( a copy / copies ) of <object> [<duration>] [<exceptions>]", _become_copy
)
verbs.add_for_object(
    "become a copy of <choice> [<duration>] [<exceptions>]",
    lambda choice, *rest: (  # cards "from among" some may have moved on since they were spoken of
        _become_copy(choice, *rest)
        if choice.high == s.ONE and not tree.contains(choice, s.Rest)
        else None
    ),
)
verbs.add_for_object(
    "become saddled [until end of turn]", e.Designate(d.SAME, "saddled", for_this_turn=True)
)

replacement = Phrase("permanent-replacement")
replacement.add(
    "if <this> would be destroyed , regenerate it .",
    lambda this: Replacement(
        s.Pattern(terms.DESTROY, s.ITSELF), e.Regenerated(this), instead=True, rule="701.19b"
    ),
)

simple_clause = Phrase("permanent-simple-clause")
simple_clause.add("it's no longer suspected", e.Designate(IT, "suspected", s.ZERO))
simple_clause.add(
    "<objects> is|are no longer suspected", lambda ref: e.Designate(ref, "suspected", s.ZERO)
)


def _of_choice(kind: e.TypeKind, keeps: str | None, lasts: c.Duration | None) -> Effect:
    retype = c.Retype(replace_subtypes=keeps is None, chosen_subtype=True)
    return e.then(e.ChooseType(kind), e.Apply(d.SAME, (retype,), lasts or c.ALWAYS))


for _kind in ("basic land", "creature"):
    verbs.add_for_object(
        f"become the {_kind} type of your choice [<keeping>] [<duration>]",
        partial(_of_choice, _kind),
    )
verbs.add_for_object(
    "become the color or colors of your choice [<duration>]",
    lambda lasts: e.then(
        e.ChooseColor(s.Fixed(ALL_COLORS), most=5),
        e.Apply(d.SAME, (c.Recolor(s.ChosenColor()),), lasts or c.ALWAYS),
    ),
)
verbs.add("reselect which player or permanent|planeswalker <object> is attacking", e.Aim)
verbs.add_for_object("become blocked", e.BecomeBlocked(d.SAME))

# As events
verbs.transitive("destroy", "permanent", s.Pattern(terms.DESTROY), None, remembered=True)
verbs.transitive("sacrifice", "permanent", s.Pattern(terms.SACRIFICE), remembered=True)
verbs.transitive("tap", "permanent", s.Pattern(terms.TAP), "other", remembered=True)
verbs.transitive("untap", "permanent", None, None, remembered=True)
verbs.event_of_object("become tapped", happens(terms.TAP))
verbs.event_of_object(
    "become tapped , if it isn't being declared as an attacker",
    happens(terms.TAP, detail=terms.NOT_TO_ATTACK),
)
verbs.event_of_object("become untapped", happens(terms.UNTAP))
verbs.event_of_object("phase in", deed("phases in", "subject"))
verbs.event_of_object("phase out", deed("phases out", "subject"))
verbs.event_of_object("be turned face up", happens(terms.TURN_FACE_UP))
verbs.event(
    "turn <permanent> face up",
    lambda party: Event((involving(s.Pattern(terms.TURN_FACE_UP), "subject", party),), "player"),
)
verbs.event_of_object("transform into <this>", lambda _: deed("transforms", "subject"))
verbs.event_of_object(  # 701.27e
    "transform into a|an <noun>",
    lambda noun: deed("transforms", "subject", subject=noun.filter),
    "transforms into a creature",
)
verbs.event_of_object("transform", deed("transforms", "subject"))
verbs.event_of_object(
    "enter [the battlefield] face down", happens(terms.ENTER, subject=s.Is("face down"))
)
verbs.event_of_object("enter transformed", happens(terms.ENTER, subject=s.Is("transformed")))
verbs.event_of_object(
    "become level <number>",
    lambda level: deed(
        "level",
        "subject",
        subject=s.Satisfies(s.Compare(s.Marked("level", s.CANDIDATE), "=", level)),
    ),
)
for _mark in ("renowned", "monstrous", "saddled"):
    verbs.event_of_object(f"become {_mark}", deed(_mark, "subject"))
verbs.event_of_object("enlist a creature", deed("enlists", "subject"))
verbs.event_of_object(
    "exploit a|an <noun>", lambda victim: deed("exploits", "subject", other=victim.filter)
)
verbs.event_of_object("become crewed", deed("becomes crewed", "subject"))
verbs.event_of_object("mutate", deed("mutates", "subject"))
verbs.event_of_object("evolve", deed("evolves", "subject"))
verbs.event_of_object("train", deed("trains", "subject"))
verbs.event_of_object("mentor a creature", deed("mentors", "subject", other=CREATURE))
verbs.event_of_object(
    "be championed with <this>", lambda _: deed("champions", "other", subject=s.ITSELF)
)
verbs.event("firebend", deed("firebends"))
verbs.event("give a gift", deed("gives a gift"))
verbs.event_of_object(
    "saddle a|an <subtype>", lambda kind: deed("saddles", "subject", other=s.OfSubtype(kind[0]))
)
verbs.event_of_object("crew a vehicle", deed("crews", "subject", other=s.OfSubtype("Vehicle")))


def _exchange_powers(own: Ref, other: Ref, lasts: c.Duration) -> Effect:
    """701.12g. Nothing happens unless both are still creatures (701.12a)."""
    first, second = s.Var("first"), s.Var("second")
    powers = s.Result("first power"), s.Result("second power")
    creatures = s.Only(s.Both(first, second), s.both(s.InZone(terms.BATTLEFIELD), CREATURE))
    swap = e.then(
        e.Note(powers[0].name, s.Stat("power", first)),
        e.Note(powers[1].name, s.Stat("power", second)),
        e.Apply(first, (c.SetPT(powers[1], None),), lasts),
        e.Apply(second, (c.SetPT(powers[0], None),), lasts),
    )
    return e.then(
        About(own, d.Ready(e.Select(s.Bind(first.name, SAME)))),
        About(other, d.Ready(e.Select(s.Bind(second.name, SAME)))),
        d.Ready(e.If(s.Compare(s.Count(creatures), "=", s.Const(2)), swap)),
    )


verbs.add("exchange <owning> power and the power of <object> <duration>", _exchange_powers)
simple_clause.add("all damage [already] dealt to <objects> is healed", e.Heal)


verbs.event_of_object(
    "become tapped to pay a teamwork cost", deed("is tapped for teamwork", "subject")
)
verbs.event_of_object("regenerate", deed(terms.REGENERATES, "subject"))
verbs.add("choose and sacrifice(s) <choice>", e.Sacrifice)
verbs.add(
    "reselect which player <this> is attacking",
    lambda this: e.Aim(s.Only(this, s.Is("attacking")), s.EVERYONE),
)


@simple_clause.rule(
    "regenerate <this> . when it regenerates this way , that player may draw a card"
)
def _regenerate_and_reward(this: Ref) -> Effect:
    player = s.Var("rewarded")
    reward = e.May(player, e.Draw(s.ONE), text="draw a card")
    sequel = Triggered((), script_of(reward), text="It has regenerated.", rule="603.12")
    shield = replace(_REGENERATION, effect=e.then(_REGENERATION.effect, e.Reflex(sequel)))
    return e.then(
        About(d.THAT_PLAYER, d.Ready(e.Select(s.Bind(player.name, SAME)))),
        e.Establish(shield, c.THIS_TURN, once=True, for_each=this),
    )


@simple_clause.rule("regenerate <this> . when it regenerates this way , put <some-counters> on it")
def _regenerate_and_count(this: Ref, counters: tuple[str, Amount]) -> Effect:
    sequel = Triggered(
        (), script_of(e.PutCounters(*counters, this)), text="It has regenerated.", rule="603.12"
    )
    shield = replace(_REGENERATION, effect=e.then(_REGENERATION.effect, e.Reflex(sequel)))
    return e.Establish(shield, c.THIS_TURN, once=True, for_each=this)


@simple_clause.rule(
    "regenerate <target> . you gain control of that creature if it regenerates this way"
)
def _regenerate_and_take(target: Ref) -> Effect:
    taking = e.then(_REGENERATION.effect, e.Apply(s.EACH, (c.GiveControl(s.YOU),)))
    shield = replace(_REGENERATION, effect=taking)
    return e.Establish(shield, c.THIS_TURN, once=True, for_each=target)


@simple_clause.rule(
    "<object> <object-verb> if it's <being> and <object-verb> if it's <being>",
    "it gains flying if it's red and gains haste if it's blue",
)
def _by_what_it_is(
    subject: Ref, one: Effect, if_one: Filter, other: Effect, if_other: Filter
) -> Effect | None:
    cases = e.If(s.Matches(SAME, if_one), one), e.If(s.Matches(SAME, if_other), other)
    return About(subject, e.then(*cases))
