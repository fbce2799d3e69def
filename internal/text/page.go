package text

// The headline.
var (
	SumOfRises       = Phrase{"the sum of the rises", "即上升之和"}
	StartsAt         = Phrase{"{Ops} begin at the orange: {col}{1?|s} {0}", "橙色处是{ops}的起点：{col 0}"}
	StartsAtBriefly  = Phrase{"They begin at {col}{1?|s} {0}", "起点：{col 0}"}
	NoStarts         = Phrase{"Nothing rises, so no {op} begins", "没有上升，不需要任何{op}"}
	ListComma        = Phrase{", ", "、"}
	NotYourLink      = Phrase{"The link did not open: these are not its heights.", "链接未能打开：图中不是链接里的高度。"}
	ChangedLinkLine  = Phrase{"The link was changed: these may not be the heights sent.", "链接被改动过：图中未必是对方发出的高度。"}
	SmallExampleLine = Phrase{"A small example to practise on. Your heights are back when you open another tab.", "这是供练习的小示例。切换选项卡就会回到你的高度。"}
	ShortInputLine   = Phrase{"A short input for your program. Your heights are back when you open another tab.", "这是给你的程序的一组小数据。切换选项卡就会回到你的高度。"}
	BackToMyHeights  = Phrase{"Back to my heights", "回到我的高度"}
	NoPasteInLesson  = Phrase{"The lesson has heights of its own. Leave it to paste yours.", "入门课使用它自己的高度。要粘贴你的数据，请先退出。"}
	NumberNotPasted  = Phrase{"One number was pasted, and nothing here takes it.", "粘贴的是一个数，而这里没有可以填入的地方。"}
	Announce         = Phrase{"The answer is {0}.", "答案是 {0}。"}
	Play             = Phrase{"Play", "播放"}
	Pause            = Phrase{"Pause", "暂停"}
)

// What an edit did.
var (
	OneRiseChanged   = Phrase{"{0}: {1}.", "{0}：{1}。"}
	BothRisesChanged = Phrase{"{0}: the rise at {1} grew by {2}, and at {3} shrank by {4}.", "{0}：{1}处的上升多了 {2}，{3}处少了 {4}。"}
	RisesGrew        = Phrase{"{0}: {1} added {2} to the rises.", "{0}：{1}，上升之和多了 {2}。"}
	RisesShrank      = Phrase{"{0}: {1} took {2} off the rises.", "{0}：{1}，上升之和少了 {2}。"}
	RisesKept        = Phrase{"Still {0}: {1} left the sum of the rises as it was.", "仍是 {0}：{1}，上升之和没有变。"}
	Adding           = Phrase{"adding {0}", "添加了{0}"}
	Removing         = Phrase{"removing {0}", "删除了{0}"}
	Redrawing        = Phrase{"redrawing {0}", "重画了{0}"}
	RiseGrew         = Phrase{"the rise at {0} grew by {1}", "{0}处的上升多了 {1}"}
	RiseShrank       = Phrase{"the rise at {0} shrank by {1}", "{0}处的上升少了 {1}"}
	RiseMoved        = Phrase{"Still {0}: the rise at {1} gained the {2} that the rise at {3} lost.", "仍是 {0}：{1}处的上升多了 {2}，{3}处的正好少了这么多。"}
	OnlyFallsChanged = Phrase{"Still {0}: only the falls beside {col 1} changed, and falls are free.", "仍是 {0}：变的只是{col 1}两侧的下降，而下降没有代价。"}
)

// The header, and the words that the page needs before it runs.
var (
	Title        = Phrase{"Risers: the fewest intervals that build a row of heights", "Risers：搭出一排高度最少需要几个区间"}
	StoryLabel   = Phrase{"Story", "题面"}
	More         = Phrase{"More", "更多"}
	Present      = Phrase{"Present", "演示"}
	ExitPresent  = Phrase{"Exit", "退出"}
	OpenFullPage = Phrase{"Open in Risers ↗", "在 Risers 中打开 ↗"}
	ShowAll      = Phrase{"Show all", "显示全部"}
	Reset        = Phrase{"Reset", "复原"}
	Close        = Phrase{"Close", "关闭"}
	Loading      = Phrase{"Loading the playground…", "正在加载…"}
	LoadFailed   = Phrase{"Risers could not load. Check the connection; your link is kept.", "Risers 加载失败。请检查网络，链接仍然保留。"}
	MayBeOld     = Phrase{"Or this browser is too old: Risers needs Chrome 109, Firefox 115, Safari 16 or later.", "也可能是浏览器太旧：Risers 需要 Chrome 109、Firefox 115、Safari 16 或更新的版本。"}
	TooOld       = Phrase{"This browser is too old for Risers, which needs Chrome 109, Firefox 115, Safari 16 or later.", "浏览器太旧。Risers 需要 Chrome 109、Firefox 115、Safari 16 或更新的版本。"}
	SwitchedOff  = Phrase{"Risers needs WebAssembly, which is switched off in this browser. Lockdown Mode or a security setting may be the cause.", "Risers 需要 WebAssembly，但这个浏览器把它关闭了。原因可能是锁定模式或某项安全设置。"}
	NoMemory     = Phrase{"The browser had too little memory to start Risers. Close some tabs; your link is kept.", "浏览器内存不足，无法启动 Risers。请关闭一些标签页，链接仍然保留。"}
	Crashed      = Phrase{"Risers has stopped after an error. Your link is kept.", "Risers 因出错而停止运行，链接仍然保留。"}
	Reload       = Phrase{"Reload", "重新加载"}
	NoScript     = Phrase{"JavaScript is off, so this is a fixed example: the bars do not move, and links do not open.", "JavaScript 已关闭，这里只是一个固定的示例：柱子不能拖动，链接也无法打开。"}
)

