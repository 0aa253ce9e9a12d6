command-server-pack = pack
command-server-pack-about = Play with your own numbers and cards: get the template, upload a pack, or reset it
command-server-pack-file = Your pack, as a TOML file

pack-default = This server plays { $game } with the default pack. To enter the values from your box, download the template, edit it, and upload it with `/server pack` and its `file` option.
pack-own = This server plays { $game } with a pack of its own.
pack-template = This is the default pack, with every key explained. Your file needs only what it changes.
pack-playable = This pack for { $game } can be played.
pack-uploaded = New games of { $game } use your pack. Games that are already open keep theirs.
pack-reset = New games of { $game } use the default pack again. Games that are already open keep theirs.
pack-changes = It changes { $keys }.
pack-no-changes = It does not differ from the default.
pack-removed = { $key } (removed)
pack-more = { $count } more
ask-reset-pack = Go back to the default pack for { $game }? To use yours again, you will need its file.
button-pack-template = Download the template
button-reset-pack = Back to the default

## Why a pack is refused

refused-pack-too-large = A pack may have at most { $most } KB. Keep only the keys that you change.
refused-pack-too-deep = That file nests more than { $most } levels deep, which no pack does. Start from the template.
refused-pack-not-text = That is not a text file. Save the pack as plain text, ending in .toml.
refused-pack-empty = That file sets no key. Check that your editor saved it.
refused-pack-syntax = Line { $line } is not valid TOML. Look for a missing quote, comma or bracket, or for a key or heading that stands twice.
refused-pack-no-such-key = This game's pack has no key “{ $key }”. The nearest is “{ $nearest }”.
refused-pack-twice = “{ $key }” stands twice, in different spellings. Remove one.
refused-pack-needs = A new entry needs “{ $key }”. Add it, or check the entry's spelling.
refused-pack-nothing-to-remove = There is no “{ $key }” to take out. Check its spelling, or delete that line.
refused-pack-not-a-table = “{ $key }” must be a table of keys, as in the template.
refused-pack-not-a-list = “{ $key }” must be a list in square brackets, as in the template.
refused-pack-not-a-truth = “{ $key }” must be true or false, without quotes.
refused-pack-not-a-whole-number = “{ $key }” takes whole numbers from { $least } to { $most }, without quotes.
refused-pack-not-a-number = “{ $key }” takes numbers from { $least } to { $most }, with a decimal point and without quotes.
refused-pack-not-a-choice = “{ $key }” takes only these, in quotes: { $values }.
refused-pack-not-an-id = “{ $key }” is not written like the ids and places in the template. An id is a few letters, digits and hyphens.
refused-pack-not-a-name = “{ $key }” must be a name in quotes, of at most { $most } characters.
refused-pack-too-short = “{ $key }” has too few entries: it needs at least { $least }.
refused-pack-too-long = “{ $key }” has too many entries: it takes at most { $most }.
refused-pack-fails-trial = With this “{ $key }”, a trial game could not be played to its end. Compare it with the template.
refused-pack-too-slow = Trial games with this pack take too long. Keep its numbers closer to the template's.
