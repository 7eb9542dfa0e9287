"""A host over the years and under load. Each benchmark has a scratch database of its own."""
