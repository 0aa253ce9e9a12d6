help-title = ## Starwarden
    Ich leite zwei Weltraum-Brettspiele, ganz ohne Regelheft.
help-how = **Lernen** beginnt eine geführte Partie gegen den Computer. **Spielen** findet einen Tisch für dich oder eröffnet einen.
help-commands = ### Befehle
    Jeden Zug gibt es auch als Schaltfläche am Brett.
    🚀 **Anfangen** `/spielen` `/tagesrätsel` `/spiel liste` `/spiel neu` `/spiel starten`
    🎲 **Ziehen** `/würfeln` `/schnippen` `/handeln` `/zug` `/spiel zurück`
    🔍 **Nachsehen** `/brett` `/hand` `/verlauf` `/tipp` `/regeln`
    📅 **Ein Zug am Tag** `/dran` `/neuigkeiten` `/daueraufträge` `/ich`
    ☕ **Das echte Leben** `/spiel pause` `/spiel fortsetzen` `/spiel ersetzen` `/spiel aufgeben` `/spiel beenden`
    🏆 **Danach** `/spiel rückblick` `/spiel prüfen` `/spiel export` `/rangliste` `/statistik` `/kampagne`
    -# Wer aufgibt, den Platz abgibt oder ihn an die Uhr verliert, wird Letzter. Eine Pause kostet nichts.
    -# Starwarden ist ein inoffizielles Fanprojekt.
button-learn = { $game } lernen
button-play = Spielen
button-commands = Befehle

rules-which-game = Die Regeln welches Spiels? Mit `/regeln thema` kannst du auch suchen.
rules-now = Was gerade noch zählt
rules-chapter = Mehr zu: { $chapter }
rules-chapters = Alle Kapitel
rules-page-note = Diese Seite wird aus dem erzeugt, was `/regeln` zeigt, mit den Zahlen des Standardpakets.
refused-no-such-topic = Dazu steht nichts in den Regeln. Versuch ein anderes Wort, oder blättere mit `/regeln` allein.

practice-welcome = ## Willkommen auf dem Übungsserver
    Das ist der echte Starwarden auf einem simulierten Discord, und alles bleibt auf deinem Rechner.
    Tippe unten `/help` für eine geführte erste Partie oder `/game new` für eine Lobby.
    Um ein anderes Mitglied zu spielen, tippe oben auf deinen Namen. Die Uhr daneben lässt Zeit vergehen.
help-organise = ### Die Spielabende eines Servers leiten
    🏠 **Ein Zuhause:** `/server kanal` eröffnet jeden Tisch als Thread in einem Kanal, samt Ergebnissen an einer Stelle. `/server prüfen` probiert einen Kanal aus.
    🔎 **Mitspieler finden:** `/spielen` setzt Leute in passende Lobbys.
