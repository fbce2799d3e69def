package input

import "github.com/risers/risers/internal/text"

// noticeCode looks at a line's first tokens for signs of a program or a web page, to explain a refusal by.
func (s *section) noticeCode(l line, tokens int) {
	for i := 0; i < min(tokens, len(l)) && s.foreign == nil; i++ {
		switch t := &l[i]; string(t.text) {
		case "#include", "import", "def", "package", "using", "public":
			if i == 0 {
				s.foreign = t.refuse(text.SourceCode, excerpt(l.text()))
			}
		case "main", "input", "print", "scanf", "range":
			if next := l.at(i + 1); next.touches() && next.is('(') {
				s.foreign = t.refuse(text.SourceCode, excerpt(l.text()))
			}
		default:
			if i == 0 && len(t.text) > 1 && t.text[0] == '<' && !isDigit(t.text[1]) && t.text[1] != '<' {
				s.foreign = t.refuse(text.Markup, excerpt(t.text))
			}
		}
	}
}
