note-at-once = ⏩ Wie von allen gewünscht, wird dieses Level mit echten Würfeln sofort ausgespielt. `/verlauf` zeigt jeden Zug.
