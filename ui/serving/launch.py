"""Start Streamlit's server in this process."""

import gc
import os
import socket
import sys
from contextlib import suppress
from pathlib import Path

from engine.contract import require
from engine.messages import Message
from table.storage import home
from ui.serving import instance
from ui.serving.errors import CannotListen

APP = Path(__file__).parents[2] / "app.py"
USUAL_PORTS = range(8501, 8601)
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""The start makes millions of objects that stay. At Python's usual threshold, it would search them again and again."""


def _free_port(address: str, ports: range) -> int:
    for port in ports:
        try:
            with socket.create_server((address, port)):
                return port
        except OSError as error:
            cause = error
    raise CannotListen(Message("serve-cannot-listen", address=address, port=ports[0], cause=str(cause.strerror)))


def serve(model: str | None, port: int | None, open_browser: bool, classroom: bool, address: str | None) -> None:
    require(classroom or not address, Message("serve-address-needs-classroom"))
    address = address or ("0.0.0.0" if classroom else "127.0.0.1")
    instance.claim(home.data_folder())
    port = _free_port(address, range(port, port + 1) if port else USUAL_PORTS)
    os.environ.update(
        PARLOUR_MODEL=model or "", PARLOUR_CLASSROOM=str(int(classroom)), PARLOUR_OPEN_BROWSER=str(int(open_browser))
    )
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from click import Abort
    from streamlit.web import cli

    words = ["run", str(APP), "--server.address", address, "--server.port", str(port)]
    with suppress(Abort):  # Ctrl+C is the usual way to stop.
        cli.main(words, prog_name="parlour", standalone_mode=False)
    print("CLIP Parlour has stopped. Every game is saved.", file=sys.stderr, flush=True)
