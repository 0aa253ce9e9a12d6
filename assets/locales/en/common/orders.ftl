orders-stopped = ✋ **Your orders stopped:** { $reason }
stop-failed = They could not be carried out.
stop-long-run = Orders have made { $moves } moves in a row, so it is time that a person looked at the game.
button-drop-plan = Withdraw
