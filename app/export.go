package app

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"github.com/risers/risers/internal/figure"
	"github.com/risers/risers/internal/input"
	"github.com/risers/risers/internal/text"
)

const inputFile = "risers.in"

func (u *ui) exportMenu() app.UI {
	return u.menu("export", u.Say(text.Export), []menuItem{
		{"save-svg", text.SaveSVG, func() { u.save("risers.svg", u.figure()) }},
		{"save-png", text.SavePNG, u.savePNG},
		{"copy-table", text.CopyTable, u.copyTable},
	}, []menuItem{
		{"download-input", text.DownloadInput, u.downloadInput},
	})
}

func (u *ui) figure() []byte {
	u.flash(u.Figure().Caveat)
	return []byte(u.Figure().SVG)
}

func (u *ui) downloadInput() { u.save(inputFile, []byte(input.AsJudge(u.Heights()))) }

func (u *ui) copyTable() {
	if table, fits := u.Table(); fits {
		u.copyOrSave("risers.md", table)
	} else {
		u.flash(u.Say(text.TableTooLong, text.Number(figure.MostTableColumns)))
	}
}

// savePNG has the browser draw the SVG figure, at twice its size to stay sharp.
func (u *ui) savePNG() {
	width, height := 2*u.Figure().Width, 2*u.Figure().Height
	failed := func() { u.do(func() { u.flash(u.Say(text.PictureFailed)) }) }
	picture := window().Get("Image").New()
	picture.Set("src", u.temporaryURL(blobOf(u.figure(), "image/svg+xml")))
	u.await(picture.Call("decode"), func(_ app.Value, decoded bool) {
		drawn := decoded && attempt(func() {
			canvas := document().Call("createElement", "canvas")
			canvas.Set("width", width)
			canvas.Set("height", height)
			canvas.Call("getContext", "2d").Call("drawImage", picture, 0, 0, width, height)
			canvas.Call("toBlob", u.once(func(png app.Value) {
				if png.Truthy() {
					u.saveBlob("risers.png", png)
				} else {
					failed()
				}
			}))
		})
		if !drawn {
			failed()
		}
	})
}
