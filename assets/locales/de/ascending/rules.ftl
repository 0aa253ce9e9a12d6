-house = 🏠 *Hausregel:*
house = 🏠 *Hausgemacht: von uns erdacht, nicht vom Verlag.*

chapter-basics = Grundlagen
chapter-new-era = New Era
chapter-classic = Classic
chapter-solo = Solo
chapter-modules = Module
chapter-empires = Imperien
chapter-buildings = Gebäude
chapter-technologies-new-era = Technologien in New Era
chapter-technologies-classic = Technologien in Classic
chapter-ships = Schiffe
chapter-tiles = Entdeckungsplättchen
chapter-missions = Missionen

## Basics

topic-goal = Das Ziel
topic-goal-words = gewinnen, Sieg, Ziel, Spielziel, wie spielt man
topic-goal-brief = Ein Planet zählt, sobald ein Gebäude darauf steht. Einen freien Planeten nimmst du durch Landen ein; bauen kannst du dort in einem späteren Zug. Unter „Mehr“ gibt es das Brett in Worten.
topic-goal-text =
    Wer am Ende die meisten Siegpunkte (SP) hat, gewinnt. Es gibt sie für Planeten, Gebäude, Technologien, Angriffe und Missionen.
    Die Sternenkarte hat vier Quadranten, A bis D, im Uhrzeigersinn ab links oben. Du beginnst an einem Warptor in der Ecke, das { $ships } Schiffe umkreisen; im Vorrat hast du { $troops } Truppen und { $energy } ⚡. Das ist dein Heimatquadrant. Fast alle anderen Orte liegen verdeckt, bis jemand sie entdeckt.
    Ein guter Anfang: zum nächsten unentdeckten Ort schnippen, entdecken, landen und im Zug danach dort bauen.

topic-setup = Aufbau und Spielmaterial
topic-setup-words = Aufbau, aufbauen, Spielaufbau, Vorbereitung, Material, Komponenten, Bestandteile, Inhalt, Schachtel, Startspieler
topic-setup-text =
    Der Bot baut alles auf und lost aus, wer beginnt. In New Era gilt:
    - **Die Sternenkarte** hat in der Ecke jedes Spielers ein Warptor. Zu viert hat jeder Quadrant sechs Orte, die verdeckt liegen, mit je einem Entdeckungsplättchen. Die Karten für zwei und drei haben weniger Orte und Roboter auf den mittleren Planeten, die für zwei auch Kriegsschiffe und Wurmlöcher.
    - **Daneben** liegen der Vorrat von { $pools } SP bei 2 / 3 / 4 Spielern, { $missions } Missionen und die Technologien.
    - **Jeder** beginnt mit { $ships } Schiffen an seinem Warptor und hat { $troops } Truppen und { $energy } ⚡ im Vorrat. Seine Gebäude sind: { $buildings }.
    In Classic beginnt jeder mit { $classic_ships } Schiffen an seiner Heimatwelt und { $classic_troops } Truppen im Vorrat, und der SP-Vorrat umfasst { $classic_pools } SP. Seine Gebäude sind: { $classic_buildings }.
    { -house } Die Karten für zwei und drei Spieler stammen von uns. Die kurze Partie, die Einführung und jedes Solo-Szenario haben einen eigenen Aufbau.

topic-turn = Dein Zug
topic-turn-words = Aktion, Aktionen, passen, was kann ich tun, Runde
topic-turn-brief = Ein Zug ist eine Aktion: Bewegen ({ $move } Schnipser), Einsetzen, Bauen oder Interagieren. Nachsehen legt dich noch nicht fest.
topic-turn-text =
    Dein Zug besteht aus einer Aktion. Mit dem ersten Schritt legst du dich fest.
    - **Bewegen**: { $move } Schnipser, dazu Manöver davor, dazwischen und danach.
    - **Einsetzen**: { $deploy } Schiffe oder Truppen aus deinem Vorrat.
    - **Bauen**: ein Gebäude.
    - **Interagieren**: { $interact }× ein Relikt, das Archiv oder eine Mission nutzen.
    Dann werden deine Angriffe ausgetragen, Zugende-Effekte wirken, und der Nächste ist dran. Gibt es nichts mehr zu entscheiden, endet dein Zug von selbst.

