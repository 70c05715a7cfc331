"""The parts of the Shelf page, one a file."""
