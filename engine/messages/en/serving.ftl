### The server and the classroom.

call-no-object = A call must be one JSON object.
call-events-no-list = The call cannot be read: its events must be a list.
call-too-large = A call can hold { $megabytes } MB at most.
call-crashed = Something went wrong on the server. Your game is saved up to the last move.
join-full = Sorry, this classroom is full. Please share a screen, or try again in a few minutes.
join-locked = Too many wrong tries. Scan the QR code, or wait { $seconds } seconds.
join-wrong-code = That is not the code. Look at your teacher's screen.
gate-foreign-page = CLIP Parlour answers only its own pages.
serve-cannot-listen = Cannot listen on { $address }, port { NUMBER($port, useGrouping: 0) }: { $cause }. Try another --port.
serve-address-needs-classroom = --address needs --classroom. Without a join code, only this machine is served.
join-again = Reload this page to join the class.
gate-not-yours = That belongs to someone else.

## Uploads

upload-gone = That file is no longer here. Please choose it again.
upload-no-size = An upload must say how large it is.
upload-not-stored = The file could not be stored: { $cause }.
upload-failed = { $name } could not be sent. Check that the app is still running, and that the file can be opened.
upload-sending = Sending { $name }
quota-full = There is no room for that. Each student has { $megabytes } MB, and you have used { $used }. Choose smaller files, or delete something on your Shelf.

## The page that the teacher projects

teacher-only-room = Only the teacher of a classroom can do that.
room-no-such-deal = That is not the address of a game.
room-open = Open this address
room-type = Then type this code
room-scan = Or scan this
room-qr = A QR code that opens the address and enters the code
room-other-addresses = If that address does not answer, try { $addresses }.
room-taken = { $taken } of { $places } places are taken.
room-free = Free the places
room-freed = The places are free. Whoever is still here takes theirs again, and loses nothing.
room-deal = Everyone who joins starts on the deal “{ $word }”.
room-deal-off = Take the deal back
room-deal-play = Play the class's deal
room-teach = Teach a lesson
room-deal-shares = Showing this deal to the class also shares its cards with them.
serve-running-already = CLIP Parlour is already running at { $url }, with the games in { $folder }. Open that address, or stop it first.
serve-running-elsewhere = CLIP Parlour is already running on the machine { $machine }, with the games in { $folder }. Stop it there, or set PARLOUR_HOME to another folder.
serve-starting-already = Another CLIP Parlour is starting with the games in { $folder }. It will print its address in a moment.
