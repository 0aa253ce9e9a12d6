"""The weights of the terms in standing.py, as tests/benchmarks/review_fit.py fitted them."""

CURVES = {
    "classic": [1.211, 2.785, 3.303, -0.564, 0.42, 0.712],
    "new-era": [0.697, 1.729, 1.527, 0.016, 0.1, 0.158],
    "solo": [2.806, 0.876, 2.246, -1.044, -0.21, -2.642, 0.321, -0.302, 1.669, -0.77, 0.727, -1.171],
}
