package chart

// An ink is a class of the stylesheet, and the attributes that stand in for it
// in a figure. There the accent is much darker than the bars, to survive greyscale.
type ink struct {
	class      string
	attributes []string
}

func newInk(class string, attributes ...string) ink { return ink{class, attributes} }

// crisp is for slots that touch, or seams would show between them.
func crisp(class, fill string) ink {
	return newInk(class, "fill", fill, "shape-rendering", "crispEdges")
}

func stroked(class, colour string, attributes ...string) ink {
	return newInk(class, append([]string{"fill", "none", "stroke", colour}, attributes...)...)
}

const (
	blue, orange, slate = "#a3c2ee", "#ea7d14", "#9aa6b8"
	dark, grey, brown   = "#17202e", "#566074", "#8a3f00"
)

var (
	barInk    = crisp("bar", blue)
	riseInk   = crisp("rise", orange)
	fallInk   = crisp("fall", slate)
	spreadInk = crisp("spread", "#d9e5f7")
	mixedInk  = crisp("mixed", "#fbd9b3")
	ghostInk  = crisp("ghost", "#eef2f7")
	paleInk   = newInk("pale", "fill", "#d9e5f7")

	bodyInk   = newInk("body", "fill", blue)
	headInk   = newInk("head", "fill", orange)
	mountInk  = newInk("mount", "fill", "#fff", "stroke", "#aab4c4")
	shadeInk  = newInk("shade", "fill", "#0b1e40", "fill-opacity", ".25")
	glossInk  = stroked("gloss", "#fff", "stroke-opacity", ".35", "stroke-width", "1.5")
	seamInk   = stroked("seam", "#fff", "stroke-opacity", ".45")
	hatchInk  = stroked("hatch", "#fff", "stroke-opacity", ".5", "stroke-width", "2")
	threadInk = stroked("thread", dark, "stroke-opacity", ".6", "stroke-width", "2")
	baseInk   = newInk("base", "fill", "#c5cedb")
	soilInk   = newInk("soil", "fill", "#f7f4ee")
	skyInk    = newInk("sky", "fill", "#f1f5fb")
	wallInk   = newInk("wall", "fill", "#3b4860")
	windowInk = newInk("window", "fill", "#fff3cf")

	chipInk  = newInk("chip", "fill", slate)
	usedInk  = stroked("used", "#c5cedb")
	wasteInk = newInk("waste", "fill", "#fdecee", "stroke", "#b01f2e", "stroke-width", "1.5")

	gridInk     = stroked("grid", "#e6eaf0")
	lineInk     = stroked("line", "#b6bfce")
	unitInk     = stroked("unit", "#fff", "stroke-width", "1.5")
	levelInk    = stroked("level", brown, "stroke-dasharray", "4 3", "stroke-width", "1.5")
	outlineInk  = stroked("outline", "#8793a8", "stroke-dasharray", "4 3")
	fineMarkInk = stroked("fine-mark", dark)
	markInk     = stroked("mark", dark, "stroke-width", "2")

	paperInk     = newInk("paper", "fill", "#fff")
	badgeInk     = newInk("badge", "fill", "#6b3000")
	startInk     = newInk("start", "fill", "#ffe4c2")
	badgeTextInk = newInk("badge-text", "fill", "#fff", "font-weight", "700")
	numberInk    = newInk("number", "fill", "#2a1400", "font-size", "12", "font-weight", "600")
	axisInk      = newInk("axis", "fill", grey, "font-size", "11", "text-anchor", "end")
	nameInk      = ink{"name", axisInk.attributes}
	symbolInk    = ink{"symbol", axisInk.attributes}
	smallInk     = newInk("small", "fill", grey, "font-size", "11")
	endBackInk   = newInk("end-back", "fill", "#fff", "stroke", dark)
	endTextInk   = newInk("end-text", "fill", dark, "font-size", "11", "font-weight", "600")
	quietInk     = newInk("quiet", "fill", grey)
	valueInk     = newInk("value", "fill", dark, "font-weight", "700")
	riseTextInk  = newInk("rise-text", "fill", brown, "font-weight", "700")

	// These belong to editing and never reach a figure.
	pointedInk = newInk("pointed")
	litInk     = newInk("lit")
	stemInk    = newInk("stem")
	knobInk    = newInk("knob")
	arrowsInk  = newInk("arrows")
	plateInk   = newInk("plate")
	sweepInk   = newInk("sweep")
	refusedInk = newInk("refused")
)
