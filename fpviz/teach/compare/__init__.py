"""Item orders, side by side."""
