"""Saying the instructions that take more than a template."""

import re

from manypaths.explain.plain import amounts, changes, nouns
from manypaths.explain.plain.english import clause, indented, listed, plain_form, plural, possessive
from manypaths.explain.plain.voice import Reading, Sayer, Voice
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.model import terms, tree
from manypaths.model.abilities import Triggered
from manypaths.model.base import Effect, Palette, Ref
from manypaths.model.changes import FOREVER
from manypaths.model.mana import color_words, each_type, symbols
from manypaths.model.rule_kinds import RuleKind
from manypaths.model.types import CARD_TYPES, type_words

# An instruction that begins with one of these is a command to whoever follows it.
_COMMAND = re.compile(
    "(add|attach|become|cast|change|choose|copy|counter|create|destroy|discard|double|draw|exchange"
    "|exile|flip|gain|get|look|lose|make|mill|move|pair|pay|phase|play|proliferate|put|remove"
    "|return|reveal|roll|sacrifice|scry|search|separate|shuffle|skip|surveil|take|tap|transform"
    "|turn|untap|venture|win)\\b"
)
_NUMBERS = {"2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven"}
_HEADINGS = r"^a (triggered ability|replacement effect|prevention effect|static ability)\.\n"


def _as(voice: Voice, players: Ref, effect: Effect) -> tuple[str, str]:
    """Who some players are, and an instruction as they follow it."""
    who = voice.say(players)
    with voice.speaking(actor="you" if who == "you" else "they"):
        return who, voice.say(effect)


def _is_command(said: str) -> bool:
    return _COMMAND.match(said) is not None and not re.search(r"\n(?! )", said)


def _do(voice: Voice, reading: Reading) -> str:
    who, action = _as(voice, reading["players"], reading["action"])
    if who == "you" == voice.actor:
        return action
    order = voice.fill("[first?one at a time, starting with {first}, ]", reading)
    action = action if _is_command(action) else f"do this:{indented(action)}"
    if found := re.fullmatch("each player that is you or (.*)", who):
        return f"{order}you and {found[1]} each {action}"
    return order + clause(who, action)


def _may(voice: Voice, reading: Reading) -> str:
    if reading["optional"]:
        who, action = _as(voice, reading["player"], reading["action"])
        lead = "do this" if _COMMAND.match(action) else "have this happen"
        said = f"{who} may {action if _is_command(action) else f'{lead}:{indented(action)}'}"
    else:
        said = voice.say(e.Do(reading["player"], reading["action"]))
    return said + voice.fill(
        "[then?\nif that is done:{>then}][otherwise?\nif that is not done:{>otherwise}]", reading
    )


def _offer(voice: Voice, reading: Reading) -> str:
    who, action = _as(voice, reading["players"], reading["action"])
    what = "pay this cost" if reading["is_cost"] else "do this"
    what += voice.fill("[times?, up to {times:times}]", reading)
    return f"in turn, {who} may agree to {what}:{indented(action)}\nthose who agree do it at once"


def _repeat(voice: Voice, reading: Reading) -> str:
    how = voice.fill("[times? {times:times}][!times?, and again whenever it says so]", reading)
    if reading["at_will"]:
        how = ", and again as often as is wished"
    return f"do this{how}:{_passes(voice, reading)}"


def _passes(voice: Voice, reading: Reading) -> str:
    """The body of a loop, and the names that afterwards stand for all its passes."""
    body = indented(voice.say(reading["effect"]))
    names = [name for name in reading["gathers"] if name not in voice.parties]
    gathered = [voice.letter(name) for name in names if voice.naming(name)]
    return body + "".join(f"\nfrom here on, {letter} means all of those" for letter in gathered)


