package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/risers/risers/internal/check"
	"github.com/risers/risers/internal/format/link"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// mostPrinted is the longest failing row that is printed whole.
const mostPrinted = 40

var verdictNames = map[check.Verdict]string{
	check.WrongAnswer: "Wrong answer", check.Crash: "Crash", check.TooSlow: "Too slow", check.NoOutput: "No output", check.ExtraOutput: "Extra output",
}

func wordReport(report check.Report, checker check.Checker, base string) string {
	failure := report.Failure
	if failure == nil {
		return fmt.Sprintf("Passed all %d tests, within %s. The slowest took %v of %v.\n",
			report.Tests, limitsOf(checker.Story), report.Slowest.Round(time.Millisecond), checker.TimeLimit)
	}
	size := "the smallest input found"
	switch {
	case report.SizeMatters:
		size = fmt.Sprintf("n = %d, the first n found to fail", len(failure.Heights))
	case report.OutOfTime:
		size = fmt.Sprintf("the smallest input found in %v", checker.Budget)
	}
	paragraphs := []string{verdictNames[failure.Verdict] + " on " + size + ":", wordInput(checker.Story, failure.Heights), wordOutput(*failure)}
	paragraphs = append(paragraphs, advice(report, checker.Story)...)
	state := link.State{Heights: failure.Heights, Options: link.Options{Story: checker.Story, Tab: link.Check}}
	if written, err := link.Write(base, state); err == nil && len(written) <= link.ChatLength {
		paragraphs = append(paragraphs, "See it as a chart: "+written)
	} else {
		paragraphs = append(paragraphs, "To see it as a chart, drop that file on "+base+"#tab=check")
	}
	return strings.Join(paragraphs, "\n\n") + "\n"
}

func limitsOf(story *story.Story) string {
	name := text.Wording{}.Say(story.Words.Name)
	return fmt.Sprintf("the limits of %s (n ≤ %s, h ≤ %s)", name, text.Number(story.Limits.Columns), text.Number(story.Limits.Height))
}

// wordInput prints a short input, and saves a long one.
func wordInput(story *story.Story, heights []int64) string {
	var lines []string
	whole := judge.Input(story, heights)
	for line := range strings.Lines(whole) {
		if words := strings.SplitN(line, " ", 9); len(heights) > mostPrinted && len(words) > 1 {
			line = strings.Join(words[:8], " ") + " …"
		}
		lines = append(lines, "    "+strings.TrimSpace(line))
	}
	start := strings.Join(lines, "\n")
	if len(heights) <= mostPrinted {
		return start
	}
	start += "\n\n"
	file, err := os.CreateTemp("", "risers-failure-*.in")
	if err == nil {
		_, err = file.WriteString(whole)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return start + "The whole input could not be saved: " + err.Error()
	}
	return start + "The whole input is in " + file.Name()
}

func wordOutput(t check.Trial) string {
	printed := "nothing"
	if output := strings.TrimSpace(t.Output); output != "" {
		printed = quote(output)
	}
	lines := []string{"Right answer:  " + text.Plain(t.Answer), "It printed:    " + printed}
	switch t.Verdict {
	case check.Crash:
		lines = append(lines, "It ended with: "+t.Status)
	case check.TooSlow:
		lines = append(lines, "It was stopped after "+t.Took.String()+".")
	}
	if said := errorLine(t.Stderr); said != "" && t.Verdict != check.WrongAnswer {
		lines = append(lines, "Its error:     "+quote(said))
	}
	return strings.Join(lines, "\n")
}

// errorLine picks the line of standard error that most likely says why: the last that names a fault, or else the last.
func errorLine(stderr string) (words string) {
	named := false
	for line := range strings.Lines(strings.TrimSpace(stderr)) {
		lower := strings.ToLower(line)
		names := strings.Contains(lower, "error") || strings.Contains(lower, "exception") || strings.Contains(lower, "panic:")
		if names || !named {
			words, named = strings.TrimSpace(line), names
		}
	}
	return words
}

// quote leaves a number bare.
func quote(output string) string {
	const longest = 100
	short := text.Shortened(strings.NewReplacer("\r\n", "⏎", "\n", "⏎", "\t", " ").Replace(output), longest)
	if strings.Trim(short, "-0123456789") == "" {
		return short
	}
	return "“" + short + "”"
}

func advice(report check.Report, story *story.Story) (paragraphs []string) {
	wording, failure := story.In(text.English), report.Failure
	switch {
	case report.Mistake != nil:
		paragraphs = append(paragraphs, "One known mistake matches every run. "+wording.Say(report.Mistake.Cause)+"\n"+wording.Say(report.Mistake.Fix))
	case failure.Verdict == check.NoOutput:
		paragraphs = append(paragraphs, "Does it read or write a file, such as block.in? Here it must use standard input and output.")
	case failure.Verdict == check.ExtraOutput:
		paragraphs = append(paragraphs, "A judge wants the number alone. Send prompts and debugging lines to standard error.")
	case report.SizeMatters && failure.Verdict != check.TooSlow:
		paragraphs = append(paragraphs, fmt.Sprintf("With the same pattern, n = %d passes. Is an array or a variable too small, or a recursion too deep?", len(failure.Heights)-1))
	case failure.Verdict == check.WrongAnswer && failure.RightButForItsForm():
		paragraphs = append(paragraphs, "The value is right, but a judge wants it as an integer.")
	case failure.Verdict == check.WrongAnswer:
		paragraphs = append(paragraphs, "No known mistake matches every run.")
	}
	if report.Sisters != 0 {
		paragraphs = append(paragraphs, report.Sisters.Suggest(wording))
	}
	if report.Passes != nil {
		paragraphs = append(paragraphs, "It fails only beyond "+limitsOf(report.Passes)+". If that is your problem, pass --story "+report.Passes.Key+".")
	}
	return paragraphs
}
