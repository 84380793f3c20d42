"""What to do with priority: which land, which spells for the mana, and what to hold."""

from __future__ import annotations

from typing import Final

from manypaths.bots import tactics, worth
from manypaths.bots.aiming import Aim
from manypaths.bots.forecast import Forecast
from manypaths.bots.table import Table
from manypaths.engine.choices.decisions import Option
from manypaths.engine.state.objects import Ctx, Obj
from manypaths.model import effects as e
from manypaths.model import terms, tree
from manypaths.model.abilities import Activated, AlternativeCost, Morph, SetAside
from manypaths.model.card import Traits
from manypaths.model.mana import ManaCost
from manypaths.model.selectors import TimesPaid
from manypaths.model.types import CREATURE, INSTANT, LAND, LEGENDARY, PERMANENT

_KEEPING: Final = 2.4  # what it is worth to keep an instant or a sorcery for a better time
_URGENT: Final = 30.0
_LEAST: Final = 0.15
_LOOPING: Final = 40  # resolutions in one step, after which abilities are left alone
_MOST_MANA: Final = 16
_HELD: Final = -1


class Play:
    """Something to spend mana on. One that is `later` is best done in an opponent's turn."""

    def __init__(self, place: int, gain: float, mana: int, later: bool) -> None:
        self.place = place
        self.gain = gain
        self.mana = mana
        self.later = later
        self.uses = -place  # plays that use the same card exclude each other


def is_a_moment_to_act(table: Table) -> bool:
    if table.stack:
        return table.stack[-1].controller != table.seat
    step = table.step
    if table.active == table.seat:
        return step == terms.MAIN1 or step == terms.MAIN2 or step == terms.BLOCKERS
    return step in (terms.BEGIN_COMBAT, terms.ATTACKERS, terms.BLOCKERS, terms.END_STEP)


def choose(table: Table, options: list[Option]) -> int:
    if not is_a_moment_to_act(table) or table.resolutions > 5 * _LOOPING:
        return 0
    if not table.has_priority():  # the player whom it controls does nothing
        return 0
    land = best_land(table, options)
    if land:
        return land
    weigher = Weigher(table)
    plays: list[Play] = []
    for place in range(1, len(options)):
        play = weigher.weigh(place, options[place])
        if play is not None and play.gain > _LEAST:
            if options[place].verb != "activate":
                play.uses = options[place].subject
            plays.append(play)
    if not plays:
        return 0
    if weigher.is_main:
        for card in table.held:
            if card.now.types & INSTANT and worth.reading(card.now.abilities).counters:
                plays.append(Play(_HELD, 2.0, card.now.mana_value, True))
                plays[-1].uses = card.id
        plays = _best_set(plays, weigher.mana)
    best = Play(0, 0.0, 0, False)
    for play in plays:
        if play.gain > best.gain and (not play.later or play.gain > _URGENT):
            best = play
    return best.place


def _best_set(plays: list[Play], mana: int) -> list[Play]:
    """Those that gain the most for the mana that there is."""
    mana = min(mana, _MOST_MANA)
    if sum([min(it.mana, mana) for it in plays]) <= mana:
        return plays
    gains = [0.0] * (mana + 1)
    sets: list[list[Play]] = [[] for _ in range(mana + 1)]
    by_card: dict[int, list[Play]] = {}
    for play in plays:
        by_card.setdefault(play.uses, []).append(play)
    for ways in by_card.values():
        gains_before, sets_before = gains.copy(), sets.copy()
        for play in ways:
            cost = min(play.mana, mana)
            for budget in range(cost, mana + 1):
                gain = gains_before[budget - cost] + play.gain + 0.6 * cost
                if gain > gains[budget]:
                    gains[budget], sets[budget] = gain, [*sets_before[budget - cost], play]
    return sets[mana]


def best_land(table: Table, options: list[Option]) -> int:
    """The place of the land to play, or 0."""
    places = [place for place in range(1, len(options)) if options[place].verb == "play"]
    if len(places) < 2 or all([options[it].name == options[places[0]].name for it in places]):
        return places[0] if places else 0
    have = worth.sources(table.battlefield, table.seat)
    wanted = worth.wanted_cards(table)
    totals = 1  # as bits: the amounts of mana that could be spent exactly
    for card in wanted:
        if not card.now.types & LAND:
            totals |= totals << min(card.now.mana_value, _MOST_MANA)
            totals &= (1 << 2 * _MOST_MANA) - 1
    needs_it_now = (totals >> min(table.mana() + 1, 2 * _MOST_MANA)) & 1
    best, top = 0, -1e9
    for place in places:
        land = table.offered(options[place])
        if land is not None:
            read = worth.reading(table.face(land, options[place].number).abilities)
            score = worth.colors_gain(wanted, have, read.colors) + (0.0 if read.colors else -3.0)
            if read.enters_tapped:
                score += -2.0 if needs_it_now else 1.0
            if read.takes_back and not _has_plain_land(table):
                score -= 6.0
            if not land.now.types & LAND:  # its other face is a spell
                score -= 2.5
            if land.zone != terms.HAND:
                score += 2.0
            if score > top:
                best, top = place, score
    return best


