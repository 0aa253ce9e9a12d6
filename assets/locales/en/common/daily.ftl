command-daily = daily
command-daily-about = Play today's puzzle, in private and in about two minutes
button-daily = Daily puzzle

## Playing

puzzle-title = 🧩 Daily puzzle · { $game } · { $date }
puzzle-first = first attempt, which counts
puzzle-practice = practice
puzzle-rival = Rival
puzzle-score = { $over ->
        [1] Final score
       *[0] Score so far
    }: **{ $score }**
puzzle-counting = -# Your first attempt counts, on every server, and no move can be taken back. Looking costs nothing. If you close this message, `/daily` goes on where you were.
puzzle-making = 🧩 Nobody has asked for this puzzle yet, so it is still being made. That takes some seconds.
button-puzzle-back = Back to the board
button-puzzle-rules = How to play
button-puzzle-words = In words
button-puzzle-page = Next ({ $page } of { $pages })
button-puzzle-restart = Start over
button-puzzle-result = My result
button-puzzle-yesterday = Finish yesterday's
refused-puzzle-gone = That puzzle is closed. `/daily` opens today's.
refused-puzzle-unfinished = Finish your first attempt before that. `/daily` takes you back to it.
refused-puzzle-too-long = An attempt has at most { $most } moves. End your turn to finish it.
refused-puzzle-not-made = The puzzle could not be made. Try again in a few minutes.

## Afterwards

puzzle-result = { $verdict ->
        [beaten] ### 🌟 { $score }: a new record!
            You beat the best known line, { $best }, by { $gap }.
        [matched] ### 🎯 { $score }: perfect!
            No better line is known.
       *[short] ### You scored { $score }
            The best known line makes { $best }, which is { $gap } more.
    }
puzzle-practice-result = 🔁 **Practice: { $score }**, { $verdict ->
        [beaten] which beats the best known line by { $gap }! 🌟
        [matched] as good as the best known line. 🎯
       *[short] { $gap } short of the best known line.
    } Your first attempt stands:
puzzle-streak = 🔥 Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
puzzle-top = **Top ten on this server**
puzzle-next = -# The next puzzle comes { $time }.
puzzle-best-line = **The best known line: { $score }**
button-puzzle-line = Best line
button-puzzle-share = Share
button-puzzle-practise = Practise
puzzle-shared = { $verdict ->
        [beaten] 🌟 { $name } beat the best known line!
        [matched] 🎯 { $name } matched the best known line.
       *[short] { $name } came within { $gap } of the best known line.
    }{ $days ->
        [one] {""}
       *[other] {" "}🔥 { $days } days in a row
    }
puzzle-has-been-shared = 📣 Shared in this channel, without your moves or your score.

## Hearing of it

button-puzzle-remind = Remind me daily
button-puzzle-no-reminders = Stop puzzle reminders
puzzle-reminders-on = 🔔 From tomorrow I remind you of the daily puzzle by direct message, at about { $time } or after your quiet hours, unless you have played it.
puzzle-reminders-off = 🔕 You get no more reminders of the daily puzzle.
puzzle-reminder = Today's puzzle is waiting. Type `/daily` in { $channel }.
refused-puzzle-pings-off = Your pings are off, so no reminder would reach you. Switch them on with `/me` first.
refused-puzzle-no-direct-messages = I cannot send you a direct message. Allow them in this server's privacy settings, and try again.
puzzle-invitation = The same for everybody, played in private in about two minutes.
puzzle-yesterday = **Yesterday's best**
home-puzzles = The daily puzzle is posted there too, at midnight UTC and without a ping.
button-post-puzzles = Post the daily puzzle there
button-no-puzzle-posts = Stop posting the puzzle
refused-puzzle-spent = You have had your attempt at today's puzzle, and it was erased with your data. The next one comes at midnight UTC.
help-daily = The **daily puzzle** takes two minutes, alone.
refused-puzzle-reminders-elsewhere = I cannot stop these reminders from here. Type `/me` in { $channel }, and press **Stop puzzle reminders** there.
refused-puzzle-nothing-played = You have not played anything yet, so your attempt goes on. Make a move before you end the turn.
puzzle-unranked = a past puzzle, unranked
puzzle-past = Play a puzzle of the past week, unranked
puzzle-past-day = { $date } · { $game }
