"""What a test does where a program that it needs is not installed."""

import os
import warnings

import pytest


def skip_loudly(what, why):
    """On a user's machine, skip with a warning. CI installs everything, so there it is a failure."""
    message = f"{what.upper()} DID NOT RUN. {why}"
    if os.environ.get("CI"):
        pytest.fail(message)
    warnings.warn(message, stacklevel=2)
    pytest.skip(message)
