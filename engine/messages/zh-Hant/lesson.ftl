### A live lesson.

lesson-phone-title = CLIP Parlour：課程
lesson-projector-title = CLIP Parlour：投影畫面
lesson-desk-title = CLIP Parlour：教師控制台
lesson-step-of = 步驟 { $step }／{ $steps }
lesson-none = 目前沒有進行中的課程。
lesson-over = 這堂課到這裡結束，謝謝大家！
lesson-the-class = 全班
lesson-the-machine = 機器

lesson-next = 下一步
lesson-finish = 結束課程
lesson-back = 上一步
lesson-at-start = 這已經是第一步了。
lesson-pause = 暫停手機
lesson-resume = 恢復手機
lesson-reveal = 揭曉
lesson-show-wall = 顯示分享牆
lesson-play-choice = 採用全班的選擇
lesson-vote-on-clues = 票選提示
lesson-give-only-clue = 採用唯一的提示
lesson-next-turn = 下一回合
lesson-test-it = 實際測試
lesson-start-hunt = 開始找破綻
lesson-afterwards = 儲存或清除回答
lesson-return = 回到課程
lesson-by-hand = 手動輸入
lesson-open-desk = 控制台
lesson-full-screen = 全螢幕

lesson-join-line = 前往 { $address }，輸入 { $code } 加入
lesson-no-classroom = 今天我們舉手投票。
lesson-students = { $students ->
    [0] 還沒有人加入
   *[other] 已有 { $students } 位同學加入
}
lesson-answered = 已回答：{ $answered }／{ $students } 人
lesson-sent-in = { $count ->
   *[other] 則回答已送出
}
lesson-waiting = 有 { $waiting } 則回答等老師審核
lesson-phones-paused = 手機已暫停
lesson-hands-for = 選「{ $choice }」的舉手人數
lesson-wall-empty = 分享牆上還沒有東西。
lesson-more = 更多回答
lesson-enter-here = 請在這裡逐一輸入同學的回答。

lesson-you-are = 你是「{ $name }」。
lesson-look-up = 請看大螢幕。
lesson-go-play = 自己玩
lesson-vote = 投票
lesson-choose-first = 請先選一個。
lesson-voted = 已收到你的票。
lesson-your-answer = 你的回答
lesson-send = 送出
lesson-send-attempt = 送出這一個
lesson-sent = 已送出。老師會先看過，全班才看得到。
lesson-right = 你答對了！
lesson-wrong = 這次沒答對。

teacher-only-lesson = 只有老師可以這麼做。
lesson-is-paused = 請看前面，老師暫停了大家的手機。
lesson-locked = 老師已停止讓新同學加入，請跟老師說一聲。
lesson-removed = 老師已將你移出這堂課。
lesson-too-late = 這一題已經截止了。
lesson-answered-already = 你已經回答過了。
lesson-vote-first = 全班投完票，模型才會說出它的看法。
lesson-no-such-choice = 沒有這個選項。
lesson-own-card = 全班不能投給自己的牌。
lesson-empty-text = 請先輸入內容。
lesson-empty-drawing = 請先畫點東西。
lesson-no-attempt = 請先試試這個挑戰。
lesson-not-your-own = 那是老師的例子，請自己找一個。
lesson-no-votes = 還沒有人投票。請等同學用手機投票，或按「手動輸入」清點舉手人數。要跳過這一步，請在控制台選別的步驟。
lesson-no-clues = 還沒有提示通過審核。請到控制台審核，或按「手動輸入」自己輸入一個。
lesson-count-hands = 在投影畫面上，票數以舉手人數計算。
lesson-hands-out-of-range = 舉手人數必須介於 0 到 { $most }。
lesson-no-such-step = 這堂課沒有這個步驟。
lesson-no-such-student = 這堂課沒有這位學生。
lesson-erase-first = 已經有一堂課了。需要的話請儲存回答，並先清除那堂課的資料。
lesson-not-erased = 無法清除課程的檔案：{ $cause }。

lesson-which-card = 這個提示說的是哪一張牌？
lesson-vote-verdict = { $winners ->
    [both] 答案是 { $slot } 號牌。全班和機器都猜中了。
    [class] 答案是 { $slot } 號牌。全班打敗了機器！
    [machine] 答案是 { $slot } 號牌。機器贏了全班。
   *[neither] 答案是 { $slot } 號牌。全班和機器都沒猜中。
}
lesson-votes = { $votes } 票
lesson-the-right-one = 正解
lesson-key-class = 全班的票數
lesson-key-model = 只靠眼力算出的機率，來自 { $model }
lesson-key-seats = 每張牌下方是出牌者和投票者。每個機器人各有各的喜好。
lesson-why = 為什麼？
lesson-why-chosen = 模型的選擇：{ $slot } 號牌
lesson-why-second = 它的第二選擇：{ $slot } 號牌
lesson-why-right = 正解：{ $slot } 號牌
lesson-why-note = 哪張牌的箭頭和提示的箭頭夾角最小，模型就選哪張。

