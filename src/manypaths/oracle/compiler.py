"""Compiling a whole card. It is supported only if every word of every face was read."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from manypaths.errors import UnsupportedCard
from manypaths.model import abilities as a
from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import terms, tree, types
from manypaths.model.base import Ability, Node
from manypaths.model.card import Abilities, Card, CardFacts, FaceFacts, Traits
from manypaths.model.intrinsic import LOYALTY_X, SIEGE_ABILITY, define, land_abilities
from manypaths.model.mana import ALL_COLORS, LETTERS, parse_cost
from manypaths.oracle import drafts, reading, rewording, vocabulary
from manypaths.oracle.binding import characteristics, linking
from manypaths.oracle.binding.scope import Setting
from manypaths.oracle.grammar.keywords import defining
from manypaths.oracle.parsing import text_boxes, tokens
from manypaths.oracle.parsing.parser import Parse, UnreadableError
from manypaths.text import fold

_ONE_FACE = ("normal", "saga", "class", "case", "leveler", "prototype", "mutate", "battle")
LAYOUTS = (
    *_ONE_FACE,
    "split",
    "aftermath",
    "adventure",
    "prepare",
    "flip",
    "transform",
    "modal_dfc",
    "meld",
)
MAX_TEXT = 5000
# The reminder of a token that is no copy of a card (111.10, 111.11).
_PREDEFINED = re.compile(r"an artifact with|\((It's|They're) (?!(a )?(land|cop|\{))")


def compile_card(facts: CardFacts, lenient: bool = False) -> Card:
    """Compile a card, or raise `UnsupportedCard`. `lenient` leaves off the lines it can't read."""
    if lenient:
        with suppress(UnsupportedCard):
            return compile_card(facts)  # read line by line, one that needs a later one is lost
    unread: list[str] | None = [] if lenient else None
    facts = vocabulary.with_words(facts, vocabulary.in_cards([facts]))
    reading.learn(facts.words)
    try:
        _check_layout(facts)
        faces = tuple(_face(face, place, unread) for place, face in enumerate(facts.faces))
        if facts.layout == "split":
            linking.fuse(faces)
        elif facts.layout == "transform":
            linking.link_faces(faces)
    except UnreadableError as error:
        raise UnsupportedCard(facts.name, str(error)) from None
    if facts.layout == "transform":
        faces[1].mana_value = faces[0].mana_value  # 712.8e
    elif facts.layout == "flip":  # 710.1c
        faces[1].cost, faces[1].mana_value, faces[1].colors = (
            faces[0].cost,
            faces[0].mana_value,
            faces[0].colors,
        )
    whole = _combined(faces) if facts.layout in ("split", "aftermath") else faces[0]
    card = Card(facts, faces, whole, _identity(facts, faces), tuple(unread or ()))
    abilities = tuple(face.abilities.every for face in faces)
    if tree.contains(abilities, e.ChangeText):
        card.needs.reread = reread
    if any(map(_names_a_card, tree.find(abilities, (e.CopyNamed, e.Create)))):
        if any(_PREDEFINED.search(face.text) for face in facts.faces):
            raise UnsupportedCard(facts.name, "it creates a predefined token that is not known")
        card.needs.compile_card = _compile_named
    return card


@lru_cache(maxsize=256)
def reread(facts: CardFacts, old: str, new: str) -> Card:
    """Compile a card with one color word or subtype in place of another in its rules text."""
    return compile_card(rewording.reworded(facts, old, new))


def _names_a_card(node: Node) -> bool:
    return isinstance(node, e.CopyNamed) or (isinstance(node, e.Create) and node.card != "")


@lru_cache(maxsize=256)
def _compile_named(facts: CardFacts) -> Card:
    return compile_card(facts)


