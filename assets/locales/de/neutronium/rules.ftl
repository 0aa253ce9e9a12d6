# Whatever is not marked comes from the rulebook.
-house = 🏠 *Hausregel:*
-glossary = 📘 *Aus dem Glossar des Verlags:*
-reading = 📖 *Wo das Regelheft zweierlei sagt:*

chapter-basics = Level 1: Grundlagen
chapter-expansion = Level 2: Expansion
chapter-development = Level 3: Entwicklung
chapter-conflict = Level 4: Konflikt
chapter-victory = Level 5: Sieg
chapter-races = Rassen
chapter-cards = Artefaktkarten
chapter-decrees = Dekretkarten
chapter-territories = Gebiete

topic-overview = Spielziel und Level
topic-overview-words = gewinnen, Sieger, Ziel, Geld, Nn, Neutronium, Währung, Punkte, Wertung, Level, Anfang
topic-overview-brief = Die Knöpfe zeigen alles, was du tun kannst, und „Tipp“ schlägt einen Zug vor. Unter „Mehr“ findest du die Regeln und das Brett in Worten.
topic-overview-text =
    Du steuerst einen Helden durch fünf Universen, eines pro Level, und sammelst Neutronium (Nn). Ein Universum besteht einen Zyklus lang, bis es kollabiert. Jedes Level bringt neue Regeln, und nur deine Nn überdauern den Wechsel. Wer in Level 5 die Mega-Struktur baut, gewinnt.
    Die Levelziele:
    { $goals }
    { -glossary } Ein verfehltes Ziel hält niemanden auf.
    { -house } Vor Level 5 zählt für die Platzierung zuerst das Ziel, dann der Zuwachs an Nn; ebenso in einem Spiel, das vor Level 5 endet. „Ein Abend“ hat eine eigene Regel: Die meisten Nn gewinnen. Das Brett zeigt, wer gewänne, wenn jetzt Schluss wäre, samt Auszahlungen und Zielen nach jetzigem Stand.
    -# Was in diesen Regeln nicht markiert ist, stammt aus dem Regelheft.

topic-setup = Aufbau und Spielmaterial
topic-setup-words = Aufbau, aufbauen, Spielaufbau, Vorbereitung, Spielvorbereitung, Komponenten, Material, Inhalt, Schachtel, Startspieler
topic-setup-text =
    In der Schachtel liegen 18 Hexfelder mit Gebieten und der Alpha-Kern, sechs Universumsränder, { $artifacts } Artefakte, drei Karten „Paradox X“ mit ihrer Tafel, Marker für Nn und NP, ein farbiger Würfel und ein Journal. Alle haben je einen Helden, ein Tableau, { $pieces-bases } Basen, { $pieces-colonies } Kolonien, { $pieces-stations } Stationen und { $pieces-ports } Häfen.
    Der Bot baut jedes Level für euch auf. Mit der Schachtel geht es so:
    1. Legt die sechs Ränder so aus, dass ihre Zahlen zu sehen sind.
    2. Mischt den Alpha-Kern für das kleine Spielbrett unter 6 Hexfelder, für das große unter alle 18, und legt sie verdeckt zwischen die Ränder.
    3. Legt die Paradox-X-Tafel daneben, mit { $money-paradox } Nn auf ihren Feldern.
    4. Mischt für das kleine Spielbrett { $small-artifacts } Artefakte mit zwei Paradox X und legt das dritte darunter.
    { -reading } Für das große Spielbrett liegen von oben her Abschnitte mit { $large-artifacts } Artefakten. Ein Paradox X kommt unter den ersten, und in die beiden anderen wird je eines gemischt.
    { -house } Das kleine Spielbrett sind die Sektoren A und B, und die Helden starten auf verschiedenen Rändern. In Level 1 bestimmt das Los, wer anfängt. Danach beginnt der Ärmste, bei Gleichstand entscheidet das Los.