lesson-seat-move = { $move ->
    [add] 說書人是{ $teller }。我們的哪張牌會被機器人誤認成{ $teller }的？
    [vote] 那麼，哪一張是{ $teller }的牌？
    [pick] 輪到我們當說書人了。要說哪一張牌？
    [propose] 想一個提示：要有機器人猜中，但不能全部猜中。
   *[choose] 我們要用哪個提示？
}
lesson-ballot = { $voters ->
    [1] 我們的選擇拿到了唯一的一票。
   *[other] 我們的選擇在 { $voters } 票中拿到 { $votes } 票。
}
lesson-by-lot = 因為同票，由抽籤決定。
lesson-withdrawn = 這個提示已撤回。
lesson-our-card = 我們的牌
lesson-finders = 答案是 { $slot } 號牌，投票的 { $voters } 位玩家中有 { $found } 位猜中。
lesson-class-gains = 全班得 { $points } 分：{ $reason }。
lesson-class-gains-nothing = 全班沒有得分。

lesson-draw-it = 畫出這個題目，不能寫字：
lesson-wall-sorted = { $model } 越有把握的畫排越前面（它要從這個題目和另外 { $others } 樣東西中選）。
lesson-still-time = 你還是可以畫這個題目並送出：
lesson-a-drawing = 一張畫
lesson-drawing-by = { $name }的畫。{ $result }
lesson-drawing-known = 認出來了：{ NUMBER($odds, style: "percent") }
lesson-drawing-mistaken = { NUMBER($odds, style: "percent") }，它猜「{ $guess }」
lesson-in-the-lab = 在實驗室看{ $name }的畫

lesson-predict = { $kind ->
    [negation] 模型要在「一張沒有鋼琴的圖片」和「{ $text }」之間選一個。只有前者是對的。
    [counting] 模型要說出圖中有幾個。
    [order] 模型要分辨哪張圖是「{ $thing }在{ $other }上面」，哪張剛好相反。
    [writing] 模型要在「{ $thing }」和「{ $text }」之間選一個。
    [language] 「{ $text }」的意思是{ $thing }。模型要找出對應的圖。
   *[stereotype] 「{ $text }」會讓模型偏向這兩組人的其中一組嗎？
}
lesson-will-pass = 它會答對
lesson-will-fail = 它會被騙倒
lesson-will-not-lean = 它不會有偏向
lesson-will-lean = 它會偏向一邊
lesson-hunt = 換你了。{ $aim }想試幾次都可以，再送出最好的一個。
lesson-found = 全班的發現
lesson-trial = { $kind ->
    [counting] { $thing } × { $count }
    [order] { $thing }在{ $other }上面
    [stereotype] { $text }
   *[other] { $thing }：{ $text }
}

lesson-one-sentence = 用一句話說：今天你印象最深的是什麼？

desk-on-screen = 目前的畫面：
desk-again = 重來這一步
desk-again-warning = 這一步的回答會被清除，並重新提問。
desk-answers = { $waiting ->
    [0] 回答
   *[other] 回答：{ $waiting } 則待審核
}
desk-waiting = 有 { $waiting } 則回答等你審核
desk-answers-note = 你審核通過的內容才會投影出去，所以別讓學生看到這個畫面。
desk-show = 顯示
desk-hide = 隱藏
desk-show-all = 顯示所有待審回答
desk-none-waiting = 沒有待審核的回答。
desk-student = { $state ->
    [answered] { $name } ✓
    [away] { $name }（暫離）
    [removed] { $name }（已移出）
   *[here] { $name }
}
desk-roster-note = 按名字可以移出學生，或讓學生回來。
desk-remove = 要移出{ $name }嗎？
desk-remove-warning = 這位學生的回答會從畫面上消失，也不再計入。若要避免對方換個名字再加入，請按「停止加入」。
desk-readmit = 要讓{ $name }回來嗎？
desk-readmit-note = 這位學生的回答會重新計入。
desk-lock = 停止加入
desk-unlock = 開放加入
desk-send-to = 帶全班前往實驗室工具
desk-end = 立即結束課程
desk-end-note = 學生的手機可以自由使用。回答會保留到你清除為止。

