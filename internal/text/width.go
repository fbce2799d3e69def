package text

// Width estimates a text's width in ems. It uses the metrics of DejaVu Sans, the widest of the common system fonts, so
// that what fits by this measure fits in all of them.
func Width(words string) float64 { return 0.925 * BoldWidth(words) }

// BoldWidth is Width for bold type.
func BoldWidth(words string) (width float64) {
	for _, char := range words {
		width += boldCharacterWidth(char)
	}
	return width
}

func boldCharacterWidth(char rune) float64 {
	switch char {
	case ' ', 'i', 'l', 'j':
		return 0.35
	case ',', '.':
		return 0.38
	case 'f', 't', 'r':
		return 0.49
	case '+', '−', '×', '≈', '✕', 'G', 'Δ', '=':
		return 0.84
	case 'M', 'w':
		return 1
	case 'm':
		return 1.05
	}
	if char >= '…' { // the ellipsis, and Chinese characters
		return 1.09
	}
	return 0.7
}
