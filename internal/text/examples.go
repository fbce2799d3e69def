package text

// The examples' names, and the point that each makes.
var (
	BlocksSample   = Phrase{"Blocks sample", "积木大赛样例"}
	FromNOIP2013   = Phrase{"The sample of NOIP 2013, Luogu P1969.", "NOIP 2013 积木大赛（洛谷 P1969）的样例。"}
	GroundSample   = Phrase{"Ground sample", "地形样例"}
	FromLeetCode   = Phrase{"A sample of LeetCode 3229: from 1 3 2 to 2 1 4.", "LeetCode 3229 的样例：把 1 3 2 变成 2 1 4。"}
	Staircase      = Phrase{"Staircase", "阶梯"}
	StaircasePoint = Phrase{"On a staircase the rises add up to the tallest step.", "阶梯的各段上升加起来，正好是最高的一级。"}
	Valley         = Phrase{"Valley", "山谷"}
	ValleyPoint    = Phrase{"Going down is free, but climbing back is paid for again.", "下降没有代价，重新爬升却要再算一次。"}
	Plateau        = Phrase{"Plateau", "平台"}
	PlateauPoint   = Phrase{"Width costs nothing: the same {ops} stretch across the plateau.", "宽度没有代价：同一批{ops}可以横跨整个平台。"}
	Overflow       = Phrase{"Beyond 32 bits", "爆 int"}
	OverflowPoint  = Phrase{"Each height fits 32 bits, but the total does not.", "每个高度都在 32 位以内，总和却超出了。"}
	Random         = Phrase{"Random", "随机"}
	RandomPoint    = Phrase{"Random heights. Pick it again for others.", "随机生成的高度，再选一次会换一组。"}
	FullSize       = Phrase{"Full size", "极限数据"}
	FullPoint      = Phrase{"Random heights at the contest's full size. Look closer to see single {cols}.", "按题目最大规模随机生成。点“放大细看”即可看清每个高度。"}
)
