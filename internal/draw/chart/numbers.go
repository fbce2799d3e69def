package chart

import (
	"math"

	"github.com/risers/risers/internal/problem/skyline"
	"github.com/risers/risers/internal/text"
)

// This file alone decides whether a number is shortened, as 8,214 is to 8.2k.
// The code that lays labels out says only how much room it has.

const (
	// shortenedFrom is the least number that has a short form.
	shortenedFrom = 1000
	// unlimited is the width of a space that any number fits.
	unlimited = math.MaxFloat64
)

// numberFormat is how a set of labels, such as the row of heights, writes its numbers.
type numberFormat struct {
	ink    *ink
	short  bool
	turned bool // the labels read upwards
}

// space is one way to lay a set of labels out, with the pixels that it has for
// a number in full and for a shortened one. A width of 0 rules that form out.
type numberSpace struct {
	ink          *ink
	exact, short float64
	turned       bool
}

// numberBounds describes a set of numbers by the largest size among those that
// are written without a sign, and among those that are written with one.
type numberBounds struct{ unsigned, signed int64 }

// boundsOf describes heights, which have a sign only if they are negative.
func boundsOf(heights skyline.Extent) numberBounds {
	return numberBounds{max(0, heights.Max), max(0, -heights.Min)}
}

// chooseFormat returns the first space in which every number fits in full, or
// else the first in which every number fits when shortened. If there is none,
// fits is false, and the format is one for labelling only a few of them.
func chooseFormat(numbers numberBounds, fallback *ink, spaces ...numberSpace) (format numberFormat, fits bool) {
	const sparseShortenedFrom = 100_000
	largest := max(numbers.unsigned, numbers.signed)
	for _, s := range spaces {
		if format = (numberFormat{s.ink, false, s.turned}); format.widest(numbers) <= s.exact {
			return format, true
		}
	}
	for _, s := range spaces {
		if format = (numberFormat{s.ink, largest >= shortenedFrom, s.turned}); format.widest(numbers) <= s.short {
			return format, true
		}
	}
	return numberFormat{ink: fallback, short: largest >= sparseShortenedFrom}, false
}

// keepsExact reports whether the format writes a number in full.
func (f numberFormat) keepsExact(number int64) bool {
	return !f.short || skyline.Size(number) < shortenedFrom
}

func (f numberFormat) plain(number int64) string {
	if f.short {
		return text.Short(number)
	}
	return text.Number(number)
}

// signed writes a positive number with its plus sign.
func (f numberFormat) signed(number int64) string {
	if number > 0 {
		return "+" + f.plain(number)
	}
	return f.plain(number)
}

// widest returns the most pixels that any number within some bounds takes.
func (f numberFormat) widest(numbers numberBounds) float64 {
	if numbers.signed == 0 {
		return f.widestDigits(numbers.unsigned)
	}
	return max(f.widestDigits(numbers.unsigned), f.widestDigits(numbers.signed)+f.ink.width("+"))
}

func (f numberFormat) widestDigits(largest int64) float64 {
	width := f.ink.width(f.plain(largest))
	for _, wide := range wideWhenShort {
		if f.short && wide.number <= largest {
			width = max(width, f.ink.width(wide.words))
		}
	}
	return width
}

// wideWhenShort are numbers whose short form can be wider than that of a larger number, as 888k is than 1M.
var wideWhenShort = [...]struct {
	number int64
	words  string
}{{999, "999"}, {8_888, "8.9k"}, {888_000, "888k"}, {8_800_000, "8.8M"}, {888e6, "888M"}}