topic-movement = Würfel und Bewegung
topic-movement-words = bewegen, ziehen, würfeln, Würfel, Pfeil, Farbe, fliegen, Zug, Held, Rand
topic-movement-brief = Dein Held, der weiße Ring, folgt einen Schritt weit dem gewürfelten Pfeil: Blau bei 2, 4 oder 5, Rot bei 3 oder 6, Grün bei 1. Das Brett nennt die drei Ziele, und „Routen“ findet den Weg zu jedem Feld. Außen liegen sechs leere Ränder.
topic-movement-text =
    In deinem Zug darfst du Karten spielen und NP nutzen. Dann würfelst du, ziehst und handelst dort, wo du landest.
    - 🔵 Blau, die breite Spitze: 2, 4 oder 5
    - 🔴 Rot, der Doppelwinkel: 3 oder 6
    - 🟢 Grün, der dünne Pfeil: 1
    { -glossary } Eine Bewegung ist ein Schritt entlang des Pfeils dieser Farbe. Führt er vom Spielbrett, kommst du auf den Rand mit der gewürfelten Zahl.
    { -house } Jedes Feld hat einen Pfeil jeder Farbe. Auf einem Hexfeld führen zwei hinaus und einer im Uhrzeigersinn zu seinem nächsten Teil. Helden starten auf verschiedenen Rändern, wo nichts passiert, und dürfen sich ein Feld teilen.

topic-routes = Eine Route planen
topic-routes-words = Route, Weg, Pfad, planen, Chance, Wahrscheinlichkeit, Vorschau
topic-routes-text =
    „Routen“ zeigt nur dir und jederzeit alle bekannten Pfeile und was dich jedes Feld kostet oder dir bringt. Wähle ein Feld, um den wahrscheinlichsten Weg dorthin zu sehen: erst nur mit dem Würfel, dann mit den NP, die du hast oder unterwegs verdienst, falls sie ihn verbessern.
    Eine Chance gilt dafür, dass jeder Zug im ersten Versuch gelingt. Eine Route führt nie über ein verdecktes Hexfeld, dreht ein Hexfeld nur im ersten Zug und wiederholt nur einen Wurf, der schon gefallen ist.
    Kannst du dir Korrektur, Kursauswahl, Rotation oder Volle Kontrolle leisten, zeigt die „Vorschau der NP-Optionen“ jede Wahl vorher auf dem Spielfeld.

topic-exploring = Hexfelder erkunden
topic-exploring-words = erkunden, entdecken, aufdecken, umdrehen, Hexfeld, Plättchen, verdeckt, landen
topic-exploring-brief = Ein verdecktes Hexfeld deckst du beim Betreten auf und wählst, auf welchem seiner drei Teile du landest: Gebiet, Fundstätte 💎 und Vorkommen ☢️ oder zweite Fundstätte.
topic-exploring-text =
    Im geschlossenen Modus liegen anfangs alle Hexfelder verdeckt, auch der Alpha-Kern.
    { -glossary } Wer ein Hexfeld betritt, deckt es auf und wählt seine Drehung und damit den Landeplatz. Dein Knopf erledigt beides.
    { -house } Ein Hexfeld hat drei Teile: ein Gebiet, eine Fundstätte für Artefakte 💎 und entweder ein Vorkommen ☢️ oder eine zweite Fundstätte. Wer das letzte aufdeckt, ist der Letzte Entdecker, dem das Regelheft am Zyklusende { $money-last-explorer } Nn gibt.

topic-artifacts = Artefakte (Karten)
topic-artifacts-words = Karte, Hand, ziehen, spielen, verkaufen, Stapel, Fundstätte
topic-artifacts-brief = Eine Fundstätte 💎 bringt dir eine geheime Karte; unter „Meine Karten“ liest und spielst du sie. Jede, die du behältst, bringt am Levelende { $money-card } Nn.
topic-artifacts-text =
    Auf einer Fundstätte 💎 ziehst du eine Karte. Karten, die du am Zyklusende noch hast, werden zu je { $money-card } Nn.
    { -glossary } Jede Karte kannst du spielen, für { $money-card } Nn verkaufen oder für einen Hafen, eine Kolonie oder eine Station abgeben.
    { -house } Handkarten sind geheim, ihre Anzahl nicht. Du spielst sie vor dem Wurf, und erst, wenn das Level ihren Effekt freigeschaltet hat; Rekruten auch, wenn du auf einen Gegner triffst. Verkaufen darfst du auch nach dem Wurf, und was du verkaufst oder verbaust, bleibt verdeckt. Fundstätten erschöpfen sich nie, und Abgelegtes bleibt bis zum nächsten Zyklus draußen. Das Regelheft nennt nur „Rekrutieren“; die übrigen Karten stammen von uns.
    -# Kostet ein Knopf am Spielbrett eine Karte, nimmt er deine entbehrlichste. Unter „Meine Karten“ wählst du selbst.

