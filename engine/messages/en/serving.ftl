### The server and the classroom.

call-no-object = A call must be one JSON object.
call-events-no-list = The call cannot be read: its events must be a list.
call-too-large = A call can hold { $megabytes } MB at most.
call-crashed = Something went wrong on the server. Your game is saved up to the last move.
join-full = Sorry, this classroom is full. Please share a screen, or try again in a few minutes.
join-locked = Too many wrong tries. Please wait { $seconds } seconds.
join-wrong-code = That is not the code. Look at your teacher's screen.
gate-foreign-page = CLIP Parlour answers only its own pages.
serve-cannot-listen = Cannot listen on { $address }, port { NUMBER($port, useGrouping: 0) }: { $cause }. Try another --port.
serve-address-needs-classroom = --address needs --classroom. Without a join code, only this machine is served.
join-again = Reload this page to join the class.
