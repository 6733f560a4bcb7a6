"""Turns checked entries into the graph."""
