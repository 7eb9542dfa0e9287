"""The theatres' scenarios."""
