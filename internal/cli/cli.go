// Package cli is the risers command.
package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"math"
	"strings"

	"github.com/risers/risers/internal/input"
)

const usage = `Risers finds the fewest interval operations that build a row of heights.

  risers serve [--addr HOST:PORT]     serve the playground, by default on ` + defaultAddress + `
  risers export DIR                   write the playground as a static site
  risers solve [FILE]                 print the answer, one line for each case
  risers plan [FILE]                  print a best plan, one "l r k" a line
  risers link [--base URL] [FILE]     print the link that opens the input
  risers figure [--strips] [FILE]     print the chart as SVG

FILE left out, or -, is standard input. Flags go before or after it.

  --as judge|list          read counts first, or every number as a height
       counted|uncounted   judge input with, or without, a number of cases first
  --case K                 plan, link, figure: use case K (default 1)
  --story photos|blocks    link, figure: the words to use
  --lang en|zh             link, figure: the language
  --step K                 link, figure: the plan after K intervals
  --steps                  figure: one panel for each step of the plan
  --width PX               figure: lay it out for that width (default 960)
`

// Program is the command and what it runs in.
type Program struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Site           func() (fs.FS, error) // called only by the commands that need it
}

// usageError is a mistake in the arguments, rather than in the input.
type usageError struct{ error }

// Run returns the exit status: 0, 1 for bad input or a failure, 2 for bad usage.
func (p Program) Run(ctx context.Context, args []string) int {
	if len(args) == 0 {
		fmt.Fprint(p.Stderr, usage)
		return 2
	}
	var err error
	switch command, rest := args[0], args[1:]; command {
	case "serve":
		err = p.serve(ctx, rest)
	case "export":
		err = p.export(rest)
	case "solve":
		err = p.solve(rest)
	case "plan":
		err = p.plan(rest)
	case "link":
		err = p.link(rest)
	case "figure":
		err = p.figure(rest)
	case "help", "-h", "-help", "--help":
		err = flag.ErrHelp
	default:
		err = usageError{fmt.Errorf("there is no command %q", command)}
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(p.Stdout, usage)
		return 0
	case errors.As(err, &usageError{}):
		p.note(err.Error() + "\nRun \"risers help\" for usage.")
		return 2
	}
	p.note(err.Error())
	return 1
}

func (p Program) note(message string) { fmt.Fprintln(p.Stderr, "risers:", message) }

// parse takes flags before, between and after up to most operands.
func parse(flags *flag.FlagSet, args []string, most int) (operands []string, err error) {
	flags.SetOutput(io.Discard)
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, usageError{err}
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}
	if len(operands) > most {
		return nil, usageError{fmt.Errorf("unexpected argument %q", operands[most])}
	}
	return operands, nil
}

// choose declares a flag that takes one of some values, by the names that they print as.
func choose[V comparable](flags *flag.FlagSet, name string, chosen *V, values ...V) {
	flags.Func(name, "", func(given string) error {
		var names []string
		for _, value := range values {
			if names = append(names, fmt.Sprint(value)); fmt.Sprint(value) == given {
				*chosen = value
				return nil
			}
		}
		return errors.New("want " + strings.Join(names, " or "))
	})
}

// numberFlag declares a flag that takes a whole number in a range.
func numberFlag(flags *flag.FlagSet, name string, least, most int64, set func(int64)) {
	flags.Func(name, "", func(given string) error {
		number, err := input.Printed(given)
		switch {
		case err == nil && least <= number && number <= most:
			set(number)
			return nil
		case most == math.MaxInt64:
			return fmt.Errorf("want a number from %d", least)
		}
		return fmt.Errorf("want a number from %d to %d", least, most)
	})
}
