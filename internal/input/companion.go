package input

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"strings"

	"github.com/risers/risers/internal/limits"
	"github.com/risers/risers/internal/text"
)

// isCompanion spots the JSON that Competitive Companion sends, and editors' plug-ins save.
func isCompanion(source *bufio.Reader) bool {
	start, _ := source.Peek(source.Size())
	start = bytes.TrimSpace(start)
	return bytes.HasPrefix(start, []byte("{")) && bytes.Contains(start, []byte(`"tests"`))
}

// companionSamples rewrites its tests as labelled samples.
func companionSamples(source io.Reader) (io.Reader, *Error) {
	var problem struct {
		Tests [limits.JSONTests + 1]*struct{ Input, Output string } // the decoder skips any more
	}
	whole, err := io.ReadAll(io.LimitReader(source, limits.JSONBytes+1))
	switch {
	case err != nil:
		return nil, sourceFailure(err, Position{})
	case len(whole) > limits.JSONBytes:
		return nil, Position{}.refuse(text.TooMuchJSON)
	}
	if err := json.Unmarshal(whole, &problem); err != nil {
		return nil, Position{}.refuse(text.BadJSON, text.Shortened(err.Error(), 120))
	}
	if problem.Tests[limits.JSONTests] != nil {
		return nil, Position{}.refuse(text.TooMuchJSON)
	}
	var samples strings.Builder
	for _, test := range problem.Tests {
		if test != nil {
			samples.WriteString("Input\n" + test.Input + "\nOutput\n" + test.Output + "\n")
		}
	}
	return strings.NewReader(samples.String()), nil
}
