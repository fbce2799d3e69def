package input

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	encodings "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/risers/risers/internal/text"
)

const (
	endOfText = -1
	invisible = -2

	// listComma separates heights and, unlike ",", is never part of a number.
	listComma = '、'

	headBytes = 512 // how much of a line decides its kind
	wordBytes = 96  // how much of a word is kept
)

// scanner yields folded characters, with "\n" for any line end.
type scanner struct {
	Position      // of char
	char     rune // the current character, already taken from window
	failure  *Error

	source  io.Reader
	storage []byte
	window  []byte
	drained bool
	word    []byte
}

type meteredReader struct {
	io.Reader
	bytes int64
}

func (m *meteredReader) Read(into []byte) (int, error) {
	n, err := m.Reader.Read(into)
	m.bytes += int64(n)
	if tooLarge := CheckSize(m.bytes); tooLarge != nil {
		return n, tooLarge
	}
	return n, err
}

func newScanner(source io.Reader) *scanner {
	s := &scanner{
		Position: Position{Line: 1},
		source:   transform.NewReader(&meteredReader{Reader: source}, encodings.BOMOverride(transform.Nop)),
		storage:  make([]byte, 32<<10),
	}
	s.advance()
	return s
}

// fill tops up the window, so that a line's head is always in it.
func (s *scanner) fill() {
	if len(s.window) >= headBytes || s.drained {
		return
	}
	kept := copy(s.storage, s.window)
	read, err := io.ReadFull(s.source, s.storage[kept:])
	s.window, s.drained = s.storage[:kept+read], err != nil
	if refusal, ok := err.(*Error); ok {
		s.stop(refusal)
	} else if err != nil && err != io.EOF && err != io.ErrUnexpectedEOF {
		s.stop(Position{}.refuse(text.Unreadable, err.Error()))
	}
}

// stop ends the text with a failure that no later line can outweigh.
func (s *scanner) stop(failure *Error) {
	if s.failure == nil {
		s.failure = failure
	}
	s.window, s.drained, s.char = nil, true, endOfText
}

func (s *scanner) advance() {
	if s.char == '\n' {
		s.Line, s.Column = s.Line+1, 0
	}
	s.Column++
	if len(s.window) > headBytes && s.window[0] >= ' ' && s.window[0] <= '9' { // digits and separators need no folding
		s.char, s.window = rune(s.window[0]), s.window[1:]
		return
	}
	for s.char = invisible; s.char == invisible; {
		s.fill()
		if len(s.window) == 0 {
			s.char = endOfText
			return
		}
		raw, size := utf8.DecodeRune(s.window)
		if raw == '\r' && len(s.window) > 1 && s.window[1] == '\n' {
			size++
		}
		s.char, s.window = fold(raw), s.window[size:]
	}
	if s.char == 0 {
		s.stop(s.refuse(text.NotText))
	}
}

func fold(char rune) rune {
	switch {
	case char == '`':
		return ' '
	case char >= ' ' && char < utf8.RuneSelf, char == '\n', char == '\t':
		return char
	case char == '\r', char == '\u0085', char == '\u2028', char == '\u2029':
		return '\n'
	case char == '\x1a', unicode.Is(unicode.Cf, char):
		return invisible
	case unicode.IsSpace(char):
		return ' '
	case char == '，':
		return listComma
	case char >= '！' && char <= '～':
		return char - '！' + '!'
	}
	if ascii, ok := lookalikes[char]; ok {
		return ascii
	}
	return char
}

var lookalikes = map[rune]rune{'−': '-', '–': '-', '“': '"', '”': '"', '‘': '\'', '’': '\'', '【': '[', '】': ']'}

func isDigit(char rune) bool { return char >= '0' && char <= '9' }

func (s *scanner) atLineEnd() bool { return s.char == '\n' || s.char == endOfText }

// head returns the start of the rest of the line, without moving.
func (s *scanner) head() string {
	if s.fill(); s.atLineEnd() {
		return ""
	}
	var head strings.Builder
	head.WriteRune(s.char)
	for rest := s.window[:min(len(s.window), headBytes)]; len(rest) > 0; {
		raw, size := utf8.DecodeRune(rest)
		rest = rest[size:]
		if char := fold(raw); char == '\n' {
			break
		} else if char != invisible {
			head.WriteRune(char)
		}
	}
	return head.String()
}

// skip moves past a prefix of head.
func (s *scanner) skip(prefix string) {
	for range prefix {
		s.advance()
	}
}

func (s *scanner) skipLine() {
	for !s.atLineEnd() {
		s.advance()
	}
}

// atComment needs a space after "#", so that a spreadsheet's #N/A is an error.
func (s *scanner) atComment() bool {
	if s.char != '/' && s.char != '#' {
		return false
	}
	head := s.head()
	return strings.HasPrefix(head, "//") || strings.HasPrefix(head, "# ")
}

// readWord reads up to a separator or closer; a quoted word runs to its closing quote.
// The result is valid until the next call.
func (s *scanner) readWord(closer rune) []byte {
	s.word = s.word[:0]
	if quote := s.char; quote == '"' || quote == '\'' {
		for s.keep(); s.char != quote && !s.atLineEnd(); {
			s.keep()
		}
	}
	for {
		switch s.char {
		case ' ', '\t', '\n', ',', ';', listComma, endOfText, closer:
			return s.word
		}
		s.keep()
	}
}

// keep adds char to the word, and with it any digits that follow: nearly all
// of a large file goes this way, without being folded.
func (s *scanner) keep() {
	digits := 0
	for digits < len(s.window) && s.window[digits]-'0' <= 9 {
		digits++
	}
	if len(s.word) < wordBytes {
		s.word = utf8.AppendRune(s.word, s.char)
		s.word = append(s.word, s.window[:min(digits, wordBytes)]...)
	}
	s.window = s.window[digits:]
	s.Column += int32(digits)
	s.advance()
}