topic-flick = Schnippen
topic-flick-words = bewegen, fliegen, zielen, Schuss, zittern, Richtung, Kraft, Chance, feinjustieren, Bande
topic-flick-brief = Ein 🚀-Knopf zielt für dich, und nur du siehst es. Drücke „Schnipp!“ oder wähle erst ein anderes Ziel. Jede Hand zittert etwas, darum sind nahe Ziele sicherer.
topic-flick-text =
    Tippe auf den 🚀-Knopf eines Schiffs, wähle ein Ziel und drücke **Schnipp!** Die private Vorschau zeigt golden die Linie bis zur ersten Berührung, gepunktet den Rest eines perfekten Schusses und weiß die wahrscheinlichen Haltepunkte. **Feinjustieren** ändert Richtung, Kraft und Startstelle. Keine Vorschau ändert das Spiel oder verrät das Zittern.
    Die Chancen stammen aus 144 Probeschüssen. Ein ⚠️ nennt jedes deiner Schiffe, das dabei verloren geht, und kleinere Schäden ab 5 %.
    Schiffe gleiten, werden langsamer und prallen an Orten und aneinander ab. Orte bewegen sich nie, darum ist ein Planet eine gute Bande.
    Für Kunstschüsse gibst du `/schnippen` ein Schiff, eine Richtung (0 ist oben, 90 rechts) und eine Kraft von 1 bis 100. Ein Tisch kann auch auf all diese Hilfe verzichten und nach Augenmaß schnippen.
    { -house } Die Karte ist { $size } mm breit. Statt deines Fingers lässt das Spiel Richtung und Kraft zufällig zittern, umso mehr, je stärker du schnippst. Wie sehr, wählt der Tisch.

topic-by-eye = Schnippen nach Augenmaß
topic-by-eye-words = Augenmaß, Auge, schätzen, Geschick, Kunstschuss, ohne Zielhilfe
topic-by-eye-brief = Ein 🚀-Knopf zeigt das Schiff in einem Ring aus Richtungen, mit Kreisen für die Kraft. Lies beides am Bild ab, drücke „Schnippen …“ und tippe es ein. Niemand zielt für dich.
topic-by-eye-text =
    An einem Tisch mit **Zielen: Nach Augenmaß** gibt es keine Chancen, keine Zielliste und keine Vorschau. Ein Tipp nennt ein Ziel, zielt aber nicht.
    Der 🚀-Knopf eines Schiffs zeigt es in einem weißen Ring aus Richtungen, mit goldenen Kreisen für die Kraft. Jeder Punkt Kraft trägt es { $power_step } mm weit. Drücke **Schnippen …** und tippe beide Zahlen ein. Dann siehst du seinen Weg und um wie viele Millimeter es danebenlag. Es erkundet oder landet erst, wenn du es sagst.
    In einer Umlaufbahn kannst du das Schiff vorher an eine andere Stelle setzen, damit nichts im Weg ist. **Weiter weg** zeigt mehr von der Karte. **In Worten** nennt in gerundeten Zahlen, was in jeder Richtung liegt.
    Trifft ein Schiff einen Ort frontal, kommt es viel langsamer zurück; etwas zu viel Kraft endet darum oft trotzdem in dessen Umlaufbahn. Streift es ihn, fliegt es schräg weiter: So kommst du um ein Hindernis herum.
    Ein Schnipser lässt sich nicht vormerken. Auch Computer verschätzen sich, die schwächeren mehr. Sammelt der Server seine Ergebnisse in einem Kanal, erscheint dort nach der Partie der bemerkenswerteste Schuss eines Menschen.
    { -house } Weil dein Auge eigene Fehler macht, kommen nur { $eye_tremor } % vom Zittern des Tischs hinzu. Kriegsschiffe zittern wie sonst.

topic-orbit = Umlaufbahnen und Besetzen
topic-orbit-words = besetzen, besiedeln, Orbit, Planet nehmen, Ring, Platz
topic-orbit-brief = Hält ein Schiff dicht an einem Ort, ist es in dessen Umlaufbahn. Landen tauscht es gegen eine Truppe aus deinem Vorrat, die den Planeten besetzt.
topic-orbit-text =
    Sobald ein Schiff den schraffierten Ring berührt, ist es in der Umlaufbahn des Ortes.
    Du besetzt einen Planeten, solange du dort eine Truppe, ein Gebäude oder eine Sternenbasis hast. Sein Ring trägt dann deine Farbe, und sein Schild zeigt dein Zeichen, deine Teile und ihre Verteidigung. Auf einen Planeten passen { $capacity } Truppen und Gebäude; eine Sternenbasis braucht keinen Platz.
    { -house } Ein Schiff, das in eine Umlaufbahn gelegt wird, bekommt die freie Stelle, die am besten zum Ziel zeigt, wenn du keine andere wählst. Eine volle Umlaufbahn nimmt keines mehr auf.

