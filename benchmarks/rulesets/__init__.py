"""One module for each ruleset that is timed, named for it. Its `work(seed, scale)` lists what."""
