"""Instructions about players, the stack and the game."""

from __future__ import annotations

from manypaths.engine.choices import asking
from manypaths.engine.choices.decisions import Option, Question
from manypaths.engine.continuous import layers
from manypaths.engine.effects import dungeons, running
from manypaths.engine.events import life_totals, transforming, triggers, zones
from manypaths.engine.mana import production, unspent
from manypaths.engine.mana.payment import Supply
from manypaths.engine.queries import amounts, references, restrictions
from manypaths.engine.reasons import replacing
from manypaths.engine.stack import activating
from manypaths.engine.state.game_state import State
from manypaths.engine.state.objects import NO_IDS, Ctx, Obj
from manypaths.engine.state.position import CEASED
from manypaths.engine.turn import game_end, restarting, steps
from manypaths.engine.verdict import QUICK
from manypaths.model import effects as e
from manypaths.model import terms


async def gain_life(g: State, effect: e.GainLife, ctx: Ctx) -> None:
    amount = amounts.natural(g, effect.amount, ctx)
    ctx.result = await life_totals.gain_life(g, g.players[ctx.actor], amount)


async def lose_life(g: State, effect: e.LoseLife, ctx: Ctx) -> None:
    amount = amounts.natural(g, effect.amount, ctx)
    player, detail = g.players[ctx.actor], "radiation" if effect.from_radiation else ""
    if g.explaining and amount:
        replacing.not_damage(g, g.objects[ctx.source], player, amount)
    lost = await life_totals.life_to_lose(g, player, amount, detail)
    ctx.result = life_totals.reduce_life(g, player, lost, "119.3")


async def pay_life(g: State, effect: e.PayLife, ctx: Ctx) -> None:
    amount = amounts.natural(g, effect.amount, ctx)
    ctx.result = await life_totals.pay_life(g, g.players[ctx.actor], amount, "119.4")


async def exchange_life(g: State, effect: e.ExchangeLife, ctx: Ctx) -> None:
    pair = sorted([(g.players[seat].life, seat) for seat in references.seats(g, effect.pair, ctx)])
    if len(pair) == 2:  # 701.12a
        poorer, richer = g.players[pair[0][1]], g.players[pair[1][1]]
        if _may_exchange(g, poorer, richer):
            gap = richer.life - poorer.life
            await life_totals.lose_life(g, richer, gap, "701.12c")
            await life_totals.gain_life(g, poorer, gap, "701.12c")


def _may_exchange(g: State, poorer: Obj, richer: Obj) -> bool:
    """119.7, 119.8."""
    if restrictions.stops_any(g, terms.GAIN_LIFE, poorer):
        return False
    return not restrictions.stops_any(g, terms.LOSE_LIFE, richer)


