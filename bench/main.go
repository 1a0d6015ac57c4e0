// Bench times kitpress against Typst, and kitpress's other commands by
// themselves. Run it from the top of the repository; docs/performance.md has
// its latest tables.
package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

type options struct {
	inputs, only, keep     string
	kitpress, typst        string
	runs                   int
	others, limits, growth bool
}

func main() {
	var o options
	flag.StringVar(&o.inputs, "inputs", "", "a `folder` of books, each as NAME.md and NAME.typ; it may also hold deck.typ and briefings.typ")
	flag.StringVar(&o.only, "only", "", "time only the work with this `text` in its name")
	flag.StringVar(&o.keep, "keep", "", "work in this `folder`, and leave the inputs and results there")
	flag.StringVar(&o.kitpress, "kitpress", "", "the `program` to time (default: built from this repository)")
	flag.StringVar(&o.typst, "typst", "typst", "the `program` to compare with")
	flag.IntVar(&o.runs, "runs", 5, "how often each program does each work")
	flag.BoolVar(&o.others, "others", false, "time the work that Typst has no match for, instead")
	flag.BoolVar(&o.limits, "limits", false, "time the refusal of kits that pass a limit, instead")
	flag.BoolVar(&o.growth, "growth", false, "time each kind of input at two sizes, instead")
	flag.Parse()
	if flag.NArg() > 0 || o.runs < 1 {
		flag.Usage()
		os.Exit(2)
	}
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(1)
	}
}

func run(o options) (err error) {
	dir := o.keep
	if dir == "" {
		if dir, err = os.MkdirTemp("", "kitpress-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(dir)
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return err
	}
	if o.kitpress == "" {
		o.kitpress = filepath.Join(dir, "kitpress.exe")
		if said, err := exec.Command("go", "build", "-o", o.kitpress, "kitpress/cmd/kitpress").CombinedOutput(); err != nil {
			return fmt.Errorf("building kitpress: %w\n%s", err, said)
		}
	}
	b := bench{options: o, dir: dir}
	if o.limits {
		return b.timeAlone(b.refusals())
	}
	if o.growth {
		return b.timeGrowth()
	}
	books, err := b.books()
	if err != nil {
		return err
	}
	if o.others {
		return b.timeAlone(b.otherWork(books))
	}
	return b.compare(b.sharedWork(books))
}

// A bench is the folder in which the programs run.
type bench struct {
	options
	dir string
}

// compare prints a row for each work. Each ratio is the median of those of the
// pairs of runs, so that a machine whose speed drifts does not favour either.
func (b bench) compare(all []work) error {
	fmt.Println("| Work | Typst: CPU, wall, memory | kitpress: CPU, wall, memory | Less CPU | Less wall | Less memory | Wall ÷ CPU | PDF size |")
	fmt.Println("|---|---|---|--:|--:|--:|--:|--:|")
	return b.each(all, func(w work) error {
		var theirs, ours, ratios []cost
		for range b.runs {
			peer, err := b.measure(w, b.typst, w.typst)
			if err != nil {
				return err
			}
			own, err := b.measure(w, b.kitpress, w.kitpress)
			if err != nil {
				return err
			}
			theirs, ours, ratios = append(theirs, peer), append(ours, own), append(ratios, peer.over(own))
		}
		own, ratio := median(ours), median(ratios)
		fmt.Printf("| %s | %s | %s | %.1f× | %.1f× | %.1f× | %.0f%% | %.0f%% |\n",
			w.name, median(theirs), own, ratio.cpu, ratio.wall, ratio.memory, 100*own.wall/own.cpu, 100/ratio.written)
		return nil
	})
}

func (b bench) timeAlone(all []work) error {
	fmt.Println("| Work | CPU, wall, memory |")
	fmt.Println("|---|---|")
	return b.each(all, func(w work) error {
		costs := make([]cost, b.runs)
		for i := range costs {
			var err error
			if costs[i], err = b.measure(w, b.kitpress, w.kitpress); err != nil {
				return err
			}
		}
		fmt.Printf("| %s | %s |\n", w.name, median(costs))
		return nil
	})
}

// each makes the inputs of the chosen work, and times it.
func (b bench) each(all []work, time func(work) error) error {
	chosen := 0
	for _, w := range all {
		if !strings.Contains(w.name, b.only) {
			continue
		}
		chosen++
		err := w.prepare()
		if err == nil {
			err = time(w)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", w.name, err)
		}
	}
	if chosen == 0 {
		return fmt.Errorf("no work has %q in its name", b.only)
	}
	return nil
}