def compile_token(description: str) -> tuple[e.Token, Card]:
    """Read "Treasure" or "1/1 blue Bird creature with flying".

    With it comes a card that creates it, in whose text a saved game can find its abilities.
    """
    head, with_, rest = description.partition(" with ")
    line = f"{head.removesuffix(' token')} token{with_}{rest}"
    try:
        words = tokens.tokenize(line, [])
        parse = Parse(line, words[:-1] if line.endswith('."') else words)
        if parse.whole("token") is None:
            raise UnreadableError(parse.stopped_at())
    except UnreadableError as error:
        raise UnsupportedCard(f"The token {description!r}", str(error)) from None
    text = f"Create a {line}" + ("" if line.endswith(('"', "”")) else ".")
    maker = compile_card(CardFacts("Token Maker", (FaceFacts("Token Maker", "Sorcery", "", text),)))
    nodes = tree.walk(maker.whole.abilities.every)
    return next(node for node in nodes if isinstance(node, e.Token)), maker


def face_named(lookup: Callable[[str], CardFacts | None], name: str) -> Traits | None:
    """A face's name, types and card's facts, whether or not its card is supported (201.4)."""
    facts = lookup(name)
    if facts is None or "//" in name:  # two names at once are no name (201.4b)
        return None
    printed = next(
        (candidate for candidate in facts.faces if fold(candidate.name) == fold(name)),
        facts.faces[0],
    )
    face = Traits()
    face.name = printed.name
    face.types = sum({types.TYPE_WORDS.get(word, 0) for word in printed.type_line.lower().split()})
    return Card(facts, (face,), face, 0).whole


def is_keyword(text: str) -> bool:
    """Whether some lower-case text is a keyword's name, or that and its parameters."""
    return any(text == name or text.startswith(f"{name} ") for name in defining.NAMES)


def _check_layout(facts: CardFacts) -> None:
    if facts.layout not in LAYOUTS:
        raise UnreadableError(f"the {facts.layout} layout can't be played")
    if len(facts.faces) != (1 if facts.layout in _ONE_FACE else 2):
        raise UnreadableError(f"it has {len(facts.faces)} faces")
    if any(len(face.text) > MAX_TEXT for face in facts.faces):
        raise UnreadableError(f"its text is longer than {MAX_TEXT} characters")


def _face(facts: FaceFacts, place: int, unread: list[str] | None) -> Traits:
    face = Traits()
    face.name = facts.name
    face.types, face.subtypes = _type_line(facts.type_line)
    if facts.cost:
        try:
            face.cost = parse_cost(facts.cost)
        except ValueError as error:
            raise UnreadableError(str(error)) from None
        face.mana_value, face.colors = face.cost.value(), face.cost.colors()
    if facts.colors is not None:
        face.colors = _colors(facts.colors)
    is_cleft = facts.text.startswith("Cleave ")
    abilities = _cleft(facts, face, unread) if is_cleft else _abilities(facts, face, place, unread)
    abilities += (SIEGE_ABILITY,) * ("Siege" in face.subtypes)
    has_loyalty_x = facts.loyalty == "X" and face.cost is not None and face.cost.x > 0
    abilities += (LOYALTY_X,) * has_loyalty_x
    define(face, abilities)
    face.abilities = Abilities(land_abilities(face.subtypes) + abilities)
    if face.abilities.has("daybound") or face.abilities.has("nightbound"):
        if any(
            replacement.event == drafts.THIS_TRANSFORMS
            for replacement in face.abilities.replacements
        ):
            raise UnreadableError("something happens as day or night transforms it")
    defined = [change for change in tree.find(abilities, c.SetPT, Ability) if change.defining]
    is_chosen = tree.contains(abilities, e.EnterAs)  # 208.2b
    lenient = bool(unread) or is_chosen
    face.power = _printed(facts.power, lenient or any(change.power for change in defined))
    face.toughness = _printed(
        facts.toughness, lenient or any(change.toughness for change in defined)
    )
    if face.abilities.has("station") and not face.types & types.CREATURE:
        face.power = face.toughness = 0  # they belong to a station symbol (721.2c)
    face.loyalty = 0 if has_loyalty_x else _printed(facts.loyalty or facts.defense, False)
    if face.types & types.BATTLE and not facts.defense:
        raise UnreadableError("a battle needs a defense")
    if face.types & types.CREATURE and not (facts.power and facts.toughness):
        raise UnreadableError("a creature needs a power and a toughness")
    return face


