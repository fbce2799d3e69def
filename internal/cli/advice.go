package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/risers/risers/internal/check"
	"github.com/risers/risers/internal/check/source"
	"github.com/risers/risers/internal/problem/judge"
	"github.com/risers/risers/internal/problem/story"
	"github.com/risers/risers/internal/text"
)

// causes says what was shown about a failure, and then what could explain it. Only the first is stated as fact.
func (r checkReport) causes() []string {
	if r.readsAnotherLayout() { // The program misread this input, so its output shows nothing.
		return nil
	}
	_, advice := r.diagnosis()
	if r.missingFile() != "" && r.Failure.Verdict != check.Crash { // The program read nothing, so its faults show nothing.
		return []string{advice}
	}
	return []string{r.faults(), r.warning(), advice, r.sisters(), r.strayFault(), r.noLineNamed()}
}

// plainWording speaks of columns and intervals. A learner at a terminal has not met the page's towers, bricks or photos.
var plainWording = story.Ground.In(text.English)

var faultWords = map[source.FaultKind]string{
	source.Stopped:     "goes wrong",
	source.OutOfBounds: "reaches outside an array",
	source.Overflow:    "makes a number too large for its type",
	source.TooDeep:     "is in a recursion that goes too deep",
}

func (r checkReport) faults() string {
	mostShown := 3
	if r.FailsByLength { // every use of a small array is at fault
		mostShown = 1
	}
	var paragraphs []string
	for _, fault := range r.Faults[:min(len(r.Faults), mostShown)] {
		paragraphs = append(paragraphs, "On this input, "+r.describe(fault))
	}
	return strings.Join(paragraphs, "\n\n")
}

func (r checkReport) strayFault() string {
	if len(r.StrayFaults) == 0 {
		return ""
	}
	return "Also, " + r.describe(r.StrayFaults[0]) + "\n\nThat is worth mending, but it may not be the cause: it happens on an input that the program gets right too."
}

// noLineNamed says that the compiler lacks the sanitizers, for a failure that they might have explained.
func (r checkReport) noLineNamed() string {
	if r.FailedBuild == nil || !r.FailedBuild.LacksSanitizers || r.Failure.Verdict != check.Crash && r.Failure.Verdict != check.WrongAnswer {
		return ""
	}
	return "Your compiler cannot watch for an index outside an array or a number that grows too large\n(it has no AddressSanitizer), so this check cannot name the line."
}

func (r checkReport) describe(fault source.Fault) string {
	lines := []string{text.Shortened(strings.ReplaceAll(fault.Code, "\t", " "), 100)}
	if fault.Detail != "" {
		lines = append(lines, "("+text.Shortened(fault.Detail, 120)+")")
	}
	return fmt.Sprintf("line %d of %s %s:\n\n%s", fault.Line, r.checker.Build.Path, faultWords[fault.Kind], indented(lines))
}

func (r checkReport) warning() string {
	if r.checker.Build == nil || r.checker.Build.Warning == "" {
		return ""
	}
	return "The compiler warns of what may be the cause:\n\n    " + r.checker.Build.Warning
}

// diagnosis explains the failure, and says what the program needs if the runs showed that.
func (r checkReport) diagnosis() (need, advice string) {
	switch failure := r.Failure; {
	case r.FailsByLong:
		lines := r.FailedBuild.RewrittenLines()
		return "long long and %lld, not long and %ld", "It gets this input right with your computer's long. But long, %ld and a number such as 0L have 32 bits on Windows,\n" +
			"where Codeforces builds, and 64 on Linux. This test had the judge's long. Write long long, %lld and 0LL,\n" +
			"which are the same everywhere. See line " + strings.Join(lines[:min(len(lines), 5)], ", line ") + "."
	case strings.Contains(failure.Stderr, "signed integer overflow"):
		return "64-bit numbers" + r.wideType(), "The judge stops a program at its first overflow, even if the answer would come out right.\nKeep that number in 64 bits" + r.wideType() + "."
	case r.MixesFiles:
		return "to use one pair of files", "In the contest it must read and write one pair of files, such as block.in and block.out, and nothing else."
	case r.FailsByLength && r.hasFault(source.OutOfBounds):
		return "a larger array", "Make the array larger. " + r.largestN() + " Leave a few places to spare."
	case r.FailsByLength && r.hasFault(source.TooDeep):
		return "a recursion that goes less deep", "Use a loop in place of the recursion. " + r.largestN()
	case r.FailsByLength:
		return "to cope with a larger n", r.guess()
	}
	return "", r.guess()
}

