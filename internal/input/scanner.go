package input

import (
	"bufio"
	"io"
	"math"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

const (
	pieceBytes = 16 << 10 // scanned at once
	headBytes  = 1 << 10  // of a line decide its kind
)

// scanner cuts folded text into tokens, a piece at a time. A token is good until the next drop.
type scanner struct {
	source  *bufio.Reader
	piece   []byte
	tokens  []token // end in a textEnd, which only in the last piece is ever reached
	next    int
	headEnd int
	margin  int32  // a token from this offset on begins the next piece, so that a head is never cut
	failure *Error // why the text ended early
}

func newScanner(source io.Reader) *scanner {
	s := &scanner{source: bufio.NewReaderSize(transform.NewReader(source, folder{}), 4*pieceBytes), tokens: []token{{Position: Position{1, 1}}}}
	s.drop(0)
	return s
}

func (s *scanner) current() *token { return &s.tokens[s.next] }

// ahead is all that can be seen, beyond comments and line ends too.
func (s *scanner) ahead() line { return s.tokens[s.next:] }

func (s *scanner) head() line {
	limit := s.current().offset + headBytes
	for s.headEnd = max(s.headEnd, s.next); !s.tokens[s.headEnd].endsLine() && s.tokens[s.headEnd].offset < limit; {
		s.headEnd++
	}
	return s.tokens[s.next:s.headEnd]
}

func (s *scanner) drop(count int) {
	for s.next += count; s.tokens[s.next].offset >= s.margin; {
		s.scanPiece()
	}
}

func (s *scanner) skipLine() {
	for s.current().kind < lineEnd {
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

// handOver returns the text from the current token on, for a grammar that is not ours.
func (s *scanner) handOver() io.Reader {
	s.source.Discard(int(s.current().offset))
	return s.source
}

// stop ends the text with a failure that no later line can outweigh, or with none.
func (s *scanner) stop(failure *Error) {
	if s.failure == nil {
		s.failure = failure
	}
	s.tokens, s.next, s.headEnd, s.margin = []token{{kind: textEnd}}, 0, 0, math.MaxInt32
}

func (s *scanner) scanPiece() {
	from := *s.current()
	s.source.Discard(int(from.offset))
	piece, err := s.source.Peek(pieceBytes)
	s.piece, s.tokens = piece, scan(piece, from.Position, from.before, s.tokens[:0])
	s.next, s.headEnd, s.margin = 0, 0, pieceBytes-headBytes-longestNumber
	if err == io.EOF {
		s.margin = math.MaxInt32
	} else if err != nil {
		s.stop(sourceFailure(err, s.tokens[len(s.tokens)-1].Position))
	}
}

var (
	gaps  = [256]gap{' ': space, '\t': tab, ',': bareComma, ';': mark | semicolon, listComma: mark}
	kinds = [256]kind{'[': opener, '{': opener, '(': opener, ']': closer, '}': closer, ')': closer, ':': sign, '=': sign, '\n': lineEnd}
)

func inWord(char byte) bool { return uint8(gaps[char])|uint8(kinds[char]) == 0 }

func scan(piece []byte, start Position, before gap, tokens []token) []token {
	line, origin := start.Line, -int(start.Character) // a token's character is its offset from the origin
	for at := 0; at < len(piece); {
		if more := gaps[piece[at]]; more != 0 {
			before, at = before.and(more), at+1
			continue
		}
		tokens = grown(tokens, pieceBytes+1)[:len(tokens)+1]
		t, length := &tokens[len(tokens)-1], 1 // filled in place, which takes half the time of a copy
		t.Line, t.Character, t.offset, t.kind, t.before = line, int32(at-origin), int32(at), kinds[piece[at]], before
		switch t.kind {
		case lineEnd:
			line, origin = line+1, at
		case word:
			if t.value, length = scanNumber(piece[at:]); length > 0 {
				t.kind = number
			} else {
				t.kind, length = scanWord(piece[at:])
				origin += length - utf8.RuneCount(piece[at:at+length])
			}
		}
		t.text, before, at = piece[at:at+length], 0, at+length
	}
	return append(tokens, token{Position{line, int32(len(piece) - origin)}, nil, 0, int32(len(piece)), textEnd, before})
}

// scanNumber returns the length 0 for any other word.
func scanNumber(source []byte) (value int64, length int) {
	first := 0
	if source[0] == '-' {
		first = 1
	}
	for length = first; length < len(source) && isDigit(source[length]); length++ {
		value = value*10 + int64(source[length]-'0')
	}
	if length == first || length > first+18 || length < len(source) && inWord(source[length]) {
		return 0, 0
	}
	return value * int64(1-2*first), length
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
