"""Clauses: who does what, and how instructions are joined.

Where English leaves the reach of a qualifier in doubt ("A and B unless C"), there is no reading.
"""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Script, script_of
from manypaths.model.base import Ability, Amount, Condition, Effect, Ref
from manypaths.model.mana import parse_cost
from manypaths.model.restrictions import WayOut
from manypaths.model.rule_kinds import RuleKind
from manypaths.oracle import drafts as d
from manypaths.oracle.grammar.abilities.costs import at_once, joined, of_action, of_mana, one_of
from manypaths.oracle.grammar.nouns.kinds import placed
from manypaths.oracle.grammar.nouns.targets import one_for_each
from manypaths.oracle.grammar.preferences import FALLBACK, NEAREST, SET_PHRASE, SMALLEST_JOIN
from manypaths.oracle.grammar.sentences.amending import (
    amend_last,
    with_fields,
    without_regeneration,
)
from manypaths.oracle.grammar.statics.characteristics import Changes
from manypaths.oracle.grammar.statics.modals import cant, extra_lands
from manypaths.oracle.grammar.values.timing import Moment
from manypaths.oracle.parsing.phrases import Phrase

Said = tuple[Effect, str]
_NO_REGENERATION = d.About(d.IT, e.Apply(d.SAME, cant(terms.DEED, detail=terms.REGENERATES)))


def is_open_ended(effect: Any) -> bool:
    return (
        isinstance(effect, (e.Apply, e.BecomeCopy, e.ExchangeText)) and effect.duration == c.ALWAYS
    )


def _and(first: Effect, second: Effect) -> Effect | None:
    """Join two instructions, unless the end of the second might qualify the first as well."""
    left, right = tree.walk(first, Ability), tree.walk(second, Ability)
    if isinstance(first, e.BecomeCopy) and first.exceptions and isinstance(second, e.Apply):
        return None  # it may be one more exception
    if second == _NO_REGENERATION:
        return amend_last(first, without_regeneration)
    lasts = any(isinstance(step, e.Apply) and not is_open_ended(step) for step in right)
    if lasts and any(is_open_ended(step) for step in left):
        return None
    if any(isinstance(node, s.Product) for node in right) and not tree.contains(first, s.Product):
        if any(isinstance(step, (e.Draw, e.GainLife, e.LoseLife)) for step in left):
            return None
    return e.then(first, second)


def _in_turn(first: Effect, second: Effect) -> Effect:
    """More of the same mana is one production of it, which effects modify once (106.12b)."""
    if isinstance(first, e.AddMana) and isinstance(second, e.AddMana) and len(first.bundles) == 1:
        if replace(second, amount=first.amount) == first:
            return replace(first, amount=s.Sum(first.amount, second.amount))
    return e.then(first, second)


def chain(name: str, item: str, sample: str) -> Phrase:
    """A phrase for "A", "A and B", "A, then B" and "A, B, and C"."""
    series = Phrase(f"{name}-series", f"{sample} ,")
    series.add(f"<{item}> ,", lambda effect: effect)
    series.add(f"<{name}-series> [and] <{item}> ,", _and)
    series.add(f"<{name}-series> <{item}> and <{item}> ,", lambda a, b, c: _and(e.then(a, b), c))
    series.add(f"<{item}> and <{item}> ,", _and)
    series.add(f"<{name}-series> then <{item}> ,", e.then)
    phrase = Phrase(name, sample)
    phrase.add(f"<{item}>", lambda effect: effect, prefer=SMALLEST_JOIN)
    phrase.add(f"<{item}> and <{item}>", _and)
    phrase.add(f"<{name}-series> and <{item}>", _and)
    phrase.add(f"<{name}-series> then <{item}>", _in_turn)
    phrase.add(f"<{name}-series> then <{item}> and <{item}>", lambda a, b, c: _and(e.then(a, b), c))
    return phrase


chain("orders", "order", "draw a card")
chain("deeds", "deed", "draws a card")
chain("object-verbs", "object-verb", "gets +1/+1 until end of turn")


def takes_your_for_their(said: tuple[Any, str]) -> bool:
    """Verbs read "your" and "their" alike, as the actor's."""
    text = re.sub(r"on (top|the bottom) of your library", "", said[1])  # its owner's anyway (400.3)
    yours = r"\byour (hand|library|life|turns|choice of the top)\b|\bskips? your\b"
    return bool(re.search(yours, text)) and not tree.contains(said[0], s.You)


