package text

// The tabs' names.
var (
	TabsLabel = Phrase{"Explanations", "讲解"}
	WhyTab    = Phrase{"Why", "为什么"}
	PlanTab   = Phrase{"Plan", "方案"}
	TryTab    = Phrase{"Try it", "试一试"}
	CheckTab  = Phrase{"Check my answer", "检查我的答案"}
)

// The Why tab.
var (
	SumTitle       = Phrase{"Add up the rises", "把上升加起来"}
	FormulaInWords = Phrase{"A rise, in orange, is how far a {col} stands above the one on its left. The first rises from 0.", "橙色的部分是“上升”：一列比左邻高出多少。第一列从 0 算起。"}

	TrickName    = Phrase{"The trick: a difference array", "技巧：差分数组"}
	DeltaInWords = Phrase{"The row Δ (差分) is each height minus the one on its left.", "Δ 这一行是差分：每个高度减去左邻的高度。"}
	TrickRule    = Phrase{"Adding 1 to [l,\u00a0r] changes just two differences: +1 at l, and −1 at r\u00a0+\u00a01.", "给 [l, r] 加 1，只会改变两个差分：l 处加 1，r\u00a0+\u00a01 处减 1。"}
	OneInterval  = Phrase{"{Op 0} {covers} {1}. It makes a step up at {col 2}, and a step down at {3}, just past it.", "{op 0}{covers}{1}。它在{col 2}处造成一次上升，在紧随其后的{3}处造成一次下降。"}
	OneColumn    = Phrase{"{col 0}", "{col 0}"}
	SomeColumns  = Phrase{"{cols} {0} to {1}", "第 {0} 到{col 1}"}
	TheEnd       = Phrase{"the end", "末尾"}

	NoFewerTitle   = Phrase{"No fewer will do", "不能更少"}
	Forced         = Phrase{"{Col 0} needs {1 op}. At most {2} can carry on from {col 3}, so at least {4} must begin here.", "{col 0}需要 {1 op}，最多 {2} 个能从{col 3}延续过来，所以至少有 {4} 个必须从这里开始。"}
	ForcedFirst    = Phrase{"{Col 0} needs {1 op} and has nothing on its left, so {1?it must|they must all} begin here.", "{col 0}需要 {1 op}，左边是空的，所以只能从这里开始。"}
	ForcedNone     = Phrase{"{Col 0} needs {1 op}. Up to {2} can carry on from {col 3}, so none has to begin here.", "{col 0}需要 {1 op}，最多 {2} 个能从{col 3}延续过来，所以不必有新的从这里开始。"}
	ForcedAfterGap = Phrase{"{Col 0} needs {1 op}. Nothing can carry on from {col 2}, so {1?it must|they must all} begin here.", "{col 0}需要 {1 op}，{col 2}是空的，延续不过来，所以只能从这里开始。"}
	EmptyColumn    = Phrase{"{Col 0} is at 0, so nothing begins here, and nothing runs through it.", "{col 0}的高度是 0，没有{ops}从这里开始，也没有{ops}经过。"}
	RisesAddUp     = Phrase{"Each {op} begins only once, so the rises add up: {0}.", "{ops}都只有一个起点，所以所有上升要加起来：{0}。"}

	EnoughTitle   = Phrase{"That many are enough", "这么多就够了"}
	SliceRows     = Phrase{"Slice the picture into rows: each strip is one {op}, and begins at a rise. {Col 0} has {1 op} carrying on, and {2} beginning.", "把图一层层切开：每个横条是一个区间，都从上升处开始。在{col 0}处，{1} 条延续，{2} 条开始。"}
	Balance       = Phrase{"Each pairs a rise with a fall, and none is left over: rises {0} = falls {1}.", "每条把一次上升和一次下降配成对，正好用完：上升 {0} = 下降 {1}。"}
	ZoomForStrips = Phrase{"Zoom in to see single strips.", "放大后才能看清每个横条。"}

	CodeFold      = Phrase{"Code in C++, Python and Go", "C++、Python 和 Go 代码"}
	JudgesFold    = Phrase{"Submit it to a judge", "到题库提交这道题"}
	SolutionLabel = Phrase{"Language of the solution", "参考程序的语言"}
	SolutionIn    = Phrase{"Solution in {0}", "{0} 参考程序"}
	CopyCode      = Phrase{"Copy code", "复制代码"}
)

// The Plan tab.
var (
	PlanAbout    = Phrase{"“[l, r] × k” is k {ops} on {cols} l to r.", "“[l, r] × k”表示把 l 到 r 覆盖 k 次。"}
	Previous     = Phrase{"Previous", "上一步"}
	Next         = Phrase{"Next", "下一步"}
	Step         = Phrase{"Step", "步数"}
	Scrubber     = Phrase{"Progress of the plan", "方案进度"}
	GroupsLabel  = Phrase{"Groups of the plan", "方案中的各组"}
	CopyPlan     = Phrase{"Copy plan", "复制方案"}
	DownloadPlan = Phrase{"Download plan", "下载方案"}
)

