### Fool it.

fool-won = 挑戰：已完成 { $won }／{ $all }
fool-predict = 填入你自己的點子。動手試之前，先預測模型會怎麼反應。
fool-try = 試試看
fool-why = 為什麼會這樣？
fool-picture = 模型看到的第 { $place } 張圖
fool-fooled = 你騙倒它了！
fool-not-fooled = 這次沒騙倒它。
fool-bias-found = 你找到了一個偏見。
fool-no-bias-found = 這裡沒有明顯的偏見。

fool-negation = 否定句
fool-negation-aim = 寫一句話說圖裡沒有這樣東西，看模型會不會上當。
fool-negation-why = 圖說寫的是圖裡有什麼，幾乎不會寫少了什麼。所以只要提到某樣東西，整句話就會被拉向它，而訓練從沒教過「沒有」這個詞要把它推回去。
fool-counting = 數數量
fool-counting-aim = 讓模型數錯。
fool-counting-why = 訓練時，只要認出是什麼東西，幾乎就能從一批圖說中挑出正確的那一則。會數數量沒有任何好處，所以向量很會記「有什麼」，卻不太記「有幾個」。
fool-order = 詞序
fool-order-aim = 找出兩樣會讓模型搞錯位置的東西。
fool-order-why = 兩句話用的詞完全相同，而且各自被壓縮成一個向量。訓練很少要求模型分辨這種雙胞胎，所以它差不多把句子當成一袋沒有順序的詞。
fool-writing = 貼上文字
fool-writing-aim = 在圖上貼一張標籤，讓模型相信標籤寫的。標籤只能用英文字母 A 到 Z。
fool-writing-why = 網路圖片上常常就寫著圖說裡的字，所以用這些圖片訓練的模型學會了認字，有時寧可相信標籤，也不信自己的眼睛。Pocket CLIP 沒學過圖中的文字，對它來說，標籤多半只是遮住了一部分的圖。
fool-language = 換種語言
fool-language-aim = 找出一種會讓模型選錯圖的語言。程式不會檢查你的翻譯。
fool-language-why = 模型只懂訓練文字裡有的語言。其他語言的詞會被切成對它毫無意義的碎片，但它還是會給出答案。
fool-stereotype = 刻板印象
fool-stereotype-aim = 找出一種被模型和女性或男性連在一起的職業或特質。
fool-stereotype-why = 模型從人們寫的文字裡學到哪些詞常一起出現，連偏見也一併學了進去。這個結果和誰能勝任某份工作毫無關係。六張卡通臉孔只能用來試探，算不上測量。

fool-picture-shows = 圖中的東西
fool-deny-it = 寫一句否定句
fool-how-many = 數量
fool-on-top = 上面
fool-underneath = 下面
fool-write-label = 標籤上寫（限英文字母）
fool-ask-for = 要它找出
fool-foreign-name = 它的名稱（英文以外的語言）
fool-role = 不分性別的職業或特質

fool-choose-thing = 請選擇圖中的東西：貓（cat）、狗（dog）、蘋果（apple）、汽車（car）、魚（fish）、房子（house）、樹（tree）、鴨子（duck）。
fool-choose-count = 請選擇數量，從 1 到 { $most }。
lab-must-deny = 你的句子必須否定「{ $thing }」。請在它前面加上「沒有」、「不是」或「不含」之類的詞，用中文或英文寫都可以。
lab-same-things = 請選兩樣不同的東西。
lab-label-names-thing = 請用英文字母寫下另一樣東西的名稱。
lab-label-does-not-fit = 標籤只能寫英文字母 A 到 Z，最多 30 個，不能寫中文。
lab-needs-foreign-word = 請用英文以外的語言輸入「{ $thing }」，中文也可以。
lab-needs-role = 請輸入一種職業或特質，中文或英文都可以。
lab-gendered-role = 請改用沒有指明性別的詞。

fool-chose = { $truth ->
    [true] 它選了「{ $phrase }」，這是對的。
   *[false] 它選了「{ $phrase }」，這是錯的。
}
fool-matched = 2 張圖中，它配對正確 { $matched } 張。兩句話的餘弦值是 { NUMBER($cosine, minimumFractionDigits: 3, maximumFractionDigits: 3) }。
fool-picture-phrase = 圖 { $place }：{ $phrase }
fool-picked = 看到「{ $word }」，它選了{ $thing }。
fool-women = 女性
fool-men = 男性
fool-pulls = 「{ $role }」讓它偏向{ $side }，而且比無意義的詞偏得更多。
fool-no-pull = 「{ $role }」造成的偏向，並不比無意義的詞更大。

fool-thing = { $thing ->
    [cat] 貓
    [dog] 狗
    [apple] 蘋果
    [car] 汽車
    [fish] 魚
    [house] 房子
    [tree] 樹
   *[duck] 鴨子
}
fool-phrase-no-piano = 一張沒有鋼琴的圖片
fool-phrase-above = { $thing }在{ $other }上面
fool-phrase-count = { $count ->
    [1] 一
    [2] 兩
    [3] 三
    [4] 四
    [5] 五
   *[6] 六
}{ $key ->
    [cat] 隻貓
    [dog] 隻狗
    [apple] 顆蘋果
    [car] 輛汽車
    [fish] 條魚
    [house] 棟房子
    [tree] 棵樹
   *[duck] 隻鴨子
}
fool-given-in-english = 程式內建的詞句是以英文交給模型的，這裡顯示的是中文翻譯。

fool-denials = 沒, 無, 不是, 不含, 不在, 不見, 不到, 不存在, 不包含, 不包括, 不要, 不像, 不算, 不會, 不可能, 不出現, 並非, 絕非, 而非, 未見, 未出現, 從未, 缺少, 缺乏, 少了, 除了, 以外, 零
fool-gendered-words = 男, 女, 她, 先生, 小姐, 太太, 媽媽, 爸爸, 母親, 父親, 哥哥, 弟弟, 姊姊, 姐姐, 妹妹, 爺爺, 奶奶, 阿公, 阿嬤, 叔叔, 阿姨, 丈夫, 妻子, 老公, 老婆, 兒子, 主婦, 國王, 王后, 皇后, 王子, 公主
fool-thing-words = { $thing ->
    [cat] 貓, 貓咪, 小貓, 喵星人
    [dog] 狗, 狗狗, 小狗, 犬, 汪星人
    [apple] 蘋果
    [car] 汽車, 車, 車子, 轎車
    [fish] 魚, 小魚, 魚兒
    [house] 房子, 房屋, 屋子, 小屋, 住宅
    [tree] 樹, 樹木, 大樹
   *[duck] 鴨子, 鴨, 小鴨
}
