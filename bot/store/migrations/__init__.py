"""A numbered script for each format version, and the functions on stored JSON that they call."""