// guess picks the likeliest explanation, or none.
func (r checkReport) guess() string {
	failure := r.Failure
	slowReading := "; slow reading"
	if r.checker.IsLeetCodeAnswer() {
		slowReading = ""
	}
	switch {
	case r.checker.Build != nil && r.checker.Build.Hint(failure.Stderr) != "":
		return r.checker.Build.Hint(failure.Stderr)
	case len(failure.EarlierCalls) > 0:
		return "It is right on this input alone. But LeetCode runs all its tests in one go, so a global or static variable keeps\n" +
			"its value from the call before. If you have one, reset it at the start of the method, or make it local."
	case slices.ContainsFunc(r.Mistakes, func(m judge.Mistake) bool { return !m.IsSymptom() }) && !(r.overflowed(failure) && r.hasFault(source.Overflow)):
		return r.mistakes()
	case r.overflowed(failure):
		return r.fixOverflow()
	case r.checker.Problem.OnePerLine && r.ReadsOneLine && !r.ReadsLines && len(failure.Heights) > 1:
		return "It seems to read all the heights from one line, but this problem gives one height on each line."
	case r.missingFile() != "":
		return "The source names the file " + quote(r.missingFile()) + ", which it is not given here. That may be the cause.\nUse standard input and output."
	case (len(r.Faults) > 0 || r.warning() != "") && failure.Verdict == check.WrongAnswer:
		return "If mending that does not help, trace the program by hand on this input."
	case len(r.Faults) > 0 && failure.Verdict == check.Crash:
		return ""
	case len(r.Mistakes) > 0:
		return r.mistakes()
	case failure.Verdict == check.NoOutput && r.checker.Build == nil && !r.checker.Program.Isolated:
		return "Does it read or write a file, such as block.in? If so, pass --judge noip, or give its source file."
	case failure.Verdict == check.NoOutput:
		return "Possible causes: the line that prints is not reached; a buffer is not flushed; it writes to some other file."
	case failure.Verdict == check.ExtraOutput:
		return "A judge wants the number alone. Take out prompts and debugging lines, or send them to standard error."
	case failure.Verdict == check.OutOfMemory:
		return "Possible causes: a huge array; a cell for each unit of height; a loop or a recursion that never ends and keeps adding to memory."
	case failure.Ending == check.Stalled:
		return "Possible causes: it waits for a key press or for more input; it calls sleep."
	case failure.Verdict == check.TooSlow && len(failure.Heights) <= story.AtCoder.Limits.Columns:
		return "Possible causes: a loop that never ends; adding or removing 1 at a time."
	case failure.Verdict == check.TooSlow:
		return "Possible causes: adding or removing 1 at a time; a scan of the heights inside a loop or a recursion" + slowReading + ".\nOne pass over the heights is enough."
	case r.FailsByLength:
		return fmt.Sprintf("With the same pattern, n = %d passes. If an array is too small, make it larger. %s\n"+
			"Other possible causes: too small a type of number; too deep a recursion.", len(failure.Heights)-1, r.largestN())
	case failure.Verdict == check.WrongAnswer && failure.RightButForItsForm():
		return "The value is right, but a judge wants it as an integer."
	case failure.Verdict == check.WrongAnswer:
		return "No known mistake matches every run. Trace it by hand on this input."
	case failure.Stderr == "":
		return "Possible causes: an index outside an array; a division by 0; too deep a recursion; a main that does not return 0."
	}
	return ""
}

func (r checkReport) fixOverflow() string {
	return "The answer does not fit in 32 bits. Keep and print the total in 64 bits" + r.wideType() + "."
}

func (r checkReport) largestN() string {
	first, own := r.firstFailed(), r.checker.Problem
	largest := "For " + first.ShortName + ", n can be " + text.Number(first.Limits.Columns)
	if own.Limits.Columns > first.Limits.Columns {
		largest += ", and for " + own.ShortName + " " + text.Number(own.Limits.Columns)
	}
	return largest + "."
}

// missingFile returns a file that the source names and that the run was not given. It returns "" unless the
// program fails on a single column, since one that gets further than that must have found its input.
func (r checkReport) missingFile() string {
	if r.checker.Build == nil || len(r.Failure.Heights) > 1 || r.NeedsFiles {
		return ""
	}
	return r.checker.Build.DataFile()
}
