package text

// The Check my answer tab.
var (
	CheckPrompt   = Phrase{"Run your program on these heights. What did it print?", "用你的程序跑这组高度，它输出了什么？"}
	CopyInput     = Phrase{"Copy input", "复制输入"}
	CheckSyntax   = Phrase{"“{0}” is not a whole number.", "“{0}”不是整数。"}
	CheckRight    = Phrase{"✓ Right: the answer is {0}.", "✓ 正确，答案就是 {0}。"}
	CheckWrong    = Phrase{"✗ Wrong: the answer is {0}.", "✗ 不对，答案是 {0}。"}
	CheckSuspects = Phrase{"{0?This mistake|Each of these mistakes} would print exactly {1}, so {0?it|one} may be yours:", "下面{0?这种错误|这些错误都}恰好会输出 {1}，你的程序可能属于这种情况："}
	CheckUnknown  = Phrase{"None of the known mistakes prints this number. Try again with the heights 2 1 1 3, which expose most of them, or download the tests.", "已知的错误都不会输出这个数。可以换成 2 1 1 3 再试，它能暴露大多数错误；也可以下载测试数据。"}
	TinyResult    = Phrase{"On the heights “{0}” it prints {1}, not {2}.", "Hack 数据“{0}”：错解输出 {1}，正确答案是 {2}。"}
	LoadTiny      = Phrase{"Load these heights", "载入这组数据"}
	TinyLoaded    = Phrase{"Run your program on these heights. With that mistake it prints {0}, not {1}.", "用你的程序跑这组高度。如果确实是这个错误，它会输出 {0}，而不是 {1}。"}
	TestsHeading  = Phrase{"Test it as a judge would", "像评测机一样测试"}
	TestsAbout    = Phrase{"Pairs of .in and .ans files within n ≤ {0} and h ≤ {1}. They catch the known mistakes that these limits allow, and two methods that are right but too slow: laying one row at a time, and recursing on the minimum.", "成对的 .in 和 .ans 文件，满足 n ≤ {0}、h ≤ {1}。它们能查出此范围内可能出现的已知错误，也能卡掉两种正确但太慢的做法：逐层模拟，以及按区间最小值分治。"}
	DownloadTests = Phrase{"Download tests (.zip)", "下载测试数据（.zip）"}
)

// Learners' mistakes, and their fixes.
var (
	Signed32         = Phrase{"The total is a signed 32-bit integer.", "总和用了 32 位有符号整数。"}
	Unsigned32       = Phrase{"The total is an unsigned 32-bit integer.", "总和用了 32 位无符号整数。"}
	FixOverflow      = Phrase{"It overflows. Keep and print the total in 64 bits: long long or int64.", "发生了溢出。请用 64 位整数（long long 或 int64）保存并输出总和。"}
	SkipsFirst       = Phrase{"The first {col} is left out.", "漏掉了第一个高度。"}
	FixFirst         = Phrase{"It rises from 0, so its whole height counts.", "它是从 0 升起的，整个高度都要算进去。"}
	StopsEarly       = Phrase{"The loop stops one {col} early.", "循环少走了最后一步。"}
	FixLast          = Phrase{"Check its bound: the last height can rise too.", "检查循环边界：最后一个高度也可能上升。"}
	SumsFalls        = Phrase{"It sums the falls, without the last fall to 0.", "累加的是下降量，却漏了最后降到 0 的那一次。"}
	FixFalls         = Phrase{"Add the last height, or sum the rises instead.", "再加上最后一个高度，或者改为累加上升量。"}
	AbsoluteInner    = Phrase{"It sums the absolute differences between neighbours.", "累加了相邻高度之差的绝对值。"}
	AbsoluteLeading  = Phrase{"It sums absolute differences, from a leading 0.", "从开头的 0 起累加了差分的绝对值。"}
	AbsoluteBoth     = Phrase{"It sums absolute differences, with a 0 at both ends.", "两端补 0 后累加了差分的绝对值。"}
	FixAbsolute      = Phrase{"Falls are free. Add only the positive differences, starting from 0.", "下降没有代价。从 0 开始，只累加正的差分。"}
	AnswersTallest   = Phrase{"It answers the tallest {col}. So does sorting first, or remembering the previous height only on a rise.", "输出的是最大高度。先排序，或者只在上升时才更新前一个高度，也会得到这个结果。"}
	FixTallest       = Phrase{"A dip ends {ops}, and the next rise needs new ones. Keep the order, and update the previous height at every step.", "低谷会截断{ops}，再上升就需要新的。保持原有顺序，每一步都更新前一个高度。"}
	MissesPlateaus   = Phrase{"It sums strict peaks minus strict valleys.", "用严格的峰减去了严格的谷。"}
	FixPlateaus      = Phrase{"That misses plateaus. Merge equal neighbours first, or sum the rises.", "这样会漏掉平台。先合并相等的相邻高度，或者直接累加上升量。"}
	CountsRectangles = Phrase{"It counts rectangles of any thickness.", "数的是任意厚度的矩形。"}
	FixRectangles    = Phrase{"Each {op} adds only 1, so a rectangle k thick counts k times.", "每次只能加 1，厚度为 k 的矩形要算 k 次。"}
	SumsHeights      = Phrase{"It sums all the heights.", "把所有高度加了起来。"}
	FixHeights       = Phrase{"One {op} can cover many {cols}. Count only what stands above the left neighbour.", "一次可以覆盖连续的一段。只需计算比左邻高出的部分。"}
)
