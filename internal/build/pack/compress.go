package pack

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/andybalholm/brotli"
)

// compress adds a .br and a .gz beside each file, as web servers expect them.
func (f files) compress(effort Effort) error {
	gzipLevel := gzip.DefaultCompression
	if effort == Full {
		gzipLevel = gzip.BestCompression
	}
	for _, name := range slices.Collect(maps.Keys(f)) {
		if strings.HasSuffix(name, ".png") {
			continue
		}
		var asBrotli, asGzip bytes.Buffer
		gzipper, err := gzip.NewWriterLevel(&asGzip, gzipLevel)
		if err != nil {
			return err
		}
		brotlier := brotli.NewWriterOptions(&asBrotli, brotli.WriterOptions{Quality: int(effort), LGWin: 24})
		_, err = io.MultiWriter(brotlier, gzipper).Write(f[name])
		if err := errors.Join(err, brotlier.Close(), gzipper.Close()); err != nil {
			return err
		}
		f[name+".br"], f[name+".gz"] = asBrotli.Bytes(), asGzip.Bytes()
	}
	return nil
}