topic-looting = Vorkommen und Plündern
topic-looting-words = plündern, abbauen, verdienen, Geld, radioaktiv, Vorkommen
topic-looting-brief = Ein radioaktives Vorkommen ☢️ zu plündern bringt sofort { $money-loot } Nn, sooft du dort landest.
topic-looting-text =
    Auf einem radioaktiven Vorkommen ☢️ plünderst du { $money-loot } Nn. Ab Level 2 darfst du dort stattdessen einen Hafen bauen.
    { -house } Ein Vorkommen erschöpft sich nie, doch mit einem Hafen darauf lässt es sich nicht plündern.

topic-foresight = Voraussicht (Neuwurf)
topic-foresight-words = neu würfeln, nochmal, wiederholen, schlechter Wurf
topic-foresight-brief = Dir gefällt nicht, wohin der Würfel führt? Einmal pro Zug darfst du für { $money-foresight } Nn neu würfeln. So viel ist eine ganze Karte wert; heb es dir also für wichtige Momente auf.
topic-foresight-text =
    Einmal pro Zug darfst du für { $money-foresight } Nn noch einmal würfeln. Das neue Ergebnis gilt, auch wenn es dasselbe ist. Danach ist eine Korrektur erlaubt, umgekehrt geht es nicht.
    { -house } Voraussicht verbraucht nicht die eine Navigationsoption des Zuges. Musst du dafür eine Karte verkaufen, tu es vor dem Wurf.

topic-paradox = Paradox X
topic-paradox-words = Ende, Dauer, wie lange, letzte Karte
topic-paradox-brief = Im Stapel stecken drei Paradox X. Jedes belohnt seinen Finder, und das dritte beendet das Level.
topic-paradox-text =
    Zwischen den Artefakten liegen drei Paradox X. Sie bringen ihren Findern { $money-paradox } Nn. Mit dem dritten kollabiert das Universum, und der Zyklus endet.
    { -reading } Im kleinen Stapel sind { $small-artifacts } Artefakte mit zwei Paradox X gemischt, das dritte liegt darunter. Der große hat Abschnitte mit { $large-artifacts } Artefakten: Ein Paradox X liegt unter dem ersten, und in die beiden anderen ist je eines gemischt.

topic-collapse = Zyklusende und seine Boni
topic-collapse-words = Ende, Auszahlung, Bonus, Wertung, Einkommen, Geld, Runde, Kollaps
topic-collapse-brief = Das Universum ist kollabiert. Karten, Einkommen und Boni wurden in Nn ausgezahlt, und nur Nn nimmst du mit. Das nächste Level beginnt auf einem neuen Spielbrett.
topic-collapse-text =
    Ist das dritte Paradox X gefunden, wird ausgezahlt:
    - { $money-card } Nn für jede Handkarte
    - { $money-core-discovery } Nn für den Entdecker des Alpha-Kerns
    - { $money-last-explorer } Nn für den Letzten Entdecker
    - für die meisten Basen { $small-most-bases } Nn je Basis auf dem kleinen Spielbrett und { $large-most-bases } Nn auf dem großen
    Ins nächste Level nimmst du nur Nn mit.
    { -house } Außerdem zahlen alle Gebiete und Häfen ihrem Besitzer einmal ihr Einkommen. Bei Gleichstand um die meisten Basen bekommen alle Beteiligten den Bonus. Im offenen Modus gilt der erste Besucher des Kerns als sein Entdecker, und es gibt keinen Letzten Entdecker.

topic-board = Spielbretter und Kartenmodi
topic-board-words = Spielfeld, Spielplan, Größe, klein, groß, verdeckt, offen
topic-board-brief = Das kleine Spielbrett hat 7 Hexfelder, das große 19.
topic-board-text =
    Das kleine Spielbrett besteht aus 6 Hexfeldern mit Gebieten und dem Alpha-Kern, das große aus 18 und dem Kern. Um beide liegen sechs Universumsränder. Die Hexfelder beginnen verdeckt oder, im offenen Modus, aufgedeckt; er ist für Runden gedacht, die das große Spielbrett kennen.
    { -house } Das kleine Spielbrett sind die Sektoren A und B. „Ein Abend“ bleibt darauf. Sonst nutzen es Level 1 und 2, wenn ihr nichts anderes wählt; Level 5 ist immer groß. Im offenen Modus liegen die Hexfelder zufällig gedreht.

