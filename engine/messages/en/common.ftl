### Ways to join other messages.

two-sentences = { $first } { $second }
two-in-a-list = { $first }, { $second }
one-and-another = { $first } and { $second }

### What any game refuses.

game-moved-on = The game has moved on since then.
no-such-seat = That seat is not at this table.
game-over = The game is over.
must-be-one-of = "{ $key }" must be one of: { $choices }.
unreadable = { $what } cannot be read: { $cause }.
unreadable-text = { $what } cannot be read: it holds broken text or is nested too deeply.
what-action = That action
what-rules = The game's settings
what-round = The round
what-sheet = The sheet

### How many can play.

seats-range = { $fewest } to { $most }
seats-listed = { $others } or { $last }
seats-rule = { $game } is for { $seats } players.

notice-about = “{ $text }”: { $notice }
after-colon = : { $text }
two-clauses = { $first }; { $second }