async def set_life(g: State, effect: e.SetLife, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    change = amounts.amount(g, effect.amount, ctx) - player.life
    await life_totals.lose_life(g, player, -change, "119.5")
    await life_totals.gain_life(g, player, change, "119.5")


async def lose_mana(g: State, effect: e.LoseMana, ctx: Ctx) -> None:
    player = g.players[ctx.actor]
    lost = await unspent.lose(g, player, player.pool, "106.4")
    if lost:
        for seat in [] if effect.to is None else references.seats(g, effect.to, ctx):
            g.note(
                "add mana",
                "106.13",
                "{who} adds {detail}",
                g.players[seat],
                detail=production.pool_text(lost),
            )
            g.players[seat].pool.extend(lost)
        layers.touch(g)


async def activate_for_mana(g: State, effect: e.ActivateForMana, ctx: Ctx) -> None:
    sources = [obj for obj in references.find(g, effect.sources, ctx) if obj.now.abilities.mana]
    in_order = await asking.order(g, ctx.actor, "which makes its mana next?", sources)
    for source in in_order:
        supply = Supply(g, ctx.actor)
        usable = [
            ability
            for ability in source.now.abilities.mana
            if activating.can_activate(g, ctx.actor, source, ability, supply, QUICK)
        ]
        if usable and g.exists(source):
            items = [
                Option("choose", number=at, text=ability.text) for at, ability in enumerate(usable)
            ]
            question = Question(ctx.actor, "option", "activate which ability?", items, source)
            place = await asking.ask_one(g, question)
            await activating.activate(g, ctx.actor, source, usable[place], QUICK)


async def skip(g: State, effect: e.Skip, ctx: Ctx) -> None:
    player, times = g.players[ctx.actor], amounts.natural(g, effect.times, ctx)
    g.note(
        "turn order",
        "614.10",
        "{who} will skip their next {detail} ({amount})",
        player,
        amount=times,
        detail=effect.what,
    )
    player.mark(("skips", effect.what), player.marks.get(("skips", effect.what), 0) + times)


async def end_turn(g: State, effect: e.EndTurn, ctx: Ctx) -> None:
    g.note("turn order", "724.1", "The turn ends")
    await _skip_to(g, [terms.CLEANUP])


async def end_combat(g: State, effect: e.EndCombat, ctx: Ctx) -> None:
    if g.step in terms.COMBAT_STEPS:  # 724.2g
        g.note("turn order", "724.2", "The combat phase ends")
        await _skip_to(g, g.upcoming[: _steps_after_phase(g)])


async def _skip_to(g: State, upcoming: list[terms.Step]) -> None:
    g.pending, g.upcoming, g.ending = [], upcoming, True
    for obj in [spell for spell in g.stack if spell.is_ability()]:
        zones.depart(g, obj, CEASED)
    await zones.move_all(g, g.stack.copy(), terms.EXILE)
    steps.end_combat(g)


async def set_daytime(g: State, effect: e.SetDaytime, ctx: Ctx) -> None:
    transforming.set_daytime(g, effect.which)


async def extra_turn(g: State, effect: e.ExtraTurn, ctx: Ctx) -> None:
    if effect.after_next:
        g.note(
            "turn order",
            "500.7",
            "{who} will take an extra turn after their next",
            g.players[ctx.actor],
        )
        g.deferred_turns = [*g.deferred_turns, ctx.actor]
    else:
        g.note("turn order", "500.7", "{who} will take an extra turn", g.players[ctx.actor])
        g.extra_turns.append(ctx.actor)


async def extra_combat(g: State, effect: e.ExtraCombat, ctx: Ctx) -> None:
    if effect.with_main and g.step != terms.MAIN1 and g.step != terms.MAIN2:
        return  # there is no "this main phase"
    g.note("turn order", "500.8", "There will be an additional combat phase")
    added = [*terms.COMBAT_STEPS, terms.MAIN2] if effect.with_main else list(terms.COMBAT_STEPS)
    following = _add_steps(g, added, True) + int(effect.with_main)
    ctx.note(amounts.ADDED_COMBAT, following)


async def extra_steps(g: State, effect: e.ExtraSteps, ctx: Ctx) -> None:
    rule = "500.8 500.10" if effect.after_phase else "500.9"
    g.note("turn order", rule, "There will be more steps: {detail}", detail=", ".join(effect.steps))
    _add_steps(g, list(effect.steps), effect.after_phase)


def _add_steps(g: State, added: list[terms.Step], after_phase: bool) -> int:
    """How many steps of the turn come after those added."""
    place = _steps_after_phase(g) if after_phase else len(g.upcoming)
    g.upcoming = g.upcoming[:place] + added[::-1] + g.upcoming[place:]
    _keep_track_of_combats(g, place, len(added))
    return place


def _keep_track_of_combats(g: State, place: int, added: int) -> None:
    """An effect knows "that combat" by how many steps follow it, and there may now be more."""
    for at, record in enumerate(g.lasting):
        counts = record.ctx.numbers.get(amounts.ADDED_COMBAT, NO_IDS)
        if any(place <= count for count in counts):
            moved = [count + added if place <= count else count for count in counts]
            revised = g.lasting[at] = record.copy()
            revised.ctx = record.ctx.copy()
            revised.ctx.numbers = {**record.ctx.numbers, amounts.ADDED_COMBAT: moved}
            layers.refresh(g)


def _steps_after_phase(g: State) -> int:
    place = len(g.upcoming)
    while place and g.upcoming[place - 1] not in terms.PHASE_BEGINNINGS:
        place -= 1
    return place


async def become_monarch(g: State, effect: e.BecomeMonarch, ctx: Ctx) -> None:
    if restrictions.stops_any(g, terms.DEED, g.players[ctx.actor], "becomes the monarch"):
        return
    g.note("status", "725.1", "{who} becomes the monarch", g.players[ctx.actor])
    is_new, g.monarch = g.monarch != ctx.actor, ctx.actor
    layers.refresh(g)
    if is_new:
        triggers.deed(g, "becomes the monarch", g.players[ctx.actor])
        zones.note_new_monarch(g)
        await zones.end_banishments(g)


async def end_game(g: State, effect: e.EndGame, ctx: Ctx) -> None:
    outcome = terms.WINS if effect.win else terms.LOSES
    if restrictions.stops_any(g, terms.DEED, g.players[ctx.actor], outcome):
        return
    if effect.win:
        g.note("win", "104.2b", "An effect makes {who} win", g.players[ctx.actor])
        await game_end.lose(g, [player for player in g.apnap() if player.id != ctx.actor])
    elif await game_end.would_lose(g, g.players[ctx.actor]):
        g.note("lose", "104.3e", "An effect makes {who} lose", g.players[ctx.actor])
        await game_end.lose(g, [g.players[ctx.actor]])


async def draw_game(g: State, effect: e.DrawGame, ctx: Ctx) -> None:
    game_end.draw_game(g, "104.4c", "an effect says so")


def register() -> None:
    running.VERBS.update({
        e.GainLife: gain_life, e.LoseLife: lose_life, e.PayLife: pay_life,
        e.AddMana: production.add_mana, e.SetLife: set_life, e.ExchangeLife: exchange_life,
        e.Skip: skip, e.EndTurn: end_turn, e.SetDaytime: set_daytime, e.ExtraSteps: extra_steps,
        e.Venture: dungeons.venture, e.LoseMana: lose_mana, e.ActivateForMana: activate_for_mana,
        e.EndCombat: end_combat,
        e.ExtraTurn: extra_turn, e.ExtraCombat: extra_combat, e.BecomeMonarch: become_monarch,
        e.EndGame: end_game, e.DrawGame: draw_game, e.Restart: restarting.restart,
    })  # fmt: skip
