"""The Streamlit entry. `parlour` and `streamlit run app.py` both serve `app`."""

import streamlit as st

from ui import pages
from ui.serving import server

app = st.App(pages.show, routes=server.routes(), middleware=server.middleware(), lifespan=server.lifespan)
