### Why points were given.

reason-good-clue = 只有部分人猜中
reason-found = 猜中說書人的牌
reason-too-easy = 所有人都猜中
reason-too-hard = 沒有人猜中
reason-decoy-vote = 用誘餌騙到別人
reason-single-vote = 只投一票就猜中
reason-crowd = 和別人投同一張
reason-alone = 只有自己投那張
reason-red-marker = 投到有紅色標記的牌
reason-guessed = 猜中一張畫
reason-stars-left = 自己的星星沒送完
reason-bonus = 紅利卡
reason-bonus-void = 紅利不算：沒人猜中這張畫
reason-black-sheep = 爛畫王：紅利倒扣
reason-decoy-capped = { $reason }（{ $votes } 票，但最多算 { $cap } 票）
reason-crowd-capped = { $reason }（共 { $crowd } 人，但最多算 { $cap } 人）
reason-guessed-whose = 猜中{ $whose }