topic-ram = Rammen und der Kartenrand
topic-ram-words = Zusammenstoß, Kollision, treffen, Rand, herunterfallen, Schiff verloren
topic-ram-brief = Triffst du ein gegnerisches Schiff, sind beide zerstört, ohne SP. Fliegst du von der Karte, ist deines zerstört. Zerstörte Schiffe kehren in den Vorrat zurück und lassen sich neu einsetzen.
topic-ram-text =
    Stößt dein geschnipptes Schiff mit einem gegnerischen zusammen, sind beide zerstört. Das gilt nur für den ersten Treffer, und SP gibt es dafür keine.
    Ein eigenes Schiff, das bei deinem Schnipser die Karte verlässt, ist zerstört. Ein gegnerisches, das ohne Rammen hinausrutscht, wird an den Rand zurückgelegt.
    Für immer verloren ist nichts: Zerstörte Teile wandern in den Vorrat ihres Besitzers.

topic-blockade = Blockaden
topic-blockade-words = blockieren, blockiert, Belagerung, gesperrt
topic-blockade-brief = Ein gegnerisches Schiff in der Umlaufbahn blockiert einen Ort ⛔: Bis es weg ist, kannst du dort weder bauen noch einsetzen oder manövrieren.
topic-blockade-text =
    Solange ein Gegner ein Schiff in der Umlaufbahn eines Ortes hat, sind dir dort Bauen, Einsetzen und Manöver verwehrt. Ein blockierter Planet hat einen rot-weißen Ring und ein ⛔.
    Schieße das Schiff ab oder ramme es, um die Blockade zu brechen. Der Planet bleibt derweil deiner und zählt auch am Ende.
    Warptore und Heimatwelten lassen sich nicht blockieren.

topic-attack = Angriffe
topic-attack-words = angreifen, Kampf, kämpfen, schießen, Schlacht, Krieg, zerstören, erobern, Verteidigung, Reichweite
topic-attack-brief = Am Zugende können deine Schiffe ein nahes Schiff oder den umkreisten Planeten angreifen. Übertriff die Verteidigung, und du nimmst sie in SP: Gegen ein Schiff brauchst du zwei.
topic-attack-text =
    Am Zugende darf jedes deiner Schiffe an einem Angriff teilnehmen: auf ein gegnerisches Schiff in kurzer Reichweite oder auf den gegnerischen Planeten, den es umkreist. Ein Raumschiff hat Angriff 1 und Verteidigung 1.
    Zusammen müssen die Angreifer **mehr** erreichen als die Verteidigung. Dann geht alles dort an den Besitzer zurück, und du nimmst die Verteidigung in SP, mindestens 1.
    Die Verteidigung eines Planeten steht in seinem Wappen: 1 je Truppe, dazu die der Gebäude. Mit einem gegnerischen Schiff in der Umlaufbahn ist er unangreifbar, ein Warptor ist es immer.
    Der Knopf „… angreifen“ führt die einträglichsten Angriffe aus und beendet den Zug. Du darfst andere wählen oder verzichten.
    { -house } Die kurze Reichweite misst { $short } mm, die lange { $long } mm, von Rand zu Rand, und nichts versperrt sie.

topic-ending = Das Spielende
topic-ending-words = Ende, Schluss, letzte Runde, Vorrat, wie lange
topic-ending-brief = Die letzte Runde läuft. Planeten zählen nur mit Gebäude, also baue oder greife an, solange es geht.
topic-ending-text =
    Die letzte Runde beginnt, wenn kein SP-Marker mehr im Vorrat liegt oder jeder Planet entdeckt und besetzt ist. Alle sind noch einmal dran, auch wer sie ausgelöst hat, und SP gibt es weiterhin.
    Im Vorrat liegen { $pools } SP bei 2 / 3 / 4 Spielern. Aus ihm kommen alle SP-Marker: für Technologien, Angriffe und Plättchen. Planeten, Gebäude und Missionen nehmen keine.
    { -house } In jedem Modus lösen auch { $stall } Runden ohne SP, Gebäude oder Entdeckung die letzte Runde aus; ein Solospiel ist dann verloren.

topic-scoring = Die Wertung
topic-scoring-words = Punkte, SP, Siegpunkte, Gleichstand, Sieger
topic-scoring-brief = Deine SP zeigen, was du jetzt hättest: { $vp_home_planets } je bebautem Planeten daheim, { $vp_far_planets } anderswo. Technologien, Angriffe und Ereignisse leeren den SP-Vorrat und bringen so das Ende näher.
topic-scoring-text =
    1. Die Truppen verlassen die Planeten und bringen { $vp_troops } SP je { $troops_per_vp }. Wo weder Gebäude noch Sternenbasis bleibt, gehört dir der Planet nicht mehr.
    2. Jeder Planet bringt im Heimatquadranten { $vp_home_planets } SP und anderswo { $vp_far_planets }, auch blockiert. Ein nie terraformter Reliktplanet bringt { $vp_relic_planets } mehr.
    3. Deine Gebäude, je nachdem, wie viele einer Art du hast. „Mein Imperium“ nennt, was das nächste bringt.
    4. Deine Missionen.
    5. Die SP-Marker aus dem Spiel.
    Einen Gleichstand entscheiden die SP-Marker, danach die Technologiestufen. Die Karte jedes Spielers zeigt den Stand, wenn jetzt gewertet würde, und eine Krone markiert, wer gewinnen würde.
    { -house } Bleibt es auch dann gleich, wird der Platz geteilt.

