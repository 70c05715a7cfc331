"""Trains Pocket CLIP. See docs/models.md for the commands."""
