package text

// The tabs' names.
var (
	TabsLabel = Phrase{"Explanations", "讲解"}
	WhyTab    = Phrase{"Why", "为什么"}
	PlanTab   = Phrase{"Plan", "方案"}
	TryTab    = Phrase{"Try it", "试一试"}
	CheckTab  = Phrase{"Check my answer", "检查我的答案"}
)

// The Why tab. The forced starts take a column and its height, its left neighbour and that one's height, and the rise.
var (
	NoFewerHeading     = Phrase{"No fewer than {0}", "下界：至少要 {0}"}
	Forced             = Phrase{"{Col 0} needs {1 op}, and at most {3} of them can also cover {col 2}. So at least {4} must begin at {col 0}.", "{col 0}需要 {1 op}，其中最多 {3} 个能同时覆盖{col 2}，所以至少有 {4} 个必须从{col 0}开始。"}
	ForcedFirst        = Phrase{"{Col 0} needs {1 op} and has nothing to its left, so {1} must begin there.", "{col 0}需要 {1 op}，左边是空的，所以有 {1} 个必须从这里开始。"}
	ForcedNone         = Phrase{"{Col 0} needs {1 op}, and {col 2} already has {3}, so none has to begin at {col 0}.", "{col 0}需要 {1 op}，而{col 2}已有 {3} 个，所以不必从{col 0}开始。"}
	BeginsOnce         = Phrase{"Each {op} begins only once, so the rises, in orange, add up.", "{ops}都只有一个左端点，所以橙色的上升量要全部加起来。"}
	NoMoreHeading      = Phrase{"No more than {0}", "构造：{0} 就够了"}
	SliceRows          = Phrase{"Slice the skyline into rows. Each strip is one {op}, and begins in an orange cell.", "把轮廓一层层切开，每个横条对应 {0 op}，而且都从橙色格子开始。"}
	StripsOver         = Phrase{"{Col 0} has {1} {1?strip|strips} from the left and {2} new.", "经过{col 0}的横条中，{1} 条来自左边，{2} 条从这里开始。"}
	ShowStrips         = Phrase{"Show the strips", "显示横条"}
	ZoomForStrips      = Phrase{"Zoom in to see single strips.", "放大后才能看清每个横条。"}
	DifferencesHeading = Phrase{"As differences", "从差分看"}
	AsDifferences      = Phrase{"Δ is each height less the one before, ending with the fall to 0. One {op} on [l,\u00a0r] is +1 at l and −1 at r+1.", "差分 Δ[i] = h[i] − h[i−1]，规定 h[0] = h[n+1] = 0。覆盖一次 [l,\u00a0r]，就是在 l 处 +1、在 r+1 处 −1。"}
	DifferenceInstance = Phrase{"So [{0},\u00a0{1}] is +1 at {0} and −1 at {2}.", "例如 [{0},\u00a0{1}] 就是在 {0} 处 +1、在 {2} 处 −1。"}
	RisesBalance       = Phrase{"Each pairs a rise with a fall, and the two balance:", "每次操作把一个 +1 和一个 −1 配对，所以上升与下降的总量相等："}
	Balance            = Phrase{"rises {0} = falls {1}", "上升 {0} = 下降 {1}"}
	FormulaHeading     = Phrase{"In one line", "一行公式"}
	SolutionLabel      = Phrase{"Language of the solution", "参考程序的语言"}
	SolutionIn         = Phrase{"Solution in {0}", "{0} 参考程序"}
	CopyCode           = Phrase{"Copy code", "复制代码"}
)

// The Plan tab.
var (
	PlanAbout     = Phrase{"One best plan, with {0 op}. “[l, r] × k” covers {cols} l to r, k times.", "一种最优方案，共 {0 op}。“[l, r] × k”表示把 l 到 r 覆盖 k 次。"}
	PlanEmpty     = Phrase{"Every height is 0, so the plan is empty.", "所有高度都是 0，方案为空。"}
	Play          = Phrase{"Play", "播放"}
	Pause         = Phrase{"Pause", "暂停"}
	Previous      = Phrase{"Previous", "上一组"}
	Next          = Phrase{"Next", "下一组"}
	Step          = Phrase{"Step", "步数"}
	Scrubber      = Phrase{"Progress of the plan", "方案进度"}
	StepOf        = Phrase{"Step {0} of {1}", "第 {0} 步，共 {1} 步"}
	GroupsLabel   = Phrase{"Groups of the plan", "方案中的各组"}
	EarlierGroups = Phrase{"Earlier groups", "上一页"}
	LaterGroups   = Phrase{"Later groups", "下一页"}
	CopyPlan      = Phrase{"Copy plan", "复制方案"}
	DownloadPlan  = Phrase{"Download plan", "下载方案"}
)

