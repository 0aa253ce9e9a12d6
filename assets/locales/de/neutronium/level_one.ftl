setting-level-one = Level 1
setting-level-one-about = Level 1 ist vor allem Glück. Stimmen alle zu, wird es sofort ausgespielt.
setting-level-one-by-turns = Zug um Zug spielen
setting-level-one-at-once = Sofort ausspielen
setting-level-one-at-once-about = Echte Würfel und eine Zusammenfassung. Alle müssen zustimmen.

lobby-level-one-by-turns = 🎲 Level 1 ist vor allem Glück, zu entscheiden gibt es kaum etwas. Eine Runde, die sich einig ist, kann es sofort ausspielen lassen.
lobby-level-one-at-once = ⏩ Level 1 ist vor allem Glück und wird mit echten Würfeln sofort ausgespielt. { $alone ->
    [1] Es zählt für das Journal einer Kampagne, aber nicht für die Wertung.
   *[0] Mit dem Ertrag beginnt ihr Level 2.
}
