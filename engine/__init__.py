"""The rules of every game: no Discord, no pictures, no files and no clock."""