topic-evening = Ein Abend
topic-evening-words = Abend, kurzes Spiel, Kurzspiel, schnelle Partie, Prämie, Reichste
topic-evening-text =
    { -house } „Ein Abend“ sind die Level 2, 3 und 4 auf dem kleinen Spielbrett, und die meisten Nn gewinnen. Alle beginnen mit { $money-evening-start } Nn. Nach der Auszahlung von Level 4 kommen die Prämien für deine erreichten Ziele dazu: der Reihe nach { $money-evening-goals } Nn für die drei Level. Vorher lässt sich eine Prämie nicht ausgeben, und ein Gleichstand wird geteilt.
    Jedes Level folgt seinen üblichen Regeln.

topic-bases = Basen
topic-bases-words = bauen, kaufen, besetzen, Gebiet, Planet, Besitz, Preis, Einkommen
topic-bases-brief = Mit einer Basis gehört ein Gebiet dir. Hat es ein Einkommen, bekommst du das von jedem Gegner, der dort landet, und noch einmal am Levelende. Die meisten Basen bringen einen großen Bonus.
topic-bases-text =
    Auf einem freien Gebiet darfst du zu seinem Preis, { $cheapest-base } bis { $dearest-base } Nn, eine Basis bauen. Sie bringt das Einkommen des Gebiets als Tribut und verteidigt es im Kampf. Du hast { $pieces-bases } Basen.
    { -reading } Zu zweit hast du { $pieces-bases-for-two }.
    { -house } Ist keine mehr übrig, darfst du eines deiner Gebiete verkaufen, um ein anderes zu bebauen oder zu erobern. Das Regelheft nennt das Einkommen von drei Gebieten; die übrigen Werte stammen von uns.

topic-ports = Nuklearhäfen
topic-ports-words = Hafen, bauen, Einkommen
topic-ports-brief = Ein Hafen auf einem Vorkommen kostet eine Karte. Häfen werden gemeinsam stark: Wer auf einem von ihnen landet, zahlt dir das Einkommen von allen.
topic-ports-text =
    Auf einem freien Vorkommen darfst du für eine Karte einen Hafen bauen, statt zu plündern. Ein Hafen, zwei Häfen und so weiter bringen zusammen { $money-port-income } Nn. Landet ein Gegner auf einem davon, zahlt er dir dieses ganze Einkommen. Du hast { $pieces-ports } Häfen.
    { -house } Mehr Häfen, als die Tabelle nennt, bringen so viel wie ihr letzter Eintrag. Ein Hafen hat Verteidigung { $combat-port-defence }.

topic-tribute = Tribut
topic-tribute-words = Miete, Zoll, zahlen, Gebühr, Abgabe, schulden
topic-tribute-brief = Auf der Basis oder dem Hafen eines Gegners zahlst du Tribut. Das Brett nennt den Preis schon vor dem Wurf, bei den drei Zielen.
topic-tribute-text =
    Landest du auf dem Gebiet oder Hafen eines Gegners, zahlst du an ihn. Ein Hafen verlangt das Einkommen aller Häfen seines Besitzers. Ab Level 4 darfst du stattdessen angreifen.
    { -reading } Der Tribut eines Gebiets ist sein Einkommen, das mit jeder Kolonie wächst.

topic-debt = Schulden und Bankrott
topic-debt-words = pleite, bankrott, zahlungsunfähig, kein Geld, verkaufen
topic-debt-brief = Kannst du einen Tribut nicht zahlen, wählst du, was du verkaufst, bis es reicht.
topic-debt-text =
    Kannst du nicht zahlen, verkaufst du: ein Gebiet zum vollen Preis, eine Kolonie oder Station für { $money-upgrade } Nn. Reicht alles zusammen nicht, kollabiert das Universum, und alle wiederholen das Level.
    { -house } Du wählst, was du verkaufst, und darfst auch Karten und Häfen abgeben ({ $money-upgrade } Nn je Hafen). Die Wiederholung beginnt neu gemischt mit den Nn vom Anfang des Levels. Das geschieht höchstens einmal pro Level, nie in der Verlängerung und nie, wenn der Schuldner in diesem Zyklus gehandelt hat; dann verkauft er alles und zahlt, was es einbringt.

