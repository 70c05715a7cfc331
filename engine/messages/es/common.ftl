### Ways to join messages, and what any game refuses.

two-sentences = { $first } { $second }
two-in-a-list = { $first }, { $second }
one-and-another = { $first } y { $second }

game-moved-on = La partida ya avanzó.
no-such-seat = Ese lugar no existe en esta mesa.
game-over = La partida terminó.
must-be-one-of = «{ $key }» debe ser una de estas opciones: { $choices }.
unreadable = No se puede leer { $what }: { $cause }.
unreadable-text = No se puede leer { $what }: contiene texto dañado o demasiados niveles anidados.
what-action = esa acción
what-rules = la configuración de la partida
what-round = la ronda
what-sheet = la hoja de puntajes

seats-range = { $fewest } a { $most }
seats-listed = { $others } o { $last }
seats-rule = { $game } es para { $seats } jugadores.

notice-about = «{ $text }»: { $notice }
after-colon = : { $text }
two-clauses = { $first }; { $second }
