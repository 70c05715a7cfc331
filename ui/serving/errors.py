"""What goes wrong when the server starts."""


class CannotListen(OSError):
    """The port is busy or barred, or the address is not this machine's."""
