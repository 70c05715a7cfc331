"""The parts of the Streamlit pages and the routes that belong to Pictomania."""
