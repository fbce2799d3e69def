package input

import (
	"bufio"
	"cmp"
	"io"
	"math"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/transform"

	"github.com/risers/risers/internal/limits"
)

const (
	pieceBytes = 16 << 10 // scanned at once
	headBytes  = 1 << 10  // of a line decide its kind
	gapBytes   = 256      // are kept from the last piece, since a table's header may begin with empty cells
)

// scanner cuts folded text into tokens, a piece at a time. A token is good until the next drop.
type scanner struct {
	source  *bufio.Reader
	piece   []byte
	tokens  []token // the last is an end, which only the last piece reaches
	next    int
	headEnd int
	margin  int32  // a token from this offset on begins the next piece, so that a head is never cut
	failure *Error // why the text ended early
}

func newScanner(source io.Reader) *scanner {
	s := &scanner{source: bufio.NewReaderSize(transform.NewReader(source, folder{}), 4*pieceBytes), tokens: []token{{Position: Position{1, 1}, above: space}}}
	s.drop(0)
	return s
}

func (s *scanner) current() *token { return &s.tokens[s.next] }

// ahead is all that can be seen, beyond comments and line ends too.
func (s *scanner) ahead() line { return s.tokens[s.next:] }

func (s *scanner) head() line {
	limit, to := s.current().offset+headBytes, max(s.headEnd, s.next+1)
	for !s.tokens[to].beyondRow() && s.tokens[to].offset < limit {
		to++
	}
	s.headEnd = to
	return s.tokens[s.next:to]
}

func (s *scanner) drop(count int) {
	for s.next += count; s.tokens[s.next].offset >= s.margin; {
		s.scanPiece()
	}
}

// skipLine moves past the current token and the rest of its line.
func (s *scanner) skipLine() {
	for s.drop(1); !s.current().beginsLine() && s.current().kind != end; {
		s.drop(1)
	}
}

// textAhead begins with the current token's gap.
func (s *scanner) textAhead() []byte {
	from := s.current().offset
	for from > 0 && gaps[s.piece[from-1]] != 0 {
		from--
	}
	return s.piece[from:]
}

// handOver returns the text from the current token's gap on, for a grammar that is not ours.
func (s *scanner) handOver() io.Reader {
	s.source.Discard(len(s.piece) - len(s.textAhead()))
	return s.source
}

// fail ends the text with a failure that no later line can outweigh.
func (s *scanner) fail(failure *Error) { s.failure = cmp.Or(s.failure, failure) }

func (s *scanner) scanPiece() {
	from := *s.current()
	s.source.Discard(int(max(0, from.offset-gapBytes)))
	from.offset = min(from.offset, gapBytes)
	piece, err := s.source.Peek(pieceBytes)
	s.piece, s.tokens = piece, scan(piece, from, slices.Grow(s.tokens[:0], len(piece)+1)[:len(piece)+1])
	s.next, s.headEnd, s.margin = 0, 0, pieceBytes-headBytes-longestNumber
	if err != nil {
		s.margin = math.MaxInt32
	}
	if err != nil && err != io.EOF {
		s.fail(sourceFailure(err, s.tokens[len(s.tokens)-1].Position))
	}
}

// scanRun is a short cut. Where a long row passes the margin, it takes numbers that each have a space after them,
// from the next token on, without making tokens of them. It leaves any that might be digit groups.
func (s *scanner) scanRun(next *token, values []int64, lowest int64) []int64 {
	s.source.Discard(int(next.offset))
	for more := true; more; {
		piece, _ := s.source.Peek(pieceBytes)
		taken := 0
		for taken+longestNumber < len(piece) && len(values) < cap(values) {
			value, length := scanNumber(piece[taken:])
			if after := piece[taken+length:]; length == 0 || value < lowest || value > limits.Height || after[0] != ' ' || after[1] == '0' && isDigit(after[2]) {
				break
			}
			values, taken = append(values, value), taken+length+1
		}
		s.source.Discard(taken)
		next.Character, more = next.Character+int32(taken), taken > 0
	}
	next.offset, s.margin = 0, 0 // so that the next piece begins here
	return values
}

var (
	gaps  = [256]gap{' ': space, '\t': tab, ',': bareComma, ';': mark | semicolon, listComma: mark}
	kinds = [256]kind{'[': opener, '{': opener, '(': opener, ']': closer, '}': closer, ')': closer, ':': sign, '=': sign, '\n': end}
)

func inWord(char byte) bool { return uint8(gaps[char])|uint8(kinds[char]) == 0 }

// scan goes on from the position and the gaps of a token.
func scan(piece []byte, from token, tokens []token) []token {
	line, origin, before, above := from.Line, int(from.offset-from.Character), from.before, from.above // a token's character is its offset from the origin
	for at, count := int(from.offset), 0; ; count++ {
		for ; at < len(piece) && (gaps[piece[at]] != 0 || piece[at] == '\n'); at++ {
			if before = before.and(gaps[piece[at]]); piece[at] == '\n' {
				line, origin, before, above = line+1, at, 0, above.and(before)|space
			}
		}
		t, rest, length := &tokens[count], piece[at:], 1 // filled in place, which takes half the time of a copy
		t.Line, t.Character, t.offset, t.before, t.above = line, int32(at-origin), int32(at), before, above
		if len(rest) == 0 {
			t.kind, t.text = end, nil
			return tokens[:count+1]
		}
		if t.kind = kinds[rest[0]]; t.kind == word {
			if t.value, length = scanNumber(rest); length > 0 {
				t.kind = number
			} else {
				t.kind, length = scanWord(rest)
				origin += length - utf8.RuneCount(rest[:length])
			}
		}
		t.text, before, above, at = rest[:length], 0, 0, at+length
	}
}

// scanNumber returns the length 0 for any other word.
func scanNumber(source []byte) (value int64, length int) {
	if source[0] == '-' || source[0] == '+' {
		length = 1
	}
	first := length
	for ; length < len(source) && isDigit(source[length]); length++ {
		value = value*10 + int64(source[length]-'0')
	}
	if length == first || length > first+18 || length < len(source) && inWord(source[length]) {
		return 0, 0
	}
	if source[0] == '-' {
		return -value, length
	}
	return value, length
}

// scanWord lets a quoted word run to its closing quote.
func scanWord(source []byte) (_ kind, length int) {
	if opening := source[:min(2, len(source))]; string(opening) == "//" {
		return comment, 2
	} else if string(opening) == "# " { // a spreadsheet's #N/A is no comment
		return comment, 1
	}
	for quoted := closingQuote(source); length < len(source) && (length < quoted || inWord(source[length])); {
		length++
	}
	return word, length
}

// closingQuote returns 0 unless a quote opens the source and closes on its line.
func closingQuote(source []byte) int {
	for at := 1; (source[0] == '"' || source[0] == '\'') && at < len(source) && source[at] != '\n'; at++ {
		if source[at] == source[0] {
			return at
		}
	}
	return 0
}
