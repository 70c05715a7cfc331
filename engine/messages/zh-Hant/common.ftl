### Ways to join messages, and what any game refuses.

two-sentences = { $first }{ $second }
two-in-a-list = { $first }、{ $second }
one-and-another = { $first }和{ $second }

game-moved-on = 遊戲已經進行到下一步了。
no-such-seat = 這一桌沒有那個座位。
game-over = 遊戲已經結束。
must-be-one-of = 「{ $key }」必須是下列其中之一：{ $choices }。
unreadable = 無法讀取{ $what }：{ $cause }。
unreadable-text = 無法讀取{ $what }：其中的文字已損毀，或巢狀層數太多。
what-action = 這個動作
what-rules = 遊戲設定
what-round = 這一回合
what-sheet = 計分表

seats-range = { $fewest }～{ $most }
seats-listed = { $others } 或 { $last }
seats-rule = 「{ $game }」適合 { $seats } 人玩。

notice-about = 「{ $text }」：{ $notice }
after-colon = ：{ $text }
two-clauses = { $first }；{ $second }
