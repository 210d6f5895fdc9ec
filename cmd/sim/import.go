package main

import (
	"example.com/duelsim/rules"
	"example.com/duelsim/scenarios"
)

type importCommand struct {
	File   string `arg:"" help:"A character (.gcs) or a body plan (.body) saved by GURPS Character Sheet."`
	Attack string `placeholder:"NUMBER|NAME" help:"Fight with this melee attack, not the best one. The comments list the choices."`
}

func (importCommand) Help() string {
	return `The fighter file goes to standard output, and what cannot be modelled to standard error. A scenario can also
use a sheet as it is, with base = "hero.gcs".

Examples:

  sim import hero.gcs > hero.toml
  sim import hero.gcs --attack "broadsword thrust"
  sim run --set a.base=hero.gcs --set b.base=wolf.gcs`
}

func (cmd importCommand) Run(c *console) error {
	fighter, err := readUnlessInterrupted(c, func() ([]byte, []rules.Fault, error) { return scenarios.Loader{}.Import(cmd.File, cmd.Attack) })
	if err != nil {
		return err
	}
	_, err = c.out.Write(fighter)
	return err
}
