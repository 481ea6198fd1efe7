"""A stream's chat as players of a room or a world, and what its overlay is told."""
