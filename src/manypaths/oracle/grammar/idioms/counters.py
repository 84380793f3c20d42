"""Sentences about counters that are one of a kind."""

from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms
from manypaths.model.abilities import script_of
from manypaths.model.base import Ability, Amount, Effect, Ref
from manypaths.model.mana import ALL_COLORS, each_type
from manypaths.oracle import drafts as d
from manypaths.oracle.filters import conjuncts
from manypaths.oracle.grammar.nouns.kinds import CREATURE, OWN_STAT, YOURS
from manypaths.oracle.grammar.preferences import SET_PHRASE
from manypaths.oracle.parsing.phrases import Phrase

paragraph = Phrase("counter-paragraph")


@paragraph.rule(
    "for each <noun> with power greater than that creature 's base power , put a number of"
    " <counter> on that creature equal to the difference .",
    prefer=SET_PHRASE,
)
def _by_how_much_it_has_grown(noun: d.Noun, kind: str) -> Effect:
    growth = s.Sum(OWN_STAT["power"], s.Product(s.Const(-1), OWN_STAT["base power"]))
    return e.PutCounters(kind, growth, s.All(s.both(noun.filter, s.Satisfies(s.some(growth)))))


@paragraph.rule(
    "for each color , put <some-counters> on a|an <noun> of that color ."
    " if you put <counter> on <number> <basic-noun> this way , <statement> .",
    prefer=SET_PHRASE,
)
def _on_one_of_each_color(
    counters: tuple[str, Amount], noun: d.Noun, kind: str, least: Amount, got: d.Noun, prize: Effect
) -> Effect | None:
    if kind != counters[0] or got.filter not in conjuncts(noun.filter):
        return None
    of_colors = [s.both(noun.filter, s.OfColor(s.Fixed(color))) for color in each_type(ALL_COLORS)]
    placings = tuple(e.PutCounters(*counters, s.Choice(s.All(test))) for test in of_colors)
    given = s.Var("given counters")
    is_enough = s.Compare(s.Count(given), ">=", least)
    return e.then(d.Ready(e.Tally(e.Together(placings), given.name)), e.If(is_enough, prize))


@paragraph.rule(
    "choose a player . they <order> . choose a second player to <order> ."
    " then choose a third player to <order> .",
    "Choose a player. They scry 1. Choose a second player to draw a card. Then choose a third"
    " player to draw a card.",
)
def _three_players(*orders: Effect) -> Effect:
    steps: list[Effect] = []
    others = s.And(())
    for place, order in enumerate(orders, 1):
        player = s.Var(f"player{place}")
        choice = s.Choice(s.Only(s.EVERYONE, others), name=player.name)
        steps += [d.Ready(e.Select(choice)), e.Do(player, order)]
        others = s.And((*others.parts, s.Not(s.Among(player))))
    return e.then(*steps)


sentence = Phrase("keyword-counter-sentence")


@sentence.rule(
    "if <object> has <keyword-name> and <this> doesn't , put a|an <counter> on <this> ."
    " do the same for <keyword-names> .",
    "If it has flying and this creature doesn't, put a flying counter on this creature. Do the"
    " same for reach.",
)
def _catching_up(
    model: Ref, first: str, this: Ref, kind: str, _: Ref, others: tuple[str, ...]
) -> Effect | None:
    steps = []
    for keyword in (first, *others):
        has = s.HasKeyword(keyword)
        is_lacking = s.AllOf((s.Matches(d.SAME, has), s.Matches(this, s.Not(has))))
        steps.append(e.If(is_lacking, e.PutCounters(keyword, s.ONE, this)))
    return d.About(model, d.Ready(e.then(*steps))) if kind == first else None


@paragraph.rule(
    "put <some-counters> on <object> or <object> gains <granted-options> .",
    "Put a +1/+1 counter on this creature or this creature gains flying or reach.",
)
def _counter_or_ability(
    counters: tuple[str, Amount], creature: Ref, again: Ref, options: tuple[Any, ...]
) -> Effect | None:
    if again not in (creature, d.Pronoun("that", CREATURE, terms.BATTLEFIELD)):
        return None
    labels = (f"a {counters[0]} counter", *(text for _, text in options))
    gains = [e.Apply(d.SAME, (c.Grant(abilities),)) for abilities, _ in options]
    return d.About(creature, e.Either(labels, (e.PutCounters(*counters, d.SAME), *gains)))


@paragraph.rule(
    "destroy <target> . if that artifact had counters on it , put that many <counter> or <counter>"
    " on <choice> ."
)
def _salvaging_counters(target: Ref, one: str, other: str, heir: Ref) -> Effect:
    had = s.Result("counters")
    placings = e.Either(
        (one, other), tuple(e.PutCounters(kind, had, heir) for kind in (one, other))
    )
    steps = e.then(
        e.Note(had.name, s.CountersOn("", d.SAME)), e.Destroy(d.SAME), e.If(s.some(had), placings)
    )
    return d.About(target, steps)


ability = Phrase("counter-ability")


@ability.rule(
    "at the beginning of your end step , if two or more permanents you don't control have a|an"
    " <kind-of-counter> on them , destroy one of those permanents at random ."
)
def _bombardment(kind: str) -> Ability:
    """One that would survive is not among them (608.2d)."""
    marked = s.both(s.Not(YOURS), s.Satisfies(s.some(s.CountersOn(kind, s.CANDIDATE))))
    victim = s.Choice(s.All(s.both(marked, s.Not(s.HasKeyword("indestructible")))), at_random=True)
    end_step = s.Pattern(terms.STEP, player=s.Among(s.YOU), detail=terms.END_STEP)
    enough = s.Compare(s.Count(s.All(marked)), ">=", s.Const(2))
    return d.Whenever(d.Watch((end_step,)), enough, script_of(d.Ready(e.Destroy(victim))))
