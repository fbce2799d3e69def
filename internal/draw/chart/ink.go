package chart

import (
	"slices"
	"strings"
)

// colour has one value for the page, usually a CSS variable of its theme, and one for figures. In
// figures the orange is much darker than the blue, so that they differ in greyscale too.
type colour struct{ page, figure string }

func themed(variable, figure string) colour { return colour{"var(--" + variable + ")", figure} }

func fixed(value string) colour { return colour{value, value} }

var (
	none, white      = fixed("none"), fixed("#fff")
	card, tint       = themed("card", "#fff"), themed("tint", "#eef2f7")
	dark, grey       = themed("text", "#17202e"), themed("quiet", "#566074")
	blue, pale       = themed("bar", "#a3c2ee"), themed("spread", "#d9e5f7")
	orange           = themed("rise", "#ea7d14")
	slate, lightGrey = themed("fall", "#9aa6b8"), themed("edge", "#c5cedb")
	primary          = themed("primary", "#1f4e8c")
	mount, onMount   = themed("mount", "#fff"), themed("on-mount", "#1f4e8c")
	red              = themed("bad", "#b01f2e")
)

// ink is the style of a shape or a text. It is written as a CSS class on the page, and as attributes
// in a figure.
type ink struct {
	class        string
	fill, stroke colour
	more         []string // further CSS properties, as pairs of name and value

	// For text:
	size            float64
	bold, alignsEnd bool
}

// inks lists every ink that newInk has made, so that Stylesheet can write their rules.
var inks []*ink

func newInk(class string, fill, stroke colour, more ...string) *ink {
	inks = append(inks, &ink{class: class, fill: fill, stroke: stroke, more: more})
	return inks[len(inks)-1]
}

func filled(class string, fill colour, more ...string) *ink {
	return newInk(class, fill, colour{}, more...)
}

func stroked(class string, stroke colour, more ...string) *ink {
	return newInk(class, none, stroke, more...)
}

// dot returns an ink that draws a line of no length as a circle.
func dot(class string, fill colour, diameter float64) *ink {
	return stroked(class, fill, "stroke-width", Pixels(diameter), "stroke-linecap", "round")
}

// crisp returns a fill without anti-aliasing, which would leave visible seams between bars that touch.
func crisp(class string, fill colour) *ink {
	return filled(class, fill, "shape-rendering", "crispEdges")
}

func regular(class string, fill colour, size float64) *ink {
	in := filled(class, fill, "font-size", Pixels(size)+"px")
	in.size = size
	return in
}

func bold(class string, fill colour, size float64) *ink {
	in := regular(class, fill, size)
	in.bold, in.more = true, append(in.more, "font-weight", "700")
	return in
}

func (in *ink) endAligned() *ink {
	in.alignsEnd, in.more = true, append(in.more, "text-anchor", "end")
	return in
}

func (in *ink) properties(pick func(colour) string) []string {
	properties := []string{"fill", pick(in.fill)}
	if in.stroke != (colour{}) {
		properties = append(properties, "stroke", pick(in.stroke))
	}
	return append(properties, in.more...)
}

func (in *ink) figureAttributes() []string {
	return in.properties(func(c colour) string { return c.figure })
}

// Stylesheet has a rule for each ink. The build puts it before the page's own styles.
func Stylesheet() string {
	var css strings.Builder
	for _, in := range inks {
		css.WriteString("svg ." + in.class + " {")
		for pair := range slices.Chunk(in.properties(func(c colour) string { return c.page }), 2) {
			css.WriteString(" " + pair[0] + ": " + pair[1] + ";")
		}
		css.WriteString(" }\n")
	}
	return css.String()
}

// Bars.
var (
	barInk    = crisp("bar", blue)
	riseInk   = crisp("rise", orange)
	fallInk   = crisp("fall", slate)
	spreadInk = crisp("spread", pale)
	mixedInk  = crisp("mixed", themed("mixed", "#fbd9b3"))
	ghostInk  = crisp("ghost", tint)

	fadedBarInk  = filled("faded-bar", blue, "fill-opacity", ".3")
	fadedRiseInk = filled("faded-rise", orange, "fill-opacity", ".3")
)

// Pieces, and the base under the plot.
var (
	paleInk    = filled("pale", pale)
	bodyInk    = filled("body", blue)
	headInk    = filled("head", orange)
	mountInk   = newInk("mount", mount, themed("edge", "#aab4c4"))
	shadeInk   = filled("shade", fixed("#0b1e40"), "fill-opacity", ".26")
	glossInk   = stroked("gloss", white, "stroke-opacity", ".3", "stroke-width", "1.5")
	seamInk    = stroked("seam", white, "stroke-opacity", ".35")
	hatchInk   = stroked("hatch", white, "stroke-opacity", ".45", "stroke-width", "2")
	bendGapInk = stroked("bend-gap", card, "stroke-width", "4")
	baseInk    = filled("base", lightGrey)
	soilInk    = filled("soil", themed("soil", "#f7f4ee"))
	skyInk     = filled("sky", themed("tint", "#f1f5fb"))
	wallInk    = filled("wall", themed("wall", "#3b4860"))
	windowInk  = filled("window", colour{"#ffeeb8", "#fff3cf"})
)

