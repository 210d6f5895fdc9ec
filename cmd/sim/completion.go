package main

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"example.com/duelsim/scenarios"
)

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish,powershell" help:"One of ${enum}."`
}

func (completionCommand) Help() string {
	return `Put the line for your shell in its start-up file.

Examples:

  source <(sim completion bash)
  source <(sim completion zsh)
  sim completion fish | source
  sim completion powershell | Out-String | Invoke-Expression`
}

func (cmd completionCommand) Run(c *console) error {
	fmt.Fprint(c.out, completionScripts[cmd.Shell])
	return nil
}

// completeCommand is what the scripts call, with the words so far. The last word, which may be empty, has a colon put
// before it, since PowerShell drops empty arguments. The first line of the answer tells whether files fit there too.
const completeCommand = "__complete"

var completionScripts = map[string]string{
	"bash": `_sim() {
	local word files=
	COMPREPLY=()
	{
		read -r files
		while IFS= read -r word; do COMPREPLY+=("$word"); done
	} < <("$1" __complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" ":$2" 2>/dev/null)
	[[ ${COMPREPLY[0]} == *= ]] && compopt -o nospace 2>/dev/null
	if [[ $files == files ]]; then
		compopt -o filenames 2>/dev/null
		while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "$2")
	fi
	return 0
}
complete -F _sim sim
`,
	"zsh": `_sim() {
	local -a answer
	answer=("${(@f)$("${words[1]}" __complete "${(@)words[2,CURRENT-1]}" ":$PREFIX" 2>/dev/null)}")
	compadd -S '' -- ${(M)answer[2,-1]:#*=}
	compadd -- ${answer[2,-1]:#*=}
	[[ $answer[1] == files ]] && _files
	return 0
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _sim sim
`,
	"fish": `function __sim_complete
	set -l words (commandline -opc)
	set -l word (commandline -ct)
	set -l answer (sim __complete $words[2..-1] ":$word" 2>/dev/null)
	test "$answer[1]" = files; and __fish_complete_path "$word"
	set -e answer[1]
	string join \n -- $answer
end
complete -c sim -f -a '(__sim_complete)'
`,
	"powershell": `Register-ArgumentCompleter -Native -CommandName sim, sim.exe -ScriptBlock {
	param($word, $ast, $cursor)
	$before = @($ast.CommandElements | Select-Object -Skip 1 |
		Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { $_.Extent.Text })
	$answer = @(& $ast.CommandElements[0].Extent.Text __complete @before ":$word")
	$answer | Select-Object -Skip 1 | ForEach-Object { [System.Management.Automation.CompletionResult]::new($_) }
	if ($answer[0] -eq 'files') { [System.Management.Automation.CompletionCompleters]::CompleteFilename($word) }
}
`,
}

// complete prints the words that could finish the last of some words, going by the parser's own model.
func complete(w io.Writer, node *kong.Node, words []string) {
	if len(words) == 0 {
		return
	}
	before, word := words[:len(words)-1], strings.TrimPrefix(words[len(words)-1], ":")
	for _, earlier := range before {
		if i := slices.IndexFunc(node.Children, func(n *kong.Node) bool { return n.Name == earlier }); i >= 0 {
			node = node.Children[i]
		}
	}
	candidates, files := candidatesAfter(node, before, word)
	fmt.Fprintln(w, map[bool]string{true: "files", false: "words"}[files])
	for _, candidate := range candidates {
		if candidate != "" && strings.HasPrefix(candidate, word) {
			fmt.Fprintln(w, candidate)
		}
	}
}

func candidatesAfter(node *kong.Node, before []string, word string) (words []string, files bool) {
	for _, flag := range slices.Concat(node.AllFlags(true)...) {
		if len(before) > 0 && before[len(before)-1] == "--"+flag.Name && !flag.IsBool() {
			return valuesOf(flag.Value)
		}
		words = append(words, "--"+flag.Name)
	}
	if strings.HasPrefix(word, "-") {
		return words, false
	}
	words = nil
	for _, child := range node.Children {
		if !child.Hidden {
			words = append(words, child.Name)
		}
	}
	if words == nil && len(node.Positional) > 0 {
		return valuesOf(node.Positional[0])
	}
	return words, false
}

// valuesOf returns what a flag or an argument can be, and whether it can be a file.
func valuesOf(v *kong.Value) (words []string, files bool) {
	if v.Enum != "" {
		return v.EnumSlice(), false
	}
	switch v.Name {
	case "scenario", "scenarios", "base", "variant":
		return entryNames(scenarios.BuiltIn().Scenarios), true
	case "from":
		catalogue := scenarios.BuiltIn()
		return entryNames(slices.Concat(catalogue.Scenarios, catalogue.Fighters)), false
	case "ruleset":
		for _, game := range scenarios.Rulesets() {
			words = append(words, game.ID)
		}
		return words, false
	case "set", "vary", "adjust":
		return assignableKeys(), false
	}
	return nil, true
}

func assignableKeys() (words []string) {
	s, err := scenarios.Load("")
	if err != nil {
		return nil
	}
	for _, setting := range s.Settings() {
		words = append(words, setting.Key+"=")
		if key, ok := strings.CutPrefix(setting.Key, "a."); ok {
			words = append(words, "both."+key+"=")
		}
	}
	return words
}
