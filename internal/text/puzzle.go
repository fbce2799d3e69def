package text

// A hidden answer.
var (
	GuessTab     = Phrase{"Guess", "猜一猜"}
	YourGuess    = Phrase{"Your guess", "你的答案"}
	Guess        = Phrase{"Check", "提交"}
	Reveal       = Phrase{"Reveal", "揭晓"}
	NotACount    = Phrase{"“{0}” is not a number of {ops}.", "“{0}”不是有效的数量。"}
	TooFew       = Phrase{"{0} is too few.", "{0} 太少了。"}
	TooMany      = Phrase{"{0} is too many: fewer will do.", "{0} 太多了，还能更少。"}
	Solved       = Phrase{"✓ Yes! {0 op}, and no fewer.", "✓ 答对了！正好 {0 op}，不能再少。"}
	PuzzleTip    = Phrase{"In a puzzle, the bars stay put.", "答题时，柱子不能拖动。"}
	PuzzleAbout  = Phrase{"Guess the fewest {ops}, or lay them yourself in Try it.", "猜一猜最少需要多少{ops}，或者到“试一试”里亲手搭。"}
	AnotherHint  = Phrase{"Another hint", "再来一个提示"}
	FirstHint    = Phrase{"Start with {col} 1 alone. How many {ops} must begin there?", "先只看第一列：有多少{ops}必须从那里开始？"}
	SecondHint   = Phrase{"Walk to the right. When do you need new {ops}: going up, going down, or on the level?", "向右走一遍。什么时候才需要新的{ops}：上升、下降，还是持平？"}
	ThirdHint    = Phrase{"Only going up. Add up how far each {col} stands above the one on its left, and the first above the ground.", "只有上升时才需要。把每一列比左邻高出的部分加起来，第一列从 0 算起。"}
	SeeWhy       = Phrase{"See why", "看看为什么"}
	NextPuzzle   = Phrase{"Next puzzle", "下一题"}
	NewPuzzle    = Phrase{"New puzzle", "出一道题"}
	PlanIsHidden = Phrase{"The plan would give the answer away. Reveal it first.", "方案会泄露答案，请先揭晓。"}
)