def _colors(letters: str) -> int:
    return sum({LETTERS.get(letter, 0) for letter in letters}) & ALL_COLORS


def _type_line(line: str) -> tuple[int, tuple[str, ...]]:
    left, right = (*re.split(r"\s*(?:—|–|\s-+\s)\s*", line.replace("’", "'"), maxsplit=1), "")[:2]
    kinds = 0
    for word in left.split():
        if word.lower() not in types.TYPE_WORDS:
            raise UnreadableError(f'the type "{word}" can\'t be played')
        kinds |= types.TYPE_WORDS[word.lower()]
    if not kinds & types.CARD_TYPES:
        raise UnreadableError("it has no card type")
    subtypes = tuple(re.findall(r"Time Lord|\S+", right))
    for subtype in {"Attraction", "Contraption"} & set(subtypes):
        raise UnreadableError(f'the type "{subtype}" can\'t be played')
    return kinds, subtypes


def _printed(value: str, is_defined: bool) -> int:
    if re.fullmatch(r"[+-]?[0-9]{0,6}", value) and value not in ("+", "-"):
        return int(value or 0)
    if "*" in value and is_defined:
        return 0
    raise UnreadableError(f'the printed number "{value}" can\'t be played')


def _abilities(
    facts: FaceFacts, face: Traits, place: int, unread: list[str] | None
) -> tuple[Ability, ...]:
    names = tokens.own_names(facts.name, bool(face.types & types.LEGENDARY))
    is_spell = not face.types & types.PERMANENT
    drafted: reading.Drafted = []
    lines = tokens.paragraphs(tokens.with_card_tokens_defined(facts.text))
    lines = reading.with_self_replacements_joined(lines) if is_spell else lines
    for line, ready, gate in text_boxes.read(lines, facts, face.subtypes):
        try:
            found = [(ready, line)] if ready else _draft(line, names, is_spell, place)
            if gate is not None:
                found = [(drafts.Gated(gate, ability), text) for ability, text in found]
            if unread is not None:
                _finish([*drafted, *found], face)
            drafted += found
        except UnreadableError as error:
            if unread is None:
                raise _blaming(line, error) from None
            unread.append(line)
    return _finish(drafted, face)


def _blaming(ability: str, error: UnreadableError) -> UnreadableError:
    quoted = " ".join(ability.split())
    return UnreadableError(f"its ability “{quoted}” can't be played yet ({error})")


def _cleft(facts: FaceFacts, face: Traits, unread: list[str] | None) -> tuple[Ability, ...]:
    """Cleave is for the text without what is in square brackets (702.148a)."""
    whole = _abilities(replace(facts, text=re.sub(r"[\[\]]", "", facts.text)), face, 0, unread)
    cut = _abilities(replace(facts, text=re.sub(r" ?\[.*?\]", "", facts.text)), face, 0, None)
    others = [
        [ability for ability in version if not isinstance(ability, a.SpellAbility)]
        for version in (whole, cut)
    ]
    if others[0] != others[1]:
        raise UnreadableError("cleave changes more than the spell's instructions")
    script = Abilities(cut).script
    return tuple(
        replace(ability, script=script) if isinstance(ability, a.AlternativeCost) else ability
        for ability in whole
    )


def _unnamed(line: str, names: list[str], words: str) -> str:
    """The line with some words in place of the card's name, within quotations."""
    if '"' not in line:
        return line
    pattern = "|".join(
        rf"(?<![\w-])(?<!each )(?<!named ){re.escape(name)}(?![\w-]| planeswalker)"
        for name in names
    )
    return re.sub(r'"[^"]*"', lambda quoted: re.sub(pattern, words, quoted[0]), line)


