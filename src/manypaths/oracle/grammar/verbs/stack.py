"""Countering and copying spells and abilities, and changing their targets."""

from manypaths.model import changes as c
from manypaths.model import effects as e
from manypaths.model import selectors as s
from manypaths.oracle.grammar.nouns.copies import THIS_ABILITY
from manypaths.oracle.grammar.verbs.lexicon import Verbs

verbs = Verbs("stack")


# The stack
verbs.add("counter <objects>", e.Counter, "counter target spell")
verbs.add("copy <object> ?twice", lambda it, twice: e.CopySpell(it, s.Const(1 + twice)))
verbs.add(
    "copy <object> and [you] may choose ( a new target / new targets ) for that|the copy",
    lambda it: e.CopySpell(it, new_targets=True),
)
verbs.add(
    "copy <object> , except that the copy is <coloring>",
    lambda it, colors: e.CopySpell(it, exceptions=(c.Recolor(s.Fixed(colors)),)),
)
verbs.add("change the target of <target> [to <this>]", e.ChangeTarget)
verbs.add("choose new targets for <object>", lambda it: e.ChangeTarget(it, any_number=True))
verbs.add("copy <object> <times-over>", lambda it, number: e.CopySpell(it, number))
verbs.add(
    "copy <object> <exceptions> [if the spell is legendary]",
    lambda it, changes: None if THIS_ABILITY in changes else e.CopySpell(it, exceptions=changes),
)
