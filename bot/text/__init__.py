"""Text in and out: translating messages, making users' text safe to show, and decoding files."""
