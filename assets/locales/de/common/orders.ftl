orders-stopped = ✋ **Deine Aufträge haben angehalten:** { $reason }
stop-failed = Sie ließen sich nicht ausführen.
stop-long-run = Aufträge haben { $moves } Aktionen in Folge gespielt. Zeit, dass ein Mensch auf das Spiel schaut.
button-drop-plan = Zurückziehen
orders-at-once = -# Eine Änderung gilt sofort, auch in deinem eigenen Zug.
orders-kept-title = ### Deine Daueraufträge für { $game }
    Du hast hier keinen Platz, also gelten sie für die Tische, an die du dich ab jetzt setzt. An einem Tisch, an dem du schon sitzt, änderst du sie dort mit `/daueraufträge`.
board-orders = -# 📅 Ein Zug am Tag? Mit **Daueraufträgen** wirst du seltener gerufen.
