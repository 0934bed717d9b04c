"""Speed, memory and endurance, measured on whole processes. See docs/benchmarks.md."""
