"""What goes wrong when a model is loaded or asked."""


class ModelUnavailable(RuntimeError):
    """A model cannot be had. The message names the cause and a remedy."""


class NotOnHub(ModelUnavailable):
    """The hub answered that it has no such file, or none for us."""


class Outdated(Exception):
    """A newer drawing from the same pen replaced this one before the model reached it."""
