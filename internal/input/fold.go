package input

import (
	"encoding/binary"
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/transform"
)

const (
	invisible = -1

	// listComma stands for "，" and "、", which separate heights and, unlike ",", are never part of a number.
	listComma = '\x1f'
)

var errNotText = errors.New("a NUL character")

// folder turns look-alikes into ASCII and every line end into "\n", so that the scanner can work on bytes.
type folder struct{ transform.NopResetter }

func (folder) Transform(to, from []byte, atEnd bool) (written, read int, err error) {
	for read < len(from) {
		plain := copy(to[written:], from[read:read+plainBytes(from[read:])])
		written, read = written+plain, read+plain
		switch rest := from[read:]; {
		case len(rest) == 0:
			return written, read, nil
		case len(to)-written < utf8.UTFMax:
			return written, read, transform.ErrShortDst
		case rest[0] == 0:
			return written, read, errNotText
		case len(rest) < utf8.UTFMax && !atEnd:
			return written, read, transform.ErrShortSrc
		case len(rest) > 1 && rest[0] == '\r' && rest[1] == '\n':
			read++
			continue
		}
		char, size := utf8.DecodeRune(from[read:])
		if read, char = read+size, fold(char); char != invisible {
			written += utf8.EncodeRune(to[written:], char)
		}
	}
	return written, read, nil
}

// plainBytes counts the leading bytes that fold to themselves. Digits and spaces go eight at a time.
func plainBytes(source []byte) (count int) {
	const each = 0x0101010101010101
	for ; count+8 <= len(source); count += 8 {
		if eight := binary.LittleEndian.Uint64(source[count:]); (eight|(eight+(0x80-'`')*each)|(eight-' '*each))&(0x80*each) != 0 {
			break
		}
	}
	for count < len(source) && isPlain[source[count]] {
		count++
	}
	return count
}

// isPlain is true of most of ASCII, and of the bytes of Cyrillic and Chinese letters.
var isPlain = func() (plain [256]bool) {
	for char := range rune(len(plain)) {
		plain[char] = char > 0 && char < utf8.RuneSelf && fold(char) == char || !utf8.RuneStart(byte(char)) || char|1 == 0xd1 || char >= 0xe4 && char <= 0xe9
	}
	return plain
}()

func fold(char rune) rune {
	switch char {
	case '\n', '\r', '\u0085', '\u2028', '\u2029':
		return '\n'
	case '`':
		return ' '
	case '\x1a':
		return invisible
	case '，', '、':
		return listComma
	case '−', '–':
		return '-'
	case '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	case '【':
		return '['
	case '】':
		return ']'
	}
	switch {
	case char >= '！' && char <= '～':
		return char - '！' + '!'
	case char == '\t', char == utf8.RuneError:
		return char
	case unicode.IsSpace(char):
		return ' '
	case unicode.Is(unicode.Cf, char):
		return invisible
	}
	return char
}

// foldAll is for the text of a field, where any comma is a plain one.
func foldAll(typed string) string {
	return strings.TrimSpace(strings.ReplaceAll(strings.Map(fold, typed), string(listComma), ","))
}
