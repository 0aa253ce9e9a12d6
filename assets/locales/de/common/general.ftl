list-and = { $others } und { $last }
reason-only-move = Etwas anderes ergibt hier keinen Sinn.
