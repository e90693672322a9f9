"""One spelling for everything, so that each phrase is written once."""

import re
from functools import cache

# Each pair is a variant and the character that the phrases use for it. Only characters of the phrases are listed.
_TRADITIONAL = (
    "還还 樣样 錯错 為为 爲为 麼么 麽么 換换 個个 試试 棄弃 繼继 續续 別别 擺摆 爛烂 懶懒 證证 據据 沒没 測测 說说 "
    "驗验 閉闭 環环 問问 題题 對对 這这 現现 過过 無无 決决 復复 複复 編编 譯译 運运 執执 敗败 報报 誤误 應应 該该 "
    "經经 實实 確确 認认 請请 幫帮 們们 會会 動动 圍围 範范 權权 絡络 網网 訊讯 資资 雜杂 衝冲 響响 關关 係系 緊紧 "
    "來来 後后 開开 發发 務务 裡里 裏里 嗎吗 讓让 給给 從从 見见 顯显 點点 寫写 檢检 構构 單单 議议 盡尽 嘗尝 辦办 "
    "種种 計计 結结 終终 於于 舊旧 壞坏 變变 並并 剛刚 纔才 幾几 聽听 亂乱 騙骗 細细 調调 刪删 補补 戶户 機机 設设 "
    "備备 碼码 鑰钥 憑凭 帳账 賬账 號号 錄录 縮缩 線线 頁页 鈕钮 預预 導导 許许 夠够 湊凑 將将 屬属 責责 職职 難难 "
    "龐庞 準准 訴诉 選选 擇择 項项 暫暂 時时 間间 進进 臺台 綠绿 紅红 記记 誌志 煩烦 歸归 連连 裝装 啟启 啓启 審审 "
    "併并 檔档 優优 長长 與与 內内 兩两 體体 儘尽 總总 畢毕 覽览 瀏浏 當当 須须 繫系 壓压 閃闪 潰溃 掛挂 謝谢 麵面 "
    "瞭了 幹干 話话 腦脑 妳你 您你 乾干 傷伤 噹当 嚐尝 媽妈 彆别 彔录 懷怀 擋挡 攔拦 條条 榦干 檯台 沖冲 燈灯 牆墙 "
    "穩稳 窮穷 箇个 節节 組组 絕绝 緻致 脩修 腳脚 臥卧 萬万 衕同 襬摆 証证 語语 誰谁 譜谱 較较 遷迁 鈅钥 鍋锅 閤合 "
    "際际 隻只 離离 額额 颱台 餬糊 驅驱 驟骤 髮发 鬚须 齣出 著着 "
    "絲丝 藉借 區区 處处 緣缘 訪访 轉转 邊边 僅仅 創创 佔占 卻却 員员 諮咨 廢废 強强 態态 氣气 塗涂 礙碍 級级 "
    "練练 維维 聯联 詢询 謂谓 負负 費费 轍辙 錢钱 鎖锁 靜静 齊齐 繞绕 簡简 質质 張张 兒儿 塊块 滿满"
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
    if "'" in text or "cannot" in text:
        for short, full in _CONTRACTIONS:
            text = text.replace(short, full)
    return re.sub(_BARE_CONTRACTION, r"\1 not", text).replace("ca not", "can not") if "nt " in text else text