def is_misattributed(player: Ref, said: tuple[Any, str]) -> bool:
    """Whether what is said to be yours would be read as another player's."""
    return player != s.YOU and takes_your_for_their(said)


payment = Phrase("payment", "pay {2}")
payment.add("pay(s) <price>", e.Pay)
payment.add("pay(s) <price> for each <countable>", e.Pay)
payment.add("pay(s) twice <price>", lambda price: e.Pay(price, s.Const(2)))
payment.add("pay(s) <owning> mana cost", lambda obj: e.Pay(e.Cost(mana_of=obj)))
ANY = s.Result("amount")
for _words, _pay in (
    ("{e}", e.Pay(e.Cost(actions=(e.RemoveCounters("energy", ANY, s.ACTOR),)))),
    ("life", e.Pay(e.Cost(actions=(e.PayLife(ANY),)))),
    ("mana", e.Pay(e.Cost(generic=ANY))),
):
    payment.add(f"pay any amount of {_words}", e.Vary(_pay, ANY.name))
    if _words == "{e}":
        payment.add("pay one or more {e}", e.Vary(_pay, ANY.name, least=1))
payment.add(
    "pay any amount of <mana@>",
    lambda mana: e.Vary(e.Pay(of_mana(parse_cost(mana[1])), ANY), ANY.name),
)
payment.add("pay <price> any number of times", lambda cost: e.Vary(e.Pay(cost, ANY), ANY.name))
payment.add(
    "pay <price> up to <number> times", lambda cost, most: e.Vary(e.Pay(cost, ANY), ANY.name, most)
)
either_payment = Phrase("either-payment", "pay {1} or 1 life")
either_payment.add(
    "pay(s) <price@> or <price@>",
    lambda *prices: one_of(*[(e.Pay(price), f"pay {text}") for price, text in prices]),
    "pay {1} or 1 life",
)
either_payment.add(
    "pay(s) <price@> , <price@> , or <price@>",
    lambda *prices: one_of(*[(e.Pay(price), f"pay {text}") for price, text in prices]),
    "pay {1}, {G}, or 1 life",
)

optional = Phrase("optional", "draw a card")
optional.add("<orders>", lambda effect: effect)
optional.add("<payment>", lambda effect: effect)
optional.add("<prevention>", lambda shield: shield)


optional.add("<either-payment>", lambda effect: effect)
optional.add("<order@> or <order@>", one_of, "discard a card or sacrifice a land")
optional.add("<order@> or <payment@>", one_of, "discard a card or pay {2}")


def _about(subject: Ref, body: Effect) -> Effect | None:
    lasts = body.duration if isinstance(body, e.Apply) else c.ALWAYS
    if (
        isinstance(subject, d.Pronoun)
        and (subject.plural or subject.word == "those")
        and d.IT in tree.walk(lasts)
    ):
        return d.Each(subject, d.About(d.IT, body))  # "for as long as it has" is said of each
    if isinstance(subject, s.All) and isinstance(body, e.Apply):
        if d.Pronoun("its controller") in tree.walk(body.changes, Ability):
            return d.Each(subject, d.About(d.IT, body))
    return None if isinstance(subject, s.Choice) else d.About(subject, body)


optional.add("have <objects> <object-verbs>", _about, "have it fight target creature")
optional.add(
    "<order> and it <object-verb>",
    lambda put, verb: e.then(put, d.About(d.IT, verb)) if isinstance(put, e.Move) else None,
    "put it onto the battlefield and it gains haste",
)
optional.add(
    "exile <this> and <choice>",  # it is all or nothing
    lambda this, more: (
        e.Pay(at_once(e.Move(this, terms.EXILE), e.Move(more, terms.EXILE)))
        if more.low != s.ZERO
        else None
    ),
    "exile this spell and two cards from your graveyard",
)
optional.add(
    "<order> and pay <price>",
    lambda action, price: (
        e.Pay(joined(more, price))
        if action == e.Sacrifice(s.THIS) and (more := of_action(action))
        else None
    ),
    "sacrifice this artifact and pay {1}",
)


@optional.rule(
    "exile <choice> and <choice>",
    "exile a land you control and a creature you control",
)
def _exiling_one_of_each(*choices: s.Choice) -> Effect | None:
    """Both go at once, or neither does."""
    kinds = [
        choice.among
        for choice in choices
        if isinstance(choice.among, s.All) and choice.high == s.ONE
    ]
    if (
        len(kinds) < 2
        or kinds[0].zones != kinds[1].zones
        or s.ZERO in [choice.low for choice in choices]
    ):
        return None
    slots, two = tuple(kind.filter for kind in kinds), s.Const(2)
    pair = s.Choice(s.All(s.Or(slots), kinds[0].zones), two, two, limit=one_for_each(slots))
    return e.Pay(e.Cost(actions=(e.Move(pair, terms.EXILE),)))


