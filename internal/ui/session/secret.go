package session

import (
	"github.com/risers/risers/internal/draw/chart"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/ui/mode"
)

// redact is the one place where the answer is hidden. It takes all that follows
// from it out of the value that the page, screen readers and exports are given.
func (v *View) redact() {
	v.Headline = mode.Headline{Answer: "?"}
	v.Spoken.Rise = ""
	v.Notice.Remark, v.Notice.Mismatch = "", false
	v.Scene.Secret, v.Scene.Ends = true, [2]chart.Chips{}
	if v.Try != nil {
		v.Try.Best, v.Try.Optimum, v.Try.Verdict = "", "", mode.Reply{}
		if v.Try.Report.Mood == mode.Good {
			v.Try.Report = mode.Reply{}
		}
	}
	if v.Puzzle.Solved {
		v.Puzzle.Reply, v.Puzzle.Solved = mode.Reply{}, false
	}
}

// redactedOptions does the same for a link: the plan's last step is the answer.
func redactedOptions(options link.Options) link.Options {
	if options.Hidden {
		options.Stepped, options.Step = false, 0
	}
	return options
}
