button-lessons = Lessons
lessons-title = ### Your lessons, the newest first
lessons-none = No lesson has come up in this game yet. `/rules` explains everything.
lessons-rules = Read the full rule
