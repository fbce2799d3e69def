package input

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// roles are what the words of a label say.
type roles uint16

const (
	inputRole    roles = 1 << iota
	outputRole         // a sample's, unless another label says what was expected
	expectedRole       // the right output
	ownRole            // the output of the visitor's own run
	exampleRole        // bare numbers may follow
	caseRole           // the same, but only with its number
	proseRole          // what follows is no input
	scoringRole        // the same, though it may name inputs
	buttonRole         // it changes nothing
	fillerRole         // it is no label by itself

	sideBySide // it names the input, and then apart from that the output
)

// labelWords are all the words that labels are made of. They may be run together.
var labelWords = map[roles]string{
	inputRole:    "input stdin 输入 輸入 入力 входные входных исходные ввод вход",
	outputRole:   "output stdout 输出 輸出 出力 выходные выходных результат вывод выход",
	expectedRole: "expected answer jury 答案 预期 期望 期待 正解 ответ ожидаемый жюри",
	ownRole:      "your actual received participant 你的 实际 実際 ваш участника",
	exampleRole:  "examples example samples sample 样例 樣例 示例 范例 範例 サンプル 例 примеры пример",
	caseRole:     "case test 用例 测试 ケース テスト тесты тест",
	proseRole:    "explanation hints hint notes note constraints source 解释 说明 提示 制約 説明 解説 注意 примечания примечание пояснение ограничения",
	scoringRole:  "scoring",
	buttonRole:   "copy 复制 コピー скопировать копировать text txt plain plaintext cpp python json csv ~~~",
	fillerRole:   "standard data file for the 's 标准 数据 结果 一 二 三 四 五 標準 される данные данных стандартный файл",
}

// fileRoles let a sample be headed by its file's name.
var fileRoles = []labelWord{{[]byte(".in"), inputRole}, {[]byte(".out"), outputRole}, {[]byte(".ans"), outputRole}}

const decorations = "#*_>/.-|№■●◆▼「」"

type labelWord struct {
	text  []byte
	roles roles
}

// wordsByInitial goes by the low byte of a word's first character, in either case.
// It has the longest words first, and the decorations as words with no role.
var wordsByInitial = func() (index [256][]labelWord) {
	add := func(words []string, r roles) {
		for _, word := range words {
			initial, _ := utf8.DecodeRuneInString(word)
			for _, key := range slices.Compact([]byte{byte(initial), byte(unicode.ToUpper(initial))}) {
				index[key] = append(index[key], labelWord{[]byte(word), r})
			}
		}
	}
	for r, words := range labelWords {
		add(strings.Fields(words), r)
	}
	add(strings.Split(decorations, ""), 0)
	for _, words := range index {
		slices.SortFunc(words, func(a, b labelWord) int { return len(b.text) - len(a.text) })
	}
	return index
}()

// cutLabelWord returns all of a text that begins with no known word.
func cutLabelWord(text []byte) (found roles, rest []byte) {
	initial, _ := utf8.DecodeRune(text)
	for _, word := range wordsByInitial[byte(initial)] {
		if len(text) >= len(word.text) && (bytes.HasPrefix(text, word.text) || bytes.EqualFold(text[:len(word.text)], word.text)) {
			return word.roles, text[len(word.text):]
		}
	}
	return 0, text
}

func (r roles) has(some roles) bool { return r&some != 0 }

// label is known words, each with at most one number, up to a colon or the line's end.
// Without one its length is 0, and the roles are those that the line began with.
func (l line) label(afterHeights bool) (found roles, length int) {
	var read label
	var bracketed int
	for ; length == 0 || !l[length].beginsLine() && l[length].kind != end; length++ {
		t := &l[length]
		if t.is(':') || t.is('=') && read.roles.has(outputRole|expectedRole) && afterHeights {
			for length++; l[length].touches() && l[length].isDecoration(); {
				length++
			}
			break
		}
		read.mayNumber = read.mayNumber && !t.is('=') && !t.before.has(mark) // "input = [5]" is an array
		if l.at(length-1).kind == opener && t.numeric() {
			bracketed++ // a second makes it a line of arrays
		}
		if bracketed > 1 || t.kind <= number && !read.add(t.text) {
			return read.roles, 0
		}
	}
	if read.roles.has(inputRole|outputRole|expectedRole|exampleRole|proseRole|scoringRole) || read.roles == buttonRole && !read.numbered || read.roles.has(caseRole) && read.numbered {
		return read.roles, length
	}
	return 0, 0
}

func (t *token) isDecoration() bool {
	var alone label
	return t.kind == closer || t.kind == sign || t.kind == word && alone.add(t.text) && alone.roles == 0
}

// label is as much of one as has been read.
type label struct {
	roles     roles
	numbered  bool
	mayNumber bool
}

// add reports whether a token can be part of the label.
func (l *label) add(word []byte) bool {
	earlier := l.roles
	for _, file := range fileRoles {
		if stem := len(word) - len(file.text); stem > 0 && word[stem] == '.' && bytes.EqualFold(word[stem:], file.text) {
			word, l.roles, l.mayNumber = nil, l.roles|file.roles, true
		}
	}
	for len(word) > 0 {
		if isDigit(word[0]) && l.mayNumber {
			for l.numbered, l.mayNumber = true, false; len(word) > 0 && isDigit(word[0]); {
				word = word[1:]
			}
			continue
		}
		found, rest := cutLabelWord(word)
		if len(rest) == len(word) {
			return false
		}
		word, l.roles, l.mayNumber = rest, l.roles|found, l.mayNumber || found != 0
	}
	if earlier.has(inputRole) && !earlier.has(outputRole) && l.roles.has(outputRole) {
		l.roles |= sideBySide
	}
	return true
}
