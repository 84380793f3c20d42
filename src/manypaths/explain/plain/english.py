"""Just enough English grammar: lists, articles, plurals and tenses."""

import re
from collections.abc import Iterable

PRESENT, PAST, WOULD = "present", "past", "would"
NOT_PRESENT, NOT_PAST = "not present", "not past"
_SAME_IN_PLURAL = (
    r"(?i)(folk|fish|sheep|equipment|plains|myr|kor|kithkin|eldrazi|samurai|elk|djinn)$"
)
_THIRD_PERSON = {"be": "is", "have": "has", "don't": "doesn't"}
_PLAIN_FORMS = {"is": "be", "has": "have", "doesn't": "don't", "searches": "search", "does": "do"}
_PAST = {
    "begin": "began", "fight": "fought", "have": "had", "pay": "paid", "put": "put",
    "cast": "cast", "deal": "dealt", "draw": "drew", "lose": "lost", "leave": "left", "get": "got",
    "become": "became", "take": "took", "tap": "tapped", "play": "played", "do": "did",
    "commit": "committed", "waterbend": "waterbent", "earthbend": "earthbent",
    "win": "won", "make": "made", "give": "gave", "run": "ran", "flip": "flipped",
    "firebend": "firebent", "airbend": "airbent",
}  # fmt: skip


def listed(words: Iterable[str], joint: str = "and") -> str:
    *first, last = list(words) or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def with_article(noun: str) -> str:
    is_a_vowel = re.match(r"(?i)(?!one\b)[aeio]|u[lmr]|un(?!i)|8|x[ /]", noun)
    return f"{'an' if is_a_vowel else 'a'} {noun}"


def indented(text: str) -> str:
    return "".join(f"\n  {line}" for line in text.split("\n") if line.strip())


def _with_s(word: str) -> str:
    if re.search("[^aeiou]y$", word):
        return f"{word[:-1]}ies"
    return word + ("es" if re.search("(s|x|sh|(?<!monar)ch|o)$", word) else "s")


def plural(noun: str) -> str:
    if re.search(_SAME_IN_PLURAL, noun):
        return noun
    return f"{noun[:-1]}ves" if re.search("(l|ar)f$", noun) else _with_s(noun)


def singular(noun: str) -> str:
    return re.sub("(?<!s)s$", "", re.sub("ies$", "y", noun))


def possessive(owner: str, thing: str) -> str:
    if pronoun := {"you": "your", "it": "its", "they": "their"}.get(owner):
        return f"{pronoun} {thing}"
    is_short = re.fullmatch(r"((an?|its|the|each|th\w\w) )?\S+( \d)?", owner)
    return f"{owner}'s {thing}" if is_short else f"the {thing} of {owner}"


def is_plural(subject: str) -> bool:
    return subject in ("you", "they") or subject.startswith(("one or more ", "those ", "players "))


def _denied(subject: str, action: str, tense: str) -> str:
    if some := re.match("(an? |one or more |an(?=other ))(?!.* or (an?|you) )", subject):
        number = "they" if is_plural(subject) else "it"
        return f"no {subject[some.end() :]}{clause(number, action, tense)[len(number) :]}"
    verb, _, rest = action.partition(" ")
    if verb in ("can", "could"):
        return f"{subject} {'can' if verb == 'can' else 'couldn'}'t {rest}"
    if verb == "be":
        return clause(subject, f"be not {rest}", tense)
    return f"{subject} didn't {action}" if tense == PAST else clause(subject, f"don't {action}")


def clause(subject: str, action: str, tense: str = PRESENT) -> str:
    """A subject and an action, which begins with a verb's plain form."""
    if tense in (NOT_PRESENT, NOT_PAST):
        return _denied(subject, action, PAST if tense == NOT_PAST else PRESENT)
    verb, space, rest = action.partition(" ")
    if tense == WOULD:
        verb = f"would {verb}"
    elif tense == PAST and verb == "be":
        verb = "were" if is_plural(subject) else "was"
    elif tense == PAST:
        verb = _PAST.get(verb) or f"{re.sub('(?<![aeiou])y$', 'i', verb).removesuffix('e')}ed"
    elif is_plural(subject):
        verb = "are" if verb == "be" else verb
    elif not re.fullmatch("can|can't|could|may|must", verb):
        verb = _THIRD_PERSON.get(verb) or _with_s(verb)
    return f"{subject} {verb}{space}{rest}"


def plain_form(action: str) -> str:
    """An action that was in the third person, as `clause` wants it."""
    verb, space, rest = action.partition(" ")
    return (_PLAIN_FORMS.get(verb) or verb.removesuffix("s")) + space + rest


def spaced(name: str) -> str:
    """The name of a node or a field, as words."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).replace("_", " ").lower()
