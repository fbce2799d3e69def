package text

import "maps"

var GroundWords = withLowering(StoryWords{
	Name:       Phrase{"Ground", "地形"},
	Question:   Phrase{"How few intervals shape this ground?", "修出这片地形，最少要几个区间？"},
	Rule:       Phrase{"The ground starts level. An interval raises neighbouring columns by 1, or lowers them by 1.", "地面起初是平的。每个区间让连续几列都加 1，或都减 1。"},
	Unit:       Phrase{"{0?interval|intervals}", "个区间"},
	Source:     Phrase{"LeetCode 3229", "力扣 3229"},
	HeightName: Phrase{"height h", "高度 h"},
	op: noun{
		Phrase{"interval", "区间"}, Phrase{"intervals", "区间"},
		Phrase{"{0} {0?interval|intervals}", "{0} 个区间"}, Phrase{"interval {0}", "第 {0} 个区间"},
	},
	col: noun{
		Phrase{"column", "列"}, Phrase{"columns", "列"},
		Phrase{"{0} {0?column|columns}", "{0} 列"}, Phrase{"column {0}", "第 {0} 列"},
	},
	covers: Phrase{"raises", "抬高"},
	instead: map[Phrase]Phrase{
		SumOfRises:     {"the steps up", "即上升之和"},
		RisesSlide:     {"Orange shows where each {op} begins. The steps up, with any back to 0 at the end, add up to the answer.", "橙色是每个区间的起点。把所有上升加起来，包括最后回到 0 的那一次，就是答案。"},
		SliderRise:     {", where {0} {0?begins|begin}", "，有 {0} 个区间从这里开始"},
		SliderLevel:    {", where none begins", "，没有区间从这里开始"},
		LargestRise:    {"largest start {0}", "起点最多 {0}"},
		PreviousStart:  {"Previous start", "上一个起点"},
		NextStart:      {"Next start", "下一个起点"},
		SumTitle:       {"Add up the steps up", "把上升加起来"},
		RisesAddUp:     {"So the steps up, with any back to 0 at the end, add up to {0}.", "所以把所有上升加起来，包括最后回到 0 的那一次：{0}。"},
		SliceRows:      {"Slice both sides into rows: each strip is one {op}. {Col 0} has {1 op} carrying on, and {2} beginning.", "把上下两侧都一层层切开，每个横条是一个区间。在{col 0}处，{1} 条延续，{2} 条开始。"},
		FormulaInWords: {"Start and end at 0, and count every step up on the way. Whether it raises or lowers, each interval makes exactly one.", "从 0 出发，最后回到 0，数一数途中的每一次上升。不论抬高还是挖低，每个区间都恰好造成一次。"},
		DragTip:        {"Drag any column, below 0 too.", "上下拖动任意一列，可以拖到 0 以下。"},
		PlanAbout:      {"“[l, r] × k” raises {cols} l to r by k, or lowers them if k is negative.", "“[l, r] × k”表示把 l 到 r 抬高 k；k 为负则是挖低。"},
		TryAbout:       {"Fill the outline with as few {ops} as you can. A move raises where the outline is above 0, and lowers where it is below.", "用尽量少的{ops}填满轮廓。轮廓在 0 以上，这一步就是抬高；在 0 以下就是挖低。"},
		BuiltOptimally: {"✓ Built with {0 op}: the optimum. Every move used up a rise and a fall.", "✓ 用 {0 op}完成，正是最优解。每一步都用掉一次上升和一次下降。"},
		SecondHint:     {"Raise or lower some {cols} in your mind. How many steps up does one {op} make?", "想象抬高或挖低连续几列：一个区间会造成几次上升？"},
		ThirdHint:      {"Each {op} makes one step up. Add up every step up, from 0 before the first {col} to 0 after the last.", "每个区间造成一次上升。从开头的 0 到末尾的 0，把所有上升加起来。"},
		CheckPrompt:    {"Run your program on this input, as two rows whose difference is the chart. What did it print?", "用你的程序跑这组输入（两行，其差就是图中的高度），它输出了什么？"},
		BeyondLimits:   {"Beyond this contest's limits (n ≤ {0}, |h| ≤ {1}), but still exact.", "已超出本题的数据范围（n ≤ {0}，|h| ≤ {1}），结果依然精确。"},
	},
}, Phrase{"lowers", "挖低"}, map[Phrase]Phrase{
	OneInterval: {"{Op 0} {covers} {1}. It makes a step down at {col 2}, and a step up at {3}, just past it.", "{op 0}{covers}{1}。它在{col 2}处造成一次下降，在紧随其后的{3}处造成一次上升。"},
})

func withLowering(raising StoryWords, covers Phrase, instead map[Phrase]Phrase) StoryWords {
	lowering := raising
	lowering.covers, lowering.instead = covers, maps.Clone(raising.instead)
	maps.Copy(lowering.instead, instead)
	raising.lowering = &lowering
	return raising
}
