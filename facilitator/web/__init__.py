"""The live pages: console, projector and table."""
