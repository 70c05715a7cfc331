"""Training the ink tower, which needs a GPU."""
