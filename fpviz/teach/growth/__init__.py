"""The FP-growth lesson."""
