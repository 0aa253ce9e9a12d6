note-at-once = ⏩ Wie von allen gewünscht, wird dieses Level mit echten Würfeln sofort ausgespielt. `/verlauf` zeigt jeden Zug.
refused-tournament-without-moves = Mit diesen Einstellungen würde jede Partie sofort ausgespielt, und niemand käme zum Zug. Wähle eine längere Partie.
