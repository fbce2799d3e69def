package text

// Help.
var (
	Help       = Phrase{"Help", "帮助"}
	HelpKeys   = Phrase{"Keys, on the chart", "图表上的按键"}
	HelpInput  = Phrase{"What you can paste, open or drop", "可以粘贴、打开或拖入的内容"}
	Licences   = Phrase{"Licences of the software that this page contains", "本页所含软件的许可证"}
	HelpLimits = Phrase{"Up to 2,000,000 heights from 0 to 10^12, or in Ground from −10^12. Ctrl or ⌘ with the wheel zooms, as does a pinch.", "最多 2,000,000 个高度，范围 0 到 10^12（“地形”中从 −10^12 起）。按住 Ctrl 或 ⌘ 滚动滚轮，或双指捏合，即可缩放。"}
)

// HelpLine is something to type, and what it does.
type HelpLine struct {
	Typed   string
	Meaning Phrase
}

// KeyLines list the keys.
var KeyLines = []HelpLine{
	{"← → Home End", Phrase{"Select a {col}", "选择一列"}},
	{"↑ ↓ 0–9", Phrase{"Step the height (Shift: by 10), or type it", "增减高度（Shift：每次 10），或直接输入"}},
	{"Insert/I Delete", Phrase{"Add or remove one {col}", "插入或删除"}},
	{"[ ]", Phrase{"Previous and next start", "上一个、下一个起点"}},
	{"+ − F Shift+← →", Phrase{"Zoom, fit, pan", "缩放、显示全部、平移"}},
	{"PgUp PgDn", Phrase{"In Plan: one step. In Present: the whole lesson", "“方案”中：走一步；演示中：翻页"}},
	{"Space", Phrase{"In Try it: mark one end, then the other", "“试一试”中：先标记一端，再标记另一端"}},
	{"Ctrl+Z Ctrl+Y Esc", Phrase{"Undo, redo, cancel a drag or an entry", "撤销、重做、取消拖动或输入"}},
}

// InputLines list the forms of input.
var InputLines = []HelpLine{
	{"1 3 2 0", Phrase{"A list, or a spreadsheet's row or column", "一个数列，或表格中的一行、一列"}},
	{"4⏎1 3 2 0", Phrase{"A judge's input, with one case or several", "题目格式的输入，可以有多组数据"}},
	{"h = [1, 3, 2, 0]", Phrase{"An array from your code", "代码里的数组"}},
	{"nums = […], target = […]", Phrase{"Two rows, whose difference opens in Ground", "两行数，其差在“地形”中打开"}},
	{"Input … Output …", Phrase{"A sample with its labels; its output is checked", "带标题的样例，会核对其输出"}},
}
