### Why a player's own file cannot be used.

file-cannot-open = 無法讀取 { $name }：{ $cause }。
file-too-large = { $name } 超過 { NUMBER($megabytes, useGrouping: 0) } MB。
file-unknown-encoding = 無法辨識 { $name } 的文字編碼。請另存為 UTF-8。

file-line = { $name } 第 { NUMBER($line, useGrouping: 0) } 行
file-not-json = { $where }：這不是 JSON（{ $cause }）。每一行都必須是一個 JSON 物件。
file-not-json-object = { $where }：每一行都必須是一個 JSON 物件。
file-bad-drawing = { $name } 第 { NUMBER($line, useGrouping: 0) } 行："drawing" 必須是筆畫的清單，每一筆的格式為 [[x, ...], [y, ...]]。

file-workbook-unpacks-too-large = { $name } 解壓縮後超過 { NUMBER($megabytes, useGrouping: 0) } MB。
file-not-workbook = { $name } 不是可讀取的 xlsx 活頁簿。請另存為 xlsx 或 CSV。
file-not-table = 無法把 { $name } 當成表格讀取：{ $cause }。
file-old-office = { $name } 是舊版或已加密的 Office 檔案。請另存為 xlsx 或 CSV。
file-too-many-rows = { $name } 超過 { $most } 列。
file-words-in-columns = { $name } 第 { NUMBER($line, useGrouping: 0) } 行有 { NUMBER($count, useGrouping: 0) } 欄。請每行只放一個詞。
file-no-words = { $name } 裡沒有任何詞。請每行放一個詞。
file-clues-in-columns = { $name } 第 { NUMBER($line, useGrouping: 0) } 行有 { NUMBER($count, useGrouping: 0) } 欄。請把提示放在同一欄。

file-too-many-pixels = { $name } 超過 { NUMBER($millions, useGrouping: 0) } 百萬像素。
file-out-of-memory = 記憶體不足，無法讀取 { $name }。
file-not-picture = { $name } 不是可讀取的圖片格式。
file-damaged-picture = { $name } 已損毀（{ $cause }）。

deck-zip-too-large = { $name } 超過 { NUMBER($gigabytes, useGrouping: 0) } GB。
deck-zip-damaged = { $name } 不是完整的 zip 檔（{ $cause }）。
deck-zip-unpacks-too-large = { $name } 解壓縮後超過 { NUMBER($gigabytes, useGrouping: 0) } GB。
deck-too-many-files = { $name } 裡的檔案超過 { $most } 個。
deck-too-many-cards = 一個牌組最多 { $most } 張牌，這裡有 { $count } 個檔案。
deck-picture-locked = 無法讀取 { $name }：檔案有密碼保護。
deck-picture-oddly-packed = 無法讀取 { $name }：壓縮方式不常見，請先將 zip 檔解壓縮。
deck-picture-unreadable = 無法讀取 { $name }：{ $cause }。
deck-picture-repeated = { $name } 和 { $other } 是同一張圖片。
deck-no-pictures = 找不到任何圖片。
deck-cannot-store = 無法把牌組存到 { $folder }：{ $cause }。

deck-card-unreadable = 牌組裡少了圖片 { $name }。請重新匯入牌組。
deck-card-missing = 這個牌組少了圖片 { $name }。請重新匯入同一批圖片。
deck-lacks-cards = 「{ $deck }」缺少這場遊戲用到的部分牌。
deck-too-new = 這個牌組是由較新版的 CLIP Parlour 儲存的，請升級後再使用。
deck-gone = 這個牌組已被刪除，或沒有分享給你。牌組的主人可以在收藏櫃分享它，或重新匯入同一批圖片。
deck-index-damaged = 這個牌組的索引已損毀。重新匯入同一批圖片即可修復。

topics-mixed-rows = { $name }：第 { NUMBER($short, useGrouping: 0) } 行有 7 項，第 { NUMBER($long, useGrouping: 0) } 行卻有 8 項。每張謎題卡需要七個題目；標題要嘛每行開頭都加，要嘛都不加。
topics-wrong-row =
    { $wanted ->
        [8] { $name } 第 { NUMBER($line, useGrouping: 0) } 行有 { NUMBER($count, useGrouping: 0) } 項，但每張謎題卡需要一個標題和七個題目。
       *[7] { $name } 第 { NUMBER($line, useGrouping: 0) } 行有 { NUMBER($count, useGrouping: 0) } 項，但每張謎題卡需要七個題目。
    }
topics-unclear-layout = { $name } 第 { NUMBER($line, useGrouping: 0) } 行有 { NUMBER($count, useGrouping: 0) } 項。請每列放七個題目、每欄放七個，或每行只放一個。
topics-not-sevens = { $name } 有 { NUMBER($count, useGrouping: 0) } 個題目，但每張謎題卡需要七個。
topics-not-sevens-under-title = { $name } 第 { NUMBER($line, useGrouping: 0) } 行：「{ $title }」有 { NUMBER($count, useGrouping: 0) } 個題目，但每張謎題卡需要七個。
topics-add-more = 請再加 { $count } 個。
topics-add-more-or-remove-title = 請再加 { $count } 個；如果「{ $first }」是標題，請把它刪掉。
topics-only-titles = { $name } 只有標題，沒有題目。每張謎題卡需要七個題目。
topics-no-prompts = { $name } 裡沒有題目。每張謎題卡需要七個。
topics-too-many-cards = { $name } 會產生 { $count } 張謎題卡，但一套最多 { NUMBER($most, useGrouping: 0) } 張。
topics-prompt-too-long = { $name }：「{ $start }……」超過 { NUMBER($most, useGrouping: 0) } 個字元。
topics-prompt-twice = { $name }：第 { NUMBER($card, useGrouping: 0) } 張謎題卡的「{ $prompt }」重複了。
