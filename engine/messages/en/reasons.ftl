### Why points were given.

reason-good-clue = some found the card, but not all
reason-found = found the storyteller's card
reason-too-easy = everyone found the card
reason-too-hard = nobody found the card
reason-decoy-vote = fooled others with a decoy
reason-single-vote = found the card with a single vote
reason-crowd = voted with others
reason-alone = voted alone
reason-red-marker = voted for the card with the red marker
reason-guessed = guessed a drawing
reason-stars-left = own stars left over
reason-bonus = bonus token
reason-bonus-void = bonus lost: nobody guessed the drawing
reason-black-sheep = black sheep: the bonus counts minus
reason-decoy-capped = { $reason } ({ $votes } votes, but { $cap } count at most)
reason-crowd-capped = { $reason } (a crowd of { $crowd }, but { $cap } count at most)
reason-guessed-whose = guessed { $whose }
