"""The parts of the Streamlit pages that belong to Dixit."""