// The Try it tab.
var (
	TryAbout       = Phrase{"Fill the outline in as few moves as you can. A move is one {op}, which adds 1 to adjacent {cols}. “To go”, under the chart, is what each still lacks.", "用尽量少的步数填满轮廓。每一步给连续的一段各加 1。图下方的“还差”是各位置的剩余高度。"}
	TooManyToTry   = Phrase{"{0 col} are too many to build by hand; practice takes up to {1}.", "{0 col}太多，不适合手动搭建；练习最多支持 {1} 个高度。"}
	BorrowExample  = Phrase{"Practise on a small example", "用一个小例子练习"}
	MovesUsed      = Phrase{"Moves used", "已用步数"}
	BestPossible   = Phrase{"Best still possible", "当前最少总步数"}
	Optimum        = Phrase{"Optimum", "最优"}
	From           = Phrase{"From", "左端点 l"}
	To             = Phrase{"To", "右端点 r"}
	Times          = Phrase{"Times", "次数"}
	Lay            = Phrase{"Lay", "放置"}
	UndoMove       = Phrase{"Undo move", "撤回一步"}
	Hint           = Phrase{"Hint", "提示"}
	Restart        = Phrase{"Restart", "重新开始"}
	YourMove       = Phrase{"Your move: sweep across the chart, or mark each end with a tap or Space.", "轮到你了：在图上横向划过，或用点击、空格依次标记两端。"}
	Anchored       = Phrase{"One end is {col 0}. Now mark the other, or the same again for it alone.", "一端是{col 0}。再标记另一端；只选这一个就再标记它一次。"}
	NothingToBuild = Phrase{"Every height is 0, so there is nothing to build.", "所有高度都是 0，没有可搭的。"}
	MoveKeeps      = Phrase{"✓ {0} loses nothing: you can still finish in {1}. It begins where “to go” rises, and ends where that falls.", "✓ {0} 没有浪费，仍可用 {1} 步完成：左端点处剩余高度上升，右端点之后剩余高度下降。"}
	MoveCosts      = Phrase{"{0} is allowed, but the best you can do is now {1}.", "{0} 合法，但现在最少也要 {1} 步了。"}
	LostAtLeft     = Phrase{"{Col 0} had {2} to go and its left neighbour {1}, so {3?it|some of it} could have begun further left at no cost.", "{col 0}原本还差 {2}，左邻还差 {1}，{3?这一步|其中至少一次}本可以向左延伸，不增加操作次数。"}
	LostAtRight    = Phrase{"{Col 0} had {1} to go and its right neighbour {2}, so {3?it|some of it} could have run further right at no cost.", "{col 0}原本还差 {1}，右邻还差 {2}，{3?这一步|其中至少一次}本可以向右延伸，不增加操作次数。"}
	Overshoots     = Phrase{"✕ Not laid: {col 0} would overshoot its height of {1}. It has {2} to go.", "✕ 不能这样放：{col 0}只差 {2} 就到目标高度 {1}，这样会超出。"}
	AlreadyFull    = Phrase{"✕ Not laid: {col 0} is full, and would overshoot its height of {1}.", "✕ 不能这样放：{col 0}已达到目标高度 {1}，不能再加。"}
	HintMove       = Phrase{"Try {0}: begin at the first gap, and run as far as you can.", "试试 {0}：从第一个缺口开始，能延伸多远就延伸多远。"}
	BuiltOptimally = Phrase{"✓ Built with {0 op}: the optimum. Every move began at a rise.", "✓ 用 {0 op}完成，正是最优解。每一步都从上升处开始。"}
	BuiltWithMore  = Phrase{"Built with {0 op}, {1} more than the optimum of {2}. Undo or restart, and make each move as long as it can be.", "用 {0 op}完成，比最优解（{2}）多用了 {1 op}。撤回或重新开始，让每一步都尽量长。"}
)
