"""Sketches into Graphviz drawings."""
