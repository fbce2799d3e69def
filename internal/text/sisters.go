package text

// Problems that take the same row under another rule.
var (
	MakeEqual      = Phrase{"Make all the heights equal, with ±1.", "用 ±1 让所有高度相等。"}
	InARing        = Phrase{"The row is a ring.", "这一排首尾相接成环。"}
	AnyThickness   = Phrase{"A piece may be of any thickness.", "每一块可以有任意厚度。"}
	UprightStrokes = Phrase{"A stroke may also fill one column.", "一笔也可以竖着涂满一列。"}
	MayBeSister    = Phrase{"That number is the answer under another rule, so the problem may be {0}", "这是另一种规则下的答案，也许做的是 {0}"}
	SisterNamed    = Phrase{"{0}: {1}", "{0}：{1}"}
	OrElse         = Phrase{" Or ", "或者是 "}
	SecondOutput   = Phrase{"Skipped the output's second number, {0}.", "跳过了输出中的第二个数 {0}。"}
)