topic-navigation = Navigationspunkte (NP)
topic-navigation-words = NP, spähen, korrigieren, steuern, lenken, drehen, Rotation, Kurs, volle Kontrolle
topic-navigation-brief = Freie und eigene Gebiete und der Kern bringen Navigationspunkte (NP). Einmal pro Zug kannst du sie im Menü „Navigieren“ ausgeben, um zu spähen oder den Würfel zu beeinflussen.
topic-navigation-text =
    Du erhältst { $np-for-territory } NP auf einem freien oder eigenen Gebiet, { $np-for-core } am Alpha-Kern und { $np-for-station } für den Bau einer Station; mehr als { $np-most } hast du nie. Eine Option pro Zug:
    - **Spähen**, { $np-scout } NP: ein verdecktes Nachbarfeld ansehen
    - **Korrektur**, { $np-correction } NP: den Wurf um 1 erhöhen oder senken
    - **Kursauswahl**, { $np-course } NP: beim Würfeln eine Farbe ausschließen
    - **Rotation**, { $np-rotation } NP: ein Hexfeld drehen, auf dem ein Held steht
    - **Volle Kontrolle**, { $np-full-control } NP: den Pfeil wählen, statt zu würfeln
    { -house } NP verfallen am Zyklusende. Eine Korrektur springt nicht von 6 auf 1 und wird nur angeboten, wenn sie woandershin führt. Die Kursauswahl gilt auch für einen Neuwurf. Ein ausgespähtes Hexfeld siehst nur du, und Spähen wird nur angeboten, wohin einer deiner Pfeile zeigt. Gedreht wird vor dem Wurf, um ein Drittel; der Kern dreht sich nie. Verlässt du mit Voller Kontrolle das Spielbrett, wählst du unter den Rändern dieser Farbe.

topic-core = Alpha-Kern und Anreicherung
topic-core-words = Zentrum, Mitte, Wirbel, Kern, anreichern
topic-core-brief = Wer den Alpha-Kern 🌀 entdeckt, bekommt am Ende des Levels { $money-core-discovery } Nn. Ab Level 2 bringt außerdem jeder Besuch Nn und NP.
topic-core-text =
    Der Alpha-Kern 🌀 ist unter die Hexfelder gemischt. Sein Entdecker erhält am Zyklusende { $money-core-discovery } Nn. Ein Besuch bringt Anreicherung und { $np-for-core } NP, ab Level 3 auch ein Dekret.
    { -reading } Anreicherung gibt es ab Level 2.
    { -house } Sie zahlt dir dein Hafeneinkommen, mindestens aber { $money-least-enrichment } Nn.

topic-trade = Handel
topic-trade-words = tauschen, handeln, Angebot, geben, schenken, kaufen, verkaufen, verhandeln
topic-trade-brief = Mit „Handeln“ stellst du ein Angebot aus Nn, Karten, Gebieten und Häfen zusammen, auch wenn du nicht am Zug bist. Angebote halten das Spiel nie auf.
topic-trade-text =
    Ab Level 2 dürft ihr handeln. Drücke „Handeln“ oder nutze `/handeln`.
    { -house } Nn, Karten, Gebiete und Häfen lassen sich frei mischen. Du verlangst eine Anzahl Karten, nie eine bestimmte. Du darfst jederzeit ein Angebot machen, aber nur eines offen haben; es hält das Spiel nicht auf und verfällt mit dem Zyklus oder sobald du das Angebotene nicht mehr hast. Ein Gebiet oder Hafen wird höchstens einmal pro Zyklus gehandelt.
    { -house } Ein angenommenes Angebot bindet. Vor einem Wurf wird es sofort ausgeführt, sonst am Ende des Zuges und vor allen Auszahlungen. Bis dahin kann keine Seite ausgeben, was sie zugesagt hat; nur eine Schuld (Tribut oder die Abgabe eines Dekrets) kann es nehmen. Ein Angebot über Gebäude, die der laufende Zug noch angreifen könnte, lässt sich erst danach annehmen.

