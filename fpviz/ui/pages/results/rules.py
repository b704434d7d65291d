"""The association rules, and the arithmetic of the chosen one."""

from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

import pandas as pd
import streamlit as st

from fpviz.core.problem import Problem
from fpviz.core.rules import Rule, rules
from fpviz.core.threshold import min_confidence
from fpviz.export.tables import MEASURES, RULE_COLUMNS, rule_rows
from fpviz.teach.explain import arithmetic, strongest_first
from fpviz.teach.text import braces
from fpviz.ui import settings
from fpviz.ui.pages.results import listing
from fpviz.ui.state import kept, session
from fpviz.ui.widgets import bound, say, table


@dataclass
class About:
    """The items that a rule must have, on either side."""

    items: list[str] = field(default_factory=list)


def show(problem: Problem) -> None:
    """Draw the view."""
    choices = session().choices
    with settings.row("filters"):
        say("Min. confidence", "label", "content")
        typed = bound(choices, "min_confidence")
        st.text_input("Minimum confidence", width=80, label_visibility="collapsed", **typed)
        items = set(listing.items_filter(problem, kept("about", About), "About items", width=420))
        say("A rule X → Y says that transactions with X tend to hold Y too.", "hint")
    confidence = min_confidence(choices.min_confidence)
    listed = [r for r in _rules(problem, confidence) if items.issubset(r.antecedent + r.consequent)]
    if not listed:
        say("No rule fits. Lower the minimum confidence or the minimum support.", "note")
        return
    shown = listed[: listing.MOST_ROWS]
    left, right = st.columns([5, 3])
    with left, st.container(gap="xsmall"):
        names = [f"{', '.join(rule.antecedent)} → {', '.join(rule.consequent)}" for rule in shown]
        measures = {name.title(): [getattr(rule, name) for rule in shown] for name in MEASURES}
        formats = {name: st.column_config.NumberColumn(format="%.3f") for name in measures}
        frame = pd.DataFrame({"Rule": names, **measures})
        rule = shown[listing.choose(frame, (problem, confidence, frozenset(items)), **formats)]
        listing.footer(
            "rule", len(listed), "of highest lift", RULE_COLUMNS, lambda: rule_rows(listed)
        )
    with right, st.container(gap="xsmall"):
        say(f"{braces(rule.antecedent)} → {braces(rule.consequent)}", "ask")
        say(
            f"Of {rule.transactions:,} transactions, {rule.antecedent_count:,} hold the left side "
            f"X, {rule.consequent_count:,} the right side Y, and {rule.count:,} both."
        )
        table((), [(name, f"{meaning}\n{working}") for name, meaning, working in arithmetic(rule)])
        say(
            "A lift above 1 means that X makes Y more likely. Click a rule to see its working.",
            "hint",
        )


@lru_cache(maxsize=2)
def _rules(problem: Problem, confidence: Fraction) -> list[Rule]:
    return strongest_first(rules(listing.itemsets(problem), len(problem.data), confidence))
