package cli

import (
	"flag"
	"fmt"
	"math"
	"os"

	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

// readCases parses the arguments, with --as added to the flags, and reads the input that they name.
func (p Program) readCases(flags *flag.FlagSet, args []string) ([]input.Case, error) {
	var as input.Reading
	choose(flags, "as", &as, input.Judge, input.List, input.Counted, input.Uncounted)
	operands, err := parse(flags, args, 1)
	if err != nil {
		return nil, err
	}
	source, place := p.Stdin, ""
	if len(operands) == 1 && operands[0] != "-" {
		file, err := os.Open(operands[0])
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source, place = file, operands[0]+": "
		if info, err := file.Stat(); err == nil {
			if refusal := input.CheckSize(info.Size()); refusal != nil {
				return nil, fmt.Errorf("%s%w", place, refusal)
			}
		}
	}
	result, refusal := input.Read(source, as)
	if refusal != nil {
		return nil, fmt.Errorf("%s%w%s", place, refusal, otherReading(refusal.Other))
	}
	if len(result.Notes) > 0 {
		p.note(text.Voice{}.Read(result.Notes...) + otherReading(result.Other))
	}
	return result.Cases, nil
}

func otherReading(other input.Reading) string {
	if other == input.Likeliest {
		return ""
	}
	return " For the other reading, pass --as " + string(other) + "."
}

// readCase is readCases for the commands that take one case.
func (p Program) readCase(flags *flag.FlagSet, args []string) ([]int64, error) {
	var number int
	numberFlag(flags, "case", 1, math.MaxInt64, func(given int64) { number = int(given) })
	cases, err := p.readCases(flags, args)
	switch {
	case err != nil:
		return nil, err
	case number > len(cases):
		return nil, fmt.Errorf("there is no case %d: the input has %d", number, len(cases))
	case number == 0 && len(cases) > 1:
		p.note(fmt.Sprintf("using the first of %d cases; pick another with --case.", len(cases)))
	}
	return cases[max(1, number)-1].Heights, nil
}
