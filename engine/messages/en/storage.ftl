### Saving and opening.

what-move = A move
save-missing = There is no such game among yours. It may have been deleted.
save-damaged = This saved game is damaged. { $cause } Your other games are not affected.
save-not-ours = { $name } is not a whole game exported from CLIP Parlour.
save-newer = { $name } comes from a newer CLIP Parlour. Upgrade to import it.
save-cannot-replay = { $name } cannot be replayed. { $cause }
save-bad-doodle = Its doodle of { $prompt } cannot be drawn.
save-out-of-order = It has no seat for you, or its moves are out of order.
stored-topics-missing = That set of topic cards has been deleted, or is not shared with you.
stored-deck-missing = There is no such deck.
stored-deck-not-shared = The deck cannot be copied for the class. Check that the disk has room.
database-newer = { $file } belongs to a newer CLIP Parlour. Upgrade to open it. Until then nothing is saved.
database-not-upgraded = { $file } could not be brought up to date ({ $cause }), and is left as it was. You can play, but nothing new is kept after you quit.
database-read-only = { $file } cannot be written ({ $cause }). You can play, but nothing new is kept after you quit.
database-damaged = The file of saved games was damaged. It is kept as { $file }, and a new one has been started.
database-unusable = The saved games cannot be used just now: { $cause }. Check that the disk has room and can be written to. What was saved before is kept.
save-of-unknown-game = A game of “{ $game }” is kept here. This CLIP Parlour does not have that game, so it cannot open it.
save-bad-number = It holds { $number }, which is no usable number.
