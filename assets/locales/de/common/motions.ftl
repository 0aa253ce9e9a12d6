ask-needs-consent = Wer dadurch etwas verliert, wird zuerst gefragt; es geschieht nur mit Zustimmung.
motion-made = Die Betroffenen werden in diesem Kanal gefragt.
motion-asks = ⚖️ { $mention } bittet darum, { $change }
motion-void = { $game } zu annullieren.
motion-close-campaign = **{ $name }** jetzt abzuschließen und den Champion zu küren.
motion-cancel-tournament = **{ $name }** ohne Champion abzusagen.
motion-ruling = { $table } von **{ $name }** mit diesen Punkten zu entscheiden: { $points }.
motion-replace-entrant = dass { $new } in **{ $name }** den Platz von { $old } übernimmt.
motion-waiting = Dem müssen zustimmen: { $mention }. { $silence ->
        [1] Lehnt niemand ab, geschieht es { $time }.
       *[0] Sonst verfällt der Antrag { $time }.
    }
motion-carried = ✅ Das ist angenommen und geschehen.
motion-refused = ❌ Das wurde abgelehnt, darum ändert sich nichts.
motion-lapsed = Der Antrag ist verfallen, darum ändert sich nichts.
motion-withdrawn = ⚖️ Ein Antrag, der hier stand, wurde zurückgezogen.
call-motion = { $mention }, ein Antrag wartet auf Antwort.
call-motion-answered = { $mention }, dein Antrag wurde beantwortet.
button-consent = Ich stimme zu
button-refuse = Ich lehne ab
refused-motion-open = Das ist schon beantragt und wartet auf Antworten.
refused-motion-was-refused = Das wurde in den letzten { $days } Tagen beantragt und abgelehnt. Wer „Server verwalten“ hat, kann es entscheiden.
refused-motion-closed = Dieser Antrag ist nicht mehr offen.
refused-motion-not-yours = Das entscheiden die, die der Antrag nennt.
refused-share-of-motions = Du hast diese Woche { $most } Anträge gestellt, die offen sind oder abgelehnt wurden; mehr stehen einem Mitglied nicht zu.
refused-too-many-motions = Dieser Server hat schon { $most } offene Anträge.