topic-colonies = Kolonien
topic-colonies-words = ausbauen, verbessern, aufwerten, Stadt, Haus, Kolonie
topic-colonies-brief = Auf deinem eigenen Gebiet baut jede Karte, die du abgibst, eine Kolonie, bis zu drei. Jede vervielfacht das Einkommen.
topic-colonies-text =
    Auf deinem eigenen Gebiet baust du für je eine Karte bis zu drei Kolonien. Jede erhöht Einkommen und Verteidigung. Du hast { $pieces-colonies } Kolonien.
    { -reading } Für die erste Kolonie eines Gebiets brauchst du { $pieces-territories-for-colony } beliebige Gebiete. Mit der Einstellung „Strenge Kolonien“ müssen sie einen ganzen Sektor bilden oder deine Rassenfarbe haben.
    { -house } Bei einem Besuch darfst du mehrmals ausbauen.

topic-decrees = Dekrete (Erlasse)
topic-decrees-words = Gesetz, Ereignis, Erlass, verkünden
topic-decrees-brief = Am Kern ziehst du ein Dekret und darfst es verkünden. Seine Dauerwirkung gilt für alle bis zum nächsten.
topic-decrees-text =
    Ab Level 3 ziehst du bei jedem Besuch am Alpha-Kern ein Dekret. Verkündest du es, endet das vorige.
    { -reading } Ein Dekret wirkt sofort für dich, oder für alle bis zum nächsten, oder beides.
    { -house } Alle sehen es, und du darfst es auch ablegen. Kein Dekret überdauert den Zyklus. Das Regelheft druckt keine Dekrete ab, darum stammen alle von uns.

topic-fate = Schicksalswahl
topic-fate-words = verschieben, aufschieben, verzögern, mehr Zeit
topic-fate-brief = Das zweite und dritte Paradox X darfst du verschieben, damit das Level weitergeht, oder annehmen und seine Nn kassieren.
topic-fate-text =
    Ziehst du das zweite oder dritte Paradox X, nimmst du es für { $money-fate-accepted } Nn an, oder du zahlst { $money-fate-postponed } Nn und schiebst es unter den aktuellen Stapelabschnitt. Das erste lässt sich nicht verschieben.
    { -reading } Die Wahl gibt es ab Level 3, und die Nn fürs Annehmen ersetzen die übliche Belohnung der Karte.
    { -house } Jede Karte lässt sich nur einmal verschieben, und nicht, wenn sie schon die letzte ihres Abschnitts ist. Die Nn dafür musst du schon haben.

topic-army = Armeen
topic-army-words = Rekrut, Truppen, Soldaten, Einheiten, Militär
topic-army-brief = Jede gespielte Karte „Rekrutieren“ verstärkt deine Armee um eine Einheit. Mit einer Armee kannst du angreifen, statt Tribut zu zahlen.
topic-army-text =
    Ab Level 4 wird jede gespielte Karte „Rekrutieren“ zu einer Einheit der Stärke 1. Eine Armee hat höchstens { $pieces-army } Einheiten.
    { -house } Sie bleibt dir bis zum Zyklusende und greift nur an. Zum Verteidigen behältst du Rekruten auf der Hand; sie werden nach dem Kampf abgelegt.

topic-combat = Kampf
topic-combat-words = angreifen, Angriff, kämpfen, Schlacht, Krieg, verteidigen, Verteidigung, erobern, zerstören
topic-combat-brief = Der Angriff muss höher sein als die Verteidigung. Erst darf der Verteidiger Rekruten von der Hand spielen, dann der Angreifer. Ein Sieg zerstört die Gebäude.
topic-combat-text =
    Auf einem gegnerischen Gebiet darfst du einmal pro Zug angreifen. Der Verteidiger darf Rekruten spielen, danach du. Du gewinnst, wenn dein Angriff die Verteidigung übertrifft: { $combat-defence } für Basis, eine, zwei und drei Kolonien und Station, dazu seine Rekruten.
    Nach einem Sieg darfst du sofort eine Basis bauen, für so viele Einheiten, wie dein Vorsprung betrug.
    { -house } Der Angriff ersetzt den Tribut, und auch Häfen lassen sich angreifen. Ein Sieg zerstört die Gebäude und erfüllt das Ziel von Level 4. Die Basis kostet keine Nn und höchstens die eingesetzten Einheiten; ohne sie kostet der Sieg eine Einheit. Niederlage und Gleichstand kosten die eingesetzten Einheiten, und der Tribut wird fällig. Gefragt wird jeder, der irgendeine Karte hat, damit die Frage nichts verrät, außer einem Angreifer, der schon gewonnen hat.

