### Ways to join other messages.

two-sentences = { $first } { $second }
one-and-another = { $first } and { $second }