topic-short = Die kurze Partie
topic-short-words = kurz, schnell, Länge, Startvorteil, Zugreihenfolge
topic-short-text =
    Eine kurze Partie folgt denselben Regeln, mit { $short_percent } % des SP-Vorrats.{ $short_game ->
        [0] { "" }
       *[1] { " " }In New Era hat sie auch einen eigenen Aufbau:
            - Die Karte ist enger, sodass die Flotten bald aufeinandertreffen.
            - Die Missionen sind kleiner und in wenigen Zügen zu schaffen.
            - Kleine Startvorteile gleichen die Zugreihenfolge aus, denn der Erste hat oft einen Zug mehr. Sie werden zu Beginn der Partie genannt.
    }
    { house }

topic-words = Spielen ohne das Bild
topic-words-words = Screenreader, Text, blind, Barrierefreiheit
topic-words-text =
    Das „Brett in Worten“ unter „Mehr“ nennt die Punkte, jeden Ort mit seinen Nachbarn und die Schiffe, die einander in Reichweite haben. Die „Lupe“ beschreibt einen einzelnen Quadranten.
    Ein Ort heißt nach seinem Quadranten und einer Zahl. 0 ist die Ecke, 1 und 2 liegen an den Rändern, 3 liegt von der Ecke aus nach innen, 4 und 5 grenzen an die Nachbarquadranten, und 6 liegt in der Kartenmitte. Norden ist oben, in Richtung 0°.
    Schnippt der Tisch nach Augenmaß, nennt **In Worten** bei jedem Schiff, was in welcher Richtung liegt. Sonst nimmst du ein Schiff und wählst das Ziel beim Namen: Das Menü nennt für jedes die ungefähre Chance oder das, was im Weg ist. Die Vorschau nennt dann eine genauere Zahl, was du dort angreifen kannst und was dir droht.

## New Era

topic-energy = Energie und Verstärken
topic-energy-words = verstärken, Extraschritt, Blitz, Geld, Rohstoffe
topic-energy-brief = Jede ⚡ kauft einen weiteren Schritt deiner Aktion, etwa einen dritten Schnipser. Von selbst kommt sie nicht zurück.
topic-energy-text =
    Jede ⚡, die du ausgibst, kauft einen weiteren Schritt beim Bewegen, Einsetzen oder Interagieren, nie beim Bauen. Die Knöpfe nennen den Preis, bevor du ihn zahlst.
    Verbrauchte Energie kommt nicht von selbst zurück. Eine neue Stadt oder Sternenbasis frischt alle auf, und jedes Schloss, das sie öffnet, bringt für immer eine mehr.

topic-manoeuvres = Manöver: Starten und Landen
topic-manoeuvres-words = landen, starten, abheben, versetzen
topic-manoeuvres-brief = „Start von …“ tauscht eine Truppe gegen ein Schiff und schnippt es. Ein leerer Planet gehört dir nicht mehr, also baue dort zuerst.
topic-manoeuvres-text =
    Beim Bewegen ist all das frei, wo du nicht blockiert bist:
    - **Entdecken**: einen verdeckten Ort aufdecken, den du umkreist.
    - **Landen**: ein Schiff der Umlaufbahn gegen eine Truppe aus dem Vorrat tauschen, auf einem offenen Planeten, der frei oder deiner ist.
    - **Starten**: eine Truppe gegen ein Schiff aus dem Vorrat tauschen, in der Umlaufbahn ihres Planeten.
    - **Versetzen**: ein Schiff an eine andere Stelle seiner Umlaufbahn legen.
    - **Artefakt nutzen**: ein freier Schnipser.
    Ein Schnipser kann sie einschließen: Er startet oder versetzt vorher und entdeckt und landet am Ziel, wenn du nichts anderes sagst.
    { -house } Ein Zug hat höchstens { $manoeuvres } Manöver.

topic-explore = Entdecken
topic-explore-words = erkunden, aufdecken, Ereignis, Plättchen, verdeckt
topic-explore-brief = Jeder Ort verbirgt ein Ereignis, das gleich wirkt, oder ein Relikt, das du aufhebst.
topic-explore-text =
    Ein Schiff in der Umlaufbahn eines verdeckten Ortes kann ihn beim Bewegen entdecken. Mit dem Ort wird sein Entdeckungsplättchen umgedreht: Ein Ereignis wirkt gleich, ein Relikt hebst du auf.
    Zu viert verbirgt jeder Quadrant einen Planeten jeder Farbe, einen Reliktplaneten und ein Artefakt. Die „Lupe“ zählt auf, was jeweils noch zu finden ist.
    { -house } Die Plättchen stammen von uns.

