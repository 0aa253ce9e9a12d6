"""Drawing: plain data in, image bytes out."""
