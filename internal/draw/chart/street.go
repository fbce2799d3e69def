package chart

import "math"

const streetDepth = 26

// building is the shape of one kind of building. Its corners lie in a square of 20 units, and run from
// the bottom left over the roof to the bottom right. Its windows form a grid, across by storeys.
type building struct {
	corners         []float64 // x, y, x, y, …
	across, storeys int
}

// buildings are used in turn. Neighbours differ, so that one can see which buildings a photo holds.
var buildings = []building{
	{[]float64{2, 0, 2, 9, 0, 9, 10, 16, 20, 9, 18, 9, 18, 0}, 3, 1},
	{[]float64{4, 0, 4, 18, 8, 18, 8, 20, 12, 20, 12, 18, 16, 18, 16, 0}, 2, 3},
	{[]float64{0, 0, 0, 9, 4, 9, 5, 12, 7, 14, 10, 15, 13, 14, 15, 12, 16, 9, 20, 9, 20, 0}, 3, 1},
	{[]float64{2, 0, 2, 13, 5, 13, 5, 16, 8, 16, 8, 19, 12, 19, 12, 16, 15, 16, 15, 13, 18, 13, 18, 0}, 2, 2},
	{[]float64{0, 0, 0, 9, 5, 13, 5, 9, 10, 13, 10, 9, 15, 9, 15, 18, 19, 18, 19, 9, 20, 9, 20, 0}, 3, 1},
	{[]float64{5, 0, 5, 13, 10, 20, 15, 13, 15, 0}, 1, 2},
	{[]float64{1, 0, 1, 18, 10, 18, 10, 13, 19, 13, 19, 0}, 3, 2},
}

func buildingAt(column int) building { return buildings[column%len(buildings)] }

func (b building) addOutline(shape *path, middle, ground, width, height float64) {
	command := byte('M')
	for i := 0; i < len(b.corners); i += 2 {
		shape.add(command, middle+(b.corners[i]-10)*width/20)
		shape.add(' ', ground-b.corners[i+1]*height/20)
		command = 'L'
	}
	shape.close()
}

func (b building) addWindows(shape *path, middle, ground, size float64) {
	unit := size / 20
	for storey := range b.storeys {
		for i := range b.across {
			x, y := middle+(float64(i)-float64(b.across-1)/2)*5*unit, ground-(4.5+4.6*float64(storey))*unit
			shape.rect(x-1.2*unit, x+1.2*unit, y-1.3*unit, y+1.3*unit)
		}
	}
}

func drawStreet(d *drawing) {
	d.drawRect(skyInk, 0, d.Width, d.Height+1, d.Height+streetDepth)
	d.drawRect(wallInk, 0, d.Width, d.Height+streetDepth-2, d.Height+streetDepth)
}

// drawBuildings draws a building under each column between left and right. If columns are too narrow
// for that, it draws fewer buildings, as decoration.
func drawBuildings(d *drawing, left, right float64) {
	const narrowest, lowest = 6, 13
	var walls, windows path
	pitch := max(narrowest, d.columnWidth())
	ground, size := d.Height+streetDepth-1, min(streetDepth-5, pitch*0.8)
	for i := int(math.Round(left / pitch)); i < int(math.Round(right/pitch)); i++ {
		middle, b := min((float64(i)+0.5)*pitch, d.Width-size/2), buildingAt(d.From+i)
		b.addOutline(&walls, middle, ground, size, max(size, lowest))
		if size >= 15 {
			b.addWindows(&windows, middle, ground, size)
		}
	}
	d.draw(wallInk, walls)
	d.draw(windowInk, windows)
}

// addPrint draws a piece as a mounted photo of the buildings that it covers.
func addPrint(d *drawing, onto *pieceShapes, p piece) {
	mount := p.shrunk(0.5)
	onto.mount.rounded(mount, 2)
	picture := mount.shrunk(min(3.5, p.height()/11))
	d.addPlain(onto, p, picture, 0)
	size := min(picture.height()*0.8, d.columnWidth()*0.6, 34)
	for column := p.From; column < p.To && size >= 10 && d.columnWidth() >= 24; column++ {
		if numbered := p.accented && column == p.From; !numbered || d.roomBesideNumber() {
			buildingAt(column).addOutline(&onto.shade, d.middle(column), picture.bottom, size, size)
		}
	}
}
