"""Keeping a changed plan true to what is on paper."""
