"""The pages and calls of a live lesson."""
