### Saving and opening.

what-move = una jugada
save-missing = Esa partida no está entre las tuyas. Quizá se eliminó.
save-damaged = Esta partida guardada está dañada. { $cause } Esto no afecta tus otras partidas.
save-not-ours = { $name } no es una partida completa exportada de CLIP Parlour.
save-newer = { $name } viene de una versión más nueva de CLIP Parlour. Actualiza la app para importarlo.
save-cannot-replay = No se puede reproducir { $name }. { $cause }
save-bad-doodle = No se puede dibujar su garabato de «{ $prompt }».
save-out-of-order = No tiene un lugar para ti, o sus jugadas están desordenadas.
stored-topics-missing = Esa colección de cartas de tema se eliminó o no está compartida contigo.
stored-deck-missing = Ese mazo no existe.
stored-deck-not-shared = No se puede copiar el mazo para la clase. Revisa que haya espacio en el disco.
database-newer = { $file } es de una versión más nueva de CLIP Parlour. Actualiza la app para abrirlo. Hasta entonces no se guardará nada.
database-not-upgraded = No se pudo actualizar { $file } ({ $cause }), y quedó como estaba. Puedes jugar, pero lo nuevo se perderá al salir.
database-read-only = No se puede escribir en { $file } ({ $cause }). Puedes jugar, pero lo nuevo se perderá al salir.
database-damaged = El archivo de partidas guardadas estaba dañado. Se conserva como { $file }, y se creó uno nuevo.
database-unusable = Por ahora no se pueden usar las partidas guardadas: { $cause }. Revisa que el disco tenga espacio y permita escribir. Lo que ya estaba guardado se conserva.
save-of-unknown-game = Aquí hay una partida guardada de «{ $game }». Esta versión de CLIP Parlour no tiene ese juego, así que no puede abrirla.
save-bad-number = Contiene { $number }, que no es un número válido.
