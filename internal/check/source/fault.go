package source

import (
	"context"
	"errors"
	"regexp"
	"strconv"
	"strings"
)

// Fault is a line of the file at which a run was stopped.
type Fault struct {
	Line int
	Code string
	What string // what a sanitizer found there, if one did
}

// HasSanitizers is true of a language for which some compilers have them.
func (l *Language) HasSanitizers() bool { return l.buildSanitized != nil }

// Sanitized builds the file again, so that a run stops at an overflow or an access out of bounds.
func (b *Build) Sanitized(ctx context.Context) (command []string, err error) {
	if !b.Language.HasSanitizers() {
		return nil, errors.ErrUnsupported
	}
	return b.Language.buildSanitized(ctx, b)
}

var (
	sanitizerFinding = regexp.MustCompile(`runtime error: (.*)|ERROR: AddressSanitizer: ([\w-]+)`)
	outOfBounds      = regexp.MustCompile(`(buffer|container)-(over|under)flow`)
	tracedLine       = regexp.MustCompile(`submission\.\w+(?::|", line )(\d+)`)
)

// SanitizerFault reads a sanitized run's standard error. It returns nil if no line of the file is named.
func (b *Build) SanitizerFault(stderr string) *Fault {
	at := sanitizerFinding.FindStringIndex(stderr)
	if at == nil {
		return nil
	}
	lineStart := strings.LastIndexByte(stderr[:at[0]], '\n') + 1
	fault := b.TracedFault(stderr[lineStart:])
	if fault == nil {
		return nil
	}
	finding := sanitizerFinding.FindStringSubmatch(stderr)
	fault.What = strings.TrimSpace(finding[1] + finding[2])
	switch {
	case outOfBounds.MatchString(fault.What):
		fault.What = "an access out of bounds (" + fault.What + ")"
	case fault.What == "SEGV":
		fault.What = "an access to memory that is not its own (SEGV)"
	}
	return fault
}

// TracedFault finds the latest call within the file in a stack trace. It returns nil if there is none.
func (b *Build) TracedFault(trace string) *Fault {
	calls := tracedLine.FindAllStringSubmatch(trace, -1)
	if len(calls) == 0 {
		return nil
	}
	latest := calls[0]
	if b.Language.latestCallLast {
		latest = calls[len(calls)-1]
	}
	number, _ := strconv.Atoi(latest[1])
	lines := strings.Split(b.code, "\n")
	if number < 1 || number > len(lines) { // as after a #line directive
		return nil
	}
	return &Fault{Line: number, Code: strings.TrimSpace(lines[number-1])}
}