def _either(voice: Voice, reading: Reading) -> str:
    options, is_free = [voice.say(option) for option in reading["options"]], reading["free"]
    lines = [
        f"{'or' if at else 'either'}{f':{indented(option)}' if chr(10) in option else f' {option}'}"
        for at, option in enumerate(options)
    ]
    if reading["at_random"]:
        return "chance picks one of these that applies:" + "".join(map(indented, lines))
    free = ", even one that would do nothing" * is_free
    who = reading["chooser"]
    chooser = "choose" if who == s.ACTOR else clause(voice.say(who), "choose")
    return f"{chooser} one of these{free}:" + "".join(map(indented, lines))


def _is_single(voice: Voice, ref: Ref) -> bool:
    return ref in (s.THIS, s.YOU, s.Host()) or voice.is_one_target(ref)


def _for_each(voice: Voice, reading: Reading) -> str:
    of, name = reading["of"], reading["name"] or s.EACH.name
    order = ", in an order that is chosen" * reading["ordered"]
    order += " by their controllers" * reading["by_controllers"]
    if of in voice.singles:
        return voice.say(tree.substitute(reading["effect"], s.Var(name), of))
    said = voice.say(of)
    said = said.replace("the votes for ", "each vote for ", 1)
    said = said if said.startswith("each ") else f"each of {said}"
    return f"for {said}{voice.naming(name)}{order}:{_passes(voice, reading)}"


def _tally(voice: Voice, reading: Reading) -> str:
    said, naming = voice.say(reading["effect"]), voice.naming(reading["name"])
    if isinstance(reading["effect"], e.Dig) or isinstance(
        getattr(reading["effect"], "action", None), e.Dig
    ):
        return said.replace(" cards ", f" cards{naming} ", 1)
    if "\n" in said and naming:
        return f"do this{naming}:{indented(said)}"
    return said + naming


def _note(voice: Voice, reading: Reading) -> str:
    name, amount = reading["name"], reading["amount"]
    if name in voice.constants:
        return ""
    if name == s.RIGHT_GUESSES.name:
        return f"guess that {voice.say(amount.condition)}"
    number = voice.say(s.Result(name))
    if isinstance(amount, s.Sum) and amount.left == s.Result(name):
        return f"add {voice.say(amount.right)} to {number}"
    return (
        f"{number} {'becomes' if s.Result(name) in tree.walk(amount) else 'is'} {voice.say(amount)}"
    )


def _once(voice: Voice, reading: Reading) -> str:
    said = voice.say(reading["effect"])
    if reading["by_name"]:
        return f"only the first time for a card of this name:{indented(said)}"
    return said  # it is counted for a condition, which is said where that stands


def _vary(voice: Voice, reading: Reading) -> str:
    letter = voice.letter(reading["name"], True) if reading["name"] else "X"
    letter += voice.fill("[least?, at least {least}][most?, at most {most}]", reading)
    return f"choose a number {letter}, and:{indented(voice.say(reading['effect']))}"


