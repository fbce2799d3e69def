package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/risers/risers/internal/check"
	"github.com/risers/risers/internal/problem/story"
)

// shrinkingBudget keeps a slow program from being run for minutes.
const shrinkingBudget = 15 * time.Second

func (p Program) check(ctx context.Context, args []string) error {
	var flags flag.FlagSet
	checker := check.Checker{Story: story.Unnamed, Budget: shrinkingBudget}
	choiceFlag(&flags, "story", &checker.Story, story.All...)
	durationFlag(&flags, "time-limit", &checker.TimeLimit)
	base := baseFlag(&flags)
	if err := parseFlags(&flags, args); err != nil {
		return err
	}
	if checker.Program.Command = flags.Args(); flags.NArg() == 0 {
		return usageError{errors.New("check needs the program to test, as in: risers check -- ./my-program")}
	}
	if checker.TimeLimit == 0 {
		checker.TimeLimit = checker.Story.Limits.Time
	}

	// The program has a process group of its own, so the terminal's signals do not reach it.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, hangUp, syscall.SIGQUIT)
	defer stop()
	checker.Progress = p.showProgress
	report, err := checker.Check(ctx)
	p.status("")
	switch {
	case ctx.Err() != nil:
		return exit{errors.New("stopped"), 130}
	case errors.As(err, &check.StartError{}):
		return exit{fmt.Errorf("cannot start the program: %w%s", err, startAdvice(checker.Program.Command[0], err)), 2}
	case err != nil:
		return exit{err, 2}
	}
	if _, err := fmt.Fprint(p.Stdout, wordReport(report, checker, *base)); err != nil || report.Failure == nil {
		return err
	}
	return exit{nil, 1}
}

// hangUp is SIGHUP, which not every system names.
const hangUp = syscall.Signal(1)

func startAdvice(command string, err error) string {
	_, statErr := os.Stat(command)
	switch inReach := statErr == nil; {
	case inReach && (errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot)):
		return "\nFor a program in this folder, write ./" + command + ". A source file must be compiled first, or follow its interpreter, as in: -- python3 main.py"
	case inReach && (errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.ENOEXEC)):
		return "\nA source file must be compiled first, or follow its interpreter, as in: -- python3 main.py"
	case strings.Contains(command, " "):
		return "\nThere is no shell, so give the command and its arguments without quotes around them all."
	}
	return ""
}

func (p Program) showProgress(progress check.Progress) {
	if progress.Shrinking > 0 {
		p.status(fmt.Sprintf("Shrinking a failure: n = %d", progress.Shrinking))
	} else {
		p.status(fmt.Sprintf("Test %d of %d", progress.Tests, progress.Of))
	}
}

// status writes over the last status, on a terminal only.
func (p Program) status(line string) {
	if p.OnTerminal {
		fmt.Fprintf(p.Stderr, "\r%-40s\r", line)
	}
}
