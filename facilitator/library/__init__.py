"""The face for other programs. `facilitator.__all__` says which of its names are promised."""
