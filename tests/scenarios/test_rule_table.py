"""Each row of the table of rules names what holds the rule, or says why nothing can."""

import re
from collections import Counter

import rule_table
from rule_table import Row


def test_every_row_leads_to_its_evidence():
    assert rule_table.faults(rule_table.rows()) == []


def test_every_rule_in_scope_has_a_row():
    assert set(rule_table.in_scope()) - {row.rule for row in rule_table.rows()} == set()


def test_the_manual_has_the_tables_totals():
    page = (rule_table.ROOT / "docs" / "rulebook.md").read_text("utf-8")
    totals = re.findall(r"^\| ([a-z ]+) \| ([\d,]+) \|", page, re.M)
    counts = Counter(row.kind for row in rule_table.rows())
    assert dict(totals) == {kind: f"{count:,}" for kind, count in counts.items()}


def test_a_row_that_leads_nowhere_is_found():
    table = [
        Row("100.1", "scenario", "109.3-descriptions.yaml: No such title"),
        Row("100.2", "test", "tests/scenarios/test_rule_table.py::test_nothing"),
        Row("100.3", "definition", ""),
        Row("407.1", "definition", "ante is left out"),
    ]
    assert [fault[:5] for fault in rule_table.faults(table)] == [row.rule for row in table]