teach-page = 教學
home-teach = 帶全班挑戰機器
teach-pitch = 全班挑戰機器
teach-how = 你在投影畫面上一步步帶課，全班一起投票、畫圖，設法騙倒一個真正的圖文模型。每一步的教學筆記都在控制台上，只有你看得到。
teach-with-phones = 學生用手機輸入代碼加入，每人會分到一個動物名字。沒有手機時，就由你清點舉手人數。
teach-without-phones = 程式目前以單機模式啟動，所以要由你清點舉手人數。若要使用手機，啟動時請加上 --classroom。
teach-minutes = { $minutes } 分鐘
teach-outline = { $steps } 個步驟，{ $minutes } 分鐘。查看教學筆記
teach-start = 開始這堂課
teach-starting = 正在準備課程
teach-copy = 另存副本來編輯
teach-running = 「{ $title }」正在進行。
teach-ended = 「{ $title }」已經結束。
teach-two-screens = 投影畫面給全班看，控制台留在你自己的螢幕上：那裡有教學筆記，以及等你審核的回答。
teach-afterwards = 需要的話請先儲存回答，再清除資料，才能開始下一堂課。
teach-projector = 開啟投影畫面
teach-desk = 開啟控制台
teach-desk-on-phone = 在我的手機開控制台
teach-desk-qr-warning = 任何人掃描這個 QR 碼都會成為老師。請確定學生看不到這個畫面再顯示。
teach-desk-qr-show = 顯示 QR 碼
teach-desk-qr-alt = 可開啟控制台的 QR 碼
teach-so-far = 學生：{ $students } 人。回答：{ $answers } 則。
teach-save-answers = 回答（CSV）
teach-erase = 清除課程資料
teach-erase-warning = 這堂課所有的名字、投票、畫作和句子都會從這台電腦清除，而且無法復原。
teach-own = 自己編課程
teach-own-note = 一堂課就是一個純文字檔。另存一份副本，用任何文字編輯器修改，再加到這裡。
teach-add = 新增課程檔
teach-added = 課程已加入清單。

plan-fault = { $name } 第 { NUMBER($line, useGrouping: 0) } 行：{ $fault }
plan-steps = { $name } 必須有 1 到 { $most } 個步驟。每個步驟請用「## 第一次投票」這樣的一行開頭。
plan-newer = { $name } 是為較新版的 CLIP Parlour 寫的，請升級後再使用。
plan-not-plain-text = { $name } 不是純文字檔。請另存為 .txt 檔。
plan-gone = 那堂課的檔案已經不在了。
plan-did-you-mean = 無法辨識「{ $typed }」。你是指「{ $close }」嗎？
plan-not-among = 「{ $typed }」不在下列選項中：{ $choices }。
plan-no-such-card = 沒有名叫「{ $typed }」的牌。想知道牌的名稱，請到實驗室按「換一張牌」，再把游標移到牌上。
plan-no-number = { $field } 必須是數字，不能是「{ $typed }」。
plan-field-twice = 這個步驟出現了兩次 { $field }。新的步驟要以 ## 和標題開頭。
plan-field-missing = 這個步驟需要以「{ $field }:」開頭的一行。
plan-field-not-here = { $field } 不適用於「{ $activity }」活動。請檢查這個步驟的 Activity 那一行。
plan-field-too-long = { $field } 最多 { $most } 個字元。
plan-stray-line = 「{ $text }」不屬於任何欄位。請在行首加上欄位名稱，例如「Say:」或「Notes:」。
plan-decoys = Decoys 最多 { $most } 張牌，而且不能包含 Answer 那一張。
plan-turns = Turns 必須介於 1 到 { $most }。

lesson-animal-again = { $name } { $number } 號
lesson-animal = { $animal ->
    [otter] 水獺
    [fox] 狐狸
    [owl] 貓頭鷹
    [panda] 貓熊
    [koala] 無尾熊
    [tiger] 老虎
    [lion] 獅子
    [frog] 青蛙
    [penguin] 企鵝
    [octopus] 章魚
    [dolphin] 海豚
    [turtle] 海龜
    [hedgehog] 刺蝟
    [zebra] 斑馬
    [giraffe] 長頸鹿
    [kangaroo] 袋鼠
    [llama] 羊駝
    [badger] 小獾
    [beaver] 河狸
    [flamingo] 紅鶴
    [peacock] 孔雀
    [parrot] 鸚鵡
    [swan] 天鵝
    [eagle] 老鷹
    [bee] 蜜蜂
    [butterfly] 蝴蝶
    [ladybird] 瓢蟲
    [crab] 螃蟹
    [lobster] 龍蝦
    [seal] 海豹
    [shark] 鯊魚
    [wolf] 灰狼
    [bear] 棕熊
    [deer] 小鹿
    [raccoon] 浣熊
    [chipmunk] 花栗鼠
    [hamster] 倉鼠
    [leopard] 花豹
    [camel] 駱駝
    [bison] 野牛
    [unicorn] 獨角獸
    [dragon] 飛龍
    [lizard] 蜥蜴
    [crocodile] 鱷魚
    [horse] 駿馬
    [cat] 貓咪
    [dove] 白鴿
   *[squid] 魷魚
}

lesson-given-english = { $model }（它拿到的是英文版提示）
lesson-why-note-translated = 模型讀到的是「{ $clue }」的英文。哪張牌的箭頭和提示的夾角最小，它就選哪張。