def _cost(voice: Voice, reading: Reading) -> str:
    parts = ["its mana cost"] * reading["printed"]
    parts += [voice.fill("the mana cost of {mana_of}", reading)] if reading["mana_of"] else []
    parts += [reading["mana"].text] if reading["mana"] is not None else []
    parts += [f"tap {voice.itself} ({{T}})"] * reading["tap"]
    parts += [f"untap {voice.itself} ({{Q}})"] * reading["untap"]
    for place, action in enumerate(reading["actions"]):
        said = re.sub(r"(:?)\n *", lambda match: ": " if match[1] else ", ", voice.say(action))
        parts.append(
            f"{parts.pop()} and at the same time {said}" if place in reading["joint"] else said
        )
    if reading["generic"] is not None:
        more = changes.more_or_less(voice, reading["generic"])
        parts.append(more if parts else re.sub(" more|^more ", "", more, count=1))
    parts += ["that counts as {X}"] * reading["generic_is_x"]
    parts.append(voice.fill("[rebated?less by its own mana cost, if {rebated}]", reading))
    if reading["offered"] and reading["discount"] is not None:
        parts.append("less by the mana cost of what is chosen")
    elif reading["discount"] is not None:
        parts.append(changes.more_or_less(voice, s.Product(s.Const(-1), reading["discount"])))
    if reading["bent"]:
        parts.append(
            f"tapping an artifact or creature may pay for each {{1}} of {{{reading['bent']}}}"
        )
    if reading["saves"]:
        saving = f"the rest costs {symbols(list(reading['saves']))} less (only of that color)"
        parts.append(saving + voice.fill("[saves_if?, if {saves_if}]", reading))
    parts.append(voice.fill("[spend_only?only mana of {spend_only} may be spent]", reading))
    parts.append(voice.fill("[spend_on_x?only mana of {spend_on_x} may be spent on X]", reading))
    parts.append(
        voice.fill("[bends_x?tapping an artifact or creature may pay for each 1 of X]", reading)
    )
    parts.append(voice.fill("[convoked?tapping a creature may pay for each mana]", reading))
    if reading["spend_from"] == s.Or(()):
        parts.append("no mana may be spent")
    else:
        parts.append(voice.fill("[spend_from?only mana from {spend_from} may be spent]", reading))
    if reading["by_targets"] is not None:
        with voice.speaking(parties=voice.parties | {s.PICKED.name: "the target"}):
            parts.append(changes.more_or_less(voice, reading["by_targets"]))
    parts.append(voice.fill("[least_x?X is at least {least_x}]", reading))
    parts.append(voice.fill("[provided?it can be paid only if {provided}]", reading))
    return "; ".join(filter(None, parts)) or "nothing"


def _pay(voice: Voice, reading: Reading) -> str:
    cost = voice.say(reading["cost"])
    said = cost if _COMMAND.match(cost) and ";" not in cost else f"pay {cost}"
    return said + voice.fill("[times?, multiplied by {times}][purpose? (for {purpose})]", reading)


def _kind_of_mana(voice: Voice, palette: Palette, mixed: bool, is_one: bool) -> str:
    among = voice.say(palette)
    if isinstance(palette, s.ChosenColor | s.ChosenBeforehand):
        return f"of {among}"
    if among.startswith("any "):
        kind = among.removeprefix("any ")
        return f"in any combination of {kind}s" if mixed else f"of any one {kind}"
    if mixed:
        return f"in any combination of {among}"
    one = "any" if is_one else "any one"
    return f"of {one} color in {among}" if "identity" in among else f"of {one} type among {among}"


def _add_mana(voice: Voice, reading: Reading) -> str:
    palette, is_one = reading["palette"], reading.is_default("amount")
    if reading["cost_of"] is not None:
        said = voice.fill("the mana in the mana cost of {cost_of}", reading)
    elif palette is None:
        said = listed((symbols(list(bundle)) for bundle in reading["bundles"]), "or")
        said += voice.fill("[amount?, multiplied by {amount}][mixed?, each chosen apart]", reading)
    elif reading["of_each"]:
        said = (
            f"{amounts.so_many(voice, reading['amount'], 'mana')} of each of {voice.say(palette)}"
        )
    elif isinstance(palette, s.Fixed) and is_one:
        said = f"one mana of {voice.say(palette)}"
        reading["mixed"]
    else:
        many = "one mana" if is_one else amounts.so_many(voice, reading["amount"], "mana")
        head, joint, rest = re.split(r"( equal to | for each |$)", many, maxsplit=1)
        said = f"{head} {_kind_of_mana(voice, palette, reading['mixed'], is_one)}{joint}{rest}"
    return f"add {said}" + voice.fill("[spending?{spending}]", reading)


