"""One spelling for everything, so that each phrase is written once."""

import re
from functools import cache

# Each pair is a variant and the character that the phrases use for it. Only characters of the phrases are listed.
_TRADITIONAL = (
    "還还 樣样 錯错 為为 爲为 麼么 麽么 換换 個个 試试 棄弃 繼继 續续 別别 擺摆 爛烂 懶懒 證证 據据 沒没 測测 說说 驗验 "
    "閉闭 環环 問问 題题 對对 這这 現现 過过 無无 決决 復复 複复 編编 譯译 運运 執执 敗败 報报 誤误 應应 該该 經经 實实 "
    "確确 認认 請请 幫帮 們们 會会 動动 處处 圍围 範范 權权 絡络 網网 訊讯 資资 雜杂 衝冲 響响 關关 係系 緊紧 來来 後后 "
    "開开 發发 務务 裡里 裏里 嗎吗 讓让 給给 從从 見见 顯显 點点 寫写 讀读 檢检 構构 單单 類类 議议 盡尽 嘗尝 辦办 種种 "
    "東东 計计 畫画 劃划 結结 終终 於于 舊旧 壞坏 變变 並并 剛刚 纔才 幾几 講讲 聽听 亂乱 騙骗 細细 調调 刪删 補补 戶户 "
    "標标 圖图 機机 設设 備备 碼码 鑰钥 憑凭 帳账 賬账 號号 錄录 輸输 層层 級级 縮缩 線线 徑径 維维 護护 緩缓 態态 "
    "頁页 鍵键 鈕钮 預预 覺觉 導导 許许 夠够 湊凑 將将 屬属 責责 負负 職职 難难 龐庞 規规 準准 論论 異异 訴诉 選选 擇择 "
    "項项 暫暂 時时 間间 進进 臺台 綠绿 紅红 紀纪 記记 誌志 滿满 氣气 煩烦 遞递 歸归 觸触 斷断 連连 裝装 啟启 啓启 員员 "
    "審审 併并 庫库 檔档 優优 傳传 達达 長长 與与 卻却 雖虽 則则 內内 兩两 邊边 體体 僅仅 儘尽 採采 納纳 獲获 數数 總总 "
    "齊齐 畢毕 盤盘 歷历 靜静 視视 覽览 瀏浏 產产 隨随 當当 須须 協协 聯联 繫系 佈布 壓压 閃闪 潰溃 掛挂 謝谢 麵面 遺遗 "
    "遲迟 況况 瞭了 釋释 擴扩 轉转 參参 價价 勁劲 幹干 嚴严 緒绪 禮礼 丟丢 廢废 話话 腦脑 親亲 賴赖 遠远 稱称 妳你 您你"
)
_PUNCTUATION = """，, 、, ：: ；; ？? ！! （( ）) ’' ‘' “" ”" 「" 」" 『" 』" ～~"""
_SPACING = {"\N{NO-BREAK SPACE}": " ", "\N{IDEOGRAPHIC SPACE}": " ", "\ufeff": "", "—": " - ", "–": " - "}
# In order: the irregular forms come before the rule that would spoil them.
_CONTRACTIONS = (
    ("can't", "can not"),
    ("cannot", "can not"),
    ("won't", "will not"),
    ("let's", "let us"),
    ("n't", " not"),
    ("'ve", " have"),
    ("'ll", " will"),
    ("'re", " are"),
    ("i'm", "i am"),
    ("'d ", " would "),
    *((f"{word}'s", f"{word} is") for word in ("it", "that", "here", "what", "thing")),
)
_BARE_CONTRACTION = r"\b(do|does|did|is|are|was|has|have|could|would|should|ca)nt\b"


@cache
def _characters() -> dict[int, str]:
    pairs = {pair[0]: pair[1] for pair in f"{_TRADITIONAL} {_PUNCTUATION}".split()}
    return str.maketrans(pairs | _SPACING)


def fold(text: str) -> str:
    """Lower case, Simplified characters, ASCII punctuation and no contractions."""
    text = text.lower()
    if not text.isascii():
        text = text.translate(_characters())
    if "'" in text:
        for short, full in _CONTRACTIONS:
            text = text.replace(short, full)
    return re.sub(_BARE_CONTRACTION, r"\1 not", text).replace("ca not", "can not") if "nt " in text else text
