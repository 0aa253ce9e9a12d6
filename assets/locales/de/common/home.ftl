feed-title = Ergebnisse
feed-about = Hier erscheinen die Ergebnisse der Partien dieses Servers und seine Champions.
