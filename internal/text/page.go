package text

// The headline.
var (
	SumOfRises  = Phrase{"{0}: the sum of the rises", "{0}，即所有上升量之和"}
	StartsAt    = Phrase{"{Ops} begin at the orange: {col}{1?|s} {0}", "橙色处是{ops}的起点：{0}"}
	NoStarts    = Phrase{"Nothing rises, so no {op} begins", "没有上升，不需要任何{op}"}
	ListComma   = Phrase{", ", "、"}
	NotYourLink = Phrase{"The link did not open: these are not its heights.", "链接未能打开：图中不是链接里的高度。"}
	Borrowed    = Phrase{"A small example to practise on. Your heights are back when you leave Try it.", "这是供练习的小例子。离开“试一试”后会回到你的高度。"}
	EmbedHint   = Phrase{"Drag a bar.", "可以拖动柱子。"}
	Announce    = Phrase{"The answer is {0}.", "答案是 {0}。"}
)

// A link with its answer hidden.
var (
	YourGuess   = Phrase{"Your guess", "你的答案"}
	Guess       = Phrase{"Guess", "提交"}
	Reveal      = Phrase{"Reveal", "揭晓"}
	GuessWrong  = Phrase{"✗ Not {0}. Try again, or reveal it.", "✗ 不是 {0}。再试一次，或直接揭晓。"}
	PuzzleHint  = Phrase{"Guess for the heights on the chart. Dragging a bar changes the puzzle.", "请按图中的高度作答。拖动柱子会改变题目。"}
	PuzzleAbout = Phrase{"The answer is hidden. Guess it or reveal it, and the proof and the plan will appear here.", "答案已隐藏。猜对或揭晓之后，这里会给出证明和方案。"}
)

// The header, and the words that the page needs before it runs.
var (
	Title        = Phrase{"Risers: the fewest intervals that build a row of heights", "Risers：搭出一排高度最少需要几个区间"}
	StoryLabel   = Phrase{"Story", "题面"}
	OpenFullPage = Phrase{"Open in Risers ↗", "在 Risers 中打开 ↗"}
	Close        = Phrase{"Close", "关闭"}
	Loading      = Phrase{"Loading the playground…", "正在加载…"}
	LoadFailed   = Phrase{"Risers could not load. Check the connection; your link is kept.", "Risers 加载失败。请检查网络，链接仍然保留。"}
	Crashed      = Phrase{"Risers has stopped after an error. Your link is kept.", "Risers 因出错而停止运行，链接仍然保留。"}
	Reload       = Phrase{"Reload", "重新加载"}
	NoScript     = Phrase{"JavaScript is off, so this is a fixed example: the bars do not move, and links do not open.", "JavaScript 已关闭，这里只是一个固定的示例：柱子不能拖动，链接也无法打开。"}
)

// The chart and its tools.
var (
	ChartLabel    = Phrase{"Height of the selected {col}", "所选位置的高度"}
	SliderPlain   = Phrase{"{Col 0}, height {1}", "{col 0}，高度 {1}"}
	SliderRise    = Phrase{"{Col 0}, height {1}, rises by {2}", "{col 0}，高度 {1}，上升 {2}"}
	SliderLevel   = Phrase{"{Col 0}, height {1}, no rise", "{col 0}，高度 {1}，没有上升"}
	SliderMissing = Phrase{"{Col 0}, height {1}, {2} missing", "{col 0}，高度 {1}，还差 {2}"}
	ZoomIn        = Phrase{"Zoom in", "放大"}
	ZoomOut       = Phrase{"Zoom out", "缩小"}
	Fit           = Phrase{"Fit", "全部"}
	PanLeft       = Phrase{"Pan left", "向左平移"}
	PanRight      = Phrase{"Pan right", "向右平移"}
	OverviewHint  = Phrase{"All {cols}: drag to pan", "全貌：拖动可平移"}
	Undo          = Phrase{"Undo", "撤销"}
	Redo          = Phrase{"Redo", "重做"}
	Draw          = Phrase{"Draw", "手绘"}
	More          = Phrase{"More", "更多"}
	ColumnName    = Phrase{"{Col}", "位置"}
	GoToColumn    = Phrase{"Go to {col}", "跳到位置"}
	StartName     = Phrase{"rise", "上升"}
	PreviousStart = Phrase{"Previous start, at a rise", "上一个起点，即上升处"}
	NextStart     = Phrase{"Next start, at a rise", "下一个起点，即上升处"}
	HeightOf      = Phrase{"Height of {col 0}", "{col 0}的高度"}
	Lower         = Phrase{"Lower by 1", "减 1"}
	Raise         = Phrase{"Raise by 1", "加 1"}
	Insert        = Phrase{"Insert", "插入"}
	Remove        = Phrase{"Remove", "删除"}
	NotBetween    = Phrase{"“{0}” is not a whole number from {1} to {2}.", "“{0}”不是 {1} 到 {2} 之间的整数。"}
)

// The heights as text.
var (
	Heights        = Phrase{"Heights", "高度"}
	HeightsSummary = Phrase{"{0} heights: {1} … Paste to replace them.", "{0} 个高度：{1} … 粘贴即可替换。"}
	TypeHeights    = Phrase{"Type heights with spaces between them.", "请输入高度，用空格分隔。"}
	OpenFile       = Phrase{"Open file", "打开文件"}
	Examples       = Phrase{"Examples", "示例"}
	Working        = Phrase{"Working…", "正在处理…"}
	OneFile        = Phrase{"{0} files were dropped; drop one at a time.", "拖入了 {0} 个文件，请一次只拖入一个。"}
	Legend         = Phrase{"Orange is what rises above the left neighbour.", "橙色是比左邻高出的部分。"}
	DragHint       = Phrase{"Drag a bar, or paste a judge's input anywhere.", "拖动柱子，或在页面任意位置粘贴输入数据。"}
	DrawHint       = Phrase{"Sweep across the chart to draw a skyline.", "在图上划过，即可画出轮廓。"}
	SweepHint      = Phrase{"Sweep across the chart, or tap both ends, to lay one {op}. The heights do not change.", "在图上横向划过，或依次点两端，即可走一步。高度不会改变。"}
	BeyondLimits   = Phrase{"Beyond this contest's limits (n ≤ {0}, h ≤ {1}), but still exact.", "已超出本题的数据范围（n ≤ {0}，h ≤ {1}），结果依然精确。"}
	Case           = Phrase{"Case", "数据组"}
	OfCount        = Phrase{"of {0}", "/ {0}"}
	CaseEdited     = Phrase{"Changed; restore it", "已改动，点此恢复"}
	PreviousCase   = Phrase{"Previous case", "上一组"}
	NextCase       = Phrase{"Next case", "下一组"}
)
