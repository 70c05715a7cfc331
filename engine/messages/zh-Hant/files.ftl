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

topics-no-prompts = { $name } 裡沒有題目。題目可以是詞或短句，最多 { $most } 個字。
topics-too-many-words = { $name } 有 { $count } 個題目，但一組最多只能有 { $most } 個。
file-too-many-cells = { $name } 的項目超過 { $most } 個。
file-not-plain-text = { $name } 是含有格式的文件。請直接貼上文字，或另存為純文字檔。
file-code-page = { $name } 不是 Unicode 編碼，已用 { $encoding } 讀取。
list-comments = 以下是註解，已略過：
list-title = 以下是清單的標題，已略過：
list-headings = 以下是欄位名稱，已略過：
list-titles = 以下當作謎題卡的標題，不當作題目：
list-empty-titles = 以下標題底下沒有題目，已略過：
list-other-columns = 以下內容在其他欄位，已略過：
list-sheet = 工作表「{ $sheet }」是隱藏的，或看起來是備註，已略過：
list-numbers = 已略過一欄數字。
list-by-columns = 每一欄各自當作一份清單。
list-pair-split = 以下拆成兩個題目：
list-repeats = 以下題目重複，只保留一次：
list-too-long = 以下內容超過 { $most } 個字，已略過：
list-short-cards = 有 { $cards } 張卡不到七個題目，遊戲時會用內建題目補滿。
list-layout = { $layout ->
    [lines] 每一整行是一個題目
    [rows] 每一列是一張卡
    [titled-rows] 每一列是標題加上題目
    [columns] 每一欄是一份清單
    [titled-columns] 每一欄是標題加上題目
    [table] 只有部分欄位是題目
    [cards] 一行一張卡，完全照輸入的內容
   *[words] 每個項目都是題目
}
list-layout-column = 只用第 { $number } 欄
deck-too-many-pages = 一副牌組最多 { $most } 張牌，這些頁面超過了。
deck-picture-blank = { $name } 是空白的。
deck-bad-grid = 列數和欄數都必須是 1 到 { $most } 的數字。
deck-sheet-too-small = { $name } 太小，無法切成這麼多張牌。
