list-and = { $others } and { $last }
reason-only-move = Nothing else makes sense here.
