"""Write the fingerprint of every rule, so that citations can be found in other editions.

    python tools/rule_fingerprints.py MagicCompRules.txt

The file must be the edition by which manypaths numbers the rules (docs/data.md names it). Each line
of the output is a rule's number, its fingerprint, and the keywords that it defines.
"""

import re
import sys
from pathlib import Path

from manypaths import text
from manypaths.catalog import rulebook

OUTPUT = Path(__file__).parent.parent / "src" / "manypaths" / "catalog" / "edition.tsv"


def edition(path):
    lines = []
    for rule in rulebook.read_rulebook(text.read_text(path)).rules:
        keywords = []
        if re.fullmatch(r"70[12]\.\d+", rule.number) and not rule.number.endswith(".1"):
            keywords = re.sub(r" \(.*", "", text.unaccented(rule.text)).split(" and ")
        lines.append("\t".join([rule.number, rulebook.fingerprint(rule.text), *keywords]) + "\n")
    return "".join(lines)


if __name__ == "__main__":
    OUTPUT.write_text(edition(Path(sys.argv[1])), "utf-8")