topic-capture = Diplomatische Eroberung
topic-capture-words = Diplomatie, übernehmen, stehlen, friedlich, aussetzen
topic-capture-brief = Setze auf einem fremden Gebiet ein paar Züge aus, und es gehört dir samt Gebäuden, falls sein Besitzer nicht vorher heimkehrt.
topic-capture-text =
    Auf einem fremden Gebiet, dessen Besitzer fort ist, darfst du einen Zug mehr aussetzen, als dort Gebäude stehen. Dann gehört es dir mit allem darauf. Landet der Besitzer vorher dort, scheitert die Eroberung.
    { -house } Den Tribut zahlst du bei der Ankunft, und du brauchst eine freie Basis. Als Gebäude zählen die Basis, jede Kolonie und eine Station. Die ausgesetzten Züge vergehen ohne Klick. Die Eroberung scheitert auch, wenn das Gebiet den Besitzer wechselt oder verloren geht.

topic-races = Rassen und ihre Boni
topic-races-words = Volk, Völker, Fraktion, Spezies, Fähigkeit
topic-races-brief = { $races-bases } Basen auf Gebieten in der Farbe deiner Rasse aktivieren ihre beiden Boni. „Meine Karten“ nennt deine.
topic-races-text =
    Du spielst die Terano (rosa), Mi-TO (blau), Iit (orange) oder Asters (grün). { $races-bases } Basen auf Gebieten deiner Farbe aktivieren die beiden Boni deiner Rasse. Auf dem Spielbrett gleicht der Ring eines freien Gebiets dem Ring neben dem Namen seiner Rasse.
    { -reading } Beide Boni gibt es ab Level 4.
    { -house } Sie gelten, solange du diese Basen hältst. Ein fünfter und sechster Spieler doppeln eine Rasse.

topic-stations = Stationen
topic-stations-words = Raumstation, ausbauen, höchstes Einkommen
topic-stations-brief = Eine weitere Karte auf drei Kolonien baut eine Station: das höchste Einkommen und ein Teil deiner Mega-Struktur.
topic-stations-text =
    In Level 5 baust du auf einem Gebiet mit drei Kolonien für eine Karte eine Station. Sie hat das höchste Einkommen und die beste Verteidigung und bringt { $np-for-station } NP. Du hast { $pieces-stations } Stationen, und die Mega-Struktur braucht { $mega-stations }.
    { -house } Die fortgeschrittene Station der Asters, auf { $asters-tiles }, braucht nur { $races-asters-colonies } Kolonien.

topic-sectors = Sektoren und ihre Boni
topic-sectors-words = Region, Bereich, Kontrolle, Mehrheit
topic-sectors-brief = Gebiete mit demselben Buchstaben bilden einen Sektor. Wer dort die meisten Basen hat, kontrolliert ihn.
topic-sectors-text =
    Die drei Gebiete mit demselben Buchstaben bilden einen Sektor. In Level 5 bringt die Kontrolle:
    - **A**, Asteroiden: { $money-asteroid-enrichment } Nn mehr bei der Anreicherung
    - **B**, Meteoriten: eine kostenlose Kolonie pro Zyklus
    - **C**, Kometen: eine Karte bei jedem Besuch am Alpha-Kern
    - **{ $mega-sectors }**: Teile der Mega-Struktur
    { -house } Du kontrollierst einen Sektor, solange du dort mehr Basen hast als jeder andere.

