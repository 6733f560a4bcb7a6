"""Turns a chart into TOML: container -> grid of cells -> blocks -> tables -> text."""