optional.add(
    "have <player> play with their hand revealed <duration>",
    lambda player, lasts: e.Apply(player, (c.Rule(RuleKind.SHOWS_HAND),), lasts),
)
optional.add("then have that player shuffle that library", e.Do(d.THAT_PLAYER, e.Shuffle()))
optional.add("have <player> <orders>", e.Do)
optional.add("have <choice> phase out", e.PhaseOut)
optional.add(
    "have <player> exchange life totals",
    lambda pair: e.ExchangeLife(pair) if getattr(pair, "low", None) == s.Const(2) else None,
    "have two target players exchange life totals",
)
optional.add("have your life total become <amount>", e.SetLife)

simple_clause = Phrase("simple-clause", "draw a card")
simple_clause.include(
    "ability-simple-clause",
    "characteristics-simple-clause",
    "combat-simple-clause",
    "attachment-simple-clause",
    "control-simple-clause",
    "rule-change-simple-clause",
    "enchanting-simple-clause",
    "granting-simple-clause",
    "idiomatic-simple-clause",
    "idiomatic-sacrifice-simple-clause",
    "idiomatic-permanent-simple-clause",
    "permanent-simple-clause",
    "permission-simple-clause",
    "phase-simple-clause",
    "life-simple-clause",
    "player-simple-clause",
    "price-simple-clause",
    "ring-simple-clause",
    "spell-simple-clause",
    "text-simple-clause",
    "vote-simple-clause",
)
simple_clause.add("<order>", lambda effect: effect)
simple_clause.add("you <order>", lambda effect: effect)


def _by(player: Ref, action: Effect) -> Effect:
    return action if player == s.YOU else e.Do(player, action)


def _by_another(player: Ref, action: Said) -> Effect | None:
    return None if is_misattributed(player, action) else _by(player, action[0])


simple_clause.add("they <orders@>", lambda said: _by_another(d.THAT_PLAYER, said))
simple_clause.add("those players each <orders@>", lambda said: _by_another(d.THOSE_PLAYERS, said))
simple_clause.add(
    "each <basic-noun> is sacrificed by its controller",
    lambda noun: e.Do(s.EVERYONE, e.Sacrifice(s.All(s.both(noun.filter, s.ControlledBy(s.ACTOR))))),
)
simple_clause.add("<player> [also] <deeds@>", _by_another)
simple_clause.add(
    "each of ( them / those players ) <deeds@>", lambda said: _by_another(d.THOSE_PLAYERS, said)
)


@simple_clause.rule("that attacking player <deeds>")
def _by_the_attacker(action: Effect) -> Effect:
    """By contrast, "that opponent" is the one who is attacked."""
    return e.Do(
        s.PLAYER,
        tree.rewrite(
            action, lambda node: s.OTHER if getattr(node, "title", "") == "opponent" else node
        ),
    )


@simple_clause.rule("<owning> owner <deeds@> and each other player <deeds@>")
def _and_the_others(card: Ref, first: Said, second: Said) -> Effect | None:
    """They are other than that player, and may include you."""
    others = s.Only(s.EVERYONE, s.Not(s.Among(s.OwnerOf(card))))
    one, rest = _by_another(s.OwnerOf(card), first), _by_another(others, second)
    return e.then(one, rest) if one and rest else None


def _simultaneously(player: Ref, first: Effect, second: Effect) -> Effect | None:
    moves = (first, second)
    if not all(isinstance(move, (e.Move, e.Sacrifice, e.Discard)) for move in moves):
        return None
    return _by(player, e.Together(moves))


simple_clause.add(
    "<player> simultaneously <deed> and <deed>",
    _simultaneously,
    "target player simultaneously sacrifices a land and discards a card",
)
simple_clause.add("<player> each <orders@>", _by_another, "two target players each draw a card")
simple_clause.add("<objects> [each|both] <object-verbs>", _about)


@simple_clause.rule(
    "<objects> <predicates> and <objects> <predicates> <duration>",
    "this creature gets +1/+1 and creatures you control gain haste until end of turn",
)
def _for_one_duration(
    one: Ref, boost: Changes, other: Ref, changes: Changes, lasts: c.Duration
) -> Effect | None:
    """A boost always has a duration, so it shares the one at the end."""
    first, second = (
        _about(subject, e.Apply(d.SAME, said, lasts))
        for subject, said in ((one, boost), (other, changes))
    )
    return e.then(first, second) if first and second and isinstance(boost[0], c.ModifyPT) else None