topic-artifact = Artefakte
topic-artifact-words = freier Schnipser, gratis
topic-artifact-brief = Auf einem Artefakt ✴️ landet niemand, aber ein Schiff in seiner Umlaufbahn bekommt einen freien Schnipser.
topic-artifact-text =
    Ein Artefakt ✴️ ist kein Planet, also landet dort niemand. Beim Bewegen lässt sich ein Schiff aus seiner Umlaufbahn schnippen, ohne einen Schritt zu verbrauchen.
    { -house } Jedes Artefakt wirkt einmal je Zug.

topic-deploy = Einsetzen
topic-deploy-words = Verstärkung, neue Schiffe, Truppen, Nachschub, Warptor
topic-deploy-brief = Einsetzen bringt Schiffe aus deinem Vorrat zum Warptor oder Truppen zu deinen Außenposten und Städten.
topic-deploy-text =
    Einsetzen hat { $deploy } Schritte. Jeder bringt aus deinem Vorrat ein Schiff zu deinem Warptor oder eine Truppe dorthin, wo du einen Außenposten oder eine Stadt hast.
    Gelandete und zerstörte Schiffe liegen wieder im Vorrat und kehren so zurück.
    { -house } Niemand kann mehr als { $most_ships } Raumschiffe und { $most_troops } Truppen haben; jeder weitere Zuwachs verfällt.

topic-build = Bauen
topic-build-words = errichten, Gebäude, Außenposten, Forschungsstation, kaufen, Kosten
topic-build-brief = Eine Truppe auf einem Planeten kann zum Außenposten werden, der verteidigt, oder zur Forschungsstation, die eine Technologie entwickelt. „Bauen …“ zeigt, was jetzt geht und was es einbringt.
topic-build-text =
    Du baust einmal je Zug, auf einem eigenen, nicht blockierten Planeten. Was du bezahlst, geht in deinen Vorrat.
    - Ein **Außenposten** verteidigt und lässt dich dort Truppen einsetzen.
    - Eine **Stadt** ersetzt einen Außenposten. Sie bringt viele SP, eine neue Truppe und Energie.
    - Eine **Sternenbasis** entsteht aus Schiffen, die einen freien oder eigenen Planeten umkreisen. Sie bringt ein neues Schiff und Energie.
    - Eine **Forschungsstation** entwickelt eine Technologie in der Farbe des Planeten.
    Preis und Verteidigung findest du unter dem Namen des Gebäudes.

topic-cities = Städte und Sternenbasen
topic-cities-words = Stadt, Sternenbasis, Basis, freischalten, ausbauen
topic-cities-brief = Aus Außenposten und Truppe wird eine Stadt, aus Schiffen in einer Umlaufbahn eine Sternenbasis. Beide bringen SP und ein neues Teil und frischen deine ⚡ auf.
topic-cities-text =
    Mit diesen beiden wächst ein Imperium. Jede zählt am Ende, bringt für immer 1 ⚡ mehr und frischt deine ganze Energie auf.
    - Für eine **Stadt** baust du einen Außenposten, bringst durch Einsetzen oder Landen eine Truppe dorthin und baust erneut. Sie bringt eine neue Truppe.
    - Für eine **Sternenbasis** sammelst du Schiffe in der Umlaufbahn eines freien oder eigenen Planeten, wählst beim Zielen „Nicht landen“ und baust in einem späteren Zug. Sie bringt ein neues Schiff.

topic-technology = Technologien und Terraformen
topic-technology-words = Forschung, forschen, Wissenschaft, entwickeln, Stufe
topic-technology-brief = Jede Forschungsstation hebt die Technologie ihrer Planetenfarbe um eine Stufe. Wer eine Stufe zuerst erreicht, nimmt so viele SP.
topic-technology-text =
    So viele Forschungsstationen du auf Planeten einer Farbe hast, so hoch ist dort deine Stufe, bis 4. Wer eine Technologie zuerst hat, nimmt ihre Stufe in SP. Mit Stufe 3 kommt ein fortgeschrittenes Raumschiff.
    Wird eine Station zerstört, bleibt dir die Technologie, doch vor der nächsten Stufe musst du die Station ersetzen.
    Eine Station auf einem Reliktplaneten 💎 terraformt ihn zu einer Farbe, die du wählst; jede gibt es einmal. Seine { $vp_relic_planets } Extra-SP entfallen dann.
    { -house } Was die Technologien bewirken, stammt von uns.

