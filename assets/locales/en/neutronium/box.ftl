refused-box-goal-against-nn = This level's goal needs { $nn } Nn, which does not fit what is entered for **{ $name }**.
refused-box-goal-against-place = **{ $name }** met the goal and **{ $other }** did not, so **{ $name }** must be placed higher.