@simple_clause.rule(
    "choose <granted-options> . <objects> gain(s) that ability <duration>",
    "choose flying or haste. This creature gains that ability until end of turn",
)
def _chosen_ability(said: Any, subject: Ref, lasts: c.Duration) -> Effect | None:
    effects = tuple(e.Apply(d.SAME, (c.Grant(abilities),), lasts) for abilities, _ in said)
    return _about(subject, e.Either(tuple(text for _, text in said), effects))


@simple_clause.rule(
    "choose <granted-options> at random . <objects> gain(s) that ability <duration>",
    "choose flying or haste at random. This creature gains that ability until end of turn",
)
def _random_ability(said: Any, subject: Ref, lasts: c.Duration) -> Effect | None:
    gains = [
        e.If(
            s.Compare(s.ChosenNumber(), "=", s.Const(place)),
            e.Apply(d.SAME, (c.Grant(abilities),), lasts),
        )
        for place, (abilities, _) in enumerate(said, 1)
    ]
    return _about(subject, e.then(e.ChooseNumber(s.ONE, s.Const(len(said)), True), *gains))


simple_clause.add(
    "<object> gains <granted> if <fact> and <granted> if <fact>",
    lambda subject, *said: d.About(
        subject,
        e.then(
            *[
                e.If(test, e.Apply(d.SAME, (c.Grant(abilities),)))
                for abilities, test in (said[:2], said[2:])
            ]
        ),
    ),
)
simple_clause.add(  # any that there is, with no choice made
    "a|an <noun> <timed>",
    lambda noun, timed: noun.among and d.About(noun.ref(), e.Apply(d.SAME, *timed)),
    "a creature dealt damage this way can't block this turn",
)
simple_clause.add(
    "the owners of <group> shuffle them into their libraries",
    lambda cards: e.Move(cards, terms.LIBRARY, "shuffled"),
)
simple_clause.add(
    "<host> or a|an <noun> <timed>",
    lambda host, noun, timed: noun.ref() and e.Apply(s.Choice(s.Both(host, noun.ref())), *timed),
)
simple_clause.add("<prevention>", lambda effect: effect)
simple_clause.add("<picking>", lambda effect: effect)


@simple_clause.rule("<whose> life total becomes [equal to] <amount>")
def _new_life_total(player: Ref, total: Amount) -> Effect:
    """One that depends on all the life totals is worked out before any changes (608.2h)."""
    if player == s.EVERYONE and s.EVERYONE in tree.walk(total):
        return e.then(e.Note("life", total), e.Do(player, e.SetLife(s.Result("life"))))
    return _by(player, e.SetLife(total))


simple_clause.add(
    "it becomes equal to your starting life total", e.SetLife(s.Stat("starting life", s.YOU))
)
simple_clause.add(  # 701.10d
    "double <whose> life total",
    lambda who: _by(who, e.SetLife(s.Product(s.Const(2), s.Stat("life", s.ACTOR)))),
)
simple_clause.add("it becomes day", e.SetDaytime("day"), prefer=SET_PHRASE)
simple_clause.add("it becomes night", e.SetDaytime("night"), prefer=SET_PHRASE)
simple_clause.add(
    "( he|she 's / it's ) <identity> <duration>",
    lambda changes, lasts: d.About(d.IT, e.Apply(d.SAME, changes, lasts)),
)
simple_clause.add(
    "the owner of <group> puts that card on the bottom of their library",
    lambda cards: e.Move(cards, terms.LIBRARY, "bottom"),
    "the owner of each card exiled with it puts that card on the bottom of their library",
)
simple_clause.add(
    "you may play [up to] <count> additional land(s) this turn",
    lambda more: (
        e.Apply(s.YOU, extra_lands(more), c.THIS_TURN) if isinstance(more, (s.Const, s.X)) else None
    ),
)

ransom = Phrase("ransom", "pay {2}")
ransom.add("<payment>", lambda effect: effect)
ransom.add("<order>", lambda effect: effect)
ransom.add("<deed>", lambda effect: effect)
ransom.add("( <order@> or <order@> / <deed@> or <deed@> )", one_of)
ransom.add("( <order@> / <deed@> ) or <life-payment@>", one_of, "discard a card or pay 2 life")
ransom.add("<either-payment>", lambda effect: effect)
ransom.add(
    "has <object> deal <hits>",
    lambda source, hits: d.About(source, e.Damage(d.SAME, hits)),
    "has this creature deal 2 damage to them",
)

