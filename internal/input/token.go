package input

type kind uint8

const (
	word    kind = iota
	number       // digits alone, within the height limit
	opener       // [ { (
	closer       // ] } )
	sign         // : =
	comment      // # or //, without the rest of its line
	lineEnd
	textEnd
)

// token is the unit that the grammar sees. Its text is good until the scanner is next asked for one.
type token struct {
	Position
	kind   kind
	joined bool // the next token follows with no gap, on the same line
	before gap
	text   []byte
	value  int64 // of a number

	emptyCell int32 // the character at which its gap has a second mark or tab
}

// gap is the separators between two tokens.
type gap struct {
	spaces, tabs, marks int32
	mark                byte // the last of the commas and semicolons
}

func (g gap) width() int32 { return g.spaces + g.tabs + g.marks }

// splitsCells reports whether a spreadsheet could have written the gap.
func (g gap) splitsCells() bool { return g.marks+g.tabs > 0 }

func (t *token) endsLine() bool { return t.kind >= comment }

func (t *token) is(text string) bool { return string(t.text) == text }

func (t *token) beginsWithDigit() bool { return len(t.text) > 0 && isDigit(t.text[0]) }

// numeric is true of any spelling of a number, even one that is no height.
func (t *token) numeric() bool {
	if t.kind != word {
		return t.kind == number
	}
	_, spelled := readDecimal(unquote(t.text))
	return spelled
}

func isDigit(char byte) bool { return char-'0' <= 9 }
