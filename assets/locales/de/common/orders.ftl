orders-stopped = ✋ **Deine Aufträge haben angehalten:** { $reason }
stop-failed = Sie ließen sich nicht ausführen.
stop-long-run = Aufträge haben { $moves } Aktionen in Folge gespielt. Zeit, dass ein Mensch auf das Spiel schaut.
button-drop-plan = Zurückziehen