# A clause with a qualifier at its end. It can't follow "and", whose reach would be in doubt.
qualified = Phrase("qualified", "draw a card if you control a creature")


def later(when: Moment, effect: Effect, condition: Condition | None = None) -> Effect:
    """A target that is named after the moment is chosen when the trigger goes off (603.3d)."""
    patterns, since = when
    if isinstance(effect, e.Move) and effect.zone == terms.BATTLEFIELD and not effect.controller:
        owner = s.OwnerOf(effect.what)  # "under its owner's control at ... that player's next"
        patterns = tuple(tree.substitute(event, d.THAT_PLAYER, owner) for event in patterns)
    return e.Establish(d.Whenever(d.Watch(patterns), condition, script_of(effect)), since, True)


def _put_off(effect: Effect, when: Moment) -> Effect | None:
    """A target that is named before the moment is chosen now."""
    targets = [node for node in tree.walk(effect, Ability) if isinstance(node, s.Target)]
    if not targets:
        return later(when, effect)
    if isinstance(effect, d.About) and targets == [effect.subject]:
        same: Effect = replace(effect, subject=d.IT if targets[0].high == s.ONE else d.THEM)
    elif isinstance(effect, e.Do) and targets == [effect.players]:
        same = replace(effect, players=d.THAT_PLAYER)
    elif isinstance(effect, (e.Destroy, e.Tap, e.Untap)) and targets == [effect.what]:
        same = replace(effect, what=d.IT if targets[0].high == s.ONE else d.THEM)
    else:
        return None
    return e.then(e.Select(targets[0]), later(when, same))


qualified.add("<simple-clause> <moment>", _put_off)
qualified.add(
    "<simple-clause> <moment> and you skip your next <step>",
    lambda effect, when, step: (
        (put_off := _put_off(effect, when)) and e.then(e.Skip(step), put_off)
    ),
)


def _unless_paid_before(
    step: s.Pattern, effect: Effect, payer: Ref, paying: Effect
) -> Effect | None:
    """116.2c."""
    delayed = later(((step,), c.ALWAYS), effect)
    if not isinstance(paying, e.Pay) or paying.times != s.ONE or tree.contains(effect, s.Target):
        return None
    way_out = WayOut(RuleKind.SPECIAL_ACTION, players=payer, cost=paying.cost, to="end")
    return with_fields(delayed, way_out=way_out)


qualified.add(
    "that player <deed> at the beginning of their next draw step unless they <payment> before"
    " that [draw] step",
    lambda deed, paying: _unless_paid_before(
        s.Pattern(terms.STEP, player=s.Among(d.THAT_PLAYER), detail=terms.DRAW_STEP),
        e.Do(s.PLAYER, deed),
        d.THAT_PLAYER,
        paying,
    ),
)
qualified.add(
    "<simple-clause> at the beginning of your next upkeep step unless <player> <payment> before"
    " that step",
    partial(_unless_paid_before, s.Pattern(terms.STEP, player=s.Among(s.YOU), detail=terms.UPKEEP)),
)
qualified.add(
    "exile <object> <moment> , then return it to <battlefield>",
    lambda what, when, back: _put_off(
        e.then(e.Move(what, terms.EXILE), replace(back, what=d.IT)), when
    ),
)
qualified.add(
    "<simple-clause> when <this> leaves the battlefield",
    lambda effect, _: _put_off(effect, ((s.Pattern(terms.LEAVE, s.ITSELF),), c.ALWAYS)),
)
_THAT_TOKEN = s.Among(d.Pronoun("that", s.Is("token"), terms.BATTLEFIELD))
for _words, _zone in (("dies", terms.GRAVEYARD), ("leaves the battlefield", "")):
    qualified.add(
        f"<simple-clause> when that token {_words}",
        lambda effect, zone=_zone: later(
            ((s.Pattern(terms.LEAVE, _THAT_TOKEN, destination=zone),), c.ALWAYS), effect
        ),
    )
qualified.add(
    "<simple-clause> <moment> if <condition>",
    lambda effect, when, test: _put_off(d.Provided(effect, test), when),
)


def _may(player: Ref, action: Said) -> Effect:
    return e.May(player, action[0], text=action[1])


def _may_later(player: Ref, action: Said, when: Moment, test: Condition | None) -> Effect | None:
    """The choice, and the condition, wait for the delayed ability to resolve."""
    option = _may(player, action)
    return _put_off(option if test is None else e.If(test, option), when)


