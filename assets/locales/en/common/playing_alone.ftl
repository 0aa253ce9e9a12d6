## /stats

stats-against = **Against computers**
stats-against-skill = { $skill }: { $won } won, { $drawn ->
        [0] { "" }
       *[other] { $drawn } drawn,{ " " }
    }{ $lost } lost
stats-against-note = -# To win against a skill, finish ahead of every such computer at the table. Giving up is a loss, and tutorials do not count.
stats-solo-record = 🏆 server record{ $alike ->
        [1] { " " }for its settings
       *[0] { "" }
    }
stats-solo-best = server's best{ $alike ->
        [1] { " " }for its settings
       *[0] { "" }
    }: { $score }

## The end of a solo game. $alike is 1 if the best of all wins had other settings or another pack.

solo-scenario = { $stage }{ $alike ->
        [1] { " " }with these settings
       *[0] { "" }
    }
solo-win = { $score }{ $named ->
        [1] { " " }by **{ $name }**
       *[0] { "" }
    }
solo-record = 🏆 **A new server record** for { $scenario }! Next best: { $win }.
solo-first = 🏆 **The server's first win** in { $scenario }, and so its record!
solo-best = The server's best win in { $scenario }: { $win }.
solo-unwon = Nobody on this server has won { $scenario } yet.
solo-unlike = -# With other settings or another content pack: { $win }.
