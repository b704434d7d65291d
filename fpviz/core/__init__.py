"""The algorithms. They yield events and results, and draw nothing."""
