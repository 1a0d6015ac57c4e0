package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"kitpress/internal/diag"
	"kitpress/internal/preview"
)

// usualPort lets a tab that is still open find the next preview.
const usualPort = 7373

func serveCommand() *cobra.Command {
	var flags kitFlags
	var port int
	var noOpen bool
	command := &cobra.Command{
		Use:   "serve [FILE or FOLDER]",
		Short: "Show a live preview in the browser",
		Long: `Shows the pages and pieces, and updates them whenever a file is saved.
It writes nothing. It shows secrets, so only this computer can reach it.`,
		Example: `  kitpress serve my-game
  kitpress serve rules.md --set theme=scifi`,
		Args: oneInput,
		RunE: func(command *cobra.Command, inputs []string) error {
			requests, err := flags.requests(inputs)
			if err != nil {
				return err
			}
			if port < 0 || port > 65535 {
				return wrongCallf("--port must be from 0 to 65535")
			}
			if _, _, err := requests[0].Folder(); err != nil {
				return err
			}
			server, err := preview.Listen(port)
			if err != nil && !command.Flags().Changed("port") {
				server, err = preview.Listen(0)
			}
			if err != nil {
				return diag.Errorf(diag.Pos{}, "the preview cannot start: %v", err).Hintf("choose another --port, or leave it out")
			}
			defer server.Close()
			fmt.Printf("The preview is at %s\nPress Ctrl-C to stop.\n", server.URL())
			if !noOpen && term.IsTerminal(int(os.Stdout.Fd())) {
				go openBrowser(server.URL())
			}
			return onEachSave(requests, func() []string { return server.Rebuild(requests[0], printProblems) })
		},
	}
	flags.addTo(command)
	flags.addOnly(command)
	command.Flags().IntVar(&port, "port", usualPort, "the `number` to listen on; 0 takes any that is free")
	command.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	return command
}

// openBrowser may fail: the address has been printed.
func openBrowser(address string) {
	switch runtime.GOOS {
	case "darwin":
		exec.Command("open", address).Run()
	case "windows":
		exec.Command("rundll32", "url.dll,FileProtocolHandler", address).Run()
	default:
		exec.Command("xdg-open", address).Run()
	}
}
