"""Play on screens: the dealer who runs every table, the tricks that are kept, and sessions of stand-ins."""
