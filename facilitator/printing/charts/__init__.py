"""The report's charts, as inline SVG. Colour only repeats what a letter, a number or a fill already says."""
