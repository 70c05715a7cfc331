"""The Lab's experiments, without their screens. Each runs the live model."""
