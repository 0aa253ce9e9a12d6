review-partly = -# Allein Level 5 entscheidet diese Partie, und die Level davor sagen den Sieg nicht voraus. Darum gilt die Analyse nur für Level 5. Bei mehr als zwei Personen überschätzt die Grafik oft, wer vorn liegt.
review-no-cards = 🃏 Du hast keine Karten.