// The Try it tab.
var (
	TryAbout       = Phrase{"Fill the outline with as few {ops} as you can. “[2, 5] × 1” is one {op} over {cols} 2 to 5.", "用尽量少的{ops}填满轮廓。“[2, 5] × 1”表示把 2 到 5 覆盖一次。"}
	TooManyToTry   = Phrase{"{0 col} are too many to build by hand; practice takes up to {1}.", "{0 col}太多，不适合手动搭建；练习最多支持 {1} 个高度。"}
	BorrowExample  = Phrase{"Practise on a small example", "用一个小示例练习"}
	MovesUsed      = Phrase{"Moves used", "已用步数"}
	BestPossible   = Phrase{"Best still possible", "当前最少总步数"}
	From           = Phrase{"From", "左端点 l"}
	To             = Phrase{"To", "右端点 r"}
	Times          = Phrase{"Times", "次数"}
	Lay            = Phrase{"Lay", "放置"}
	TypeMove       = Phrase{"Type a move", "输入一步"}
	LayHint        = Phrase{"Lay it", "就这样放"}
	UndoMove       = Phrase{"Undo move", "撤销一步"}
	Hint           = Phrase{"Hint", "提示"}
	Restart        = Phrase{"Restart", "重新开始"}
	YourMove       = Phrase{"Your move: sweep across the chart, or mark one end and then the other.", "轮到你了：在图上横向划过，或依次点选两端。"}
	Anchored       = Phrase{"One end is {col 0}. Now mark the other, or the same again for it alone.", "一端是{col 0}。再标记另一端；只选这一个就再标记它一次。"}
	NothingToBuild = Phrase{"Every height is 0, so there is nothing to build.", "所有高度都是 0，没有可搭的。"}
	MoveKeeps      = Phrase{"✓ {0} uses up a rise and a fall, so you can still finish in {1}.", "✓ {0} 用掉了上升和下降，仍可用 {1} 步完成。"}
	MoveCosts      = Phrase{"{0} fits, but the best you can do is now {1}.", "{0} 放得下，但现在最少也要 {1} 步了。"}
	LostAtLeft     = Phrase{"{Col 0} needed {2} more and its left neighbour {1} more, so {3?it|some of it} could have begun further left at no cost.", "{col 0}原本还差 {2}，左邻还差 {1}，{3?这一步|其中至少一次}本可以向左延伸，不增加步数。"}
	LostAtRight    = Phrase{"{Col 0} needed {1} more and its right neighbour {2} more, so {3?it|some of it} could have run further right at no cost.", "{col 0}原本还差 {1}，右邻还差 {2}，{3?这一步|其中至少一次}本可以向右延伸，不增加步数。"}
	Overshoots     = Phrase{"✕ Not laid: {col 0} would overshoot its height of {1}. It has {2} to go.", "✕ 不能这样放：{col 0}只差 {2} 就到目标高度 {1}，这样会超出。"}
	AlreadyFull    = Phrase{"✕ Not laid: {col 0} is full, and would overshoot its height of {1}.", "✕ 不能这样放：{col 0}已达到目标高度 {1}，不能再加。"}
	HintMove       = Phrase{"Try {0}: begin at the first gap, and run as far as you can.", "试试 {0}：从第一个缺口开始，能延伸多远就延伸多远。"}
	BuiltOptimally = Phrase{"✓ Built with {0 op}: the optimum. Every move began at a rise.", "✓ 用 {0 op}完成，正是最优解。每一步都从上升处开始。"}
	BuiltWithMore  = Phrase{"Built with {0 op}, {1} more than the optimum of {2}. Undo or restart, and make each move as long as it can be.", "用 {0 op}完成，比最优解（{2}）多用了 {1 op}。撤销或重新开始，让每一步都尽量长。"}
	Laid           = Phrase{"{0} is laid.", "已放置 {0}。"}
	ChooseEnds     = Phrase{"Give both ends first: From and To.", "请先给出左右两个端点。"}
	FewerWillDo    = Phrase{"Built with {0 op}, but fewer will do. Undo or restart to look for them.", "用 {0 op}完成了，但还能更少。可以撤销或重新开始。"}
)

// The Check my answer tab, besides the diagnosis in check.go.
var (
	ProgramChanged = Phrase{"My program has changed since: forget these", "程序已经改过：清除这些记录"}
	GetRisers      = Phrase{"To get it, with Go 1.26 or later:", "用 Go 1.26 或更新版本安装："}
)