def _spending(voice: Voice, reading: Reading) -> str:
    uses = [voice.fill("[spells?casting {spells:spell}]", reading)]
    uses += [voice.fill("[abilities?the abilities of {abilities}]", reading), *reading["purposes"]]
    uses += ["anything but a spell"] * reading["only_limits_spells"]
    limit = f"\nit may be spent only on {listed(filter(None, uses), 'or')}"
    with voice.speaking(parties=voice.parties | {"subject": "that spell"}):
        rest = voice.fill(
            "[nongeneric?\nit can't pay generic mana][lasts?\nit is not lost {lasts}]"
            "[rider?\nwhen it is spent on ][rider_for?{rider_for:spell}]",
            reading,
        )
        if reading["rider"] is not None:
            rest += "a spell" * (reading["rider_for"] is None)
            rest += voice.fill("[rides_on_abilities? or an activated ability]:{>rider}", reading)
    return limit * (not reading["unlimited"]) + rest


def _hit(voice: Voice, reading: Reading) -> str:
    amount, to = reading["amount"], voice.say(reading["to"])
    each = "that player" if re.match("each (player|opponent)", to) else "it"
    if amount is None:
        return f"damage to {to}, divided as it was announced"
    with voice.speaking(candidate=each):
        said = amounts.so_many(voice, amount, "damage")
    head, joint, rest = re.split(r"( equal to | for each |$)", said, maxsplit=1)
    return f"{head} to {to}{joint}{rest}" + voice.fill(
        "[divided_by?, divided among them by {divided_by}]", reading
    )


def _counters(voice: Voice, reading: Reading, joint: str, otherwise: str) -> str:
    noun, amount = f"{reading['kind']} counter".strip(), reading["amount"]
    said = (
        otherwise.format(plural(noun)) if amount is None else amounts.so_many(voice, amount, noun)
    )
    said = re.sub(f"{e.THAT_KIND} (counters?)", r"\1 of that kind", said)
    head, middle, rest = re.split(r"( equal to | for each |, divided|$)", said, maxsplit=1)
    return f"{head}{joint}{middle}{rest}"


def _put_counters(voice: Voice, reading: Reading) -> str:
    on = reading["on"]
    if on == s.ACTOR:
        return f"get {_counters(voice, reading, '', '{}')}"
    where = (
        f" spread among {nouns.all_of(voice, on)}" if reading["spread"] else f" on {voice.say(on)}"
    )
    return f"put {_counters(voice, reading, where, '{}, divided as was announced')}" + voice.fill(
        "[ceiling?, but to no more than {ceiling} in all]", reading
    )


def _remove_counters(voice: Voice, reading: Reading) -> str:
    on = reading["on"]
    origin = f"among {nouns.all_of(voice, on)}" if reading["spread"] else voice.say(on)
    counters = _counters(voice, reading, f" from {origin}", "all {}")
    return f"remove {'up to ' * reading['up_to']}{counters}"


def _move_counters(voice: Voice, reading: Reading) -> str:
    way = voice.fill(" from {origin} onto {onto}", reading)
    some = f"{reading['least']} or more {{}}" if reading["least"] else "any number of {}"
    every = some if reading["up_to"] else "all {}"
    return f"move {_counters(voice, reading, way, every)}"


def _with_counters(voice: Voice, reading: Reading) -> str:
    said = [amounts.so_many(voice, n, f"{kind} counter") for kind, n in reading["counters"]]
    return f", with {listed(said)}" * bool(said)


def library_place(place: str, whose: str = "its owner's") -> str:
    if place == "shuffled":
        return f"into {whose} library, which is shuffled"
    return f"on {'top' if place == 'top' else f'the {place}'} of {whose} library"


