refused-box-goal-against-nn = Das Ziel dieses Levels verlangt { $nn } Nn; das passt nicht zu den Angaben für **{ $name }**.
refused-box-goal-against-place = **{ $name }** hat das Ziel erreicht und **{ $other }** nicht, also muss **{ $name }** weiter vorn stehen.
