"""The practice server: the real bot on a simulated Discord, with a page to play it in a browser."""
