"""Reads, checks and merges content packs and their words. Packs are data and run no code."""