topic-relics = Relikte und das Archiv
topic-relics-words = Relikt, Gegenstand, Karte, Schatz, Archiv
topic-relics-brief = Ein Relikt wirkt einmal, als deine Aktion Interagieren. „Mein Imperium“ zeigt, was deine können.
topic-relics-text =
    Du darfst { $relics } Relikte haben; findest du mehr, kommen sie ins Relikt-Archiv. Mit einem Schritt Interagieren nutzt du ein Relikt, das dann das Spiel verlässt, oder holst eines aus dem Archiv, einmal je Zug.
    Deine Relikte sind unter „Mein Imperium“ für alle zu sehen.
    { -house } Eine Blockade hält kein Relikt auf.

topic-missions = Missionen
topic-missions-words = Auftrag, Aufgabe, Quest, erfüllen, Wettlauf
topic-missions-brief = Hast du, was eine Mission verlangt, erfülle sie mit Interagieren. Der Erste bekommt mehr. Das Brett zeigt, wie weit alle sind.
topic-missions-text =
    { $missions } Missionen liegen aus, jede mit einer zufälligen Seite. Hast du, was eine verlangt, erfüllst du sie mit einem Schritt Interagieren. Das geht für jeden einmal, und der Erste bekommt mehr.
    Die SP zählen am Ende, auch wenn du die Bedingung wieder verlierst, und kommen nicht aus dem Vorrat.

topic-robots = Wächter-Roboter
topic-robots-words = Roboter, Wächter, neutral, Monster, fliehen
topic-robots-brief = Roboter 🤖 besetzen manche Planeten. Umkreise so einen Planeten mit mehr Schiffen, als Roboter darauf stehen, und greife am Zugende an.
topic-robots-text =
    Zu zweit und zu dritt halten Roboter 🤖 die vier Planeten in der Mitte. Jeder hat Verteidigung { $robot }, und du greifst sie an wie jeden Planeten.
    Weniger als { $stand } geschlagene Roboter fliehen zu einem verdeckten Ort ihres Quadranten, entdecken ihn und bekommen einen dazu. { $stand } werden zerstört.
    { -house } Sie zu vertreiben bringt SP wie jeder Angriff. Sie fliehen zum nächsten solchen Ort; gibt es keinen, sind sie zerstört. Sein Ereignis übergehen sie, sein Relikt kommt ins Archiv, und ein Artefakt in ihrer Hand wirkt für niemanden. Die Karten für zwei und drei stammen von uns.

topic-warships = Wächter-Kriegsschiffe
topic-warships-words = Kriegsschiff, Patrouille, Pirat
topic-warships-brief = Ein Kriegsschiff 🤖 rammt Schiffe, die in seiner Nähe halten, und bleibt heil. Halte Abstand oder schieße es mit mehr als { $warship } Angriff ab.
topic-warships-text =
    Kriegsschiffe bewachen die Karte für zwei und kommen solo und mit einem Modul vor. Ein Kriegsschiff hat Verteidigung { $warship } und blockiert wie jedes gegnerische Schiff. Beim Rammen geht nur das andere Schiff verloren.
    { -house } Nach jeder Runde wird ein Kriegsschiff auf das nächste Spielerschiff in { $patrol } mm Umkreis geschnippt. Auf Schiffe in einer Heimat-Umlaufbahn zielt es nie, kann sie aber zufällig treffen. Sein Angriff von { $warship_attack } zählt nur, wenn es solo einen Planeten beschießt.

topic-wormholes = Wurmlöcher
topic-wormholes-words = springen, teleportieren, Portal, Abkürzung
topic-wormholes-brief = Aus der Umlaufbahn eines Wurmlochs 🌀 kann ein Schiff beim Bewegen umsonst zum Gegenstück springen.
topic-wormholes-text =
    Wurmlöcher 🌀 gibt es paarweise, und das Schild an jedem nennt das Gegenstück. Beim Bewegen kann ein Schiff als Manöver aus der einen Umlaufbahn in die andere springen.
    { -house } Jedes Paar wirkt einmal je Zug.

## Classic

topic-classic = Der Classic-Modus
topic-classic-words = erste Ausgabe, Original, Heimatwelt, klassisch
topic-classic-brief = Schnippe ein Schiff zu einem unentdeckten Ort und lande; rekrutiere dann dort Truppen, um mit ihnen abzubauen oder zu bauen.
topic-classic-text =
    Classic folgt der ersten Ausgabe: ohne Energie, Plättchen, Relikte und Missionen. Du beginnst mit einer Heimatwelt, die { $classic_ships } Schiffe umkreisen, und { $classic_troops } Truppen im Vorrat; mehr als { $classic_most_ships } Schiffe und { $classic_most_troops } Truppen werden es nie.
    Auf einer Heimatwelt wird weder abgebaut noch gebaut, und sie lässt sich weder angreifen noch blockieren. Ein Asteroid 🪨 ist ein Planet ohne Platz für Forschungsanlagen. Auf jeden Planeten passen { $classic_capacity } Truppen und Gebäude.
    Am Zugende siehst du dir geheim die verdeckten Planeten an, die du umkreist; „Mein Imperium“ zählt sie auf.
    { -house } Die Karten für zwei und drei, alle Technologien außer dem Schlachtschiff und die Boni für eine Stufe in allen vier Farben stammen von uns.

