button-lessons = Lektionen
lessons-title = ### Deine Lektionen, die neueste zuerst
lessons-none = In dieser Partie gab es noch keine Lektion. `/regeln` erklärt alles.
lessons-rules = Die ganze Regel lesen