topic-mega-structure = Die Mega-Struktur
topic-mega-structure-words = gewinnen, Sieg, Megastruktur, Zahlung, vollenden
topic-mega-structure-brief = Für den Sieg vollendest du deine Mega-Struktur: { $mega-payments } Zahlungen zu { $mega-payment } Nn, { $mega-stations } Stationen und die Sektoren { $mega-sectors }.
topic-mega-structure-text =
    Du gewinnst in Level 5 mit { $mega-payments } Zahlungen zu { $mega-payment } Nn, { $mega-stations } Stationen und der Kontrolle über die Sektoren { $mega-sectors }. Die Reihe unter deinem Namen auf dem Spielbrett zeigt alle drei.
    { -house } Sie ist eine Checkliste, die sich nur füllt. Vor dem Wurf darfst du beliebig oft einzahlen. Eine Station wird abgehakt, wenn du sie baust, je Gebiet einmal. Ein Sektor wird abgehakt, wenn du ihn am Ende von { $mega-turns-held } deiner Züge in Folge kontrollierst; in diesem Zyklus erhandelte Basen zählen dabei nicht.{ $shortcuts-from ->
        [0] {""}
       *[other] {" "}Ab { $shortcuts-from } Spielern wird eine Station auch abgehakt, wenn du sie diplomatisch eroberst, und für einen Sektor genügt ein Gleichstand um die meisten Basen.
    }
    Mit der Einstellung „Sieg nach Regelheft“ musst du Stationen und Sektoren gleichzeitig halten.

topic-overtime = Verlängerung
topic-overtime-words = Gleichstand, Unentschieden, Nachspielzeit, Zykluslimit, kein Sieger
topic-overtime-brief = Level 5 geht mit frischem Stapel weiter, bis die Mega-Struktur steht oder die Zyklen ausgehen. Das Spielbrett bleibt, wie es ist.
topic-overtime-text =
    { -house } Kollabiert Level 5 ohne Sieger, bekommen alle die übliche Auszahlung, und es geht mit frischem Stapel weiter. Das Spielbrett bleibt. Nach der eingestellten Zahl von Zyklen gewinnt die weiteste Mega-Struktur: die meisten Stationen und Sektoren, dann die meisten Zahlungen, dann die meisten Nn.

## Entries made from the pack

entry-race =
    { $bonus }
    Aktiv ab Level 4, mit { $bases } Basen auf { $tiles }.
    { -house } { $race ->
        [asters] Die NP gibt es, wenn die Boni in einem Zyklus erstmals aktiv werden, und die Zahl der Kolonien stammt von uns.
        [mi-to] Die zusätzliche Stärke hilft nicht beim Verteidigen, und die Liste der Gebiete stammt von uns.
        [iit] Den kostenlosen Hafen gibt es einmal pro Zyklus, und die Liste der Gebiete stammt von uns.
       *[other] Die Liste der Gebiete stammt von uns.
    }
entry-card =
    { $text }.
    Spielbar ab Level { $level }. Wie jede Karte lässt sie sich für { $nn } Nn verkaufen oder für ein Gebäude abgeben. { $count ->
        [0] Im gewöhnlichen Stapel fehlt sie.
        [one] Es gibt 1 Exemplar.
       *[other] Es gibt { $count } Exemplare.
    }
    { $origin ->
        [book] Diese Karte stammt aus dem Regelheft.
       *[house] 🏠 *Diese Karte stammt von uns.*
    }
entry-card-swap = Ab Level 3 ersetzt sie auf dem großen Spielbrett bei { $players } oder mehr Spielern diese Karten: { $cards }.
entry-decree =
    { $text }
    { $origin ->
        [book] Dieses Dekret stammt aus dem Regelheft.
       *[house] 🏠 *Dieses Dekret stammt von uns.*
    }
entry-territory =
    { $sector }, in der Farbe der { $race }. Eine Basis kostet { $cost } Nn.
    Einkommen mit Basis, einer, zwei und drei Kolonien und Station: { $income } Nn.
    Auf seinem Hexfeld liegen außerdem { $deposit ->
        [1] eine Fundstätte und ein Vorkommen.
       *[0] zwei Fundstätten.
    }
    { $known ->
        [0] 🏠 *Diese Angaben stammen von uns.*
       *[other] 🏠 *Von uns, bis auf { $facts }.*
    }

sector-a = Sektor A (Asteroiden)
sector-b = Sektor B (Meteoriten)
sector-c = Sektor C (Kometen)
sector-d = Sektor D (NEOs)
sector-e = Sektor E (Raumstationen)
sector-f = Sektor F (Satelliten)

fact-name = Name
fact-race = Farbe
fact-cost = Preis
fact-income = Einkommen
fact-deposit = Vorkommen
fact-arrows = Pfeile