topic-classic-actions = Classic: die Aktionen
topic-classic-actions-words = rekrutieren, zurückholen, abbauen, Forschungsanlage, Kolonie
topic-classic-actions-brief = Ein Zug ist eine Aktion: Bewegen, Rekrutieren, Abbauen, Bauen oder Entwickeln. Bewegen hat { $classic_move } Punkte; Starten, Schnippen und Landen kosten je einen.
topic-classic-actions-text =
    Wähle je Zug eine Aktion.
    - **Rekrutieren**: bis zu { $classic_recruit } Truppen auf deine Heimatwelt oder deine Planeten stellen. Oder beliebig viele **zurückholen**, auch aus einer Blockade.
    - **Bewegen**: { $classic_move } Punkte. Starten, Schnippen und Landen kosten je 1, und Landen deckt den Planeten auf.
    - **Abbauen**: { $classic_miners } Truppen eines Planeten für { $classic_mining } SP abgeben.
    - **Bauen**: eine Kolonie, Stadt oder Forschungsanlage.
    - **Entwickeln**: die nächste Stufe einer Farbe. Du brauchst auf Planeten dieser Farbe so viele Anlagen, wie die Stufe hoch ist, und der Erste nimmt die Stufe in SP.
    Eine Blockade verhindert auf ihrem Planeten alles außer dem Zurückholen.

topic-classic-attack = Classic: Angriffe und Rammen
topic-classic-attack-words = Pflichtangriff, Angriffszwang
topic-classic-attack-brief = Nach dem Bewegen müssen deine Schiffe angreifen, wenn sie können: Zwei zerstören ein nahes Schiff, und Schiffe in der Umlaufbahn nehmen einen Planeten, dessen Verteidigung sie übertreffen.
topic-classic-attack-text =
    Angriffe folgen nur auf ein Bewegen, das mindestens einen Punkt gekostet hat, und sind Pflicht. Jedes Schiff nimmt an einem teil.
    Zwei Schiffe in kurzer Reichweite zerstören ein Schiff, für 1 SP. Ein Schlachtschiff zählt doppelt, fällt erst gegen drei und bringt 2 SP.
    Ein Planet fällt, wenn deine Schiffe in der Umlaufbahn seine Verteidigung übertreffen, für 1 SP je Teil darauf. Jedes fremde Schiff in dieser Umlaufbahn verhindert den Angriff.
    Die ersten zwei verfeindeten Schiffe, die zusammenstoßen, gehen ohne SP in den Vorrat zurück, ebenso jedes, das die Karte verlässt.

topic-classic-scoring = Classic: Ende und Wertung
topic-classic-scoring-words = Classic-Punkte, Classic-Ende
topic-classic-scoring-brief = Ist der SP-Vorrat leer, endet das Spiel bald. Planeten, Kolonien und Städte kommen dann zu deinen gesammelten SP dazu.
topic-classic-scoring-text =
    Im Vorrat liegen { $classic_pools } SP bei 2 / 3 / 4 Spielern. Wer ihn leert, beendet seinen Zug, und alle anderen sind noch einmal dran.
    Zu deinen gesammelten SP kommen: { $classic_vp_planets } je Planet oder Asteroid, { $classic_vp_colonies } je Kolonie, { $classic_vp_cities } je Stadt und { $classic_spread } für Städte in 1 / 2 / 3 / 4 Quadranten.
    Einen Gleichstand entscheiden die gesammelten SP, danach die Technologien.

## Solo

topic-solo = Die Solo-Kampagne
topic-solo-words = allein, Einzelspieler, Szenario, Invasion
topic-solo-brief = Erreiche das Ziel des Szenarios, bevor den Invasoren ein Teil fehlt. Zerstörte Roboter und Kriegsschiffe gehen in ihren Vorrat zurück, was dir Zeit verschafft.
topic-solo-text =
    Sechs Szenarien spielst du allein, nach den Regeln von New Era, aber ohne Missionen und SP-Vorrat. Du gewinnst, sobald du das Ziel erreichst; „Mein Imperium“ zeigt, wie weit du bist.
    Nach jedem deiner Züge bewegt eine Invasionskarte die Roboter und Kriegsschiffe. Fehlt im Vorrat ein fälliger Roboter, ein Kriegsschiff oder ein Zerstört-Plättchen, hast du verloren. Zerstörte Roboter und Kriegsschiffe kehren dorthin zurück; ein zerstörter Planet bleibt zerstört. Immer wenn das Deck leer ist, wird der offene Planet zerstört, der dem Ursprung der Invasion am nächsten liegt, und neu gemischt.
    Dein Fortschritt wird für diesen Server gespeichert, und du kannst ein Szenario wiederholen.
    { -house } Die Szenarien und das Invasionsdeck stammen von uns.

