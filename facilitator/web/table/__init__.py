"""A scorer's phone."""
