package text

// The Check my answer tab.
var (
	CheckPrompt        = Phrase{"Run your program on these heights. What did it print?", "用你的程序跑这组高度，它输出了什么？"}
	ProgramsOutput     = Phrase{"Your program's output", "你的程序的输出"}
	CopyInput          = Phrase{"Copy input", "复制输入"}
	CheckSyntax        = Phrase{"“{0}” is not a whole number. A judge wants the number and nothing else.", "“{0}”不是整数。评测机只要一个数，不能有别的输出。"}
	CheckSpelling      = Phrase{"A judge would reject “{0}”. It takes that number only as {1}.", "评测机不接受“{0}”，这个数只能写成 {1}。"}
	MayHaveCrashed     = Phrase{"It seems to have crashed. Common causes are an index outside an array, and reading the heights as if each had a line of its own.", "程序似乎崩溃了。常见的原因：数组下标越界，或者以为每个高度各占一行。"}
	PasteInHeights     = Phrase{"If these are heights, paste them into Heights.", "如果这是一组高度，请粘贴到“高度”框里。"}
	PressEnter         = Phrase{"Press Enter to check it.", "按回车键检查。"}
	CheckRight         = Phrase{"✓ Right for these heights: {0}.", "✓ 这组高度答对了：{0}。"}
	CheckWrong         = Phrase{"✗ Wrong: the answer is {0}.", "✗ 不对，答案是 {0}。"}
	RunRight           = Phrase{"Right on {0}: {1}.", "{0}：输出 {1}，正确。"}
	RunWrong           = Phrase{"Wrong on {0}: {1}, not {2}.", "{0}：输出 {1}，应为 {2}。"}
	RunNoNumber        = Phrase{"Not accepted on {0}: “{1}”.", "{0}：输出“{1}”，评测机不接受。"}
	RightSoFar         = Phrase{"A wrong program is often right once. Try the next short input.", "错误的程序也常常能答对一组。再试试下一组小数据。"}
	RightOnAll         = Phrase{"Right on every short input, so it has none of the known slips.", "所有小数据都答对了，没有已知的那些错误。"}
	OneNumber          = Phrase{"{0?This mistake fits|These mistakes fit}, but one number cannot settle it:", "{0?这种错误|这些错误都}吻合，但只凭一个数还不能确定："}
	AllNumbers         = Phrase{"{0?This mistake matches|These mistakes match} every number so far:", "{0?这种错误|这些错误都}与目前的每个输出吻合："}
	CheckUnknown       = Phrase{"None of the known mistakes prints {0?this number|all of these numbers}. Trace your program by hand on the shortest input that it gets wrong.", "已知的错误都不会{0?输出这个数|得到所有这些输出}。请在答错的最短数据上手动模拟你的程序。"}
	NextTest           = Phrase{"Next input ({0} left)", "下一组（还剩 {0} 组）"}
	SkipTest           = Phrase{"Skip this input", "跳过这一组"}
	NoNextTest         = Phrase{"Next input", "下一组"}
	NoOverflowHere     = Phrase{"Within NOIP's limits, though, 32 bits are enough. Poker Hands and Codeforces need 64.", "不过在 NOIP 的数据范围内，32 位是够用的；Poker Hands 和 Codeforces 则需要 64 位。"}
	JudgeLimits        = Phrase{"n ≤ {0}, h ≤ {1}", "n ≤ {0}，h ≤ {1}"}
	JudgeNeeds64       = Phrase{"{0}; needs 64 bits", "{0}；需要 64 位整数"}
	JudgeWantsMethod   = Phrase{"Takes no whole program: put the loop in {0}, and return the total.", "不接受完整程序：把循环写进 {0}，并返回总和。"}
	JudgeLacksLanguage = Phrase{"Does not take {0}.", "不支持 {0}。"}
	StartOver          = Phrase{"Start over", "重新开始"}
	BeyondShort        = Phrase{"Short inputs cannot show whether it is fast enough, or its array large enough. The tests below can.", "小数据看不出程序是否够快、数组是否够大，下面的测试可以。"}
	NamesInCode        = Phrase{"Here, left is the previous height.", "这里的 left 是前一个高度。"}
	WrongLine          = Phrase{"wrong:", "错误："}
	RightLine          = Phrase{"right:", "正确："}
	TinyResult         = Phrase{"On the heights “{0}” it prints {1}, not {2}.", "Hack 数据“{0}”：错解输出 {1}，正确答案是 {2}。"}
	LoadTiny           = Phrase{"Load these heights", "载入这组数据"}
	TestsHeading       = Phrase{"Test it as a judge would", "像评测机一样测试"}
	CheckCommand       = Phrase{"This command runs every test, and finds the smallest input that fails:", "这条命令会跑完所有测试，并找出最小的出错数据："}
	DownloadRisers     = Phrase{"Without Go, look for a ready-built release", "没有 Go 的话，可以看看有没有编译好的发布版"}
	TestsAbout         = Phrase{"The tests also come as files, within n ≤ {0} and h ≤ {1}.", "也可以下载测试文件，满足 n ≤ {0}、h ≤ {1}。"}
	TestsReadme        = Phrase{
		"Give each .in file to your program on standard input. It should print the number\nin the .ans file of the same name, within {2}. All have n ≤ {0} and h ≤ {1}.\n\n" +
			"In a POSIX shell:\n\n    {3}\n\nOn Windows, one at a time:\n\n    my-program.exe < 1-uneven.in\n    type 1-uneven.ans\n\n" +
			"Laying one row at a time, or recursing on the minimum, takes a billion steps or more\non the large tests. A fast computer may manage that in time, and a judge may not.\n" +
			"The sum of the rises takes one step a column.\n\nTo run these and hundreds more, and have a failure shrunk to its smallest input,\nget risers from {5} and run:\n\n    {4}\n",
		"把每个 .in 文件作为标准输入交给你的程序，它应当在 {2} 内输出同名 .ans 文件里的数。\n所有数据满足 n ≤ {0}、h ≤ {1}。\n\n" +
			"在 POSIX shell 中：\n\n    {3}\n\n在 Windows 上逐个运行：\n\n    my-program.exe < 1-uneven.in\n    type 1-uneven.ans\n\n" +
			"逐层模拟或按最小值分治，在大数据上至少要十亿步。快的电脑也许来得及，评测机却未必。\n累加上升量则每列只需一步。\n\n" +
			"要跑这些以及另外几百组测试，并把出错的数据缩到最小，\n请从 {5} 获取 risers，再运行：\n\n    {4}\n",
	}
	DownloadTests = Phrase{"Download tests (.zip)", "下载测试数据（.zip）"}
)

