package text

// The controls of a slide.
var (
	StartLesson = Phrase{"5-minute lesson", "五分钟入门"}
	SlideOf     = Phrase{"{0} / {1}", "{0} / {1}"}
	SlideBack   = Phrase{"Back", "上一页"}
	SlideNext   = Phrase{"Next", "下一页"}
	Finish      = Phrase{"Finish", "完成"}
	ExitLesson  = Phrase{"Leave the lesson", "退出入门课"}
	ShowMe      = Phrase{"Show me", "看示范"}
	StartAgain  = Phrase{"Reset", "重来"}
	RunLine     = Phrase{"Run a line", "执行一行"}
)

// The guided lesson. It is always told in Blocks, so it names bricks and towers outright.
var (
	BrickTitle = Phrase{"Lay a brick", "放一块积木"}
	BrickWords = Phrase{"This problem builds towers out of bricks of any length. Under each tower are its number, i, and its height, h. Drag sideways across the ground to lay a brick.", "这道题是用长度不限的积木搭塔。每座塔下面写着它的编号 i 和高度 h。在空地上横向拖动，放一块积木试试。"}
	BrickLaid  = Phrase{"✓ That brick adds 1 to the height of {0}. It counts as one, however long it is.", "✓ 这块积木让{0}加高了 1。不论多长，它都只算一块。"}
	BrickBends = Phrase{"✓ That brick adds 1 to the height of {0}. A brick that bends over a step is still one brick.", "✓ 这块积木让{0}加高了 1。顺着台阶弯下去的积木，仍然只算一块。"}
	OtherEnd   = Phrase{"The brick starts at tower {0}. Now pick where it ends, or tower {0} again for a short one.", "积木从第 {0} 座塔开始。再点它的终点；只要一格，就再点一次这里。"}
	NowDrag    = Phrase{"Now hold it and drag up or down, or use the up and down keys.", "按住它上下拖动，或者按上下方向键。"}
	TallEnough = Phrase{"Tower {0} is tall enough for now. Lay one somewhere else, or go on.", "第 {0} 座塔已经够高了。换个地方放，或者看下一页。"}

	BuildTitle = Phrase{"The question", "题目"}
	BuildWords = Phrase{"Fill the dashed outline with as few bricks as you can. No brick may stick out of it.", "用尽量少的积木填满虚线轮廓。积木不能超出轮廓。"}
	BuildSoFar = Phrase{"{0 op} so far. Keep going.", "已经放了 {0 op}，继续。"}
	BuildBent  = Phrase{"{0 op} so far. A brick that bends over a step is still one brick.", "已经放了 {0 op}。顺着台阶弯下去的积木，仍然只算一块。"}
	BuildBest  = Phrase{"✓ {0 op}, and it cannot be done with fewer. Finding that number is the whole problem.", "✓ 用了 {0 op}，不可能更少。这道题要求的就是这个最少的块数。"}
	BuildFewer = Phrase{"Built with {0 op}, but fewer will do. Reset, and make each brick as long as you can.", "用 {0 op}搭好了，但还能更少。点“重来”，让每块都尽量长。"}
	SticksOut  = Phrase{"That brick would stick out at tower {0}. Try a shorter one.", "这块积木会在第 {0} 座塔处超出轮廓。试试短一点的。"}

	GuessTitle   = Phrase{"Make a guess", "猜一猜"}
	GuessWords   = Phrase{"Now without building them: how few bricks can build these three towers?", "这次不动手搭：搭出这三座塔，最少要几块积木？"}
	GuessTallest = Phrase{"{0} is too few. Only 1 brick can cross the low tower in the middle.", "{0} 块不够：只有 1 块积木能跨过中间的矮塔。"}
	GuessCells   = Phrase{"{0} is one brick for every square. Longer bricks need fewer.", "{0} 是每格放一块。用长积木可以更少。"}
	GuessRight   = Phrase{"✓ It takes {0}: more than the tallest tower, because after the dip new bricks must begin.", "✓ 要 {0} 块，比最高的塔还多：过了低谷，就得放新的积木。"}

	RisesTitle = Phrase{"Where bricks begin", "积木从哪里开始"}
	RisesWords = Phrase{"A tower's rise is how much taller it is than the one on its left. Each square of a rise, in orange, is the start of one brick. Drag a tower up or down.", "一座塔比左邻高出多少，就叫它的“上升”。上升的每一格（橙色）都是一块积木的起点。上下拖动一座塔试试。"}
	RisesNow   = Phrase{"The rises are now {0}, so it takes {1 op}. Before, it took {2}.", "现在的上升是 {0}，所以要 {1 op}。之前是 {2} 块。"}

	NoFewerSlideTitle = Phrase{"Why no fewer?", "为什么不能更少？"}
	NoFewerWords      = Phrase{"Bricks can carry on from the tower on the left, up to the dashed line. Anything higher needs a new brick. Pick any tower.", "虚线以下的积木可以从左边的塔延续过来；高出的部分，只能放新的积木。点任意一座塔看看。"}

	DeltaTitle = Phrase{"The difference array", "差分数组"}
	DeltaWords = Phrase{"The new row, Δ (“delta”), lists each height minus the one on its left. Its positive numbers are the rises, so they add up to the answer. Pick any tower.", "新出现的这一行叫差分 Δ（读作 delta）：每个高度减去左邻的高度。其中的正数就是上升，加起来就是答案。点任意一座塔看看。"}
	DeltaRise  = Phrase{"Tower {0}: {1} − {2} = {3}. That is a rise, so it counts.", "第 {0} 座塔：{1} − {2} = {3}。这是上升，要算进答案。"}
	DeltaEnd   = Phrase{"The Δ at the end is the drop back to the ground.", "末尾的那个 Δ 是落回地面的高度。"}
	DeltaFall  = Phrase{"Tower {0}: {1} − {2} = {3}. That is no rise, so it costs nothing.", "第 {0} 座塔：{1} − {2} = {3}。没有上升，不用算。"}

	EndsTitle     = Phrase{"One brick, two changes", "一块积木，改两个数"}
	EndsWords     = Phrase{"Now the reverse question: given the bricks, find the heights. In code, Δ is an array called d. Lay a long brick. How many numbers in Δ change?", "现在把问题反过来：已知积木，求高度。在代码里，Δ 就是数组 d。放一块长积木，看看 Δ 里有几个数变了。"}
	EndsLaid      = Phrase{"✓ Just two, however long it is: +1 at its left end, l\u00a0=\u00a0{0}, and −1 just after its right end, r\u00a0=\u00a0{1}.", "✓ 不论多长，都只有两个：左端 l\u00a0=\u00a0{0} 处加 1，右端 r\u00a0=\u00a0{1} 的后一位减 1。"}
	EndsLaidAtEnd = Phrase{"✓ Just two: +1 at its left end, l\u00a0=\u00a0{0}, and −1 just after its right end, r\u00a0=\u00a0{1}. So d needs a spare place, marked “end”.", "✓ 只有两个：左端 l\u00a0=\u00a0{0} 处加 1，右端 r\u00a0=\u00a0{1} 的后一位减 1。所以 d 要多留一位，就是“末尾”。"}

	PrefixTitle   = Phrase{"From Δ back to heights", "从差分回到高度"}
	PrefixWords   = Phrase{"Two bricks, on towers {0}, made this Δ. Its running sum, or prefix sum, gives the heights. Add up each tower, and then take your turn.", "两块积木分别盖在第 {0} 座塔上，得到了这个 Δ。从左往右累加（叫做前缀和），就是高度。逐座塔累加，然后自己做一题。"}
	AddUp         = Phrase{"Add up", "累加"}
	PrefixStep    = Phrase{"{0}. {1}", "{0}。{1}"}
	PrefixBegins  = Phrase{"A brick begins here.", "有一块积木从这里开始。"}
	PrefixCarries = Phrase{"The same bricks carry on.", "原来的积木继续延伸。"}
	PrefixEnded   = Phrase{"A brick has just ended.", "有一块积木刚刚结束。"}
	AndLast       = Phrase{"{0} and {1}", "{0} 和 {1}"}

	YourTurn            = Phrase{"Your turn", "轮到你了"}
	ReverseWords        = Phrase{"Three bricks lie on towers {0}.", "三块积木分别盖在第 {0} 座塔上。"}
	ReverseTask         = Phrase{"With + and −, make each brick's two changes to d. Then drag the towers up to their heights.", "先用 + 和 − 为每块积木改 d 里的两个数，再把每座塔拖到它的高度。"}
	ReverseSoFar        = Phrase{"{0} of the {1} changes made.", "一共要改 {1} 次，已经改了 {0} 次。"}
	ReverseShown        = Phrase{"The brick from {0} to {1} adds 1 to d[{0}], and takes 1 from d[{2}].", "从 {0} 到 {1} 的积木：d[{0}] 加 1，d[{2}] 减 1。"}
	ReverseTooEarly     = Phrase{"A brick that ends at tower {0} still covers it. Put d[{0}] back to 0: its −1 belongs one place further, in d[{1}].", "在第 {0} 座塔结束的积木仍然盖着它。把 d[{0}] 改回 0：减 1 要往后一位，放在 d[{1}]。"}
	ReverseWrongChange  = Phrase{"d[{0}] should not be {1}. A brick from l to r adds 1 to d[l], takes 1 from d[r\u00a0+\u00a01], and changes nothing else.", "d[{0}] 不应该是 {1}。从 l 到 r 的积木只让 d[l] 加 1、d[r\u00a0+\u00a01] 减 1，别的都不变。"}
	ReverseHeightsFirst = Phrase{"Those are the heights. Now make the changes to d that would give them.", "高度是对的。再把 d 改好，让它能得出这些高度。"}
	ReverseNowHeights   = Phrase{"d is right. Now add it up from the left, and drag each tower up to its sum.", "d 改对了。现在从左往右累加，把每座塔拖到对应的和。"}
	ReverseWrongHeight  = Phrase{"Tower {0} is not at its height yet. That is the height on its left, plus d[{0}].", "第 {0} 座塔的高度还不对。它等于左邻的高度加上 d[{0}]。"}
	ReverseRight        = Phrase{"✓ Right. Each brick took 2 changes, and each tower 1 addition. With 100,000 of each, that is 300,000 steps. Raising every tower under every brick could take 10 billion.", "✓ 对了。每块积木只改 2 个数，每座塔只做 1 次加法。积木和塔各有十万时，一共 30 万步；把每块积木逐座塔去加，可能要 100 亿步。"}
	OwnDifferencesLabel = Phrase{"Your difference array", "你的差分数组"}

	LoopTitle  = Phrase{"The whole solution", "完整的解法"}
	BackToLoop = Phrase{"Back to counting bricks. Run the loop.", "回到最少块数的问题。逐行执行这个循环。"}
	LoopWords  = Phrase{"One loop adds up the rises. Run it line by line.", "一个循环就能把上升加起来。一行一行地执行它。"}

	SampleTitle = Phrase{"The judge's sample", "题目的样例"}
	SampleWords = Phrase{"A judge (a site that tests programs) gives the number of towers, {0}, then the heights: {1}. What should yours print?", "评测机（测试程序的网站）先给出塔的座数 {0}，再给出高度 {1}。你的程序应该输出什么？"}
	SampleFirst = Phrase{"{0} is too few. Did you count the first tower? It rises from 0.", "{0} 太少了。第一座塔算了吗？它是从 0 升起来的。"}
	SampleRetry = Phrase{"Not {0}. Add up the rises from left to right, and skip the falls.", "不是 {0}。从左到右把上升加起来，下降不用算。"}
	SampleRight = Phrase{"✓ The rises are {0} = {1}. You are ready to submit.", "✓ 上升是 {0} = {1}。可以去提交了。"}

	SubmitTitle      = Phrase{"Submit it", "去提交"}
	SubmitWords      = Phrase{"The loop, with its input. Pick any judge:", "给循环加上读入，任选一个题库提交："}
	WrongAnswerAsked = Phrase{"Wrong Answer?", "提交后答案错误？"}
	NextProblem      = Phrase{"Next, the reverse question:", "下一题是反过来的问题："}
	NextProblemWords = Phrase{"There, a brick adds k, not 1. In P2367, also add the height that each tower starts with.", "那里每块积木加的是 k，而不是 1。P2367 还要加上每座塔原有的高度。"}
)