qualified.add(
    "<player> may <order@> <moment> [if <condition>]",
    _may_later,
    "you may draw a card at end of combat",
)


def _in_plain_form(deed: str) -> str:
    return "have" + deed[3:] if deed.startswith("has ") else deed.replace("s ", " ", 1)


def _or_else(effect: Effect, player: Ref, action: Said) -> Effect | None:
    paid = action[0]
    if is_misattributed(player, action) or player in (s.OPPONENTS, s.EVERYONE):
        return None
    if isinstance(paid, d.About):  # anyone can take damage; "that much" is what they avert
        averted = [node.amount for node in tree.walk(effect) if isinstance(node, e.Hit)]
        paid = tree.substitute(paid, d.Tallied(), averted[0]) if averted and averted[0] else paid
    elif not all(isinstance(way, e.Pay) for way in getattr(paid, "options", (paid,))):
        cost = of_action(paid)
        if cost is None:
            return None
        paid = e.Pay(cost)
    text = action[1] if player == s.YOU else _in_plain_form(action[1])
    is_for_each = isinstance(effect, e.Do) and effect.players in (s.OPPONENTS, s.EVERYONE)
    if isinstance(effect, e.Do) and is_for_each and player == d.THAT_PLAYER:
        refusers = s.Only(effect.players, s.Not(d.Complied()))
        return e.then(
            e.Offer(effect.players, action[0], is_cost=True, text=text),
            e.Do(refusers, effect.action),
        )
    return d.OrElse(effect, player, paid, text)


def _unless_anyone(paying: Said, effect: Effect, payers: Ref = s.EVERYONE) -> Effect:
    text = paying[1].replace("pays", "pay")
    offer = e.Offer(payers, paying[0], is_cost=True, text=text)
    return e.then(d.Ready(offer), e.If(s.Compare(s.Count(s.TAKERS), "=", s.ZERO), effect))


qualified.add(
    "<simple-clause> unless you <payment@> and repeat this process",
    lambda effect, paying: d.OrElse(effect, s.YOU, paying[0], paying[1], e.Again()),
)
qualified.add("<simple-clause> unless <player> <ransom@>", _or_else)


@qualified.rule("unless <player> <ransom@> , <simple-clauses>")
def _unless_first(player: Ref, action: Said, effect: Effect) -> Effect | None:
    """A target comes before the instruction that speaks of it."""
    if not isinstance(player, s.Target):
        return _or_else(effect, player, action)
    ransomed = _or_else(effect, d.THAT_PLAYER, action)
    return ransomed and e.then(e.Select(player), ransomed)


qualified.add(
    "<simple-clause> unless any player <payment@>",
    lambda effect, paying: _unless_anyone(paying, effect),
)
simple_clause.add(
    "<payment>",
    lambda paying: paying if isinstance(paying, e.Vary) and paying.name else None,
    "pay any amount of life",
)
qualified.add(
    "you may <order@> unless <player> <ransom@>",
    lambda action, player, price: _or_else(_may(s.YOU, action), player, price),
    "you may draw a card unless that player pays {1}",
)
qualified.add(
    "<player> may <optional@> if <condition>",
    lambda who, said, test: d.Provided(_may(who, said), test),
)


@qualified.rule(
    "you may put <choice@> <destination> if it has the same name as <namesakes>",
    "you may put a card from your hand on top if it has the same name as a permanent",
    SET_PHRASE,
)
def _if_a_namesake(said: tuple[s.Choice, str], to: e.Move, others: Ref) -> Effect:
    """The condition says which may be chosen."""
    choice, text = said
    fitting = replace(choice, among=s.Only(choice.among, s.SharesName(others)))
    return e.May(s.YOU, replace(to, what=fitting), text=f"put {text} there")


def _provided(effect: Effect, condition: Condition) -> Effect:
    """A condition that follows a later moment is tested then."""
    if isinstance(effect, e.Establish) and effect.once and isinstance(effect.ability, d.Whenever):
        assert isinstance(effect.ability.script, Script)
        later = d.Provided(effect.ability.script.modes[0].effect, condition)
        return replace(effect, ability=replace(effect.ability, script=script_of(later)))
    return d.Provided(effect, condition)


qualified.add("<simple-clause> if <condition>", _provided)
qualified.add(
    "<simple-clause> unless <condition>", lambda effect, test: d.Provided(effect, s.Unless(test))
)
chain("simple-clauses", "simple-clause", "draw a card")


