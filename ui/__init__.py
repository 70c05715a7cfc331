"""The pages, their browser components, and the routes that the components talk to."""

from ui import released

released.install()
