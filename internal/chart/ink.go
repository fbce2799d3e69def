package chart

// An ink is a class of the stylesheet, and the attributes that stand in for it
// in a figure. There the accent is much darker than the bars, to survive greyscale.
type ink struct {
	class      string
	attributes []string
}

func newInk(class string, attributes ...string) ink { return ink{class, attributes} }

var (
	gridInk      = newInk("grid", "fill", "none", "stroke", "#dde2ea")
	bandInk      = newInk("band", "fill", "#f08a1c", "fill-opacity", ".1")
	barInk       = newInk("bar", "fill", "#9db6d8")
	spreadInk    = newInk("spread", "fill", "#d5e0ef")
	mixedInk     = newInk("mixed", "fill", "#fbd9b3")
	riseInk      = newInk("rise", "fill", "#c85a06")
	unitInk      = newInk("unit", "fill", "none", "stroke", "#fff", "stroke-opacity", ".6")
	levelInk     = newInk("level", "fill", "none", "stroke", "#5c2800", "stroke-dasharray", "4 3")
	badgeInk     = newInk("badge", "fill", "#6b3000")
	badgeTextInk = newInk("badge-text", "fill", "#fff", "font-weight", "700")
	axisInk      = newInk("axis", "fill", "#566074", "font-size", "11", "text-anchor", "end")
	quietInk     = newInk("quiet", "fill", "#566074")
	valueInk     = newInk("value", "fill", "#17202e", "font-weight", "700")
	riseTextInk  = newInk("rise-text", "fill", "#8a3f00", "font-weight", "700")
	ghostInk     = newInk("ghost", "fill", "#f1f4f8")
	outlineInk   = newInk("outline", "fill", "none", "stroke", "#566074", "stroke-width", "1.5")
	threadInk    = newInk("thread", "fill", "none", "stroke", "#17202e", "stroke-opacity", ".6", "stroke-width", "2")
	paperInk     = newInk("paper", "fill", "#fff")
	titleInk     = newInk("", "fill", "#17202e", "font-size", "24", "font-weight", "700")
	detailInk    = newInk("", "fill", "#566074", "font-size", "15")

	// These belong to editing and never reach a figure.
	handleInk  = newInk("handle")
	pointedInk = newInk("pointed")
	markInk    = newInk("mark")
	stemInk    = newInk("stem")
	knobInk    = newInk("knob")
	plateInk   = newInk("plate")
	sweepInk   = newInk("sweep")
	refusedInk = newInk("refused")
)
