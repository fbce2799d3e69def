package source

import (
	"regexp"
	"strings"
	"sync"
)

// toHeights matches a fragment up to the start of its heights.
const toHeights = `#((?:[a-z]+=[^\s&\]]*\s*&\s*(?:amp;)?)*(?:[vhz]|lesson)=)`

// linkPatterns are tried in order. A Markdown link's target comes first, since its text may be a shortened address. A
// bare fragment may stand in a sentence, but not after a line of numbers, where it is more likely a comment.
var linkPatterns = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`\]\([^\s#]*` + toHeights),
		regexp.MustCompile(`://[^\s#]*` + toHeights),
		regexp.MustCompile(`^\s*(?:[^\d\s].*\n\s*){0,3}?.*?` + toHeights),
	}
})

// afterHeights matches the rest of a sentence, after a link that has no end mark.
var afterHeights = regexp.MustCompile(`[^\w&=]*\s\pL[^&]*$`)

// unescape undoes what Markdown and percent-encoding do to the punctuation of a link.
var unescape = strings.NewReplacer(`\`, "", "%23", "#", "%26", "&", "%3D", "=", "%3d", "=")

// LinkIn finds the fragment of a Risers link near the start of a text.
func LinkIn(content string) (fragment string, found bool) {
	const searched = 2000
	head := unescape.Replace(content[:min(len(content), searched)])
	var match []int
	for _, pattern := range linkPatterns() {
		if match = pattern.FindStringSubmatchIndex(head); match != nil {
			break
		}
	}
	if match == nil {
		return "", false
	}
	content = unescape.Replace(content)
	fragment = content[match[2]:]
	if end := strings.Index(fragment, "]("); end >= match[3]-match[2] { // The link is in a Markdown link's text.
		fragment = fragment[:end]
	}
	if strings.Contains(fragment, "end=1") {
		return strings.TrimSpace(fragment), true
	}
	heights, _, _ := strings.Cut(fragment[match[3]-match[2]:], "\n")
	return content[match[2]:match[3]] + afterHeights.ReplaceAllString(heights, ""), true
}
