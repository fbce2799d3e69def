package link

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// Tab is a tab of the side panel.
type Tab int

const (
	Why Tab = iota
	Plan
	Try
	Check
)

var tabNames = []string{Why: "why", Plan: "plan", Try: "try", Check: "check"}

// LastTab is the highest valid Tab.
var LastTab = Tab(len(tabNames) - 1)

// String is the tab's name in links.
func (t Tab) String() string { return tabNames[t] }

// Options say how heights are shown. Zero values are left out of a link.
type Options struct {
	Story    *story.Story  // nil in a link that has neither heights nor a story
	Language text.Language // empty leaves it to the browser
	Tab      Tab
	From, To int  // the columns in view, counted from 1; 0 for all
	Stepped  bool // Step is given; otherwise the plan is shown whole
	Step     int64
	WhyStep  int    // the open step of the proof, from 0
	Lesson   int    // the guided lesson's slide, from 1, or 0
	Output   string // what a program printed for the heights, for Check
	Hidden   bool
	Embed    bool
	Present  bool
	Theme    Theme
	Edited   bool // the link was changed after it was written, so its check fails
}

// WhySteps is how many steps Why has.
const WhySteps = 4

// StripsStep is the step of Why that draws the strips apart.
const StripsStep = 2

// Theme is a colour scheme. The empty Theme follows the system's.
type Theme string

const (
	Light Theme = "light"
	Dark  Theme = "dark"
)

// Themes are those that a link can ask for.
var Themes = []Theme{Light, Dark}

// IsOutput reports whether a link can hold what a program printed: a whole number of up to 20 digits, as any of 64 bits is.
func IsOutput(printed string) bool {
	digits := strings.TrimPrefix(printed, "-")
	return digits != "" && len(digits) <= 20 && strings.Trim(digits, "0123456789") == ""
}

// write returns the pairs, each with its "&" after it.
func (o Options) write() string {
	var pairs strings.Builder
	chosen := cmp.Or(o.Story, story.Unnamed)
	add := func(wanted bool, pair string) {
		if wanted {
			pairs.WriteString(pair + "&")
		}
	}
	add(chosen != story.Unnamed, "story="+chosen.Key)
	add(o.Language != "", "lang="+string(o.Language))
	add(o.Tab != Why, "tab="+o.Tab.String())
	add(o.Output != "", "output="+o.Output)
	add(o.Stepped, "step="+text.Plain(o.Step))
	add(o.From > 0, "view="+text.Plain(o.From)+"-"+text.Plain(o.To))
	add(o.WhyStep > 0, "why="+text.Plain(o.WhyStep+1))
	add(o.Lesson > 0, "lesson="+text.Plain(o.Lesson))
	add(o.Hidden, "hide=1")
	add(o.Embed, "embed=1")
	add(o.Present, "present=1")
	add(o.Theme != "", "theme="+string(o.Theme))
	return pairs.String()
}

// read applies one pair, and reports whether it was a known option with a valid value.
func (o *Options) read(key, value string) bool {
	switch {
	case key == "story" && story.ByKey(value) != nil:
		o.Story = story.ByKey(value)
	case key == "lang" && slices.Contains(text.Languages(), text.Language(value)):
		o.Language = text.Language(value)
	case key == "tab" && slices.Contains(tabNames, value):
		o.Tab = Tab(slices.Index(tabNames, value))
	case key == "output" && IsOutput(value):
		o.Output = value
	case key == "strips" && value == "1":
		o.WhyStep = StripsStep
	case key == "why" && slices.Contains([]string{"1", "2", "3", "4"}, value):
		o.WhyStep = int(value[0] - '1')
	case key == "hide" && value == "1":
		o.Hidden = true
	case key == "embed" && value == "1":
		o.Embed = true
	case key == "present" && value == "1":
		o.Present = true
	case key == "theme" && slices.Contains(Themes, Theme(value)):
		o.Theme = Theme(value)
	case key == "lesson":
		slide, err := strconv.ParseUint(value, 10, 16)
		if err != nil || slide == 0 {
			return false
		}
		o.Lesson = int(slide)
	case key == "step":
		step, err := strconv.ParseUint(value, 10, 63)
		if err != nil {
			return false
		}
		o.Stepped, o.Step = true, int64(step)
	case key == "view":
		first, last, _ := strings.Cut(value, "-")
		from, _ := strconv.Atoi(first)
		to, _ := strconv.Atoi(last)
		if from < 1 || to < from {
			return false
		}
		o.From, o.To = from, to
	default:
		return false
	}
	return true
}
