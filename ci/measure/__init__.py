"""What coverage/run and ci/mutate measure: see docs/report.md."""
