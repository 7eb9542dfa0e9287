"""Plays turns on a real site while its parts are killed, wiped and cut off."""