def _has_plain_land(table: Table) -> bool:
    """One that it would be no loss to take back."""
    own = [it for it in table.battlefield if it.controller == table.seat and it.is_type(LAND)]
    return any([not worth.reading(it.now.abilities).takes_back for it in own])


class Weigher:
    """Puts a gain and a price on each thing that could be done now."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.forecast = Forecast(table)
        self.mana = self.forecast.mana = table.mana()
        self.is_main = table.active == table.seat and not table.stack
        self.is_main = self.is_main and table.step != terms.BLOCKERS
        self.is_last_call = table.step == terms.END_STEP and not table.stack
        self.known: dict[str, Play | None] = {}

    def weigh(self, place: int, option: Option) -> Play | None:
        obj = self.table.offered(option)
        if obj is None or option.verb == "make mana":
            return None
        if option.verb == "activate":
            return self._activation(place, obj, option.number)
        if option.verb == "cast":
            key = f"{option.name} {option.detail} {obj.zone}"
            if key not in self.known:
                self.known[key] = self._spell(place, obj, option)
            play = self.known[key]
            return None if play is None else Play(place, play.gain, play.mana, play.later)
        return self._special(place, obj, option) if option.verb == "special" else None

    def _special(self, place: int, obj: Obj, option: Option) -> Play | None:
        table = self.table
        offer = table.offer(obj, option)
        if offer.way_out is not None or offer.keyword == "discard":
            return None  # what it would gain is not weighed
        ctx, price = self._prepare(obj, offer.cost.mana, False)
        gain = self.forecast.cost(offer.cost, ctx)
        if obj.zone != terms.BATTLEFIELD:  # setting a card aside, or fetching a companion
            is_spare = self.is_main and table.step == terms.MAIN2
            return Play(place, gain + 0.8, price, not is_spare)
        face = table.face(obj, offer.door)
        if offer.slow:  # a door
            gain += self._permanent(face, Aim(self.forecast, _stand_in(obj, face)), ctx, price, 1.0)
        else:
            gain += max(0.5, worth.traits_worth(face) - worth.traits_worth(obj.base))
        return Play(place, gain, price, not self.is_main and not self._is_time_for_instants())

    def _prepare(self, obj: Obj, cost: ManaCost | None, quick: bool) -> tuple[Ctx, int]:
        """The context for something with this cost, with X as large as can be, and its price."""
        ctx = Ctx(obj.id, self.table.seat)
        price = 0 if cost is None else cost.value()
        if cost is not None and cost.x:
            ctx.x = max(0, self.mana - price) // cost.x
            price += ctx.x * cost.x
        table, forecast = self.table, self.forecast
        forecast.spare, forecast.spent = max(0, self.mana - price), obj.id
        forecast.can_wait = quick and table.step != terms.BLOCKERS and not table.stack
        forecast.paid = None
        forecast.reset()
        return ctx, price

    def _spell(self, place: int, card: Obj, option: Option) -> Play | None:
        how = self.table.method(card, option)
        if isinstance(how, Morph):
            return Play(place, 3.5, 3, False)
        way = how if isinstance(how, AlternativeCost) else None
        is_turned = way is not None and way.becomes == "transformed"
        face = self.table.face(card, -1 if is_turned else option.number)
        abilities = face.abilities
        cost, script = face.cost, abilities.script
        quick = face.types & INSTANT != 0 or abilities.keywords & terms.FLASH != 0
        if way is not None:
            cost = cost if way.cost.printed else way.cost.mana
            script = script if way.script is None else way.script
        elif isinstance(how, SetAside) and how.later is not None:
            cost = how.later.mana
        ctx, price = self._prepare(card, cost, quick)
        self.forecast.paid = [] if how is None else [how.keyword]
        gain = 0.0 if way is None else self.forecast.cost(way.cost, ctx)
        for extra in abilities.additional:
            if extra.times == "once":
                either = [extra.cost] if extra.instead is None else [extra.cost, extra.instead]
                gain += max([self.forecast.price(it, ctx) for it in either])
        spell = card if card.now is face else _stand_in(card, face)
        aim = Aim(self.forecast, spell)
        if script is not None:
            gain += aim.script(script, ctx)
        if face.types & PERMANENT:
            if cost is not None and cost.x and ctx.x < 2 and face.types & CREATURE:
                return None
            share = _share(face, way, price)
            gain += self._permanent(face, aim, ctx, price, share)
            gain -= 0.0 if share else worth.card_worth(self.table, card)
            later = quick and script is None and not self._is_time_for_instants()
            return Play(place, gain, price, later)
        for trigger in worth.reading(abilities).on_entering:  # as it is cast
            gain += max(0.0, aim.script(trigger.script, ctx))
        if script is not None and script.adds_mana:
            quick = not self.is_main
        if face.has_subtype("Adventure"):  # the card is not used up
            gain += 0.0 if gain < 1.0 else 4.0
        if card.zone == terms.HAND and len(self.table.held) < 8:
            gain -= _KEEPING + (0.1 * price if script and script.modes[0].targets else 0.0)
        else:
            gain -= 0.5
        return Play(place, gain, price, quick and self._can_wait(spell))

    def _permanent(self, face: Traits, aim: Aim, ctx: Ctx, price: int, share: float) -> float:
        """`share` is how much of the permanent itself is had, apart from its arrival."""
        table = self.table
        if face.types & LEGENDARY:
            for obj in table.battlefield:
                if obj.controller == table.seat and obj.now.name == face.name:
                    return -worth.DEATH
        gain = 0.0
        if face.abilities.enchant is None:
            gain = max(worth.traits_worth(face), 1.0 + price if face.types & CREATURE else 0.0)
            gain *= share
        if face.abilities.mana and table.turn < 4 * table.seats:
            gain += 1.5
        for trigger in worth.reading(face.abilities).on_entering:
            odds = self.forecast.odds(trigger.condition, ctx)
            if not odds and tree.contains(trigger.condition, TimesPaid):
                continue
            value = aim.script(trigger.script, ctx)
            if value > -500.0:
                gain += value * max(0.3, odds)
            elif not face.types & CREATURE:  # it is played for a trigger that has no target yet
                return 0.0
        return gain

    def _is_time_for_instants(self) -> bool:
        """Whether this is the last chance to use this turn's mana, or a fight is on."""
        table = self.table
        if table.stack:
            return False
        if table.step == terms.ATTACKERS:
            return any([it.attacking == table.seat for it in table.battlefield])
        return self.is_last_call or table.step == terms.BLOCKERS

    def _can_wait(self, spell: Obj) -> bool:
        table = self.table
        if table.stack:
            return not self._answers(spell)
        if self.is_main and table.step == terms.MAIN1:  # clear the way for an attack
            script = spell.now.abilities.script
            if script is not None and script.modes[0].targets:
                own = table.creatures(table.seat)
                return not any([tactics.can_attack(table, it, None) for it in own])
        if table.step == terms.BEGIN_COMBAT:
            return not self.forecast.is_brief
        return not self._is_time_for_instants()

    def _answers(self, source: Obj) -> bool:
        return self.forecast.is_brief or worth.reading(source.now.abilities).counters

    def _activation(self, place: int, obj: Obj, number: int) -> Play | None:
        table, forecast = self.table, self.forecast
        abilities = [it for it in obj.now.abilities.every if isinstance(it, Activated)]
        if table.resolutions > _LOOPING or number >= len(abilities):
            return None
        ability = abilities[number]
        cost = ability.cost
        quick = not ability.sorcery_speed and not ability.loyalty
        ctx, price = self._prepare(obj, cost.mana, quick)
        gain, aim = forecast.cost(cost, ctx), Aim(forecast, obj)
        if len(ability.script.modes) == 1 and any([it.gone for it in forecast.tweaks.values()]):
            gain, aim.before = 0.0, [(e.Seq(cost.actions), ctx.copy())]  # it leaves the fight too
        gain += aim.script(ability.script, ctx) - 0.05 * price
        if ability.loyalty:
            return Play(place, gain + 1.5, price, False)
        taps_creature = cost.tap and obj.is_type(CREATURE)
        if table.stack:
            later = not forecast.is_brief and not worth.counters(ability.script)
        elif forecast.is_brief or not quick:
            later = taps_creature and table.step == terms.MAIN1 and gain < 0.5 * obj.now.power
        elif self.is_main:
            later = taps_creature or (price > 0 and not ability.script.modes[0].targets)
        else:
            later = not self.is_last_call and (gain < 4.0 or table.step == terms.BEGIN_COMBAT)
        return Play(place, gain, price, later)


def _share(face: Traits, way: AlternativeCost | None, price: int) -> float:
    """How much of a permanent a way of casting it gives: less if it is cheap, or can't stay."""
    if way is None:
        return 1.0
    if _is_sacrificed(face, way):
        return 0.0
    if way.sequel is not None:
        return 0.35
    if way.cost.actions or way.zone or way.cost.mana is None:
        return 1.0
    return min(1.2, (1.0 + price) / (1.0 + face.mana_value))


def _is_sacrificed(face: Traits, way: AlternativeCost) -> bool:
    paid = TimesPaid(way.keyword)
    return any(
        [
            paid in tree.walk(it.condition) and tree.contains(it.script, e.Sacrifice)
            for it in worth.reading(face.abilities).on_entering
        ]
    )


def _stand_in(card: Obj, face: Traits) -> Obj:
    spell = Obj(face, card.owner, card.zone)
    spell.id = card.id
    return spell
