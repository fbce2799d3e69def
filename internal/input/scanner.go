package input

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

const (
	wordBytes = 96  // how much of a word is kept
	lookahead = 200 // how many tokens of a line decide its kind
)

// scanner cuts folded text into tokens, and holds no more of it than a window.
type scanner struct {
	at      Position // of the window's start
	signed  bool     // a run may hold negative numbers
	failure *Error   // why the text ended early

	source          io.Reader
	sourceErr       error
	storage, window []byte

	queue []token // from next on, those that are scanned and not yet dropped
	next  int
	texts []byte
}

func newScanner(source io.Reader) *scanner {
	return &scanner{at: Position{1, 1}, source: transform.NewReader(source, folder{}), storage: make([]byte, 64<<10), queue: make([]token, 0, 2*lookahead)}
}

// peek returns a token without moving past it.
func (s *scanner) peek(ahead int) *token {
	if s.next+ahead >= len(s.queue) {
		s.scanAhead(ahead)
	}
	return &s.queue[s.next+ahead]
}

func (s *scanner) scanAhead(ahead int) {
	for s.next+ahead >= len(s.queue) {
		if s.next == len(s.queue) {
			s.queue, s.next, s.texts = s.queue[:0], 0, s.texts[:0]
		}
		s.queue = append(s.queue, token{})
		s.scan(&s.queue[len(s.queue)-1])
	}
}

// forgetDropped keeps the queue short on a line of many arrays or labels, where it never runs empty. It moves the tokens.
func (s *scanner) forgetDropped() {
	if s.next > lookahead {
		s.queue, s.next, s.texts = append(s.queue[:0], s.queue[s.next:]...), 0, make([]byte, 0, len(s.texts))
	}
}

// drop moves past tokens that have been peeked at.
func (s *scanner) drop(count int) { s.next += count }

// skipLine moves to the line's end, without making tokens of what is not yet scanned.
func (s *scanner) skipLine() {
	for ; s.next < len(s.queue); s.next++ {
		if s.queue[s.next].kind >= lineEnd {
			return
		}
	}
	for s.fill() {
		if end := bytes.IndexByte(s.window, '\n'); end >= 0 {
			s.window = s.window[end:]
			return
		}
		s.window = nil
	}
}

// fill tops up the window when it is low, and reports whether any text is left.
func (s *scanner) fill() bool {
	if len(s.window) < 8<<10 && s.sourceErr == nil {
		s.refill()
	}
	return len(s.window) > 0
}

func (s *scanner) refill() {
	kept := copy(s.storage, s.window)
	read, err := io.ReadFull(s.source, s.storage[kept:])
	if s.window, s.sourceErr = s.storage[:kept+read], err; errors.Is(err, io.ErrUnexpectedEOF) {
		s.sourceErr = io.EOF
	}
}

// stop ends the text with a failure that no later line can outweigh.
func (s *scanner) stop(failure *Error) {
	if s.failure == nil {
		s.failure = failure
	}
	s.window, s.sourceErr = nil, io.EOF
}

// Read hands on the rest of the text, for a grammar that is not ours.
func (s *scanner) Read(into []byte) (int, error) {
	if !s.fill() {
		return 0, s.sourceErr
	}
	copied := copy(into, s.window)
	s.window = s.window[copied:]
	return copied, nil
}

// inNextLine counts a character in the first line that has no tokens yet.
func (s *scanner) inNextLine(char byte) int {
	s.fill()
	line, _, _ := bytes.Cut(bytes.TrimLeft(s.window, "\n"), []byte{'\n'})
	return bytes.Count(line, []byte{char})
}

// The classes of bytes, beyond the kinds of token that one byte makes.
const separator = textEnd + 1

var classes = [256]kind{
	' ': separator, '\t': separator, ',': separator, ';': separator, listComma: separator,
	'[': opener, '{': opener, '(': opener, ']': closer, '}': closer, ')': closer, ':': sign, '=': sign, '\n': lineEnd,
}

func (s *scanner) scan(t *token) {
	s.scanGap(t)
	if t.Position = s.at; len(s.window) == 0 {
		if t.kind = textEnd; s.sourceErr != io.EOF {
			s.stop(sourceFailure(s.sourceErr, s.at))
		}
		return
	}
	start := len(s.texts)
	switch t.kind = classes[s.window[0]]; {
	case t.kind == lineEnd:
		s.scanLineEnds()
		return
	case t.kind != word:
		s.keep(1, start)
	case len(s.window) > 1 && (string(s.window[:2]) == "//" || string(s.window[:2]) == "# "): // a spreadsheet's #N/A is no comment
		t.kind = comment
		s.keep(len(bytes.TrimSpace(s.window[:2])), start)
	default:
		s.scanWord(start)
	}
	t.text = s.texts[start:]
	if value, plain := plainHeight(t.text); plain {
		t.kind, t.value = number, value
	}
	t.joined = s.fill() && classes[s.window[0]] < lineEnd
}

func (s *scanner) scanGap(t *token) {
	for g := &t.before; s.fill() && classes[s.window[0]] == separator; s.window, s.at.Character = s.window[1:], s.at.Character+1 {
		switch char := s.window[0]; char {
		case ' ':
			g.spaces++
		case '\t':
			if g.tabs++; g.tabs == 2 && g.marks == 0 {
				t.emptyCell = s.at.Character
			}
		default:
			if g.mark, g.marks = char, g.marks+1; g.marks == 2 {
				t.emptyCell = s.at.Character
			}
		}
	}
}

// scanLineEnds makes one token of a line's end and the empty lines after it.
func (s *scanner) scanLineEnds() {
	for s.at.Character = 1; s.fill() && s.window[0] == '\n'; s.window = s.window[1:] {
		s.at.Line++
	}
}

// scanWord lets a quoted word run to its closing quote.
func (s *scanner) scanWord(start int) {
	if quote := s.window[0]; quote == '"' || quote == '\'' {
		end := bytes.IndexAny(s.window[1:min(len(s.window), 4<<10)], string(quote)+"\n")
		s.keep(1+max(0, end), start)
	}
	for length := 0; s.fill() && classes[s.window[0]] == word; length = 0 {
		for length < len(s.window) && classes[s.window[length]] == word {
			length++
		}
		s.keep(length, start)
	}
}

// keep moves past some bytes, and adds them to the text that began at start while it has room.
func (s *scanner) keep(length, start int) {
	s.texts = append(s.texts, s.window[:min(length, start+wordBytes-len(s.texts))]...)
	for _, char := range s.window[:length] {
		if utf8.RuneStart(char) {
			s.at.Character++
		}
	}
	s.window = s.window[length:]
}
