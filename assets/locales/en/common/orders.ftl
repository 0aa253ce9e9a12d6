orders-stopped = ✋ **Your orders stopped:** { $reason }
stop-failed = They could not be carried out.
stop-long-run = Orders have made { $moves } moves in a row, so it is time that a person looked at the game.
button-drop-plan = Withdraw
orders-at-once = -# A change holds at once, also in your own turn.
orders-kept-title = ### Your standing orders for { $game }
    You have no seat here, so these are for the tables that you join from now on. To change them at a table where you already sit, use `/orders` there.
board-orders = -# 📅 A move a day? With **Standing orders** you are called less often.
