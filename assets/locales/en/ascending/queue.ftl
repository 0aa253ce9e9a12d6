## Queueing the next turn

button-plan = Queue my turn
button-queue-shot = Queue this shot
button-queue-undo = Remove last step
button-queue-cut = Remove from step { $step } on
queue-title = 📝 **Your next turn**
queue-empty = { $aim ->
    [by-eye] Flicks by eye cannot be queued, but you can pick any other steps now.
   *[assisted] Try shots and pick your steps now.
} They are played when your turn comes. If something that a step depends on has changed by then, you are called instead.
queue-open =
    { $left } Add a step or end the turn; otherwise you are called for the rest.
    -# { $aim ->
        [by-eye] Flicks by eye cannot be queued.
       *[assisted] Later steps assume that your flicks go as aimed.
    }
queue-whole =
    ✅ That is the whole turn. It is played when its time comes.
    -# If something that a step depends on has changed, you are called at that step.
queue-if-as-aimed = { $step }, unless a shot misses
queue-broken = ⚠️ As things stand, you will be called at step { $step }: { $reason }
queue-trying = -# 📝 Trying out step { $step } of your next turn. Nothing is played yet.

refused-queue-on-turn = It is your turn now. You can queue the next one while the others play.
refused-queue-no-turn = The game ends before you have another turn.
refused-queue-outdated = The game has moved on since this panel was opened. Press “Queue my turn” again.

## Why a queued turn stops. Seat 4 is the guardians'.

queue-ship = { $seat ->
    [4] 🤖 Warship { $number }
   *[player] { $seat }'s ship { $number }
}
stop-queue-done = Your queued steps have been played, and the turn is not over yet.
stop-queue-not-landed = Your ship { $number } has not landed as planned.
stop-queue-last-round = The last round has begun since you queued this turn.
stop-queue-ship-gone = { queue-ship } is no longer on the mat.
stop-queue-target-moved = { queue-ship }, which you aimed at, has moved.
stop-queue-ship-astray = Your ship { $number } is not { $place ->
    [none] where the next step expects it.
   *[orbit] in the orbit of { $place }, where the next step needs it.
}
stop-queue-place = { $change ->
    [explored] { $place } has been explored meanwhile.
    [owner] { $place } is not in the hands that you planned with.
   *[pieces] The pieces on { $place } are not those that you planned with.
}
stop-queue-visitor = { queue-ship } has entered the orbit of { $place }.
stop-queue-energy = The next step would cost { $now } ⚡ instead of { $was }.
stop-queue-vp = The next step would score { $now } VP instead of { $was }.
stop-queue-ship-beatable = Before your turn ends, you can now attack { queue-ship }.
stop-queue-place-beatable = Before your turn ends, you can now attack { $place }.
stop-queue-free-step = Before your turn ends, you have a free step that you did not plan with.
stop-queue-obstacle = { queue-ship } is now in the way of your ship { $own }.
stop-queue-chance = The chance of the shot with your ship { $own } has fallen from { $was }% to { $now }%.
stop-queue-win = The chance of a winning attack after the shot with your ship { $own } has fallen from { $was }% to { $now }%.
stop-queue-risk = The risk that the shot with your ship { $own } { $harm ->
    [lost] loses a ship
    [knocked] knocks a ship of yours out of its orbit
    [attack] costs you an attack
    [unguarded] leaves a planet unguarded
    [hunted] ends near a warship
   *[exposed] ends in an enemy's range
} has risen from { $was }% to { $now }%.
stop-queue-refused = { $code ->
    [attack-too-weak] Your ships cannot win the attack that you queued.
    [must-attack] You can now make an attack that is compulsory.
    [blockaded] An enemy ship blockades { $place }.
    [spot-taken] Another ship is on your starting spot at { $place }.
    [orbit-full] The orbit of { $place } is full.
    [no-troops] You have too few troops in supply for the next step.
    [too-few-troops] You have too few troops on { $place }.
    [too-few-ships] You have too few ships at { $place }.
    [too-few-labs] You have too few facilities free of blockades for that technology.
    [not-yours] { $place } is not yours.
    [ship-not-in-supply] The ship for the next step is not in your supply.
    [no-energy] You lack the energy for the next step.
    [no-steps] Your action has too few steps left.
    [mission-unmet] You no longer meet the mission.
    [no-such-relic] The relic is no longer there.
    [megastructure-taken] Somebody else has built that megastructure.
    [cruise-obstructed] The end of your cruise is obstructed.
    [cruise-enemy-orbit] Your cruise would end in an enemy's orbit.
    [cruise-enemy-range] Your cruise would end in an enemy's range.
   *[other] The rules no longer allow the next step.
}