// The chart and its tools.
var (
	ChartLabel    = Phrase{"Height of the selected {col}", "所选{col}的高度"}
	DeltaLabel    = Phrase{"The differences: each height less the one on its left", "差分：每个高度减去左邻的高度"}
	SliderPlain   = Phrase{"{Col 0}, height {1}", "{col 0}，高度 {1}"}
	SliderRise    = Phrase{", rises by {0}", "，上升 {0}"}
	SliderLevel   = Phrase{", no rise", "，没有上升"}
	SliderMissing = Phrase{"{0}, {1} missing", "{0}，还差 {1}"}
	DragTip       = Phrase{"Drag any {col} up or down.", "上下拖动任意一列，即可改变高度。"}
	TapFirstTip   = Phrase{"Tap a {col}, then drag its knob.", "先点选一列，再拖动它的圆钮。"}
	DrawTip       = Phrase{"Sweep across the chart to draw.", "在图上划过，即可画出轮廓。"}
	SweepTip      = Phrase{"Fill the outline: each sweep lays one {op}.", "填满轮廓：每横向划一次就是一步。"}
	SelectKeys    = Phrase{"← → pick a {col}.", "← → 选择一列。"}
	EditKeys      = Phrase{"← → pick a {col}, and ↑ ↓ change it.", "← → 选择一列，↑ ↓ 改变它。"}
	SweepKeys     = Phrase{"← → pick a {col}, and Space marks each end.", "← → 选择一列，空格键标记两端。"}
	ZoomIn        = Phrase{"Zoom in", "放大"}
	LookCloser    = Phrase{"Look closer", "放大细看"}
	ZoomOut       = Phrase{"Zoom out", "缩小"}
	Fit           = Phrase{"Fit", "全部"}
	OverviewHint  = Phrase{"All {cols}: drag to pan", "全貌：拖动可平移"}
	Undo          = Phrase{"Undo", "撤销"}
	Redo          = Phrase{"Redo", "重做"}
	Draw          = Phrase{"Draw freehand", "手绘"}
	StopDrawing   = Phrase{"Stop drawing", "结束手绘"}
	ColumnName    = Phrase{"{Col 0}", "{col 0}"}
	GoToColumn    = Phrase{"Go to {col}", "跳到第几列"}
	GoTo          = Phrase{"Go to", "跳到"}
	PreviousStart = Phrase{"Previous rise", "上一个上升处"}
	NextStart     = Phrase{"Next rise", "下一个上升处"}
	Lower         = Phrase{"Lower by 1", "减 1"}
	Raise         = Phrase{"Raise by 1", "加 1"}
	Insert        = Phrase{"Insert", "插入"}
	Append        = Phrase{"Add a {col}", "在末尾添加"}
	Remove        = Phrase{"Remove", "删除"}
	NotBetween    = Phrase{"“{0}” is not a whole number from {1} to {2}.", "“{0}”不是 {1} 到 {2} 之间的整数。"}
)

// The heights as text.
var (
	Heights        = Phrase{"Heights", "高度"}
	HeightsSummary = Phrase{"{0} heights: {1} … Paste to replace them.", "{0} 个高度：{1} … 粘贴即可替换。"}
	TypeHeights    = Phrase{"Type heights, or paste a judge's input", "输入高度，或粘贴题目的输入数据"}
	TextNotShown   = Phrase{"The text in Heights could not be read, so the chart does not show it.", "“高度”框里的文字未能读取，图中显示的不是它。"}
	DiscardText    = Phrase{"Discard the text", "放弃这段文字"}
	OpenFile       = Phrase{"Open a file…", "打开文件…"}
	Examples       = Phrase{"Examples", "示例"}
	Working        = Phrase{"Working…", "正在处理…"}
	Reading        = Phrase{"Reading… {0}", "正在读取… {0}"}
	Cancel         = Phrase{"Cancel", "取消"}
	ReadingStopped = Phrase{"Reading was cancelled. The chart is unchanged.", "已取消读取，图表保持不变。"}
	OneFile        = Phrase{"{0} files were dropped; drop one at a time.", "拖入了 {0} 个文件，请一次只拖入一个。"}
	BeyondLimits   = Phrase{"Beyond this contest's limits (n ≤ {0}, h ≤ {1}), but still exact.", "已超出本题的数据范围（n ≤ {0}，h ≤ {1}），结果依然精确。"}
	KeepHeights    = Phrase{"Keep these heights", "就用图中的高度"}
	Case           = Phrase{"Case", "数据组"}
	OfCount        = Phrase{"of {0}", "/ {0}"}
	CaseEdited     = Phrase{"Changed; restore it", "已改动，点此恢复"}
	PreviousCase   = Phrase{"Previous case", "上一组"}
	NextCase       = Phrase{"Next case", "下一组"}
)
