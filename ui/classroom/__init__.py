"""A class on one server: the join code, the passes and the teacher's page."""

from ui.released import moved_from

__getattr__ = moved_from(__name__)