def _move(voice: Voice, reading: Reading) -> str:
    zone, place, what = reading["zone"], reading["place"], voice.say(reading["what"])
    if zone == terms.EXILE:
        said = f"exile {what}"
    elif zone == terms.BATTLEFIELD:
        who = reading["controller"]
        whose = "its owner" if who is None else nouns.subject(voice, who)
        said = f"put {what} onto the battlefield under {possessive(whose, 'control')}"
    else:
        into = "the command zone" if zone == terms.COMMAND else f"its owner's {zone}"
        said = f"put {what} " + (library_place(place) if place else f"into {into}")
    if why := reading["face_down"]:
        said += ", face down" + f" ({why})" * (why not in ("exile", "effect"))
    said += voice.fill(
        "[beneath?, under as many from the top as {beneath}]"
        "[depth?, under {depth} from the top][random_order?, in a random order][tapped?, tapped]"
        "[attacking?, attacking][against? {against:any}][transformed?, transformed]"
        "[blocking?, blocking {blocking}]"
        "[attached_to?, attached to {attached_to:any}][until?, until {until:any}]"
        "[until_monarch? becomes the monarch]",
        reading,
    )
    if reading["until"] and not reading["until_monarch"]:
        said += " leaves the battlefield"
    said += _with_counters(voice, reading) + voice.fill("[counters_if?{>counters_if}]", reading)
    if reading["shown"]:
        said += f"\nwhile face down, it has {changes.abilities(voice, reading['shown'], 'it')}"
    if reading["changes"]:
        said += (
            f"\nas it enters and after, {changes.changed(voice, s.CANDIDATE, reading['changes'])}"
        )
    return said


def _token(voice: Voice, token: e.Token) -> tuple[str, str]:
    """A token's noun, and what follows that."""
    reading = Reading(token)
    sizes = [
        voice.say(reading[stat]) for stat in ("power", "toughness") if reading[stat] is not None
    ]
    is_short = all(" " not in size for size in sizes)
    types = reading["types"]
    words = [*type_words(types & ~CARD_TYPES), "/".join(sizes) * is_short]
    words += [
        (listed(color_words(reading["colors"]).split(" and ")) or "colorless")
        * (token.palette is None),
        *reading["subtypes"],
    ]
    noun = " ".join(filter(None, [*words, *type_words(types & CARD_TYPES), "token"]))
    rest = voice.fill("[name? named {name}]", reading) * (token.name != " ".join(token.subtypes))
    rest += voice.fill("[palette? of {palette}][chosen_subtype? and of the chosen type]", reading)
    rest += voice.fill("[cost? costing {cost}]", reading)
    if not is_short:
        rest += f" whose power is {sizes[0]} and toughness {sizes[-1]}"
    has = changes.abilities(voice, reading["abilities"], "this token")
    rest += f" with {has}" * bool(has)
    if isinstance(back := reading["back"], e.Token):
        rest += indented("its back face is a " + "".join(_token(voice, back)))
    return noun, voice.with_the_rest(rest, reading)


def _create(voice: Voice, reading: Reading) -> str:
    kinds = [
        _token(voice, token)
        for token in (reading["token"], *reading["others"])
        if token is not None
    ]
    kinds += [("token", voice.fill(" copying {original}", reading))] if reading["original"] else []
    kinds += [("token", voice.fill(" copying the card {card}", reading))] if reading["card"] else []
    how = voice.fill(
        "[tapped?, tapped][attacking?, attacking][against? {against:any}]"
        "[blocking?, blocking {blocking}][attached_to?, attached to {attached_to}]",
        reading,
    )
    how += _with_counters(voice, reading) + voice.naming(reading["name"])
    lines = []
    for noun, rest in kinds:
        made = amounts.so_many(voice, reading["amount"], noun)
        made = re.sub(
            r"^(\d+) (?=\S+/)", lambda match: f"{_NUMBERS.get(match[1], match[1])} ", made
        )
        head, joint, count = re.split(r"( equal to | for each |$)", made, maxsplit=1)
        first, newline, below = rest.partition("\n")
        tail = joint.replace(" equal to ", ", as many as ") + count + how
        lines.append(
            head + (tail + "," * bool(tail) + first if below else first + tail) + newline + below
        )
    return "create " + "\nand with that, ".join(lines) + _exceptions(voice, reading)


