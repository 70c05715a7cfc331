"""The Lab's tools, one a file."""
