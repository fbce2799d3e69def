// Package chart turns heights and a view into SVG, and pixels back into columns
// and heights. The same shapes serve the live page, the prerendered page and
// saved figures. Their number is bounded by the width, not by the row's length.
//
// A chart is the plot, two rows of numbers under it, and the Δ chart of
// differences under those. The package uses these terms:
//
//   - A place is where a difference stands: a column, or the position after the
//     last column, where the row returns to 0.
//   - A slot is one bar. In a dense view, several columns share a slot.
//   - A tile is some neighbouring slots that are drawn and cached together.
//   - A cell is one unit of height in one column.
//   - A group is a set of equal operations, one on top of another.
//   - A piece is an operation or a group as it is drawn. Its head is its first
//     column, which is orange.
//   - A chip is one unit of a difference in the Δ chart. A place's chips form a stack.
//   - A badge is the number of a rise, above its bar.
//   - A pill is the rounded background of a label. A plate is a grey pill that
//     sets one number apart.
//   - A grip is the small handle at the end of each bar that can be dragged. The
//     knob is the larger one, on the column that is selected or pointed at.
//   - The gutter is the margin left of the plot.
package chart
