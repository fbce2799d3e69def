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
	BrickBends = Phrase{"A brick bends to go over a step.", "遇到台阶，积木会顺着弯下去。"}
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
	RisesWords = Phrase{"Each brick's left end is now orange. Bricks begin only where a tower rises above the one on its left. Drag a tower up or down.", "每块积木的左端现在是橙色的。只有一座塔比左邻高的地方，才有积木开始。上下拖动一座塔试试。"}

	NoFewerSlideTitle = Phrase{"Why no fewer?", "为什么不能更少？"}
	NoFewerWords      = Phrase{"Bricks can carry on from the tower on the left. Anything higher than that tower needs a new brick. Pick any tower.", "积木可以从左边的塔延续过来；比左邻高出的部分，只能放新的积木。点任意一座塔看看。"}

	DeltaTitle = Phrase{"The difference array", "差分数组"}
	DeltaWords = Phrase{"The new row, Δ, is each height minus the one on its left. The answer is the sum of its positive numbers. Pick any tower.", "新出现的这一行叫差分 Δ：每个高度减去左邻的高度。答案就是其中正数的和。点任意一座塔看看。"}
	DeltaRise  = Phrase{"Tower {0}: {1} − {2} = {3}. That is a rise, so it counts.", "第 {0} 座塔：{1} − {2} = {3}。这是上升，要算进答案。"}
	DeltaEnd   = Phrase{"The Δ at the end is the drop back to the ground.", "末尾的那个 Δ 是落回地面的高度。"}
	DeltaFall  = Phrase{"Tower {0}: {1} − {2} = {3}. That is no rise, so it costs nothing.", "第 {0} 座塔：{1} − {2} = {3}。没有上升，不用算。"}

	EndsTitle = Phrase{"One brick, two differences", "一块积木，两个差分"}
	EndsWords = Phrase{"Lay bricks again, and watch Δ. How many numbers in Δ does a long brick change?", "再放几块积木，留意 Δ。一块长积木会改变其中几个数？"}
	EndsLaid  = Phrase{"✓ Only two: +1 at tower {0}, where the brick begins, and −1 at {1}, just past it.", "✓ 只有两个：积木起点第 {0} 座塔处加 1，紧随其后的{1}处减 1。"}

	PrefixTitle = Phrase{"From Δ back to heights", "从差分回到高度"}
	PrefixWords = Phrase{"Now drag a difference in the Δ row up or down. Which towers move?", "这次上下拖动 Δ 那一行里的一个差分。哪些塔会跟着动？"}
	PrefixMoved = Phrase{"✓ Tower {0} and all to its right. To get its height, add up Δ from the left: {1}\u00a0=\u00a0{2}. That is called a prefix sum.", "✓ 第 {0} 座塔和它右边所有的塔。把 Δ 从左边一直加到这里，就是它的高度：{1} = {2}。这叫前缀和。"}

	LoopTitle = Phrase{"The whole solution", "完整的解法"}
	LoopWords = Phrase{"One loop adds up the rises. Run it line by line.", "一个循环就能把上升加起来。一行一行地执行它。"}

	SampleTitle = Phrase{"The judge's sample", "题目的样例"}
	SampleWords = Phrase{"A judge gives the number of towers, 5, and then their heights: 2 3 4 1 2. What should your program print?", "评测机先给出塔的座数 5，再给出高度 2 3 4 1 2。你的程序应该输出什么？"}
	SampleFirst = Phrase{"{0} is too few. Did you count the first tower? It rises from 0.", "{0} 太少了。第一座塔算了吗？它是从 0 升起来的。"}
	SampleRetry = Phrase{"Not {0}. Add up the rises from left to right, and skip the falls.", "不是 {0}。从左到右把上升加起来，下降不用算。"}
	SampleRight = Phrase{"✓ The rises are {0} = {1}. You are ready to submit.", "✓ 上升是 {0} = {1}。可以去提交了。"}

	SubmitTitle = Phrase{"Submit it", "去提交"}
	SubmitWords = Phrase{"The same loop, reading its input. Type it yourself or copy it, and submit it at a judge:", "还是那个循环，加上了读入。自己敲一遍或直接复制，然后到题库提交："}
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
