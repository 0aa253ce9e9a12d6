ask-needs-consent = Those who would lose by it are asked first, and it happens only if they agree.
motion-made = Those whom it concerns are asked in this channel.
motion-asks = ⚖️ { $mention } asks { $change }
motion-void = to void { $game }.
motion-close-campaign = to close **{ $name }** now, and name its champion.
motion-cancel-tournament = to cancel **{ $name }**, without a champion.
motion-ruling = to decide { $table } of **{ $name }** with these points: { $points }.
motion-replace-entrant = that { $new } takes the place of { $old } in **{ $name }**.
motion-waiting = That needs the consent of { $mention }. { $silence ->
        [1] If nobody refuses, it happens { $time }.
       *[0] Without it, the request lapses { $time }.
    }
motion-carried = ✅ That was agreed, and is done.
motion-refused = ❌ That was refused, so nothing changes.
motion-lapsed = The request has lapsed, so nothing changes.
motion-withdrawn = ⚖️ A request that stood here has been withdrawn.
call-motion = { $mention }, a request needs your answer.
call-motion-answered = { $mention }, your request has been answered.
button-consent = I agree
button-refuse = I refuse
refused-motion-open = That has been asked already, and is waiting for its answers.
refused-motion-was-refused = That was asked and refused within the last { $days } days. Somebody with Manage Server can decide it.
refused-motion-closed = That request is no longer open.
refused-motion-not-yours = That is up to the people whom the request names.
refused-share-of-motions = You have made { $most } requests this week that are open or were refused, which is one member's share.
refused-too-many-motions = This server already has { $most } open requests.