clauses = Phrase("clauses", "draw a card")
clauses.add(
    "<player> may [each|also] <optional@>",
    lambda who, said: None if is_misattributed(who, said) else _may(who, said),
)
clauses.add(
    "<player> may choose to put those cards into your hand",
    lambda chooser: e.May(chooser, e.Move(d.THEM, terms.HAND), text="let those cards be kept"),
)
clauses.add(  # it is one gain of life
    "you gain <quantity> life if <fact> and <quantity> life if <fact>",
    lambda life, test, more, other: e.GainLife(
        s.Sum(s.Depending(test, life, s.ZERO), s.Depending(other, more, s.ZERO))
    ),
)
clauses.add("that attacking player may <optional@>", partial(_may, s.PLAYER))
clauses.add("<simple-clauses>", lambda effect: effect, prefer=SMALLEST_JOIN)
clauses.add("<qualified>", lambda effect: effect, prefer=NEAREST)
clauses.add(
    "pay <price@>",
    lambda price: e.May(s.YOU, e.Pay(price[0]), optional=False, text=f"pay {price[1]}"),
)
clauses.add("unless any player <payment@> , <simple-clauses>", _unless_anyone)
clauses.add(
    "unless an opponent <payment@> , <simple-clauses>", partial(_unless_anyone, payers=s.OPPONENTS)
)
clauses.add(
    "you may <order@> , then you <order>",
    lambda option, tidying: (
        e.then(_may(s.YOU, option), tidying) if tree.contains(tidying, s.Rest) else None
    ),
    "you may draw a card, then you exile the rest",
)
clauses.add("<payment@> or <order@>", one_of, "pay 2 life or discard a card")
clauses.add("<order@> or <order@>", one_of, "draw a card or discard a card", FALLBACK)
clauses.add(
    "<simple-clause> if <fact> , and <simple-clause> if <fact>",
    lambda *said: e.then(_provided(*said[:2]), _provided(*said[2:])),
)
clauses.add(
    "shuffle your library , then reveal the top card",
    e.then(e.Shuffle(), e.Show(s.Top(s.ONE, s.ACTOR), True)),
)
clauses.add(
    "shuffle your library , then exile <quantity> cards from the top",
    lambda number: e.then(e.Shuffle(), e.Move(s.Top(number, s.ACTOR), terms.EXILE)),
)
clauses.add("<simple-clauses> , then <qualified>", e.then)
clauses.add(  # each has a condition of its own
    "<order> if <fact> , then <order> if <fact>",
    lambda first, test, second, other: e.then(d.Provided(first, test), d.Provided(second, other)),
)
clauses.add(
    "you may <optional@> , then|and you may <optional@>",
    lambda first, second: e.then(_may(s.YOU, first), _may(s.YOU, second)),
)
clauses.add(
    "<player> may <optional@> , then <player> <deeds>",
    lambda players, option, others, action: (
        e.then(_may(players, option), e.Do(others, action))
        if tree.contains(others, (d.Complied, d.ThisWay))
        else None
    ),
    "each player may draw a card, then each opponent who didn't loses 1 life",
)
clauses.add(
    "<player> <deeds@> and may <optional@>",
    lambda player, first, option: (
        None
        if is_misattributed(player, first) or is_misattributed(player, option)
        else e.Do(player, e.then(first[0], _may(s.ACTOR, option)))
    ),
    "target player draws a card and may discard a card",
)
clauses.add(
    "<simple-clauses> [,] and|then <player> may <optional@>",
    lambda a, who, said: e.then(a, _may(who, said)),
)
clauses.add(  # there is a choice for each
    "you may exile a|an <noun> from each graveyard",
    lambda noun: (
        (cards := placed(noun, ((terms.GRAVEYARD,), s.OwnedBy(d.THAT_PLAYER))))
        and d.Each(
            s.EVERYONE, e.Move(s.Choice(s.All(cards.filter, cards.zones), s.ZERO), terms.EXILE)
        )
    ),
    "you may exile a card from each graveyard",
    prefer=SET_PHRASE,
)
clauses.add(  # only the return can be what waits
    "exile <object> and return it <destination> <moment>",
    lambda what, to, when: (
        (back := later(when, replace(to, what=d.IT))) and e.then(e.Move(what, terms.EXILE), back)
    ),
    prefer=SET_PHRASE,
)
clauses.add(  # the choice costs nothing, so it is the payment that "if they do" asks about
    "<player> may choose <choice> and pay <price@> for each <basic-noun> chosen this way",
    lambda player, choice, price, _: (
        e.then(
            _by(player, e.Select(choice)),
            e.May(player, e.Pay(price[0], s.Count(d.ALL_CHOSEN)), text=f"pay {price[1]} for each"),
        )
        if choice.low == s.ZERO and not tree.contains(player, s.Target)
        else None
    ),
    "you may choose any number of lands and pay {1} for each land chosen this way",
    SET_PHRASE,
)
clauses.add(  # there is an option for each
    "you may put a|an <noun> onto <battlefield> for each <countable>",
    lambda card, to, number: card.ref() and replace(to, what=s.Choice(card.ref(), s.ZERO, number)),
    "you may put a land card from your hand onto the battlefield for each opponent",
    SET_PHRASE,
)
optional.add("have <rebasing>", lambda effect: effect)