def _name_for_others(drafted: reading.Drafted, is_spell: bool) -> str:
    """What a card is called in an ability that it gives to other objects."""
    abilities = [ability for ability, _ in drafted]
    if not is_spell and all(map(linking.grants_only_to_tokens, abilities)):
        return "this token's maker"
    if not is_spell and all(isinstance(ability, a.Static) for ability in abilities):
        return "this ability's grantor"
    raise UnreadableError("a granted ability names the card that grants it")


def _draft(line: str, names: list[str], is_spell: bool, place: int) -> reading.Drafted:
    """In a quotation, the card's name means just that object (201.5a)."""
    said = tokens.with_named_tokens_unnamed(line)
    if is_spell and '"' in said:
        said = said.replace(f"player who cast {names[0]}", "player who cast this ability's grantor")
    plain = _unnamed(said, names, "this permanent")
    found = reading.draft(plain, names, is_spell)
    if plain != said and not all(linking.grants_only_to_itself(ability) for ability, _ in found):
        plain = _unnamed(said, names, _name_for_others(found, is_spell))
        found = reading.draft(plain, names, is_spell)
    door = drafts.THIS_DOOR_UNLOCKED
    named = replace(door, detail=terms.UNLOCKS[place > 0])  # 709.5h
    return [
        (tree.substitute(ability, door, named), line if text == plain else text)
        for ability, text in found
    ]


_WAYS_WITH_X = ("madness", "cleave", "foretell", "freerunning")


def _finish(drafted: reading.Drafted, face: Traits) -> tuple[Ability, ...]:
    has_x = face.cost is not None and face.cost.x > 0
    has_x |= any(
        isinstance(draft, a.AdditionalCost) and draft.cost.variable for draft, _ in drafted
    )
    ways = tree.walk(tuple(draft for draft, _ in drafted if draft.keyword in _WAYS_WITH_X))
    has_x |= any(isinstance(node, e.Cost) and node.variable for node in ways)
    turns_up_for_x = any(isinstance(draft, a.Morph) and draft.cost.variable for draft, _ in drafted)
    grows_by_x = any(re.search(r"[Mm]onstrosity X", text) for _, text in drafted)
    setting = Setting(face.types, has_x, linking.what_is_paid(drafted), turns_up_for_x, grows_by_x)
    drafted = linking.join_spell_text(linking.placed(drafted, setting))
    done = []
    for ability, text in drafted:
        try:
            done.append(characteristics.recognized(reading.complete(ability, text, setting)))
        except UnreadableError as error:
            raise _blaming(text, error) from None
    return linking.link(done, drafted, face, setting)


def _combined(halves: tuple[Traits, ...]) -> Traits:
    """A split card has both halves' characteristics, except on the stack (709.4)."""
    whole = Traits()
    whole.name = " // ".join(half.name for half in halves)
    whole.cost = parse_cost("".join(half.cost.text for half in halves if half.cost) or "{0}")
    whole.mana_value = whole.cost.value()
    for half in halves:
        whole.colors |= half.colors
        whole.types |= half.types
        whole.subtypes += tuple(
            subtype for subtype in half.subtypes if subtype not in whole.subtypes
        )
    whole.abilities = Abilities(
        tuple(ability for half in halves for ability in half.abilities.every)
    )
    return whole


def _identity(facts: CardFacts, faces: tuple[Traits, ...]) -> int:
    """903.4."""
    if facts.identity is not None:
        return _colors(facts.identity)
    text = " ".join(
        f"{printed.cost} {' '.join(tokens.paragraphs(printed.text))}" for printed in facts.faces
    )
    colors = _colors("".join(re.findall(r"\{[^}]*\}", text)))
    for face in faces if "doesn't affect its color identity" not in text else ():
        colors |= face.colors
    return colors