// A presentation of the coach's own heights.
var (
	AnswerSlide = Phrase{"This is the fewest. How could it be done?", "这就是最少的数量。怎样才能做到？"}
	PiecesSlide = Phrase{"Here is one way. Where does each {op} begin?", "这是一种做法。它们都从哪里开始？"}
	RisesSlide  = Phrase{"{Ops} begin where the heights rise, in orange. The rises add up to the answer.", "橙色处高度上升，{ops}就从那里开始。把上升加起来就是答案。"}
	DeltaSlide  = Phrase{"Δ is the difference array: each height minus the one on its left. Its positive numbers add up to the answer.", "Δ 是差分数组：每个高度减去左邻的高度。其中正数的和就是答案。"}
)

// The loop, one statement at a time.
var (
	TraceStart    = Phrase{"Nothing is counted yet, and the ground on the left has height 0.", "还什么都没数，左边的地面高度是 0。"}
	TraceRead     = Phrase{"Take {0}: h is {1}.", "取{0}：h 是 {1}。"}
	TraceRises    = Phrase{"{0} > {1}, so this is a rise.", "{0} > {1}，这里上升了。"}
	TraceLevel    = Phrase{"{0} is not above {1}, so there is nothing to add.", "{0} 不比 {1} 大，不用加。"}
	TraceAdd      = Phrase{"Add the rise of {0}. The total is now {1}.", "加上这次上升 {0}，总数变成 {1}。"}
	TraceRemember = Phrase{"Remember {0} as left, for the next comparison.", "把 {0} 记在 left 里，留给下一次比较。"}
	TracePrint    = Phrase{"✓ It prints {0}, the sum of the rises.", "✓ 输出 {0}，也就是上升之和。"}
)