# Joining words
simple_clause.add("also <order>", lambda effect: effect)
simple_clause.add(
    "<objects> also <object-verbs>",
    lambda *parts: None if isinstance(parts[0], s.Choice) else d.About(*parts),
)


def _by_one_of(players: Ref, action: Effect) -> Effect | None:
    if tree.contains(action, s.Target):
        return None
    return e.then(d.Ready(e.ChoosePlayer(s.Choice(players))), e.Do(s.ChosenPlayer(), action))


simple_clause.add("an opponent [of your choice] <deeds>", partial(_by_one_of, s.OPPONENTS))
simple_clause.add("a player of your choice <deeds>", partial(_by_one_of, s.EVERYONE))
optional.add("have an opponent <orders>", partial(_by_one_of, s.OPPONENTS))
clauses.add(
    "<simple-clause> , and an opponent may <optional@>",
    lambda first, option: (
        (offer := _by_one_of(s.OPPONENTS, _may(s.ACTOR, option))) and e.then(first, offer)
    ),
)
optional.add(
    "pay <price> and <order>",
    lambda price, action: e.Pay(joined(price, more)) if (more := of_action(action)) else None,
    "pay {1} and discard a card",
)
payment.add(
    "waterbend <mana-cost>",
    lambda mana: None if mana.x else e.Pay(replace(of_mana(mana), bent=mana.generic)),
)
payment.add(
    "pay {x} , where x is less than or equal to <amount>",
    lambda n: e.Vary(e.Pay(of_mana(parse_cost("{X}"))), most=n),
)


@optional.rule("exile it and <order>", "exile it and collect evidence 4", SET_PHRASE)
def _exile_and_collect(collecting: Effect) -> Effect | None:
    """It is all one cost, and the card can't pay both parts."""
    if not isinstance(collecting, e.Move) or not isinstance(collecting.what, s.Choice):
        return None
    others = s.Only(collecting.what.among, s.Not(s.Among(d.IT)))
    actions = (
        e.Move(d.IT, terms.EXILE),
        replace(collecting, what=replace(collecting.what, among=others)),
    )
    return e.Pay(e.Cost(actions=actions)) if collecting.what.quota else None


clauses.add(  # with a subject of its own, only the second waits
    "you <order> , and you <order> <moment>",
    lambda first, second, when: (delayed := _put_off(second, when)) and e.then(first, delayed),
)


@qualified.rule(
    "<simple-clause> until a player casts a|an <noun>",
    "it loses all abilities until a player casts a spell",
)
def _until_a_spell(effect: Effect, spell: d.Noun) -> Effect | None:
    so_far = s.Occurrences(s.Pattern(terms.CAST, spell.filter), s.Span("this game"))
    before = s.Result("spells")
    lasts = c.Duration(c.WHILE, s.Compare(so_far, "=", before))
    timed = tree.rewrite(
        effect, lambda node: replace(node, duration=lasts) if is_open_ended(node) else node, Ability
    )
    return None if timed is effect else e.then(e.Note(before.name, so_far), timed)


@qualified.rule("<simple-clause> unless any opponent has you <order@>")
def _unless_allowed(effect: Effect, boon: Said) -> Effect:
    """The opponents are asked in turn, until one agrees."""
    agreed = s.Result("agreed")
    granting = e.Do(s.YOU, boon[0])
    offer = e.May(s.ACTOR, granting, e.Note(agreed.name, s.ONE), text=f"have them {boon[1]}")
    asking = e.ForEach(
        s.OPPONENTS, e.If(s.Unless(s.some(agreed)), e.Do(s.EACH, offer)), s.EACH.name
    )
    return e.then(
        d.Ready(e.then(e.Note(agreed.name, s.ZERO), asking)), e.If(s.Unless(s.some(agreed)), effect)
    )
