package text

// These phrases are needed only for signed heights.
var (
	StepUp         = Phrase{"From {0} to {1} at {2} is a step up of {3}. An {op} gives only one step up, so this takes {3 op}.", "在{2}处从 {0} 到 {1}，上升了 {3}。一个区间只贡献一次上升，所以这里要用 {3 op}。"}
	NoStepUp       = Phrase{"From {0} to {1} at {2} is no step up. Only steps up are counted, since each {op} gives just one.", "在{2}处从 {0} 到 {1}，没有上升。只需数上升，因为每个区间恰好贡献一次。"}
	LowersByItself = Phrase{"Leave out the minus: where the outline is below 0, a move lowers by itself.", "不用写负号：轮廓在 0 以下时，这一步自动就是挖低。"}
	BothWays       = Phrase{"✕ Not laid: {col 0} lies on the other side of 0, and one move cannot both raise and lower.", "✕ 不能这样放：{col 0}在 0 的另一侧，一步不能既抬高又挖低。"}

	OpenInGround  = Phrase{"Open it in Ground", "在“地形”中打开"}
	HasNegatives  = Phrase{"{0} has no heights below 0, and this input does, so the story is still Ground.", "“{0}”不允许负的高度，而这份数据里有，所以仍是“地形”。"}
	LevelAndLeave = Phrase{"Set them to 0 and switch", "把它们改为 0 并切换"}

	TookPair     = Phrase{"Two rows were read as from and to: the heights are their difference.", "两行被读作起始和目标，高度是它们的差。"}
	CouldBePair  = Phrase{"The two arrays could also be from and to.", "这两个数组也可能是起始和目标。"}
	CouldBeRows  = Phrase{"The numbers could also be a count and two rows, from and to.", "这些数也可能是 n，以及起始和目标两行。"}
	ReadAsPair   = Phrase{"Read as from and to, in Ground", "当作起始和目标，在“地形”中打开"}
	FitsAsPair   = Phrase{"Only then does the sample's output fit.", "只有这样才与样例输出相符。"}
	NoPair       = Phrase{"From and to must be two rows of equal length, with or without their count first.", "起始和目标必须是等长的两行，前面可以有 n。"}
	TooDifferent = Phrase{"The rows differ by more than 10^12 at column {0}.", "两行在第 {0} 列相差超过 10^12。"}
	TooDeep      = Phrase{"“{0}” is below the limit of −10^12.", "“{0}”低于下限 −10^12。"}

	ForgetsLast   = Phrase{"It leaves out the last difference, back to 0.", "漏掉了最后回到 0 的那个差分。"}
	ForgetsFirst  = Phrase{"It leaves out the first difference, from 0.", "漏掉了开头从 0 起的那个差分。"}
	ForgetsEnds   = Phrase{"It leaves out the differences at both ends.", "漏掉了两端的差分。"}
	FixEnds       = Phrase{"Put a 0 before the first height and after the last, and add up the positive differences.", "在首尾各补一个 0，再累加正的差分。"}
	NotHalved     = Phrase{"It sums the absolute differences, and does not halve the sum.", "累加了差分的绝对值，却没有除以 2。"}
	FixHalf       = Phrase{"Each {op} changes two differences, one up and one down.", "每个区间改变两个差分：一个加 1，一个减 1。"}
	IgnoresSign   = Phrase{"It takes each height's absolute value.", "对每个高度取了绝对值。"}
	FixSign       = Phrase{"One {op} cannot both raise and lower, so all must begin anew where the sign changes.", "一个区间不能既加又减，所以变号处必须全部重新开始。"}
	OnlyRaises    = Phrase{"It counts only what is raised.", "只算了抬高的部分。"}
	FixOnlyRaises = Phrase{"What lies below 0 is a second row, to be added to the first.", "0 以下的部分是另一排，也要加上。"}
)
