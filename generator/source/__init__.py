"""Reads the TOML under tables/ and holds it to the schema."""
