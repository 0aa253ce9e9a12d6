feed-title = Ergebnisse
feed-about = Hier erscheinen die Ergebnisse der Partien dieses Servers und seine Champions.

command-server-channel = kanal
command-server-channel-about = Den Kanal festlegen, in dem neue Tische als Threads öffnen
command-server-channel-channel = Ein Text- oder Forenkanal. Ohne Angabe siehst du den jetzigen und kannst ihn aufheben
option-channel = kanal
home-text = Neue Tische öffnen als Threads in { $channel }, und dort erscheinen auch Ergebnisse und Champions.
home-forum = Neue Tische öffnen als Beiträge in { $channel }, und ein Beitrag dort sammelt Ergebnisse und Champions.
home-none = Neue Tische öffnen dort, wo jemand danach fragt, und Ergebnisse werden nirgends gesammelt. Mit `/server kanal` legst du dafür einen Kanal fest.
button-no-home = Diesen Kanal nicht mehr nutzen
refused-home-permission = Um Tische in { $channel } zu eröffnen, brauche ich dort weitere Rechte: { $permissions }. Jemand mit „Server verwalten“ kann sie vergeben oder mit `/server kanal` einen anderen Kanal festlegen.
refused-home-hidden = Die Tische dieses Servers öffnen in einem Kanal, den du nicht sehen kannst. Bitte jemanden mit „Server verwalten“ um Zugang.

button-follow = Folgen
button-unfollow = Nicht mehr folgen
follow-menu = Einer Partie folgen
following = Du folgst dieser Partie und bekommst einen Ping, wenn sie endet.
following-muted = Du folgst dieser Partie. Um zu erfahren, wie sie endet, schalte mit `/ich` deine Pings ein.
unfollowed = Du folgst dieser Partie nicht mehr.
call-followed = { $mention }, die verfolgte Partie { $game } ist vorbei{ $winners ->
        [0] , ohne Sieger.
        [one] : { $names } hat gewonnen.
       *[other] : { $names } haben gewonnen.
    }
refused-too-many-followers = Dieser Partie folgen schon { $most } Leute. In ihrem Kanal kannst du trotzdem zusehen.
