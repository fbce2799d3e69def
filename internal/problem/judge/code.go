package judge

import "strings"

// Code shows a mistake as the wrong lines beside the right ones. It is written as a diff: each line begins with "-" if
// it is wrong, "+" if it is right, or a space if it stays. A language has "" if the mistake is not made in it.
type Code struct{ CPlusPlus, Python string }

// Mark is the first character of a line of Code.
type Mark byte

const (
	WrongLine Mark = '-'
	RightLine Mark = '+'
)

// Line is one line of Code, without its mark.
type Line struct {
	Mark Mark
	Text string
}

// Lines splits one language's Code.
func Lines(diff string) (lines []Line) {
	for line := range strings.Lines(diff) {
		lines = append(lines, Line{Mark: Mark(line[0]), Text: strings.TrimSuffix(line[1:], "\n")})
	}
	return lines
}

// UsesLeft reports whether the lines have the lesson's name for the previous height, which then needs explaining.
func (c Code) UsesLeft() bool { return strings.Contains(c.Python, "left") }

// The names h, left and total are those of the lesson's loop. Lines are short enough for a phone.
var (
	signedTotal   = Code{CPlusPlus: "-int total = 0;\n+long long total = 0;"}
	unsignedTotal = Code{CPlusPlus: "-unsigned total = 0;\n+long long total = 0;"}

	leftOnlyOnARise = Code{
		CPlusPlus: " if (h > left) {\n   total += h - left;\n-  left = h;\n }\n+left = h;",
		Python:    " if h > left:\n     total += h - left\n-    left = h\n+left = h",
	}
	totalWithoutFirst = Code{
		CPlusPlus: "-total = 0;\n+total = h[0];\n for (int i = 1; i < n; i++)",
		Python:    "-total = 0\n+total = h[0]\n for i in range(1, n):",
	}
	negativeIndex = Code{Python: "-left = h[i - 1]\n+left = h[i - 1] if i > 0 else 0"}
	shortLoop     = Code{
		CPlusPlus: " // the heights are h[1] to h[n]\n-for (int i = 1; i < n; i++)\n+for (int i = 1; i <= n; i++)",
		Python:    "-for i in range(n - 1):\n+for i in range(n):",
	}
	addsHeight = Code{
		CPlusPlus: "-total += h;\n+if (h > left) total += h - left;\n+left = h;",
		Python:    "-total += h\n+if h > left: total += h - left\n+left = h",
	}
	addsAbsolute = Code{
		CPlusPlus: "-total += abs(h - left);\n+if (h > left) total += h - left;",
		Python:    "-total += abs(h - left)\n+if h > left: total += h - left",
	}
	addsAbsoluteFromFirst = Code{
		CPlusPlus: leftIsFirst.CPlusPlus + "\n // and in the loop:\n" + addsAbsolute.CPlusPlus,
		Python:    leftIsFirst.Python + "\n # and in the loop:\n" + addsAbsolute.Python,
	}
	addsFall = Code{
		CPlusPlus: "-if (h < left) total += left - h;\n+if (h > left) total += h - left;",
		Python:    "-if h < left: total += left - h\n+if h > left: total += h - left",
	}
	leftSkipsZero = Code{CPlusPlus: "-if (h > 0) left = h;\n+left = h;", Python: "-if h > 0: left = h\n+left = h"}

	leftIsFirst = Code{CPlusPlus: "-left = heights[0];\n+left = 0;", Python: "-left = heights[0]\n+left = 0"}
	noLastZero  = Code{
		CPlusPlus: "+heights.push_back(0);\n for (long long h : heights)",
		Python:    "-for h in heights:\n+for h in heights + [0]:",
	}
	noZeroAtEitherEnd = Code{
		CPlusPlus: leftIsFirst.CPlusPlus + "\n" + noLastZero.CPlusPlus,
		Python:    leftIsFirst.Python + "\n" + noLastZero.Python,
	}
	totalNotHalved = Code{CPlusPlus: "-cout << total;\n+cout << total / 2;", Python: "-print(total)\n+print(total // 2)"}
	absoluteHeight = Code{CPlusPlus: "-h = abs(b[i] - a[i]);\n+h = b[i] - a[i];", Python: "-h = abs(b[i] - a[i])\n+h = b[i] - a[i]"}
	positiveHeight = Code{CPlusPlus: "-h = max(0, b[i] - a[i]);\n+h = b[i] - a[i];", Python: "-h = max(0, b[i] - a[i])\n+h = b[i] - a[i]"}
)
