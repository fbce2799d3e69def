package text

// The examples' names, and the point that each makes.
var (
	PhotosSample1  = Phrase{"Photos sample 1", "照片样例 1"}
	PhotosSample2  = Phrase{"Photos sample 2", "照片样例 2"}
	BlocksSample   = Phrase{"Blocks sample", "积木大赛样例"}
	RoadsSample    = Phrase{"Road paving sample", "铺设道路样例"}
	FromGym        = Phrase{"A sample of Codeforces Gym 101149J, Panoramic Photography.", "Codeforces Gym 101149J（Panoramic Photography）的样例。"}
	FromNOIP2013   = Phrase{"The sample of NOIP 2013, Luogu P1969.", "NOIP 2013 积木大赛（洛谷 P1969）的样例。"}
	FromNOIP2018   = Phrase{"The sample of NOIP 2018, Luogu P5019: the same problem in other words.", "NOIP 2018 铺设道路（洛谷 P5019）的样例：同一道题，换了说法。"}
	GroundSample   = Phrase{"Ground sample", "地形样例"}
	CowsSample     = Phrase{"Air Cownditioning sample", "Air Cownditioning 样例"}
	FromLeetCode   = Phrase{"A sample of LeetCode 3229: from 1 3 2 to 2 1 4.", "LeetCode 3229 的样例：把 1 3 2 变成 2 1 4。"}
	FromUSACO      = Phrase{"The sample of USACO's Air Cownditioning: from 1 2 2 2 1 to 1 5 3 3 4.", "USACO Air Cownditioning 的样例：把 1 2 2 2 1 变成 1 5 3 3 4。"}
	GroundFull     = Phrase{"Ground, full size", "地形：极限数据"}
	Staircase      = Phrase{"Staircase", "阶梯"}
	StaircasePoint = Phrase{"On a staircase the rises add up to the tallest step.", "阶梯的各段上升加起来，正好是最高的一级。"}
	Valley         = Phrase{"Valley", "山谷"}
	ValleyPoint    = Phrase{"Going down is free, but climbing back is paid for again.", "下降没有代价，重新爬升却要再算一次。"}
	Plateau        = Phrase{"Plateau", "平台"}
	PlateauPoint   = Phrase{"Width costs nothing: the same {ops} stretch across the plateau.", "宽度没有代价：同一批{ops}可以横跨整个平台。"}
	Sawtooth       = Phrase{"Sawtooth", "锯齿"}
	SawtoothPoint  = Phrase{"Every tooth is paid for, so the answer far exceeds the tallest {col}.", "每个锯齿都要单独算，所以答案远大于最大高度。"}
	Overflow       = Phrase{"Beyond 32 bits", "爆 int"}
	OverflowPoint  = Phrase{"Each height fits 32 bits, but the total does not.", "每个高度都在 32 位以内，总和却超出了。"}
	Random         = Phrase{"Random", "随机"}
	RandomPoint    = Phrase{"Random heights. Pick it again for others.", "随机生成的高度，再选一次会换一组。"}
	PhotosFull     = Phrase{"Photos, full size", "照片：极限数据"}
	BlocksFull     = Phrase{"Blocks, full size", "积木：极限数据"}
	FullPoint      = Phrase{"Random heights at the contest's full size. Zoom in to see single {cols}.", "按题目最大规模随机生成。放大即可看清每个高度。"}
)