// Learners' mistakes, and their fixes.
var (
	Signed32         = Phrase{"The total is a signed 32-bit integer.", "总和用了 32 位有符号整数。"}
	Unsigned32       = Phrase{"The total is an unsigned 32-bit integer.", "总和用了 32 位无符号整数。"}
	FixOverflow      = Phrase{"It overflows. Keep and print the total in 64 bits: long long, long in Java, or int64.", "发生了溢出。请用 64 位整数（long long、Java 的 long 或 int64）保存并输出总和。"}
	SkipsFirst       = Phrase{"The first {col} is left out.", "漏掉了第一个高度。"}
	FixFirst         = Phrase{"It rises from 0, so its whole height counts.", "它是从 0 升起的，整个高度都要算进去。"}
	StopsEarly       = Phrase{"The loop stops one {col} early.", "循环少走了最后一步。"}
	FixLast          = Phrase{"Check its bound: the last height can rise too.", "检查循环边界：最后一个高度也可能上升。"}
	SumsFalls        = Phrase{"It sums the falls, without the last fall to 0.", "累加的是下降量，却漏了最后降到 0 的那一次。"}
	FixFalls         = Phrase{"Add up the rises instead, or add the last height at the end.", "改为累加上升量，或者最后再加上最后一个高度。"}
	AbsoluteInner    = Phrase{"It sums the absolute differences between neighbours.", "累加了相邻高度之差的绝对值。"}
	AbsoluteLeading  = Phrase{"It sums absolute differences, from a leading 0.", "从开头的 0 起累加了差分的绝对值。"}
	AbsoluteBoth     = Phrase{"It sums absolute differences, with a 0 at both ends.", "两端补 0 后累加了差分的绝对值。"}
	FixAbsolute      = Phrase{"Falls are free. Add only the positive differences, starting from 0.", "下降没有代价。从 0 开始，只累加正的差分。"}
	AnswersTallest   = Phrase{"The previous height is updated only on a rise.", "只在上升时才更新前一个高度。"}
	FixTallest       = Phrase{"Move that line out of the if, so that it runs for every {col}. Sorting first, or printing the tallest height, gives the same number.", "把这一行移到 if 外面，让它每一步都执行。先排序，或者直接输出最大高度，也会得到这个数。"}
	MissesPlateaus   = Phrase{"It sums strict peaks minus strict valleys.", "用严格的峰减去了严格的谷。"}
	FixPlateaus      = Phrase{"That misses plateaus. Merge equal neighbours first, or sum the rises.", "这样会漏掉平台。先合并相等的相邻高度，或者直接累加上升量。"}
	CountsRectangles = Phrase{"It counts rectangles of any thickness.", "数的是任意厚度的矩形。"}
	FixRectangles    = Phrase{"Each {op} adds only 1, so a rectangle k thick counts k times.", "每次只能加 1，厚度为 k 的矩形要算 k 次。"}
	WrapsRound       = Phrase{"It compares the first height with the last.", "把第一个高度和最后一个作了比较。"}
	FixWrap          = Phrase{"One way is h[i - 1] with i = 0, which in Python is the last height. The first rises from 0.", "比如 i = 0 时的 h[i - 1]，在 Python 里就是最后一个高度。第一个高度应当从 0 算起。"}
	DropsZeros       = Phrase{"It drops the zeros, which joins separate runs.", "丢掉了高度 0，把本来断开的几段连在了一起。"}
	FixZeros         = Phrase{"A zero ends every {op}. Keep it like any other height.", "高度 0 会截断所有{ops}，要和其他高度一样处理。"}
	PrintsConstant   = Phrase{"It printed the same number for every input tried.", "试过的每组输入，输出都一样。"}
	FixConstant      = Phrase{"Possible causes: the input is not read; a loop's bound or a condition is wrong; the total is reset; another variable is printed.", "可能的原因：没有读到输入；循环边界或判断条件有误；总和被清零；输出了别的变量。"}
	PrintsAbsurd     = Phrase{"It printed a number of five digits or more where the answer is small.", "答案很小，输出却有五位数或更多。"}
	FixAbsurd        = Phrase{"Possible causes: a variable with no first value, or one such as INT_MIN; a read outside an array; unsigned arithmetic that goes below 0; an address printed in place of a value.", "可能的原因：变量没有赋初值，或初值是 INT_MIN 之类；数组越界读取；无符号数减到了 0 以下；输出的是地址而不是值。"}
	SumsHeights      = Phrase{"It sums all the heights.", "把所有高度加了起来。"}
	FixHeights       = Phrase{"Count only what stands above the previous height. Never updating that height gives the same number.", "只需计算比前一个高度高出的部分。忘了更新前一个高度，也会得到这个数。"}
)