// Differences.
var (
	chipInk  = filled("chip", slate)
	wasteInk = newInk("waste", themed("bad-back", "#fdecee"), red, "stroke-width", "1.5")
)

// Lines.
var (
	gridInk     = stroked("grid", themed("line", "#e6eaf0"), "shape-rendering", "crispEdges")
	lineInk     = stroked("line", themed("edge", "#b6bfce"), "shape-rendering", "crispEdges")
	unitInk     = stroked("unit", card, "stroke-opacity", ".55")
	levelInk    = stroked("level", themed("text", "#8a3f00"), "stroke-dasharray", "5 4", "stroke-width", "1.5")
	stepUpInk   = stroked("step-up", primary, "stroke-width", "2", "stroke-linejoin", "round")
	outlineInk  = stroked("outline", themed("quiet", "#8793a8"), "stroke-dasharray", "4 3")
	fineMarkInk = stroked("fine-mark", dark)
	meanInk     = stroked("mean", themed("primary", "#1f4e8c"), "stroke-width", "1.2")
	markInk     = stroked("mark", dark, "stroke-width", "2")
)

// The backgrounds of labels.
var (
	paperInk    = filled("paper", card)
	badgeInk    = filled("badge", themed("rise-back", "#ffe4c2"))
	stepBackInk = filled("step-back", themed("primary-back", "#e3edfb"))
	endBackInk  = newInk("end-back", card, dark)
)

// Text. Where there are two sizes, the smaller is for narrow columns.
var (
	onRise     = themed("on-rise", "#2a1400")
	darkOrange = themed("rise-text", "#a84700")

	badgeTextInk  = bold("badge-text", darkOrange, 14)
	smallBadgeInk = bold("badge-small", darkOrange, 11)
	riseTextInk   = bold("rise-text", darkOrange, 13)
	smallRiseInk  = bold("rise-small", darkOrange, 11)
	smallStepInk  = bold("step-small", primary, 11)
	numberInk     = bold("number", onRise, 12)
	onBarInk      = bold("on-bar", onRise, 11)
	valueInk      = bold("value", dark, 13)
	smallValueInk = regular("value-small", dark, 11)
	tinyValueInk  = regular("value-tiny", dark, 10)
	quietInk      = regular("quiet", grey, 13)
	smallInk      = regular("small", grey, 11)
	endTextInk    = bold("end-text", dark, 11)
	axisInk       = regular("axis", grey, 11).endAligned()
	nameInk       = regular("name", grey, 11).endAligned()
	symbolInk     = regular("symbol", grey, 11).endAligned()
)

// stepInks gives each ink of a badge its blue twin, for a row that goes below 0.
var stepInks = map[*ink]*ink{
	badgeTextInk: bold("step-text", primary, badgeTextInk.size), smallBadgeInk: smallStepInk, smallRiseInk: smallStepInk,
}

// Highlights and handles.
var (
	pointedInk       = filled("pointed", dark, "fill-opacity", ".06", "shape-rendering", "crispEdges")
	litInk           = newInk("lit", primary, primary, "fill-opacity", ".12", "stroke-width", "2.5")
	stemInk          = stroked("stem", dark)
	gripEdgeInk      = dot("grip-edge", slate, 18)
	gripInk          = dot("grip", mount, 16)
	smallGripEdgeInk = dot("small-grip-edge", onMount, 8)
	smallGripInk     = dot("small-grip", mount, 5.5)
	gripArrowsInk    = stroked("grip-arrows", onMount, "stroke-width", "1.4", "stroke-linecap", "round", "stroke-linejoin", "round")
	knobInk          = newInk("knob", primary, card, "stroke-width", "1.5")
	arrowsInk        = stroked("arrows", card, "stroke-width", "1.6", "stroke-linecap", "round", "stroke-linejoin", "round")
	plateInk         = newInk("plate", tint, lightGrey)
	sweepInk         = newInk("sweep", primary, primary, "fill-opacity", ".14", "stroke-width", "1.5")
	refusedInk       = newInk("refused", themed("bad-back", "#fdecee"), red)
)

// codeInk is for a QR code, which must be black in any theme.
var codeInk = crisp("square", fixed("#000"))