def _exceptions(voice: Voice, reading: Reading) -> str:
    if not reading["exceptions"]:
        return ""
    said = changes.changed(voice, s.CANDIDATE, reading["exceptions"])
    return f"\nas an exception to the copying, {said}"


def _copy_spell(voice: Voice, reading: Reading) -> str:
    said = "copy {what}[times? {times:times}][onto?, with the copy targeting {onto}]"
    said += "[onto_each? once for each other one of {onto_each:all} that it could target, so that"
    said += " each copy targets a different one]"
    said += "{name:name}[new_targets?; new targets may be chosen]"
    return voice.fill(said, reading) + _exceptions(voice, reading)


def _lasting(voice: Voice, reading: Reading) -> str:
    duration = reading["duration"]
    return "from now on" if duration.kind == FOREVER else voice.say(duration)


def _apply(voice: Voice, reading: Reading) -> str:
    about = voice.fill("[about?\nthere, the exiled cards are {about:all}]", reading)
    return (
        f"{_lasting(voice, reading)}, {changes.changed(voice, reading['to'], reading['changes'])}"
        + about
    )


def _become_copy(voice: Voice, reading: Reading) -> str:
    said = voice.fill(
        "{what:each} is a copy of {original}[keeps?, and has this ability too]", reading
    )
    return f"{_lasting(voice, reading)}, {said}{_exceptions(voice, reading)}"


def _establish(voice: Voice, reading: Reading) -> str:
    ability, each = reading["ability"], reading["for_each"]
    if each is not None and _is_single(voice, each):
        ability, each = tree.substitute(ability, s.EACH, each), None
    when = (
        []
        if reading["once"] and reading["duration"].kind == FOREVER
        else [_lasting(voice, reading)]
    )
    when += ["the next time only"] * reading["once"]
    if isinstance(each, s.Choice):
        when += [f"for {voice.say(each)} that you choose now{voice.naming(s.EACH.name)}"]
    elif each is not None:
        separately = "separately " * (each not in voice.singles)
        when += [f"{separately}for {voice.say(each)}{voice.naming(s.EACH.name)}"]
    size = "its share of {shield#damage}" if reading["divided"] else "{shield#damage}"
    outcome = (
        "redirected" if isinstance(getattr(ability, "effect", None), e.Deflect) else "prevented"
    )
    when += [voice.fill(f"[shield?until {size} has been {outcome}]", reading)]
    with voice.speaking(itself="this emblem" if reading["emblem"] else voice.itself):
        said = re.sub(_HEADINGS, "", voice.say(ability))
    said += voice.fill("[way_out?\nuntil then, it {way_out}]", reading)
    as_emblem = voice.fill("from now on, as an emblem[emblem_name? named {emblem_name}]", reading)
    when = [as_emblem] if reading["emblem"] else when
    delayed = " (a delayed trigger)" * (isinstance(ability, Triggered) and reading["once"])
    return f"{', '.join(filter(None, when))}{delayed}:{indented(said)}"


def _reflex(voice: Voice, reading: Reading) -> str:
    said = re.sub(_HEADINGS, "", voice.say(reading["ability"]))
    cause = "a reflexive ability then triggers"
    if reading.is_set("entrants"):
        cause = "that entering triggers a reflexive ability"
    return said.replace("when that happens", cause, 1)


def _cast(voice: Voice, reading: Reading) -> str:
    permit = Reading(reading["terms"])
    verb = "cast" if permit["kind"] == RuleKind.MAY_CAST else "play"
    said = voice.with_the_rest(changes.on_terms(voice, permit), permit)
    said += voice.fill("[budget?, with a total mana value of at most {budget}]", reading)
    return f"{verb} {voice.say(reading['what'])}{said}{voice.naming(reading['name'])}"


def _search(voice: Voice, reading: Reading) -> str:
    where = possessive(nouns.subject(voice, reading["whose"]), listed(reading["zones"]))
    wanted = re.sub(r" \(of their choice\)", "", voice.say(reading["wanted"]))
    wanted = wanted.replace(f" in {where.replace(' and ', ' or ')}", "")
    return f"search {where} for {wanted}" + voice.fill(
        "{name:name}[must_find?, which must be found][exactly?, finding exactly so many or none]",
        reading,
    )


