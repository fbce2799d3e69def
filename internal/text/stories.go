package text

// StoryWords is one story's words.
type StoryWords struct {
	Name, Question Phrase
	Rule           Phrase // what one operation does
	Unit           Phrase // the word after the answer
	HeightName     Phrase
	Source         Phrase // names the problem as its judge does

	op, col noun
	covers  Phrase

	instead  map[Phrase]Phrase // replaces shared phrases in this story
	lowering *StoryWords       // its words for an operation that lowers
}

type noun struct{ one, many, counted, numbered Phrase }

var BlocksWords = StoryWords{
	Name:       Phrase{"Blocks", "积木"},
	Question:   Phrase{"How few bricks build these towers?", "搭出这些塔，最少要几块积木？"},
	Rule:       Phrase{"A brick (an interval) can be any length, and adds 1 to each tower it spans.", "一块积木就是一个区间：长度不限，让它跨过的每座塔加高 1。"},
	Source:     Phrase{"NOIP 2013 积木大赛 · Luogu P1969", "NOIP 2013 积木大赛 · 洛谷 P1969"},
	Unit:       Phrase{"{0?brick|bricks}", "块积木"},
	HeightName: Phrase{"height h", "高度 h"},
	op: noun{
		Phrase{"brick", "积木"}, Phrase{"bricks", "积木"},
		Phrase{"{0} {0?brick|bricks}", "{0} 块积木"}, Phrase{"brick {0}", "第 {0} 块积木"},
	},
	col: noun{
		Phrase{"tower", "塔"}, Phrase{"towers", "塔"},
		Phrase{"{0} {0?tower|towers}", "{0} 座塔"}, Phrase{"tower {0}", "第 {0} 座塔"},
	},
	covers: Phrase{"spans", "跨过"},
}

var PhotosWords = StoryWords{
	Name:       Phrase{"Photos", "照片"},
	Question:   Phrase{"How few photos give these counts?", "凑出这些入镜次数，最少几张照片？"},
	Rule:       Phrase{"A photo (an interval) shows neighbouring buildings. A bar counts one building's photos.", "一张照片就是一个区间：拍下连续的几栋楼。柱高是每栋楼入镜的次数。"},
	Source:     Phrase{"Codeforces Gym 101149J", "Codeforces Gym 101149J 题"},
	Unit:       Phrase{"{0?photo|photos}", "张照片"},
	HeightName: Phrase{"count h", "次数 h"},
	op: noun{
		Phrase{"photo", "照片"}, Phrase{"photos", "照片"},
		Phrase{"{0} {0?photo|photos}", "{0} 张照片"}, Phrase{"photo {0}", "第 {0} 张照片"},
	},
	col: noun{
		Phrase{"building", "楼"}, Phrase{"buildings", "楼"},
		Phrase{"{0} {0?building|buildings}", "{0} 栋楼"}, Phrase{"building {0}", "第 {0} 栋楼"},
	},
	covers: Phrase{"shows", "拍下"},
	instead: map[Phrase]Phrase{ // In this story the bars are counts of photos, and not the buildings themselves.
		FormulaInWords: {"A rise, in orange, is how far a bar stands above the one on its left. The first rises from 0.", "橙色的部分是“上升”：一根柱子比左邻高出多少。第一根从 0 算起。"},
		DragTip:        {"Drag any bar up or down.", "上下拖动柱子，即可改变次数。"},
		TapFirstTip:    {"Tap a bar, then drag its knob.", "先点选一根柱子，再拖动它的圆钮。"},
	},
}

func (t *StoryWords) noun(name string) noun {
	switch name {
	case "op", "ops":
		return t.op
	case "col", "cols":
		return t.col
	}
	panic("text: no story has a word for " + name)
}

func (t *StoryWords) word(name string) Phrase {
	switch name {
	case "covers":
		return t.covers
	case "ops", "cols":
		return t.noun(name).many
	}
	return t.noun(name).one
}
