package pdf

import (
	"errors"
	"fmt"

	"kitpress/layout/canvas"
	"kitpress/layout/parallel"
	"kitpress/layout/style"
)

// addImages embeds each image once, fine enough for its largest use in this file.
func (f *file) addImages(streams, pages []*stream) error {
	printed := map[canvas.Raster]style.Size{}
	for _, page := range pages {
		for raster, size := range page.printed {
			printed[raster] = larger(printed[raster], size)
		}
	}
	var rasters []canvas.Raster
	for _, s := range streams {
		for _, raster := range s.images {
			if _, listed := f.images[raster]; !listed {
				f.images[raster] = 0
				rasters = append(rasters, raster)
			}
		}
	}
	samples, failures := make([]*canvas.Samples, len(rasters)), make([]error, len(rasters))
	parallel.Each(len(rasters), f.writer.Progress.Track("pictures", len(rasters), func(i int) {
		samples[i], failures[i] = rasters[i].Encode(printed[rasters[i]])
	}))
	if err := errors.Join(failures...); err != nil {
		return err
	}
	for i, raster := range rasters {
		f.images[raster] = f.addImage(samples[i])
	}
	return nil
}

func (f *file) addImage(s *canvas.Samples) int {
	entries := fmt.Sprintf("/Type/XObject/Subtype/Image/Width %d/Height %d/BitsPerComponent 8/ColorSpace/Device", s.Width, s.Height)
	mask := ""
	if s.Alpha != nil {
		mask = fmt.Sprintf("/SMask %d 0 R", f.addStream(entries+"Gray", s.Alpha))
	}
	entries += map[int]string{1: "Gray", 3: "RGB", 4: "CMYK"}[s.Channels] + mask
	if s.Inverted {
		entries += "/Decode[" + "1 0 1 0 1 0 1 0 "[:4*s.Channels] + "]"
	}
	if s.JPEG {
		return f.add(object{[]byte(entries + "/Filter/DCTDecode"), s.Data})
	}
	if s.Predicted {
		entries += fmt.Sprintf("/DecodeParms<</Predictor 15/Colors %d/Columns %d>>", s.Channels, s.Width)
	}
	return f.addStream(entries, s.Data)
}