def _dig(voice: Voice, reading: Reading) -> str:
    until = nouns.noun(voice, reading["until"], last="card")
    count = voice.say(reading["count"])
    found = until.one if count == "1" else f"{count} {until.many}"
    found = f"as many {until.many} as {count}" if " " in count else found
    if total := reading["total"]:
        found = f"the card that brings their total {total} to {voice.say(reading['count'])} or more"
    return (
        voice.fill(
            "[exile?exile][!exile?reveal] cards{all_name:name} from the top of {their} library",
            reading,
        )
        + f", up to and including {found}{voice.naming(reading['name'])}"
    )


def _select(voice: Voice, reading: Reading) -> str:
    what = reading["what"]
    is_chosen = any(isinstance(node, s.Choice) for node in tree.walk(what))
    if isinstance(what, s.Var):
        return ""
    said = voice.say(what).replace(" (of their choice)", "")
    return f"{'choose' if is_chosen else 'take note of'} {said}"


def _choose_color(voice: Voice, reading: Reading) -> str:
    fewest, most = reading["fewest"], reading["most"]
    number = "one" if most == 1 else str(most) if fewest == most else f"from {fewest} to {most}"
    among = voice.say(reading["among"])
    if isinstance(palette := reading["among"], s.Fixed) and len(each_type(palette.types)) == 1:
        return f"the chosen color is {color_words(palette.types)}"
    return f"choose {number} of {'the five colors' if among == 'any color' else among}"


def _designate(voice: Voice, reading: Reading) -> str:
    what, name, value = voice.say(reading["what"]), reading["name"], reading["value"]
    if name == "temptations":
        return f"the Ring has tempted {what} one more time"
    if name in ("level", "speed") or value not in (s.ZERO, s.ONE):
        said = f"{possessive(what, name)} becomes {voice.say(value)}"
    elif " " in name:
        said = clause(what, f"{'get' if value == s.ONE else 'lose'} the {name}")
    else:
        called = {"Ring-bearer": "the Ring-bearer", "tribute": "paid tribute"}.get(name, name)
        said = clause(what, f"{'become' if value == s.ONE else 'stop being'} {called}")
    return said + voice.fill("[for_this_turn? for this turn]", reading)


def _announce(voice: Voice, reading: Reading) -> str:
    if reading["deed"] == "clashes":
        return voice.fill("{what} has now clashed, and {other} has won", reading)
    if reading["deed"] == "manifests dread":
        return voice.fill(
            "for abilities that watch for it, that was manifesting dread, with {other}", reading
        )
    if reading["deed"] == "is tempted":
        return voice.fill(
            "for abilities that watch for it, the Ring has now tempted {what}"
            "[other?, with {other} chosen]",
            reading,
        )
    deed = "become plotted" if reading["deed"] == "plot" else plain_form(reading["deed"])
    done = clause(voice.say(reading["what"]), deed) + voice.fill(
        "[other? {other}][amount? for {amount}]", reading
    )
    return f"for abilities that watch for it, this is when {done}"


def _roll(voice: Voice, reading: Reading) -> str:
    rows = zip(reading["tops"], reading["rows"], strict=False)
    lows = [reading["lowest"], *(top + 1 for top in reading["tops"])]
    table = "".join(
        f"\n{_results(lows[at], top)}:{indented(voice.say(row))}"
        for at, (top, row) in enumerate(rows)
    )
    plus = voice.fill("[plus? and add {plus}][minus? and subtract {minus}]", reading)
    sides, is_one = reading["sides"], reading["dice"] == s.ONE
    count = voice.say(reading["dice"])
    dice = f"a {sides}-sided die" if is_one else f"{_NUMBERS.get(count, count)} {sides}-sided dice"
    dice = f"as many {sides}-sided dice as {count}" if " " in count else dice
    then = "[picks?, and choose one result][stores?, and store the results on this]"
    then += "[highest_only?, and ignore all but the highest]"
    return f"roll {dice}{plus}{voice.fill(then, reading)}{table}"


