"""The measurements quoted in docs/."""
