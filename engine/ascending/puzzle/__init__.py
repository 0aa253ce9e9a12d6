"""Ascending Empires' puzzles: one Move on a face-up mat, without a tremor."""