def _results(low: int, top: int) -> str:
    if top == e.NO_TOP:
        return f"on {low} or more"
    if low == -e.NO_TOP:
        return f"on {top} or less"
    return f"on {top}" if low == top else f"on {low} to {top}"


def _flip(voice: Voice, reading: Reading) -> str:
    if reading["is_called"]:
        outcomes = "[win?\nif the flip is won:{>win}][lose?\nif it is lost:{>lose}]"
    else:
        outcomes = "[win?\non heads:{>win}][lose?\non tails:{>lose}]"
    return voice.fill("flip {coins#coin}[for_each? for {for_each}]" + outcomes, reading)


def _counter(voice: Voice, reading: Reading) -> str:
    zone: str = reading["zone"]
    place = reading["place"]
    where = library_place(place) if place else f"into {nouns.zone_words(zone)}"
    if zone == terms.BATTLEFIELD:
        where = "onto the battlefield under your control"
    where += _with_counters(voice, reading)
    return f"counter {voice.say(reading['what'])}" + f", putting it {where}" * (
        zone != terms.GRAVEYARD
    )


def _redirect(_: Voice, reading: Reading) -> str:
    zone, place = reading["zone"], reading["place"]
    return f"it goes {library_place(place) if place else f'to {nouns.zone_words(zone)}'} instead"


def _enter_as_copy(voice: Voice, reading: Reading) -> str:
    said = voice.fill("it enters as a copy of {original}[duration?, {duration}]", reading)
    return said + _exceptions(voice, reading)


SAYERS: dict[str, Sayer] = {
    "Seq": lambda voice, reading: voice.say(reading["steps"]) or "nothing happens",
    "Once": _once,
    "Do": _do,
    "May": _may,
    "Offer": _offer,
    "Repeat": _repeat,
    "Either": _either,
    "ForEach": _for_each,
    "Tally": _tally,
    "Note": _note,
    "Vary": _vary,
    "Cost": _cost,
    "Pay": _pay,
    "AddMana": _add_mana,
    "Spending": _spending,
    "Hit": _hit,
    "PutCounters": _put_counters,
    "MoveCounter": _move_counters,
    "CopySpell": _copy_spell,
    "RemoveCounters": _remove_counters,
    "CountersIf": lambda voice, reading: (
        voice.fill("if it would enter as {test}, it has ", reading)
        + _counters(voice, reading, " more", "{}")
    ),
    "EnterWith": lambda voice, reading: f"it enters with {_counters(voice, reading, '', '{}')}",
    "EnterAs": lambda voice, reading: (
        "as that happens, " + changes.changed(voice, s.CANDIDATE, reading["changes"])
    ),
    "EnterAsCopy": _enter_as_copy,
    "Move": _move,
    "Create": _create,
    "Apply": _apply,
    "BecomeCopy": _become_copy,
    "Establish": _establish,
    "Reflex": _reflex,
    "Cast": _cast,
    "Search": _search,
    "Dig": _dig,
    "Select": _select,
    "ChooseColor": _choose_color,
    "Designate": _designate,
    "Announce": _announce,
    "RollDie": _roll,
    "FlipCoin": _flip,
    "Counter": _counter,
    "Redirect": _redirect,
    # What the rooms do, and what goes with the initiative, is in the rules and not on the card.
    "Venture": lambda _, reading: (
        f"venture into {listed((dungeon.name for dungeon in reading['dungeons']), 'or')}"
    ),
    "TakeInitiative": lambda _, reading: (
        "take the initiative" + " (726)" * bool(reading["abilities"])
    ),
}
