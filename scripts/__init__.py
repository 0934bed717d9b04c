"""Chores for contributors. See docs/architecture.md."""
