"""From one line of Oracle text to finished abilities."""

import re
from dataclasses import replace
from functools import lru_cache

from manypaths.model import tree, types
from manypaths.model.abilities import Keyword
from manypaths.model.base import Ability
from manypaths.model.card import WordSort
from manypaths.model.effects import Cast
from manypaths.model.selectors import THIS
from manypaths.oracle.binding import analysis
from manypaths.oracle.binding.abilities import bind_ability
from manypaths.oracle.binding.scope import Setting
from manypaths.oracle.parsing import parser
from manypaths.oracle.parsing.parser import Parse, UnreadableError
from manypaths.oracle.parsing.tokens import tokenize
from manypaths.oracle.vocabulary import ABILITY_WORDS, TITLE

# What stands before a dash has no rules meaning if it is an ability word (207.2c) or a flavor word
# (207.2d). A keyword can stand in the same place, so those that do are listed.
_FLAVOR_WORD = re.compile(
    r"((?:[A-Z][\w'.-]*+[!?,]* ?|(?:of|the|a|an|to|and|in|for|from|with|on|it|&|\d+,\d+) )+"
    r"|[A-Z][a-z']+(?: [a-z']+){1,2}) — "
)
_MEANINGFUL = (
    r"[IVX, ]+|Boast|Exhaust|Solved|Forecast|Visit|Prize|Power-up|Companion|Choose.*|Max speed"
    r"|To solve|Team Cloudspire|Team Speed Demons"
)
_TITLES: dict[str, WordSort] = dict.fromkeys(ABILITY_WORDS, "ability word")

Drafted = list[tuple[Ability, str]]


def learn(words: tuple[tuple[str, WordSort], ...]) -> None:
    """Take up a card's new words. One that the grammar has a use for is no subtype."""
    for word, sort in words:
        if sort in ("ability word", "keyword"):
            _TITLES[word] = sort
        elif word.lower() not in parser.known_words():
            if word not in types.LEARNED:
                parser.forget_words(word[:-1])
            types.learn(word, sort)


def _without_ability_words(line: str) -> str:
    def left_of(title: re.Match[str]) -> str:
        return "" if _TITLES.get(title[1].lower()) == "ability word" else title[0]

    return TITLE.sub(left_of, line)


def _without_flavor_word(line: str) -> str:
    titled = _FLAVOR_WORD.match(line)
    if titled is None or re.fullmatch(_MEANINGFUL, titled[1]) or titled[1].lower() in _TITLES:
        return line
    return line[titled.end() :]


def with_self_replacements_joined(lines: list[str]) -> list[str]:
    """A paragraph of a spell that begins with an "instead" sentence belongs to the one before.

    So does one that says what precedes a fight, or what every tier does.
    """
    joined: list[str] = []
    for line in lines:
        first = line.split(".")[0]
        is_titled = _without_ability_words(first) != first or _without_flavor_word(first) != first
        is_amending = "instead" in first and not re.search("would.*instead", first)
        is_amending |= ", that creature enters with" in first or "before it fights" in first
        if joined and ((is_titled and is_amending) or joined[-1] == "Tiered"):
            joined[-1] += "\n" + line
        else:
            joined.append(line)
    return joined


def draft(line: str, names: list[str], is_spell: bool) -> Drafted:
    """The abilities of a line, each with its own text, before their pronouns are bound."""
    text = _without_ability_words(line)
    try:
        return _draft(text, line, names, is_spell)
    except UnreadableError:
        untitled = "\n".join(map(_without_flavor_word, text.split("\n")))
        if untitled == text:
            raise
        return _draft(untitled, line, names, is_spell)


def _draft(text: str, line: str, names: list[str], is_spell: bool) -> Drafted:
    is_named = any(name in text for name in names)
    return list(_parsed(text, line, tuple(names) if is_named else (), is_spell))


@lru_cache(maxsize=8192)
def _parsed(text: str, line: str, names: tuple[str, ...], is_spell: bool) -> Drafted:
    stopped = ""
    for own in [list(names), []] if names else [[]]:
        parse = Parse(text, tokenize(text, own))
        keywords = parse.whole("keywords")
        if keywords is not None:
            return [
                (ability, said[0].upper() + said[1:])
                for abilities, said in keywords
                for ability in abilities
            ]
        found = parse.whole("spell-ability") if is_spell else None
        if found is None or _casts_itself(found):
            found = parse.whole("ability")
        if found is not None:
            return [
                (ability, line) for ability in (found if isinstance(found, tuple) else (found,))
            ]
        stopped = stopped or parse.stopped_at()
    raise UnreadableError(stopped)


def _casts_itself(spell: Ability) -> bool:
    """Such words are about how the spell is cast, and are no instruction for its resolution."""
    return any(cast.what == THIS for cast in tree.find(spell, Cast, Ability))


def complete(ability: Ability, text: str, setting: Setting) -> Ability:
    if isinstance(ability, Keyword) and ability.text:
        return ability
    bound = ability if ability.text else bind_ability(ability, text, setting)
    return analysis.annotate(replace(bound, text=text))


def finish(
    abilities: tuple[Ability, ...], text: str, anywhere: bool = False
) -> tuple[Ability, ...]:
    """Abilities that are given to another object, and so know nothing of this card."""
    done = tuple(complete(ability, text[0].upper() + text[1:], Setting()) for ability in abilities)
    if not anywhere:
        analysis.check_granted(done)
    return done


@lru_cache(maxsize=4096)
def read_quoted(line: str, anywhere: bool = False) -> tuple[Ability, ...]:
    """The abilities in a quotation, or in the definition of a keyword or a token."""
    if not line.strip():
        raise UnreadableError("a quotation is empty")
    try:
        drafted = draft(line, [], False)
    except UnreadableError:
        if line.endswith("."):
            line = line[:-1]
        else:
            line += "."
        drafted = draft(line, [], False)
    return tuple(
        finished for ability, text in drafted for finished in finish((ability,), text, anywhere)
    )


def forget() -> None:
    """Have every line parsed again, for a tool that watches the parser."""
    _parsed.cache_clear()
    read_quoted.cache_clear()
