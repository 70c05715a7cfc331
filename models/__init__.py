"""Image-text encoders behind one small interface, their cache, and training."""
