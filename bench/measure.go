package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// A cost is what one run took, in seconds and bytes.
type cost struct{ cpu, wall, memory, written float64 }

func (c cost) over(d cost) cost {
	return cost{c.cpu / d.cpu, c.wall / d.wall, c.memory / d.memory, c.written / d.written}
}

func (c cost) String() string {
	return fmt.Sprintf("%s, %s, %.0f MB", seconds(c.cpu), seconds(c.wall), c.memory/(1<<20))
}

func seconds(s float64) string {
	if s < 1 {
		return fmt.Sprintf("%.0f ms", 1000*s)
	}
	return fmt.Sprintf("%.2f s", s)
}

func median(costs []cost) cost {
	of := func(part func(cost) float64) float64 {
		values := make([]float64, len(costs))
		for i, c := range costs {
			values[i] = part(c)
		}
		slices.Sort(values)
		return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
	}
	return cost{
		of(func(c cost) float64 { return c.cpu }), of(func(c cost) float64 { return c.wall }),
		of(func(c cost) float64 { return c.memory }), of(func(c cost) float64 { return c.written }),
	}
}

// results is the folder that each program writes to. It is emptied before each run.
const results = "out"

// measure runs a program, which must do what the work expects.
func (b bench) measure(w work, program string, args []string) (cost, error) {
	out := filepath.Join(b.dir, results)
	if err := b.remove(results); err != nil {
		return cost{}, err
	}
	if err := os.Mkdir(out, 0o777); err != nil {
		return cost{}, err
	}
	debug.FreeOSMemory()
	forgetOwnPeak()
	start := time.Now()
	state, err := b.execute(program, args...)
	switch {
	case w.refusal == nil && err != nil:
		return cost{}, err
	case w.refusal != nil && (err == nil || !w.refusal.MatchString(err.Error())):
		return cost{}, fmt.Errorf("%s did not refuse with %s: %v", program, w.refusal, err)
	}
	c := cost{wall: time.Since(start).Seconds(), cpu: (state.UserTime() + state.SystemTime()).Seconds(), memory: peakMemory(state)}
	found := 0
	err = filepath.WalkDir(out, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(name) != ".pdf" {
			return err
		}
		info, err := entry.Info()
		if err == nil && info.Size() > 0 {
			found, c.written = found+1, c.written+float64(info.Size())
		}
		return err
	})
	if err == nil && found < w.pdfs {
		err = fmt.Errorf("%s made %d PDF files, not %d", program, found, w.pdfs)
	}
	return c, err
}

func (b bench) execute(program string, args ...string) (*os.ProcessState, error) {
	found, err := exec.LookPath(program)
	if err == nil {
		found, err = filepath.Abs(found)
	}
	if err != nil {
		return nil, err
	}
	command := exec.Command(found, args...)
	// With its usual stack, Typst 0.15.1 aborts at 300 documents.
	command.Dir, command.Env = b.dir, append(os.Environ(), "RUST_MIN_STACK=268435456")
	if said, err := command.CombinedOutput(); err != nil {
		return command.ProcessState, fmt.Errorf("%s %s: %w\n%.2000s", program, strings.Join(args, " "), err, said)
	}
	return command.ProcessState, nil
}
