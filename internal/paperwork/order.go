package paperwork

import (
	"kitpress/internal/eval"
	"kitpress/internal/press"
	"kitpress/internal/setting"
)

// Job returns how a file is to be printed.
func Job(file *press.File) eval.Value {
	return Record(Text("file", file.Path), Number("copies", file.Prints), Number("sheets", file.Sheets), Number("sides", file.Sides),
		Text("flip", string(file.Flip)), Text("paper", setting.SizeName(file.Paper)), Text("stock", file.Stock()))
}

// PrintOrder returns what a copy shop needs to know of files, or nil after an error.
func (o *Office) PrintOrder(files []*press.File, iconCredit string) *press.File {
	type stock struct{ name, paper string }
	var jobs, totals, bought eval.List
	var stocks []stock
	sheets := map[stock]int{}
	for _, file := range files {
		if file.Prints == 0 {
			continue
		}
		s := stock{file.Stock(), setting.SizeName(file.Paper)}
		if sheets[s] == 0 {
			stocks = append(stocks, s)
		}
		sheets[s] += file.Prints * file.Sheets
		jobs = append(jobs, Job(file))
	}
	for _, s := range stocks {
		totals = append(totals, Record(Text("stock", s.name), Text("paper", s.paper), Number("sheets", sheets[s])))
	}
	for _, run := range o.runs {
		if run.Item.Bought {
			for _, line := range linesOf(holding{run, run.Copies}) {
				bought = append(bought, Record(Text("title", line.Title), Text("subtitle", line.Subtitle), Number("count", line.Count)))
			}
		}
	}
	return o.File("print-order", Facts{{"jobs", jobs}, {"totals", totals},
		{"bought", bought}, Number("envelopes", len(o.Packs.Holders)), Text("icon_credit", iconCredit)})
}
