"""Computer players. They see only a view, and aim by trying shots in the solver."""
