package input

type kind uint8

const (
	word    kind = iota
	number       // up to 18 digits, perhaps after a sign
	opener       // [ { (
	closer       // ] } )
	sign         // : =
	comment      // # or //, without the rest of its line
	end          // of the line, or of what has been scanned
)

// token is the unit that the grammar sees.
type token struct {
	Position
	text   []byte // a part of the scanner's piece
	value  int64  // of a number
	offset int32  // in the piece
	kind   kind
	before gap // on its own line
	above  gap // on earlier lines since the last token, where a line end is a space
}

func (t *token) beginsLine() bool { return t.above != 0 }

// beyondRow is true of the first token that is no part of the last one's line, or is only a comment on it.
func (t *token) beyondRow() bool { return t.above != 0 || t.kind >= comment }

// touches reports whether the token follows the last with no gap.
func (t *token) touches() bool { return t.before|t.above == 0 && t.kind < comment }

func (t *token) is(char byte) bool { return len(t.text) == 1 && t.text[0] == char }

func (t *token) beginsWithDigit() bool { return t.kind <= number && isDigit(t.text[0]) }

// numeric is true of any spelling of a number, even one that is no height.
func (t *token) numeric() bool { return t.kind == number || t.kind == word && spellsNumber(t.text) }

// gap is the set of separators between two tokens.
type gap uint8

const (
	space gap = 1 << iota
	spaces
	tab
	tabs
	mark // any comma or semicolon
	marks
	comma
	semicolon

	bareComma = mark | comma
)

func (g gap) has(some gap) bool { return g&some != 0 }

// and turns a separator that comes again into its plural, which is the next bit.
func (g gap) and(more gap) gap { return g | more | g&more&(space|tab|mark)<<1 }

// line is the first tokens of a line, or of what is left of it.
type line []token

var beyondLine = token{kind: end}

// at lets a rule look past either end.
func (l line) at(index int) *token {
	if uint(index) < uint(len(l)) {
		return &l[index]
	}
	return &beyondLine
}

// text spans the tokens and the gaps between them.
func (l line) text() []byte {
	if len(l) == 0 {
		return nil
	}
	last := &l[len(l)-1]
	return l[0].text[:int(last.offset-l[0].offset)+len(last.text)]
}
