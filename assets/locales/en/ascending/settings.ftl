setting-mode = Mode
setting-mode-about = Which rules to play by
setting-mode-new-era = New Era
setting-mode-new-era-about = New Era, for 2–4: explore, build, research and fight, with energy, relics and missions.
setting-mode-classic = Classic
setting-mode-classic-about = Classic, for 2–4: the leaner first edition, with homeworlds, mining and compulsory attacks.
setting-mode-solo = Solo
setting-mode-solo-about = Solo: meet a scenario's goal before the robots and warships overrun the galaxy.

setting-scenario = Scenario
setting-scenario-about = Which of the six solo scenarios to play; they grow harder
setting-scenario-1 = Scenario 1
setting-scenario-2 = Scenario 2
setting-scenario-3 = Scenario 3
setting-scenario-4 = Scenario 4
setting-scenario-5 = Scenario 5
setting-scenario-6 = Scenario 6

setting-modules = Modules
setting-modules-about = Extras to mix in, in any number
setting-modules-libraries = Ancient libraries
setting-modules-libraries-about = Study at the four middle places for VP and a lasting ability.
setting-modules-warships = Warships as an event
setting-modules-warships-about = Some discoveries call up a guardian warship that rams whoever comes near.
setting-modules-random-tiles = Random discovery tiles
setting-modules-random-tiles-about = Wilder events and relics are shuffled in, so nobody knows which are in play.
setting-modules-random-techs = Random technology sides
setting-modules-random-techs-about = Each technology shows its A or its B side, by lot.
setting-modules-sublight = Sublight movement
setting-modules-sublight-about = Move a short, sure way instead of flicking. Everyone must agree.
setting-modules-megastructures = Megastructures
setting-modules-megastructures-about = Build on an artifact with ships, for VP and a lasting ability.
setting-modules-empires = Empires
setting-modules-empires-about = Each player leads an empire with abilities of its own.
setting-modules-mines = Proximity mines
setting-modules-mines-about = Lay mines that destroy the next enemy ship to stop near them.

setting-tremor = Tremor
setting-tremor-about = How far a flick may stray from its aim
setting-tremor-none = None
setting-tremor-none-about = Every flick goes exactly where it is aimed.
setting-tremor-steady = Steady
setting-tremor-steady-about = A calm hand: short shots nearly always arrive.
setting-tremor-normal = Normal
setting-tremor-normal-about = Short shots mostly arrive, and long ones are a gamble.
setting-tremor-shaky = Shaky
setting-tremor-shaky-about = Anything can happen.

setting-length = Length
setting-length-about = How long the game lasts
setting-length-full = Full game
setting-length-full-about = With the whole VP pool.
setting-length-short = Short game
setting-length-short-about = A quick game with a small VP pool. In New Era the map is tight and the missions are small.
setting-length-tutorial = Tutorial
setting-length-tutorial-about = Very short. In New Era everyone starts with a relic, a robot to fight and easy missions.

setting-empire = Empire
setting-empire-about = The empire that you lead
setting-empire-any = Any empire
setting-empire-any-about = One is drawn for you.

setting-end-turn = Ending my turn
setting-end-turn-about = Whether your turn ends by itself once its free steps are used
setting-end-turn-ask = Ask me
setting-end-turn-when-spent = By itself, with the best attacks
setting-end-turn-when-spent-about = Once nothing free is left. Saves a click, but you cannot spend energy on extra steps.
