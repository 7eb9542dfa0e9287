"""Occupation and resistance."""
