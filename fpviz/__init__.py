"""fpviz: step through FP-growth, from the first scan to the last itemset."""

from fpviz.api import mine, rules, show, trace, tree
from fpviz.core.limits import Refusal

__all__ = ["Refusal", "mine", "rules", "show", "trace", "tree"]
