trade-open = Handeln
trade-with-whom = 🤝 **Wem möchtest du ein Angebot machen?**
trade-pick-partner = Wähle einen Spieler
trade-partner-has = Hat { $nn } Nn und { $cards ->
    [one] 1 Karte
   *[other] { $cards } Karten
}
trade-title = 🤝 **{ $counter ->
    [1] Gegenangebot
   *[0] Angebot
}** an { $player }
trade-you-give = **Du gibst:** { $goods }
trade-you-get = **Du bekommst:** { $goods }
trade-unnamed = die entbehrlichsten, wenn du keine wählst
trade-trimmed = ⚠️ Weggelassen, weil { $player } das nicht zum Handeln hat: { $goods }
trade-counter-unnamed = ⚠️ Das Angebot nannte { $cards }. Ein Gegenangebot verlangt nur eine Anzahl Karten, also wählt { $player } neu.
trade-one-offer = { $accepted ->
    [1] Ein neues Angebot kannst du machen, sobald dieser Handel ausgeführt ist.
   *[0] Du darfst nur ein Angebot offen haben. Für ein neues zieh dieses zurück.
}
trade-editing-give = -# Wähle unten, was du **gibst**.{ $cards ->
    [0] {""}
   *[other] {" "}Welche Karten es sind, seht nur ihr beide.
}
trade-editing-ask = -# Wähle unten, was du **bekommen** willst, und sende dann das Angebot.
trade-pick-nn = { $side ->
    [give] Nn, die du gibst: { $nn }
   *[ask] Nn, die du bekommst: { $nn }
}
trade-pick-cards = Karten, die du gibst
trade-pick-card-count = Karten, die du bekommst: { $cards }
trade-pick-territories = { $side ->
    [give] Gebiete, die du gibst
   *[ask] Gebiete, die du bekommst
}
trade-territory = { $has }, bringt { $income } Nn, Baukosten { $nn } Nn
trade-pick-ports = { $side ->
    [give] Häfen, die du gibst
   *[ask] Häfen, die du bekommst
}
trade-nudge = { $way ->
    [less] −{ $by } Nn
   *[more] +{ $by } Nn
}
trade-turn-to-ask = Weiter: was du bekommst
trade-turn-to-give = Zurück: was du gibst
trade-send = Angebot senden

deal-terms = 🤝 { $seat } bietet { $to } { $give } für { $ask }.{ $accepted ->
    [1] {" "}Abgemacht, getauscht wird am Ende dieses Zuges.
   *[0] {""}
}
deal-blocked = ⚠️ Annehmen geht gerade nicht. { $why }
deal-menu = Offene Angebote: { $count }
deal-parties = { $seat } an { $to }
deal-goods = Bietet { $give } für { $ask }
deal-review = Angebot ansehen
deal-accept = Angebot annehmen
deal-decline = Ablehnen
deal-counter = Gegenangebot
deal-withdraw = Zurückziehen
deal-card = - **{ $card }**: { $text }
deal-pick-cards-about = -# Wähle { $cards ->
    [one] die Karte, die du gibst, oder nimm einfach an und gib deine entbehrlichste ab.
   *[other] die { $cards } Karten, die du gibst, oder nimm einfach an und gib deine entbehrlichsten ab.
}
