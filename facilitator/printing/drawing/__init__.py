"""Pictures, maps and charts, as SVG."""
