"""A Streamlit page held open without a browser, so that a simulated student costs the server what a real one does."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.Selectbox_pb2 import Selectbox
from websockets.sync.client import connect
from websockets.typing import Subprotocol

from bench.harness import LOOPBACK, PATIENCE, Client


class PageSession:
    def __init__(self, client: Client, page: str, query: str = "") -> None:
        self.page, self.query = page, query
        self.boxes: list[Selectbox] = []
        self._stack = ExitStack()
        connection = connect(
            f"ws://{LOOPBACK}:{client.port}/_stcore/stream",
            subprotocols=[Subprotocol("streamlit")],
            additional_headers={"Cookie": client.cookie},
            proxy=None,
            max_size=None,
            ping_interval=None,
        )
        self._socket = self._stack.enter_context(connection)
        self.run()

    def run(self, choice: str | None = None) -> None:
        """Run the page to its end, with `choice` in its first select box."""
        request = BackMsg()
        request.rerun_script.page_name, request.rerun_script.query_string = self.page, self.query
        if choice is not None:
            request.rerun_script.widget_states.widgets.add(id=self.boxes[0].id, string_value=choice)
        self._socket.send(request.SerializeToString())
        self.boxes = []
        while not (told := ForwardMsg.FromString(self._socket.recv(PATIENCE, False))).HasField("script_finished"):
            element = told.delta.new_element
            if element.HasField("exception"):
                raise RuntimeError(f"The page {self.page} failed.")
            if element.HasField("selectbox"):
                self.boxes.append(element.selectbox)

    def close(self) -> None:
        self._stack.close()


@contextmanager
def busy_lab(client: Client) -> Iterator[list[str]]:
    """Keep the Lab's heaviest tool at work, on one card after another. The list gains each card that is done."""
    cards, done, stop = client.call("lab")["cards"], list[str](), threading.Event()

    def look_at(card: dict[str, str]) -> None:
        client.call("lab-look", picture={"card": card["id"]}, phrase="a tall lighthouse")

    def work() -> None:
        for card in cards[1:]:
            if not stop.is_set():
                look_at(card)
                done.append(card["alt"])

    look_at(cards[0])  # The picture tower loads on first use, which is not what is being timed.
    student = threading.Thread(target=work)
    student.start()
    try:
        yield done
    finally:
        stop.set()
        student.join()