## Modules

module-libraries =
    An jedem mittleren Ort steht eine antike Bibliothek 📖. Umkreist du sie oder gehört dir ihr Planet, kannst du mit einem Schritt Interagieren dort studieren, in jeder einmal.
    { -house } Wie Bibliotheken wirken und was sie lehren, stammt von uns.
module-warships =
    Unter die Entdeckungsplättchen werden weitere Ereignisse gemischt. Jedes ruft ein Wächter-Kriegsschiff in die Umlaufbahn seines Fundorts.
    { -house } Das Ereignis stammt von uns.
module-random-tiles =
    Unter die Entdeckungsplättchen werden weitere Ereignisse und Relikte gemischt, sodass einige ungesehen in der Schachtel bleiben.
    { -house } Die weiteren Plättchen stammen von uns.
module-random-techs = Das Los dreht jede Technologie auf ihre A- oder B-Seite, für alle gleich. „Mein Imperium“ führt zu denen im Spiel.
module-sublight = Anstelle eines Schnipsers darf ein Schiff ohne Zittern bis zu { $long } mm gleiten. Enden darf es weder in der Umlaufbahn eines Gegners noch in Reichweite seiner Schiffe. Alle Menschen am Tisch müssen diesem Modul zustimmen.
module-megastructures =
    Mit Bauen machst du aus Schiffen, die ein freies Artefakt umkreisen, eine Megastruktur. Jede gibt es einmal. Sie bringt am Ende SP, gibt eine dauerhafte Fähigkeit und ist unangreifbar. Das Artefakt wirkt dann nur noch für dich.
    { -house } Die Megastrukturen stammen von uns.
module-empires =
    Alle führen ein Imperium mit eigenen Fähigkeiten. Wähle deines in der Lobby oder lass es losen.
    { -house } Die Imperien stammen von uns.
module-mines =
    Mit einem Schritt Einsetzen legst du eine Mine dorthin, wo eines deiner Schiffe ist, außerhalb der Heimat-Umlaufbahnen. Du hast { $mines }. Eine Mine zerstört das nächste gegnerische Schiff, das in { $mine_reach } mm Umkreis hält, bringt dir { $mine_vp } SP und kehrt zu dir zurück. Vorbeifliegen ist sicher, ebenso Starten, Einsetzen, Versetzen und Springen.
    { -house } Wie Minen wirken, stammt von uns.

## Buildings and cards

plan-figures = Kostet { $price }. Verteidigung { $defence }. Jeder hat { $count } davon.
plan-orbital = Sie umkreist einen freien oder eigenen Planeten, braucht dort keinen Platz und fällt nur mit ihm. { -house } Je Planet gibt es nur eine.
plan-deploys = Auf diesem Planeten kannst du Truppen einsetzen.
plan-develops = Zählt für die Technologie der Planetenfarbe, die sich sofort entwickelt.
plan-research = Zählt für die Technologie der Planetenfarbe. Auf einen Asteroiden passt keine.
plan-limit = Auf einen Planeten { $limit ->
        [one] passt
       *[other] passen
    } { $limit }; auf { $doubled } deiner Planeten eine mehr.
plan-unlocks = Bringt { $unit ->
    [ship] ein Schiff
    [either] eine Truppe oder ein Schiff
   *[troop] eine Truppe
} in deinen Vorrat.
plan-locks = Dazu kommt 1 ⚡, und deine ganze Energie wird aufgefrischt. { -house } Ein Wiederaufbau frischt nur auf.
plan-symbols = { -house } Der Reihe nach bringen sie am Ende { $symbols } SP.
card-technology = { $colour }, Stufe { $level }{ $side ->
    [none] .
   *[some] , Seite { $side }.
}
card-row = Stufe { $level } in allen vier Farben
card-tile = { $kind ->
    [relic] Ein Relikt: Du behältst es und nutzt es einmal mit Interagieren.
   *[event] Ein Ereignis: Es wirkt gleich am Fundort.
} Es liegt { $copies }× in der Schachtel{ $module ->
    [none] .
   *[some] , mit dem Modul „{ $module }“.
}
card-short-mission = Sie kommt nur in der kurzen Partie vor.
card-library = Die Bibliothek bei { $place }.
card-megastructure = Eine Megastruktur. Sie kostet { $ships } { $ships ->
        [one] Schiff
       *[other] Schiffe
    } und bringt am Ende { $vp } SP.
card-deck = Das Deck: { $deck }.
card-invasion = Invasionskarte: { $name }
