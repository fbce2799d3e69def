package session

import "github.com/risers/risers/internal/figure"

// Figure is what the chart shows, as an SVG file.
func (s *Session) Figure() figure.Figure { return figure.Of(s.Scene(), figure.Wide) }

// Table is the columns in view in Markdown.
func (s *Session) Table() (markdown string, fits bool) { return figure.Table(s.Scene()) }
