"""fpviz: step through FP-growth, from the first scan to the last itemset."""
